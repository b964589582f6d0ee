"""Asks the engine about the position on the board. It passes on the turns, never the secret."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from . import jobs
from .controller import Controller
from .language import number, tr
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
    cleared = Signal()

    def __init__(self, parent: QObject, controller: Controller, worker: Worker) -> None:
        super().__init__(parent)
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
        match = self._controller.match
        self.advised.emit(Advice(tr("Hint"), tr("Thinking…")))
        self._worker.start("advice", partial(jobs.hint, match.rules, match.board.turns), self._land)

    def _land(self, hint: "Hint") -> None:
        self._controller.suggest(hint.guess)
        text = _reason(hint, opening=not self._controller.match.board.turns)
        guess = spoken_code(self._controller.rules, hint.guess)
        spoken = tr("Hint: {guess}. {reason}").format(guess=guess, reason=text)
        self.advised.emit(Advice(tr("Hint"), text, spoken))


def _reason(hint: "Hint", opening: bool) -> str:
    if hint.remaining == 1:
        return tr("This is the only code that fits every score.")
    if not hint.exact:
        text = tr(
            "This guess fits every score so far, and leaves {left} of the {count} codes standing "
            "on average. It is an estimate of the best: there are too many codes to try them all."
        )
    elif opening:
        text = tr("No opening leaves fewer codes standing: {left} of {count} on average.")
    else:
        text = tr(
            "This guess fits every score so far. On average it leaves {left} of the {count} "
            "codes standing, the fewest of any that fit."
        )
    left = number(hint.average_left, 1 if hint.average_left < 100 else 0)
    return text.format(left=left, count=number(hint.remaining))
