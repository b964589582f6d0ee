"""This adds the card that opens a room, and a room's games to the record."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.shell import RecordTab, Shell
from bullscows_qt.storage.rooms import has_open_room
from bullscows_qt.text.language import tr

if TYPE_CHECKING:
    from .. import past_games
    from . import doorkeeper, past_rooms_tab, room_card
else:
    doorkeeper = OnFirstUse(".doorkeeper", __package__)
    past_games = OnFirstUse("..past_games", __package__)
    past_rooms_tab = OnFirstUse(".past_rooms_tab", __package__)
    room_card = OnFirstUse(".room_card", __package__)


def add_to(shell: Shell) -> None:
    keeper = cache(lambda: doorkeeper.Doorkeeper(shell))
    shell.commands.add("room", Menu.NONE, tr("Open a room"), lambda: keeper().enter())
    shell.play_page_parts.append(lambda page: room_card.add_to_page(shell, page))
    shell.record_tabs.append(
        RecordTab(
            tr("Rooms"),
            lambda connection: past_games.has_games(connection),
            lambda page: past_rooms_tab.PastRoomsTab(shell, page),
        )
    )
    if shell.play.data.store.read(has_open_room):
        QTimer.singleShot(0, shell.window, lambda: keeper().reopen())
