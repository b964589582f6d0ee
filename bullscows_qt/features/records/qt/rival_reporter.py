"""In a duel with the computer: fetches the person's record, and speaks the rival's remarks."""

from functools import partial

from PySide6.QtCore import QObject

from bullscows_qt.game.players import Level
from bullscows_qt.game.reactions import Moment, moment_in, rival_in
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.play.state import Change
from bullscows_qt.progress import Progress
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.play_page.table import Table
from bullscows_qt.qt.worker import Worker
from bullscows_qt.text.rival_wording import record_against, remark


class RivalReporter(QObject):
    """Only the greeting and the last word are spoken, so that no remark talks over a score."""

    def __init__(
        self, table: Table, controller: Controller, data: PlayerData, worker: Worker
    ) -> None:
        super().__init__(table)
        self._table = table
        self._controller = controller
        self._data = data
        self._worker = worker
        controller.on(Change.OPENED | Change.ENDED, self._follow)
        self._fetch_record()

    def _follow(self) -> None:
        view = self._controller.state.view
        level = rival_in(view)
        moment = moment_in(view) if level else None
        if level and moment and (view.over or moment is Moment.START):
            announce(self._table, remark(level, moment, named=True))
        if not view.over:
            self._table.show_record("")
        self._fetch_record()

    def _fetch_record(self) -> None:
        self._worker.cancel("rival")
        if level := rival_in(self._controller.state.view):
            self._worker.start(
                "rival",
                partial(self._read, level),
                lambda record: self._table.show_record(record_against(level, record)),
            )

    def _read(self, level: Level, progress: Progress) -> tuple[int, int, int]:
        from ..rivals import head_to_head

        self._data.store.wait()  # So that the duel just ended is counted.
        return self._data.store.read(head_to_head)[level]
