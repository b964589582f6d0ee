"""Asks the engine about the position on the board. It passes on the turns, never the secret."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from PySide6.QtCore import QObject, Signal

from ...game.setup import Mode
from ...progress import Progress
from ...reasons import Conflict
from ...rules import Code, Refusal, Rules, Turn
from ...rules.facts import Fact
from ...rules.strategy import Strategy
from ..text.coach_wording import nudge_text
from ..text.hint_wording import hint_reason, hint_title
from ..text.language import tr
from ..text.match_wording import conflict_text, player_board, reveal_text
from ..text.wording import spoken_code
from . import jobs
from .hand import Task

if TYPE_CHECKING:
    from ...engine import Hint
    from ...engine.deductions import Nudge
    from ..parts import Parts

T = TypeVar("T")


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

    def __init__(self, parent: QObject, parts: "Parts") -> None:
        super().__init__(parent)
        controller, hand, worker = parts.controller, parts.hand, parts.worker
        self._notebook = parts.notebook
        self._controller = controller
        self._hand = hand
        self._worker = worker
        self._preferences = parts.preferences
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
        strategy = self._preferences.now.hint_strategy
        self._ask(
            tr("Hint"), partial(jobs.hint, *self.known(), strategy), partial(self._land, strategy)
        )

    def nudge(self) -> None:
        self._ask(
            tr("Nudge"), partial(jobs.nudge, *self.known(), self._notebook.notes), self._nudge
        )

    def fill_notes(self) -> None:
        self._ask(tr("Notes"), partial(jobs.certainties, *self.known()), self._fill)

    def _ask(self, title: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        self.advised.emit(Advice(title, tr("Thinking…")))
        self._worker.start("advice", work, done, self._conflict, self.progressed.emit)

    def _nudge(self, nudge: "Nudge | None") -> None:
        text, offer = tr("Nothing more is certain yet. Try another guess."), None
        if nudge:
            self._controller.mark(self._controller.match.helped())
            text = nudge_text(*self.known(), *nudge)
            offer = tr("Add to notes"), partial(self._note, nudge.facts, text)
        self.advised.emit(Advice(tr("What you know"), text, text, offer))

    def _note(self, facts: tuple[Fact, ...], text: str) -> None:
        self._notebook.add(facts)
        self._preferences.set(show_notes=True)
        self.advised.emit(Advice(tr("What you know"), text, tr("Added to your notes.")))

    def _fill(self, facts: list[Fact]) -> None:
        text = tr("Nothing more is certain yet. Try another guess.")
        if facts and self.known()[1]:
            self._controller.mark(self._controller.match.helped())
            self._notebook.replace(facts)
            self._preferences.set(show_notes=True)
            text = tr("Your notes now show all that is certain. Undo brings back your own.")
        self.advised.emit(Advice(tr("What you know"), text, text))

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
