"""The adviser gives the help that the player asks for. The engine is never told the secret."""

from collections.abc import Callable, Set
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from ..first_use import OnFirstUse
from ..game.draft import Draft
from ..game.way import Help
from ..progress import Progress
from ..rules.facts import Fact, Group
from ..rules.strategy import Strategy
from .broadcast import Broadcast
from .code_count import CodeCount
from .controller import Controller
from .notebook import Notebook
from .preferences import Preferences
from .state import Change
from .worker import Worker

if TYPE_CHECKING:
    from ..engine import deductions, explaining, hints, position
    from ..engine.space import Codes
else:
    deductions = OnFirstUse("..engine.deductions", __package__)
    explaining = OnFirstUse("..engine.explaining", __package__)
    hints = OnFirstUse("..engine.hints", __package__)
    position = OnFirstUse("..engine.position", __package__)

T = TypeVar("T")
_JOB = "help"
_NEAR_THE_LIMIT = 4
"""With no more guesses left than this, the Perfect hint plays to finish in time."""


class GivenHint(NamedTuple):
    """This hint is now in the entry row."""

    hint: "hints.Hint"
    strategy: Strategy
    within: int
    """It plays to finish within so many guesses. With 0, it plays for the best average."""


class Adviser:
    """Each request records that help was taken, and then calls `then` with what was found.

    A request is dropped if the position changes first, or if another is made.
    """

    def __init__(
        self,
        controller: Controller,
        notebook: Notebook,
        count: CodeCount,
        preferences: Preferences,
        worker: Worker,
    ) -> None:
        self.progressed = Broadcast[float]()
        self._controller = controller
        self._notebook = notebook
        self._count = count
        self._preferences = preferences
        self._worker = worker
        controller.on(Change.TASK, self._drop_stale_request)
        controller.on(Change.MOVED, self.cancel)

    def hint(self, then: Callable[[GivenHint], None]) -> None:
        """Put a good guess in the entry row."""
        strategy, state = self._preferences.now.strategy, self._controller.state
        (rules, turns), limit = state.clues, state.view.limit_at(state.board)
        left = limit - len(turns) if limit else 0
        within = left if strategy is Strategy.PERFECT and left <= _NEAR_THE_LIMIT else 0

        def find(progress: Progress) -> "hints.Hint":
            if within:
                return hints.hint_within(rules, turns, within, progress=progress)
            return hints.hint(rules, turns, strategy, progress=progress)

        def give(hint: "hints.Hint") -> None:
            self._controller.edit(Draft.of(rules.length, hint.guess), suggested=True)
            self._controller.take_help(Help.HINT)
            then(GivenHint(hint, strategy, within))

        self._ask(find, give)

    def nudge(
        self, seen: Set[Fact | Group], then: "Callable[[explaining.Nudge | None], None]"
    ) -> None:
        """Find the next step of reasoning. `seen` has been explained, whether marked or not."""
        (rules, turns), notes = self._controller.state.clues, self._controller.state.notes
        # A wrong note that has been pointed out, and kept, does not hold up the next step.
        unchecked = {note for note in notes.facts if note.opposite not in seen} | (
            notes.groups - seen
        )

        def is_shown(news: Fact | Group) -> bool:
            noted = notes.shows(news) if isinstance(news, Fact) else news in notes.groups
            return noted or news in seen

        def give(nudge: "explaining.Nudge | None") -> None:
            # Hearing that the notes lack nothing is help too, since it confirms them.
            if turns and (nudge or notes.facts or notes.groups):
                self._controller.take_help(Help.NUDGE)
            then(nudge)

        self._ask(
            lambda progress: explaining.nudge(rules, turns, unchecked, is_shown, progress), give
        )

    def fill_notes(self, then: Callable[[bool], None]) -> None:
        """Replace the notes with all that is certain. `then` is told whether anything is."""
        (rules, turns), notes = self._controller.state.clues, self._controller.state.notes

        def give(facts: list[Fact]) -> None:
            if turns and (facts or notes.facts):
                self._controller.take_help(Help.FILL_NOTES)
            if turns and facts:
                self._notebook.replace(facts)
            then(bool(turns and facts))

        self._ask(lambda progress: deductions.certainties(rules, turns, progress), give)

    def list_codes(self, then: "Callable[[Codes], None]") -> None:
        rules, turns = self._controller.state.clues

        def find(progress: Progress) -> "Codes":
            return position.Position.of(rules, turns, progress).check(progress).codes

        def give(codes: "Codes") -> None:
            self._controller.take_help(Help.LIST_CODES)
            then(codes)

        self._ask(find, give)

    def begin_building(self, work: Callable[[Progress], T], then: Callable[[T], None]) -> None:
        """Find what a guess is built from. With no rows there is nothing to give away."""

        def give(found: T) -> None:
            if self._controller.state.clues[1]:
                self._controller.take_help(Help.NUDGE)
            then(found)

        self._ask(work, give)

    def go_on_building(self, work: Callable[[Progress], T], then: Callable[[T], None]) -> None:
        """The help is recorded already, so a key costs no write to the disk."""
        self._ask(work, then)

    def cancel(self) -> None:
        self._worker.cancel(_JOB)

    def _ask(self, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        guard = self._controller.unless_moved
        conflict = guard(self._count.take_conflict)
        self._worker.start(_JOB, work, guard(done), conflict, self.progressed.emit)

    def _drop_stale_request(self) -> None:
        """Its answer would overwrite the row that is being corrected, or ignore a conflict."""
        entry = self._controller.state.entry
        if entry.revealing or entry.row is not None or entry.doubtful:
            self.cancel()
