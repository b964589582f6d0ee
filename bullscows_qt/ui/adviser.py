"""Asks the engine about the position on the board. It passes on the turns, never the secret."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from ..rules.strategy import Strategy
from . import jobs
from .controller import Controller
from .hint_wording import hint_reason, hint_title
from .language import tr
from .preferences import Preferences
from .wording import spoken_code
from .worker import Worker

if TYPE_CHECKING:
    from ..engine import Hint


class Advice:
    def __init__(self, title: str, text: str, spoken: str = "") -> None:
        self.title, self.text, self.spoken = title, text, spoken


class Adviser(QObject):
    counted = Signal(int)
    advised = Signal(Advice)
    progressed = Signal(float)
    cleared = Signal()

    def __init__(
        self, parent: QObject, controller: Controller, worker: Worker, preferences: Preferences
    ) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._controller = controller
        self._worker = worker
        controller.moved.connect(self.refresh)

    def refresh(self) -> None:
        """Drop whatever was asked about the last position, and count the codes in this one."""
        match = self._controller.match
        self._worker.cancel("advice")
        self.cleared.emit()
        if not match.board.turns:
            self.counted.emit(match.rules.count)
        # Even a count that is known readies the engine for the first hint.
        count = partial(jobs.count, match.rules, match.board.turns)
        self._worker.start("count", count, self.counted.emit)

    def hint(self) -> None:
        match, strategy = self._controller.match, self._preferences.now.strategy
        self.advised.emit(Advice(tr("Hint"), tr("Thinking…")))
        self._worker.start(
            "advice",
            partial(jobs.hint, match.rules, match.board.turns, strategy),
            partial(self._land, strategy),
            progressed=self.progressed.emit,
        )

    def _land(self, strategy: Strategy, hint: "Hint") -> None:
        self._controller.suggest(hint.guess)
        title = hint_title(strategy, hint)
        text = hint_reason(strategy, hint, opening=not self._controller.match.board.turns)
        guess = spoken_code(self._controller.rules, hint.guess)
        self.advised.emit(Advice(title, text, f"{title}: {guess}. {text}"))
