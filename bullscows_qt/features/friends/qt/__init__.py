"""This adds the ways to reach a friend far away, and to share a game."""

from functools import cache, partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.way import Extra
from bullscows_qt.play.state import PlayState
from bullscows_qt.qt.commands import Key, Menu
from bullscows_qt.qt.kit.widgets import ActionButton
from bullscows_qt.qt.shell import Shell
from bullscows_qt.qt.spots import Spot
from bullscows_qt.text.language import tr

from ..occasion import Friends

if TYPE_CHECKING:
    from . import far_away, friend_bar, link_dialogs, relay_card, sharing
else:
    friend_bar = OnFirstUse(".friend_bar", __package__)
    far_away = OnFirstUse(".far_away", __package__)
    link_dialogs = OnFirstUse(".link_dialogs", __package__)
    relay_card = OnFirstUse(".relay_card", __package__)
    sharing = OnFirstUse(".sharing", __package__)


def add_to(shell: Shell) -> None:
    play, add, menu = shell.play, shell.commands.add, Menu.NONE
    play.part(Friends).reply_wanted.connect(lambda match: sharing.offer_result(shell, match))
    shell.share_wanted.connect(lambda match: sharing.offer_result(shell, match))
    shell.friend_wanted.connect(lambda person: far_away.show_with_friend(shell, person))

    def open_game() -> None:
        far_away.ask_for_id(shell)

    def challenge() -> None:
        link_dialogs.ChallengeDialog(shell, play.state.rules).open()

    def has_id(state: PlayState) -> bool:
        return state.view.allows(Extra.SHARE)

    def has_result(state: PlayState) -> bool:
        return has_id(state) and state.view.over

    def needs_button(state: PlayState) -> bool:
        return has_result(state) and not play.occasion_of(state.view).shares_on_going_on(state.view)

    add("open_game", menu, tr("Open a game by its &ID…"), open_game, Key.Open)
    add("challenge", menu, tr("Challenge a &friend…"), challenge)
    add("copy_id", Menu.GAMES, tr("&Copy game ID"), lambda: sharing.copy_id(shell), when=has_id)
    text = tr("&Share the result…")
    share = add("share", menu, text, lambda: sharing.offer_result(shell), when=has_result)
    text, keys = tr("Copy the &result"), "Ctrl+Shift+C"
    add("copy_result", menu, text, lambda: sharing.copy_result(shell), keys, when=has_result)
    add("friends", Menu.NONE, tr("A &friend far away"), lambda: far_away.show(shell), "Ctrl+F")

    bar = cache(lambda: friend_bar.FriendBar(shell))
    shell.spots.add(Spot.RESULT_BUTTONS, partial(ActionButton, tr("Share"), share), needs_button)
    shell.spots.add(Spot.TOP_BAR, bar, lambda state: state.friend)
    shell.spots.add(Spot.UNDER_TOP_BAR, lambda: bar().advice, lambda state: state.friend)
    shell.spots.add(Spot.SETTINGS, lambda: relay_card.RelayCard(play.data.computer))
    shell.play_page_parts.append(lambda page: far_away.add_to_page(shell, page))
