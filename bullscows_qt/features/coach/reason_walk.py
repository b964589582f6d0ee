"""On the player's own board, a step of reasoning ends with marks for the notes."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.notes import Notes
from bullscows_qt.play.play import Play
from bullscows_qt.rules import Turn
from bullscows_qt.rules.facts import Group
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr

from .stage_walk import StageWalk

if TYPE_CHECKING:
    from . import step_wording
else:
    step_wording = OnFirstUse(".step_wording", __package__)


class ReasonWalk(StageWalk):
    """It builds on the player's notes, and offers to add to them or to correct them."""

    def __init__(
        self, play: Play, show: Callable[[Advice], None], next_step: Callable[[], None]
    ) -> None:
        super().__init__(show, next_step)
        self._play = play
        self._turns: tuple[Turn, ...] = ()

    def point_out(self, group: Group) -> None:
        """Say that no code agrees with a group in the notes. It is said only once."""

        def rub_out() -> None:
            self._play.notebook.rub_out(group)
            self._next_step()

        self._index, self.seen = 0, self.seen | {group}
        advice = step_wording.wrong_group(*self._play.state.clues, group)
        self._show(advice._replace(offer=(tr("Correct it"), rub_out), other=self._next_step_offer))

    def follow(self, new_game: bool) -> None:
        """What was explained stays true as long as guesses are only added."""
        self.stop()
        _, turns = self._play.state.clues
        if new_game or turns[: len(self._turns)] != self._turns:
            self.seen, self._told = frozenset(), set()
        self._turns = turns

    @property
    def _notes(self) -> Notes:
        return self._play.state.notes

    def _as_last_stage(self, advice: Advice) -> Advice:
        text = tr("Mark them") if len(self._stages[-1].completes[-1].news) > 1 else tr("Mark it")
        next_step = self._next_step_offer
        marked = advice._replace(
            spoken=tr("Added to your notes."), offer=next_step, pretend=Notes(), broken=None
        )
        mark = tr("Correct it") if self._mistake else text, partial(self._mark, marked)
        return advice._replace(offer=mark, other=next_step)

    def _mark(self, then: Advice) -> None:
        steps = [step for stage in self._stages for step in stage.completes]
        facts = [fact for step in steps for fact in (*step.conclusions, *step.facts)]
        self._play.notebook.add(facts, [step.groups[0] for step in steps[-1:] if step.left])
        self._show(then)
