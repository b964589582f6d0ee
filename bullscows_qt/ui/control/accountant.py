"""Works out what each win cost, in the background, for the trend in the statistics."""

from functools import partial

from PySide6.QtCore import QObject

from ...game.match import Outcome
from ...game.setup import Mode
from ...storage.matches import save_cost
from ...storage.store import Store
from . import jobs
from .controller import Controller
from .worker import Worker

# Reviewing a larger game takes too long to do unasked.
_MOST_CODES = 50_000


class Accountant(QObject):
    def __init__(
        self, parent: QObject, store: Store, controller: Controller, worker: Worker
    ) -> None:
        super().__init__(parent)
        self._store = store
        self._controller = controller
        self._worker = worker
        controller.ended.connect(self._reckon)

    def _reckon(self) -> None:
        saved = self._controller.saved
        match = saved.match
        won_alone = match.outcome is Outcome.WON and match.mode in (Mode.SOLO, Mode.EVASIVE)
        if won_alone and match.rules.count <= _MOST_CODES:
            self._worker.start(
                f"cost {saved.key}",
                partial(jobs.cost, match.rules, match.board.turns),
                lambda cost: self._store.write(save_cost, saved, cost),
            )
