"""A step of reasoning comes in stages: where to look, and then why."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.notes import Notes
from bullscows_qt.rules import Rules, Turn
from bullscows_qt.rules.facts import Fact, Group
from bullscows_qt.text.advice import Advice, Offer
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr
from bullscows_qt.text.tiles import code_tiles, in_words

if TYPE_CHECKING:
    from bullscows_qt.engine.explaining import Nudge

    from . import step_wording
else:
    step_wording = OnFirstUse(".step_wording", __package__)


class StageWalk:
    """It remembers what it has explained, so that Next step always moves on."""

    def __init__(self, show: Callable[[Advice], None], next_step: Callable[[], None]) -> None:
        self._show = show
        self._next_step = next_step
        self.seen: frozenset[Fact | Group] = frozenset()
        self._told: set[str] = set()
        self._stages: list[step_wording.Stage] = []
        self._index = 0
        self._mistake: Fact | None = None

    @property
    def is_on(self) -> bool:
        return bool(self._stages)

    @property
    def is_looking(self) -> bool:
        return self._index == 0

    @property
    def seen_facts(self) -> list[Fact]:
        return [each for each in self.seen if isinstance(each, Fact)]

    def begin(self, rules: Rules, turns: tuple[Turn, ...], nudge: "Nudge", index: int = 0) -> None:
        walks = [(step, step_wording.stages(rules, turns, step)) for step in nudge.steps]
        # Notes cannot hold a number of copies, so groundwork is left out once it has been told.
        walks = [w for w in walks[:-1] if w[1][-1].advice.spoken not in self._told] + walks[-1:]
        self._mistake = nudge.mistake
        self._stages = [stage for _, walk in walks for stage in walk]
        if nudge.mistake:
            self._stages.insert(0, step_wording.wrong_note(rules, turns, nudge.mistake))
        elif not (first := walks[0][0]).moves:  # A supposition starts with its own question.
            self._stages.insert(0, step_wording.where_to_look(rules, turns, first))
        self.go_to(index)

    def go_on(self) -> bool:
        """Show the next stage, or return False if there is none."""
        if more := self._index + 1 < len(self._stages):
            self.go_to(self._index + 1)
        return more

    def stop(self) -> None:
        self._stages = []

    def go_to(self, index: int) -> None:
        self._index, (advice, completes) = index, self._stages[index]
        known = Notes(self._notes.facts).showing(advice.known.facts)
        before = known.showing(self.seen_facts)
        for step in completes:
            self.seen |= {*step.facts, *step.news}
            self._told.add(advice.spoken)
        after = known.showing(self.seen_facts)
        advice = advice._replace(known=before if advice.pretend.facts else after)
        if index + 1 < len(self._stages):
            text = tr("Go on") if index else tr("Show me why") if self._mistake else tr("Show me")
            forward = text, partial(self.go_to, index + 1)
            back = (tr("Previous"), partial(self.go_to, index - 1)) if index else None
            self._show(advice._replace(offer=forward, other=back))
        else:
            self._show(self._as_last_stage(advice))

    def placed(self, rules: Rules) -> tuple[int, ...]:
        """List the symbols that the walk or the player has put in places, from the left."""
        return self._notes.adding(self.seen_facts).placed_symbols(rules.length)

    def whole_code(self, rules: Rules) -> Advice:
        text = tr("You have found the whole code. Put it in the row!")
        code = code_tiles(self.placed(rules))
        spoken = paragraph(text, in_words(rules, code))
        return Advice(tr("Coach"), text, spoken, conclusion=code, rules=rules)

    @property
    def _next_step_offer(self) -> Offer:
        return tr("Next step", "of reasoning"), self._next_step

    @property
    def _notes(self) -> Notes:
        return Notes()

    def _as_last_stage(self, advice: Advice) -> Advice:
        return advice._replace(offer=self._next_step_offer)


def nothing_more() -> Advice:
    text = tr("There is nothing more to work out yet. The next guess will tell you more.")
    return Advice(tr("Coach"), text, text)
