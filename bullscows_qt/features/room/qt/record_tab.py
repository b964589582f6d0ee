"""The record gets a tab for rooms, which loads only when the record is opened."""

from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.qt.shell import RecordTab, Shell
from bullscows_qt.text.language import tr

if TYPE_CHECKING:
    from .. import past_games
    from . import past_games_tab
else:
    past_games = OnFirstUse("..past_games", __package__)
    past_games_tab = OnFirstUse(".past_games_tab", __package__)


def add_record_tab(shell: Shell) -> None:
    shell.record_tabs.append(
        RecordTab(
            tr("Rooms"),
            lambda connection: past_games.has_games(connection),
            lambda page: past_games_tab.PastGamesTab(shell, page),
        )
    )
