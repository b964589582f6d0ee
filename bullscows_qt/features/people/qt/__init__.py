"""This adds the page of players and their button on the rail."""

from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.language import tr

from .player_button import PlayerButton
from .who_plays import watch_for_lost_player

if TYPE_CHECKING:
    from . import players_page
else:
    players_page = OnFirstUse(".players_page", __package__)


def add_to(shell: Shell) -> None:
    def show_page() -> None:
        shell.show(players_page.PlayersPage(shell))

    text = tr("Add or switch p&layers")
    command = shell.commands.add("players", Menu.GAMES, text, show_page, "Ctrl+Shift+L")
    button = PlayerButton(command, shell.play.data.people)
    shell.rail.add_button("players", button, at_foot=True)
    shell.play.reloaded.connect(lambda _: button.refresh())
    button.refresh()
    watch_for_lost_player(shell)
