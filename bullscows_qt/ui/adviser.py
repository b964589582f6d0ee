"""Asks the engine about the position on the board. It passes on the turns, never the secret."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from ..game.setup import Mode
from ..rules import Code, Refusal, Rules, Turn
from ..rules.errors import Conflict
from ..rules.strategy import Strategy
from . import jobs
from .controller import Controller
from .hand import Hand, Task
from .hint_wording import hint_reason, hint_title
from .language import tr
from .match_wording import conflict_text, player_board, reveal_text
from .preferences import Preferences
from .wording import spoken_code
from .worker import Worker

if TYPE_CHECKING:
    from ..engine import Hint


class Advice(NamedTuple):
    title: str
    text: str
    spoken: str = ""
    offer: tuple[str, Callable[[], None]] | None = None
    """A button: its text, and what it does."""


class Adviser(QObject):
    counted = Signal(int, int)
    """The codes that still fit, and all that there are."""
    advised = Signal(object)
    progressed = Signal(float)
    cleared = Signal()
    doubted = Signal()

    def __init__(
        self,
        parent: QObject,
        controller: Controller,
        hand: Hand,
        worker: Worker,
        preferences: Preferences,
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._hand = hand
        self._worker = worker
        self._preferences = preferences
        self.doubtful: tuple[int, ...] = ()
        """Rows whose scores cannot all be true."""
        controller.moved.connect(self.refresh)
        hand.changed.connect(lambda: worker.cancel("advice"))
        hand.revealed.connect(self._compare)

    @property
    def can_help(self) -> bool:
        asking = self._hand.task is Task.GUESS and self._hand.row is None
        return asking and self._controller.match.setup.hints and not self.doubtful

    def known(self) -> tuple[Rules, tuple[Turn, ...]]:
        """All that the player knows, and so all that the engine is told."""
        match = self._controller.match
        board = player_board(match)
        return match.rules_of(board), match.boards[board].turns

    def refresh(self) -> None:
        """Drop whatever was asked about the last position, and count the codes in this one."""
        rules, turns = self.known()
        self._worker.cancel("advice")
        self.doubtful = ()
        self.cleared.emit()
        if not turns:
            self.counted.emit(rules.count, rules.count)
        # Even a count that is known readies the engine for the first hint.
        self._worker.start(
            "count",
            partial(jobs.count, rules, turns),
            lambda count: self.counted.emit(count, rules.count),
            self._conflict,
        )

    def hint(self) -> None:
        strategy = self._preferences.now.strategy
        self.advised.emit(Advice(tr("Hint"), tr("Thinking…")))
        work = partial(jobs.hint, *self.known(), strategy)
        self._worker.start(
            "advice", work, partial(self._land, strategy), self._conflict, self.progressed.emit
        )

    def _land(self, strategy: Strategy, hint: "Hint") -> None:
        self._hand.suggest(hint.guess)
        title = hint_title(strategy, hint)
        text = hint_reason(strategy, hint, opening=not self._controller.match.board.turns)
        guess = spoken_code(self._controller.rules, hint.guess)
        self.advised.emit(Advice(title, text, f"{title}: {guess}. {text}"))

    def _conflict(self, refusal: Refusal) -> None:
        if not isinstance(refusal, Conflict):
            raise refusal
        match = self._controller.match
        self._worker.cancel("advice")
        self.counted.emit(0, self.known()[0].count)
        text = conflict_text(match, refusal.rows)
        reveal = tr("Reveal my code") if match.mode is Mode.COMPUTER else tr("Enter the real code")
        self.advised.emit(
            Advice(tr("A score is wrong"), text, text, (reveal, self._hand.begin_reveal))
        )
        self._doubt(refusal.rows)

    def _compare(self, secret: Code, unlisted: bool) -> None:
        match = self._controller.match
        wrong = match.wrong_scores(secret)
        text = reveal_text(match.rules, secret, wrong, unlisted)
        offer = (tr("Correct and go on"), partial(self._mend, wrong)) if wrong else None
        self.advised.emit(Advice(tr("The right scores"), text, text, offer))
        self._doubt(tuple(wrong) or self.doubtful)

    def _mend(self, wrong: dict[int, Turn]) -> None:
        match = self._controller.match
        for row in sorted(wrong, reverse=True):
            match = match.correct(row, wrong[row])
        self._controller.advance(match)

    def _doubt(self, rows: tuple[int, ...]) -> None:
        self.doubtful = rows
        self.doubted.emit()
