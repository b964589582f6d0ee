"""This adds the card that opens a room, and a room's games to the record."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.shell import Shell
from bullscows_qt.storage.rooms import has_open_room
from bullscows_qt.text.language import tr

from .record_tab import add_record_tab

if TYPE_CHECKING:
    from . import doorkeeper, room_card
else:
    doorkeeper = OnFirstUse(".doorkeeper", __package__)
    room_card = OnFirstUse(".room_card", __package__)


def add_to(shell: Shell) -> None:
    keeper = cache(lambda: doorkeeper.Doorkeeper(shell))
    shell.commands.add("room", Menu.NONE, tr("Open a room"), lambda: keeper().enter())
    shell.play_page_parts.append(lambda page: room_card.add_to_page(shell, page))
    add_record_tab(shell)
    if shell.play.data.store.read(has_open_room):
        QTimer.singleShot(0, shell.window, lambda: keeper().reopen())
