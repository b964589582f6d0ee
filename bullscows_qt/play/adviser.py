"""Asks the engine about the position on the board. It passes on the turns, never the secret."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Signal

from ..features.coach.hint_wording import hint_reason, hint_title
from ..features.coach.nudge_walk import NudgeWalk
from ..game.draft import Draft
from ..game.moves import Correct
from ..game.way import Cast, Help
from ..progress import Progress
from ..qt.worker import Worker
from ..reasons import Conflict
from ..rules import Code, Refusal
from ..rules.facts import Fact
from ..rules.strategy import Strategy
from ..text.advice import Advice
from ..text.language import tr
from ..text.match_wording import conflict_text, reveal_text
from ..text.wording import spoken_code
from . import jobs
from .controller import Controller
from .move_reader import MoveReader
from .notebook import Notebook
from .preferences import Preferences
from .state import Change

if TYPE_CHECKING:
    from ..engine import Hint
    from ..engine.explaining import Nudge

T = TypeVar("T")

_NEAR_THE_LIMIT = 4
"""With no more guesses left than this, the Perfect hint plays to finish in time."""


class Adviser(QObject):
    """Counts the codes that fit after every move, and gives the help that the player asks for."""

    counted = Signal(int, int)
    """The codes that still fit, and all that there are."""
    advised = Signal(object)
    progressed = Signal(float)
    cleared = Signal()
    caught_cheating = Signal()
    """No code fits the scores that a friend on another computer has given."""

    def __init__(
        self,
        parent: QObject,
        controller: Controller,
        reader: MoveReader,
        notebook: Notebook,
        preferences: Preferences,
        worker: Worker,
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._reader = reader
        self._notebook = notebook
        self._preferences = preferences
        self._worker = worker
        self._hinted: Code | None = None
        self._count = 0
        self._walk = NudgeWalk(controller, notebook, preferences, self.advised.emit, self.nudge)
        controller.changed.connect(self._follow)
        reader.revealed.connect(self._compare)

    def refresh(self) -> None:
        """Drop whatever was asked about the last position, and count the codes in this one."""
        rules, turns = self._controller.state.clues
        self._worker.cancel("advice")
        self._hinted = None
        self._walk.stop()
        self.cleared.emit()
        if not turns:
            self.counted.emit(rules.count, rules.count)
        # Even a count that is known is asked for, because that loads the engine for the first hint.
        self._start("count", partial(jobs.count, rules, turns), self._show_count)

    def hint(self) -> None:
        strategy, state = self._preferences.now.hint_strategy, self._controller.state
        limit = state.view.limit_at(state.board)
        left = limit - len(state.clues[1]) if limit else 0
        if strategy is Strategy.PERFECT and 0 < left <= _NEAR_THE_LIMIT:
            work = partial(jobs.hint_within, *state.clues, left)
        else:
            work, left = partial(jobs.hint, *state.clues, strategy), 0
        self._ask(tr("Hint"), work, partial(self._show_hint, strategy, left))

    def nudge(self) -> None:
        """Asked again, it goes on to the next stage."""
        if not self._walk.go_on():
            self._find_step()

    def fill_notes(self) -> None:
        self._ask(tr("Notes"), partial(jobs.certainties, *self._controller.state.clues), self._fill)

    def _follow(self, change: Change) -> None:
        state = self._controller.state
        if Change.MOVED in change:
            self._walk.follow(new_game=Change.OPENED in change)
            self.refresh()
        elif Change.TASK in change and (state.entry.revealing or state.entry.row is not None):
            self._worker.cancel("advice")
        elif self._hinted and state.draft.symbols != self._hinted:
            self._hinted = None  # A hint's text is about its guess, and goes with it.
            self.cleared.emit()

    def _find_step(self) -> None:
        state = self._controller.state
        work = partial(jobs.nudge, *state.clues, state.notes, self._walk.seen)
        self._ask(tr("Nudge"), work, self._show_nudge)

    def _ask(self, title: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        self._hinted = None
        self._walk.stop()
        self.advised.emit(Advice(title, tr("Thinking…")))
        self._start("advice", work, done, self.progressed.emit)

    def _start(
        self,
        name: str,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        progressed: Progress | None = None,
    ) -> None:
        unless_moved = self._controller.unless_moved
        self._worker.start(name, work, unless_moved(done), unless_moved(self._conflict), progressed)

    def _show_count(self, count: int) -> None:
        self._count = count
        self.counted.emit(count, self._controller.state.clues[0].count)

    def _show_nudge(self, nudge: "Nudge | None") -> None:
        # Hearing that the notes lack nothing is help too, since it confirms them.
        if self._controller.state.clues[1]:
            self._controller.take_help(Help.NUDGE)
        if nudge:
            self._walk.begin(nudge)
        else:
            pegs, text = None, tr("That is all that I can show for now. Try another guess.")
            if not self._controller.state.clues[1]:
                text = tr("Make a guess first, and then I can help.")
            elif self._count == 1:
                text = tr("You have found the whole code. Put it in the row!")
                pegs = self._controller.state.rules, self._walk.placed
            self.advised.emit(Advice(tr("Nudge"), text, text, pegs=pegs))

    def _fill(self, facts: list[Fact]) -> None:
        _, turns = self._controller.state.clues
        text = tr("Nothing more is certain yet. Try another guess.")
        if turns:
            self._controller.take_help(Help.FILL_NOTES)
        if turns and facts:
            self._notebook.replace(facts)
            self._preferences.set(show_notes=True)
            text = tr("Your notes now show all that is certain. Undo brings back your own.")
        self.advised.emit(Advice(tr("What you know"), text, text))

    def _show_hint(self, strategy: Strategy, left: int, hint: "Hint") -> None:
        rules, turns = self._controller.state.clues
        self._controller.edit(Draft.of(rules.length, hint.guess), suggested=True)
        self._controller.take_help(Help.HINT)
        self._hinted = hint.guess
        title, text = hint_title(strategy, hint), hint_reason(strategy, hint, not turns, left)
        self.advised.emit(Advice(title, text, f"{title}: {spoken_code(rules, hint.guess)}. {text}"))

    def _conflict(self, refusal: Refusal) -> None:
        if not isinstance(refusal, Conflict):
            raise refusal
        state = self._controller.state
        self._worker.cancel("advice")
        self.counted.emit(0, state.clues[0].count)
        if state.view.friend:
            self.caught_cheating.emit()
            return
        text = conflict_text(state.view, refusal.rows)
        own = state.view.way.cast is Cast.COMPUTER
        offer = (
            tr("Reveal my code") if own else tr("Enter the real code"),
            self._reader.begin_reveal,
        )
        self.advised.emit(Advice(tr("A score is wrong"), text, text, offer))
        self._controller.set_entry(doubtful=refusal.rows)

    def _compare(self, secret: Code, unlisted: bool) -> None:
        view = self._controller.state.view
        wrong = view.board.wrong_scores(secret)
        text = reveal_text(view.rules, secret, wrong, unlisted)
        mend = partial(self._controller.play, Correct(tuple(wrong.items())))
        offer = (tr("Correct and go on"), mend) if wrong else None
        self.advised.emit(Advice(tr("The right scores"), text, text, offer))
        if wrong:
            self._controller.set_entry(doubtful=tuple(wrong))
