"""In Together, the coach reasons about the shared board for the whole room."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.notes import Notes
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.worker import Worker
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Code, Rules, Turn
from bullscows_qt.rules.facts import Fact, Group
from bullscows_qt.rules.strategy import Strategy
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import spoken_code

from ..coach.hint_wording import hint_reason

if TYPE_CHECKING:
    from bullscows_qt.engine import explaining, hints

    from ..coach import step_wording
else:
    explaining = OnFirstUse("bullscows_qt.engine.explaining", __package__)
    hints = OnFirstUse("bullscows_qt.engine.hints", __package__)
    step_wording = OnFirstUse("..coach.step_wording", __package__)

_JOB = "room coach"


class RoomCoach:
    """A room has no notes, so the board shows whatever the coach has explained."""

    def __init__(self, worker: Worker, rules: Rules, helped: Callable[[], object]) -> None:
        self.advised = Broadcast[Advice | None]()
        self.hinted = Broadcast[Code]()
        self._worker, self._rules, self._helped = worker, rules, helped
        self._turns: tuple[Turn, ...] = ()
        self._seen: frozenset[Fact | Group] = frozenset()
        self._stages: list[step_wording.Stage] = []

    @property
    def known(self) -> Notes:
        return Notes().showing([each for each in self._seen if isinstance(each, Fact)])

    def follow(self, turns: tuple[Turn, ...]) -> None:
        """What was explained stays true as rows are added, but the advice on show goes."""
        if turns != self._turns:
            self._turns = turns
            self.put_away()

    def put_away(self) -> None:
        self.stop()
        self.advised.emit(None)

    def stop(self) -> None:
        self._worker.cancel(_JOB)

    def hint(self) -> None:
        rules, turns = self._rules, self._turns

        def give(hint: "hints.Hint") -> None:
            self._helped()
            self.hinted.emit(hint.guess)
            text = hint_reason(Strategy.FAIR, hint, opening=not turns)
            self._show(Advice(tr("Hint"), text, f"{spoken_code(rules, hint.guess)}. {text}"))

        self._show(Advice(tr("Hint"), tr("Thinking…")))
        self._worker.start(_JOB, lambda progress: hints.hint(rules, turns, progress=progress), give)

    def next_step(self) -> None:
        rules, turns, seen = self._rules, self._turns, self._seen

        def find(progress: Progress) -> "list[step_wording.Stage]":
            if not (nudge := explaining.nudge(rules, turns, (), seen.__contains__, progress)):
                return []
            stages = [s for step in nudge.steps for s in step_wording.stages(rules, turns, step)]
            if (first := nudge.steps[0]).moves:  # A supposition starts with its own question.
                return stages
            return [step_wording.where_to_look(rules, turns, first), *stages]

        self._show(Advice(tr("Coach"), tr("Thinking…")))
        self._worker.start(_JOB, find, self._begin)

    def _begin(self, stages: "list[step_wording.Stage]") -> None:
        self._stages = stages
        if stages:
            self._helped()
            self._go_to(0)
        elif None not in map(self.known.placed, range(self._rules.length)):
            text = tr("You have found the whole code. Put it in the row!")
            self._show(Advice(tr("Coach"), text, text))
        else:
            text = tr("There is nothing more to work out yet. The next guess will tell you more.")
            self._show(Advice(tr("Coach"), text, text))

    def _go_to(self, index: int) -> None:
        (advice, completes), before = self._stages[index], self.known
        for step in completes:
            self._seen |= {*step.facts, *step.news}
        known = (before if advice.pretend.facts else self.known).showing(advice.known.facts)
        offer: tuple[str, Callable[[], None]] = tr("Next step", "of reasoning"), self.next_step
        if index + 1 < len(self._stages):
            offer = tr("Go on") if index else tr("Show me"), partial(self._go_to, index + 1)
        self._show(advice._replace(known=known, offer=offer))

    def _show(self, advice: Advice) -> None:
        self.advised.emit(advice._replace(other=(tr("Close"), self.put_away)))
