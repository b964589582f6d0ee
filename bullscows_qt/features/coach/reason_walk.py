"""A step comes in stages: where to look, the reasoning, and then marks for the notes."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.notes import Notes
from bullscows_qt.play.play import Play
from bullscows_qt.rules import Turn
from bullscows_qt.rules.facts import Fact, Group
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr

if TYPE_CHECKING:
    from bullscows_qt.engine.explaining import Nudge

    from . import step_wording
else:
    step_wording = OnFirstUse(".step_wording", __package__)


class ReasonWalk:
    """It remembers what it has explained, so that Next step always moves on."""

    def __init__(
        self, play: Play, show: Callable[[Advice], None], next_step: Callable[[], None]
    ) -> None:
        self._play = play
        self._show = show
        self._next_step = next_step
        self.seen: frozenset[Fact | Group] = frozenset()
        self._told: set[str] = set()
        self._turns: tuple[Turn, ...] = ()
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
    def placed(self) -> list[int]:
        """List the symbols that the walk or the player has put in places, from the left."""
        state = self._play.state
        placed = map(state.notes.adding(self._seen_facts).placed, range(state.rules.length))
        return [symbol for symbol in placed if symbol is not None]

    def begin(self, nudge: "Nudge", index: int = 0) -> None:
        rules, turns = self._play.state.clues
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

    def point_out(self, group: Group) -> None:
        """Say that no code agrees with a group in the notes. It is said only once."""

        def rub_out() -> None:
            self._play.notebook.rub_out(group)
            self._next_step()

        self._index, self.seen = 0, self.seen | {group}
        advice = step_wording.wrong_group(*self._play.state.clues, group)
        go_on = tr("Next step", "of reasoning"), self._next_step
        self._show(advice._replace(offer=(tr("Correct it"), rub_out), other=go_on))

    def go_on(self) -> bool:
        """Show the next stage, or return False if there is none."""
        if more := self._index + 1 < len(self._stages):
            self.go_to(self._index + 1)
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

    def go_to(self, index: int) -> None:
        self._index, (advice, completes) = index, self._stages[index]
        known = Notes(self._play.state.notes.facts).showing(advice.known.facts)
        before = known.showing(self._seen_facts)
        for step in completes:
            self.seen |= {*step.facts, *step.news}
            self._told.add(advice.spoken)
        after = known.showing(self._seen_facts)
        advice = advice._replace(known=before if advice.pretend.facts else after)
        if index + 1 < len(self._stages):
            text = tr("Go on") if index else tr("Show me why") if self._mistake else tr("Show me")
            forward = text, partial(self.go_to, index + 1)
            back = (tr("Previous"), partial(self.go_to, index - 1)) if index else None
            self._show(advice._replace(offer=forward, other=back))
        else:
            text = tr("Mark them") if len(completes[-1].news) > 1 else tr("Mark it")
            next_step = tr("Next step", "of reasoning"), self._next_step
            marked = advice._replace(
                spoken=tr("Added to your notes."), offer=next_step, pretend=Notes(), broken=None
            )
            mark = tr("Correct it") if self._mistake else text, partial(self._mark, marked)
            self._show(advice._replace(offer=mark, other=next_step))

    @property
    def _seen_facts(self) -> list[Fact]:
        return [each for each in self.seen if isinstance(each, Fact)]

    def _mark(self, then: Advice) -> None:
        steps = [step for stage in self._stages for step in stage.completes]
        facts = [fact for step in steps for fact in (*step.conclusions, *step.facts)]
        self._play.notebook.add(facts, [step.groups[0] for step in steps[-1:] if step.left])
        self._show(then)
