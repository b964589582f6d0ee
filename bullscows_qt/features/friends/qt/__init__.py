"""This adds the ways to reach a friend far away, and to share a game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.way import Extra
from bullscows_qt.play.state import PlayState
from bullscows_qt.qt.commands import Key, Menu
from bullscows_qt.qt.kit.widgets import ActionButton
from bullscows_qt.qt.shell import Shell
from bullscows_qt.qt.spots import Spot, When
from bullscows_qt.text.language import tr

from ..occasion import Friends

if TYPE_CHECKING:
    from . import friend_bar, friends_page, open_game_dialog, relay_card, sharing
else:
    friend_bar = OnFirstUse(".friend_bar", __package__)
    friends_page = OnFirstUse(".friends_page", __package__)
    open_game_dialog = OnFirstUse(".open_game_dialog", __package__)
    relay_card = OnFirstUse(".relay_card", __package__)
    sharing = OnFirstUse(".sharing", __package__)


def add_to(shell: Shell) -> None:
    play = shell.play
    play.part(Friends).reply_wanted.connect(lambda match: sharing.reply(shell, match))
    shell.share_wanted.connect(lambda match: sharing.offer_result(shell, match))

    def add_sharing(
        name: str, text: str, run: Callable[[], None], *keys: Key | str, when: When | None = None
    ) -> QAction:
        return shell.commands.add(name, Menu.SHARING, text, run, *keys, when=when)

    def has_id(state: PlayState) -> bool:
        return state.view.allows(Extra.SHARE)

    def has_result(state: PlayState) -> bool:
        return has_id(state) and state.view.over

    add_sharing(
        "open_game",
        tr("Open a game by its &ID…"),
        lambda: open_game_dialog.OpenGameDialog(shell).open(),
        Key.Open,
    )
    add_sharing("challenge", tr("Challenge a &friend…"), lambda: sharing.challenge(shell))
    add_sharing("copy_id", tr("&Copy game ID"), lambda: sharing.copy_id(shell), when=has_id)
    text = tr("&Share the result…")
    share = add_sharing("share", text, lambda: sharing.offer_result(shell), when=has_result)
    text, keys = tr("Copy the &result"), "Ctrl+Shift+C"
    add_sharing("copy_result", text, lambda: sharing.copy_result(shell), keys, when=has_result)
    text = tr("A &friend far away")
    shell.commands.add("friends", Menu.WAYS, text, lambda: friends_page.show(shell), "Ctrl+F")

    shell.spots.add(Spot.RESULT_BUTTONS, partial(ActionButton, tr("Share"), share), has_result)
    shell.spots.add(Spot.TOP_BAR, lambda: friend_bar.FriendBar(shell), lambda state: state.friend)
    shell.spots.add(
        Spot.UNDER_TOP_BAR, lambda: friend_bar.LineAdvice(play), lambda state: state.friend
    )
    shell.spots.add(Spot.SETTINGS, lambda: relay_card.RelayCard(play.data.computer))
    shell.way_cards.append(lambda page: friends_page.add_card(shell, page))
