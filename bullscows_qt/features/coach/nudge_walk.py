"""A nudge comes in stages: where to look, the reasoning, and then marks for the notes."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.notes import Notes
from bullscows_qt.play.play import Play
from bullscows_qt.rules import Turn
from bullscows_qt.rules.facts import Fact
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr

if TYPE_CHECKING:
    from bullscows_qt.engine.explaining import Nudge

    from . import step_wording
else:
    step_wording = OnFirstUse(".step_wording", __package__)


class NudgeWalk:
    """It remembers what it has explained, so that Next step always moves on."""

    def __init__(
        self, play: Play, show: Callable[[Advice], None], next_step: Callable[[], None]
    ) -> None:
        self._play = play
        self._show = show
        self._next_step = next_step
        self.seen: frozenset[Fact] = frozenset()
        self._told: set[str] = set()
        self._turns: tuple[Turn, ...] = ()
        self._stages: list[step_wording.Stage] = []
        self._index = 0
        self._mistake: Fact | None = None

    @property
    def placed(self) -> tuple[Fact, ...]:
        """List the symbols that the walk or the player has put in places, from the left."""
        facts = self._play.state.notes.adding(self.seen).facts
        placed = (fact for fact in facts if fact.present and fact.place is not None)
        return tuple(sorted(placed, key=lambda fact: fact.place or 0))

    def begin(self, nudge: "Nudge") -> None:
        rules, turns = self._play.state.clues
        walks = [(step, step_wording.stages(rules, turns, step)) for step in nudge.steps]
        # Notes cannot hold a number of copies, so groundwork is left out once it has been told.
        walks = [walk for walk in walks[:-1] if walk[1][-1].text not in self._told] + walks[-1:]
        self._mistake = nudge.mistake
        self._stages = [stage for _, walk in walks for stage in walk]
        if nudge.mistake:
            self._stages.insert(0, step_wording.wrong_note(rules, turns, nudge.mistake))
        elif not (first := walks[0][0]).moves:  # A supposition starts with its own question.
            self._stages.insert(0, step_wording.where_to_look(rules, turns, first))
        self._go_to(0)

    def go_on(self) -> bool:
        """Show the next stage, or return False if there is none."""
        if more := self._index + 1 < len(self._stages):
            self._go_to(self._index + 1)
        return more

    def stop(self) -> None:
        self._stages = []

    def follow(self, new_game: bool) -> None:
        """What was explained stays true as long as guesses are only added."""
        self.stop()
        _, turns = self._play.state.clues
        if new_game or turns[: len(self._turns)] != self._turns:
            self.seen, self._told = frozenset(), set()
        self._turns = turns

    def _go_to(self, index: int) -> None:
        self._index, stage = index, self._stages[index]
        if stage.found:
            self.seen |= frozenset(stage.found.facts)
            self._told.add(stage.text)
        known = Notes().showing(self.seen).showing(stage.given)
        advice = stage.advice(self._play.state.rules)._replace(known=known)
        if index + 1 < len(self._stages):
            text = tr("Go on") if index else tr("Show me why") if self._mistake else tr("Show me")
            forward = text, partial(self._go_to, index + 1)
            back = (tr("Previous"), partial(self._go_to, index - 1)) if index else None
            self._show(advice._replace(offer=forward, other=back, goes_back=True))
        else:
            several = stage.found and len(stage.found.conclusions) > 1
            text = tr("Mark them") if several else tr("Mark it")
            next_step = tr("Next step", "of reasoning"), self._next_step
            marked = advice._replace(spoken=tr("Added to your notes."), offer=next_step)
            mark = tr("Correct it") if self._mistake else text, partial(self._mark, marked)
            self._show(advice._replace(offer=mark, other=next_step))

    def _mark(self, then: Advice) -> None:
        steps = [stage.found for stage in self._stages if stage.found]
        facts = [fact for step in steps for fact in (*step.conclusions, *step.facts)]
        self._play.notebook.add(facts)
        self._play.preferences.set(show_notes=True)
        self._show(then)
