"""When the current player is gone, after a restore or a removal, the window asks who is playing."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.qt.kit.confirm import when_no_dialog
from bullscows_qt.qt.shell import Shell

if TYPE_CHECKING:
    from . import who_dialog
else:
    who_dialog = OnFirstUse(".who_dialog", __package__)


class _Question:
    """It is kept with the data, since the next player's language may need a new window."""

    def __init__(self, data: PlayerData) -> None:
        self.due = False


def watch_for_lost_player(shell: Shell) -> None:
    data, playing = shell.play.data, shell.play.data.profile

    def ask() -> None:
        if shell.window.isVisible() and (question := data.record(_Question)).due:
            question.due = False
            who_dialog.WhoDialog(shell).open()

    def ask_soon() -> None:
        QTimer.singleShot(0, shell.window, partial(when_no_dialog, shell.window, ask))

    def follow_store(_: bool) -> None:
        nonlocal playing
        was, playing = data.people.find(playing), data.profile
        if was != data.people.current:
            data.record(_Question).due = True
            ask_soon()

    shell.play.reloaded.connect(follow_store)
    if data.record(_Question).due:
        ask_soon()
