"""In Together, the coach reasons about the shared board for the whole room."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.notes import Notes
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.worker import Worker
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Code, Rules, Turn
from bullscows_qt.rules.strategy import Strategy
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import spoken_code

from ..coach.hint_wording import hint_reason
from ..coach.stage_walk import StageWalk, nothing_more

if TYPE_CHECKING:
    from bullscows_qt.engine import explaining, hints
else:
    explaining = OnFirstUse("bullscows_qt.engine.explaining", __package__)
    hints = OnFirstUse("bullscows_qt.engine.hints", __package__)

_JOB = "room coach"


class RoomCoach:
    """A room has no notes, so the board shows whatever the coach has explained."""

    def __init__(self, worker: Worker, rules: Rules, helped: Callable[[], object]) -> None:
        self.advised = Broadcast[Advice | None]()
        self.hinted = Broadcast[Code]()
        self._worker, self._rules, self._helped = worker, rules, helped
        self._turns: tuple[Turn, ...] = ()
        self._walk = StageWalk(self._show, self._next_step)

    @property
    def known(self) -> Notes:
        return Notes().showing(self._walk.seen_facts)

    def follow(self, turns: tuple[Turn, ...]) -> None:
        """What was explained stays true as rows are added, but the advice on show goes."""
        if turns != self._turns:
            self._turns = turns
            self.put_away()

    def put_away(self) -> None:
        self.stop()
        self.advised.emit(None)

    def stop(self) -> None:
        self._walk.stop()
        self._worker.cancel(_JOB)

    def hint(self) -> None:
        rules, turns = self._rules, self._turns

        def give(hint: "hints.Hint") -> None:
            self._helped()
            self.hinted.emit(hint.guess)
            text = hint_reason(Strategy.FAIR, hint, opening=not turns)
            self._show(Advice(tr("Hint"), text, f"{spoken_code(rules, hint.guess)}. {text}"))

        self._think(tr("Hint"))
        self._worker.start(_JOB, lambda progress: hints.hint(rules, turns, progress=progress), give)

    def explain(self) -> None:
        """Each press goes on to the next stage, or to the next step."""
        if not self._walk.go_on():
            self._next_step()

    def _next_step(self) -> None:
        rules, turns, seen = self._rules, self._turns, self._walk.seen

        def find(progress: Progress) -> "explaining.Nudge | None":
            return explaining.nudge(rules, turns, (), seen.__contains__, progress)

        self._think(tr("Coach"))
        self._worker.start(_JOB, find, self._begin)

    def _begin(self, nudge: "explaining.Nudge | None") -> None:
        if nudge:
            self._helped()
            self._walk.begin(self._rules, self._turns, nudge)
        elif len(self._walk.placed(self._rules)) == self._rules.length:
            self._show(self._walk.whole_code(self._rules))
        else:
            self._show(nothing_more())

    def _think(self, title: str) -> None:
        self.stop()
        self._show(Advice(title, tr("Thinking…")))

    def _show(self, advice: Advice) -> None:
        self.advised.emit(advice._replace(other=(tr("Close"), self.put_away)))
