"""After every move, the codes that still fit are counted. That also shows up false scores."""

from typing import TYPE_CHECKING

from ..first_use import OnFirstUse
from ..progress import Progress
from ..reasons import Conflict
from ..rules import Refusal
from .broadcast import Broadcast
from .controller import Controller
from .state import Change
from .worker import Worker

if TYPE_CHECKING:
    from ..engine import position
else:
    position = OnFirstUse("..engine.position", __package__)


class CodeCount:
    """A friend whose scores conflict forfeits. A person here is asked to correct theirs."""

    def __init__(self, controller: Controller, worker: Worker) -> None:
        self.changed = Broadcast[()]()
        self.conflicted = Broadcast[tuple[int, ...]]()
        """The scores of these rows cannot all be true."""
        self.fitting: int | None = None
        """This is the latest count, which may still be that of the position before."""
        self._controller = controller
        self._worker = worker
        controller.on(Change.MOVED, self._count)
        self._count()

    def take_conflict(self, refusal: Refusal) -> None:
        """Take the engine's refusal of the position on the board."""
        if not isinstance(refusal, Conflict):
            raise refusal
        self._show(0)
        if self._controller.state.view.friends:
            with self._controller.changing() as flow:
                flow.reject_friends_scores()
        else:
            self._controller.set_entry(doubtful=refusal.rows)
            self.conflicted.emit(refusal.rows)

    def _count(self) -> None:
        rules, turns = self._controller.state.clues
        if not turns:
            self._show(rules.count)

        # Even a count that is known is asked for, because that loads the engine for the first hint.
        def count(progress: Progress) -> int:
            return position.Position.of(rules, turns, progress).check(progress).count

        guard = self._controller.unless_moved
        self._worker.start("count", count, guard(self._show), guard(self.take_conflict))

    def _show(self, fitting: int) -> None:
        self.fitting = fitting
        self.changed.emit()
