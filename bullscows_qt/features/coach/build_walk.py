"""The coach walks a player through building a guess, and follows the entry row as it changes."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.draft import Draft
from bullscows_qt.game.way import Help
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.rules import Code
from bullscows_qt.text.advice import Advice, Offer
from bullscows_qt.text.language import tr

if TYPE_CHECKING:
    from bullscows_qt.engine.building.builder import Builder
    from bullscows_qt.engine.building.telling_apart import Lookalikes

    from . import build_steps, build_wording
else:
    build_steps = OnFirstUse(".build_steps", __package__)
    build_wording = OnFirstUse(".build_wording", __package__)


class BuildWalk:
    """The entry row holds every choice, so a click on the card and a key do the same thing."""

    def __init__(self, play: Play, show: Callable[[Advice], None]) -> None:
        self._play = play
        self._show = show
        self._is_on = False
        self._builder: Builder | None = None
        self._lookalikes: Lookalikes | None = None
        self._to_place: Code | None = None
        self._shown: Advice | None = None
        play.controller.changed.connect(self._follow)

    def begin(self) -> None:
        """Start from whatever the entry row holds."""
        self.stop()
        self._is_on = True
        self._refresh()

    def stop(self) -> None:
        self._is_on = False
        self._builder = self._lookalikes = self._to_place = self._shown = None

    def go_on(self) -> bool:
        """Take the card's offer, or else say the card again. Return False if there is no card."""
        if self._shown and self._shown.offer:
            self._shown.offer[1]()
        elif self._is_on:
            self._shown = None
            self._refresh()
        return self._is_on

    def _follow(self, change: Change) -> None:
        if Change.MOVED in change:
            self.stop()
        elif change & (Change.DRAFT | Change.TASK):
            self._refresh()

    def _refresh(self) -> None:
        state, adviser = self._play.state, self._play.adviser
        if not (self._is_on and state.can_take(Help.NUDGE)):
            return
        if not self._builder:
            (rules, turns), limit = state.clues, state.view.limit_at(state.board)
            left = limit - len(turns) if limit else None
            adviser.begin_building(partial(build_steps.prepare, rules, turns, left), self._start)
        elif self._lookalikes:
            self._show_lookalikes(self._lookalikes)
        else:
            judge = partial(build_steps.judge, self._builder, state.draft, self._to_place)
            adviser.go_on_building(judge, self._show_step)

    def _start(self, prepared: "tuple[Builder, Lookalikes | None]") -> None:
        if self._is_on:
            self._builder, self._lookalikes = prepared
            self._refresh()

    def _show_step(self, step: "build_steps.BuildStep") -> None:
        if step.builder is not self._builder:
            return
        offer: Offer | None = None
        back: Offer | None = None
        if step.ready_to_place:
            offer = tr("Now the places"), partial(self._go_to, step.ready_to_place, ())
        elif step.to_place is not None:
            back = tr("Choose again"), partial(self._go_to, None, step.to_place)
            if step.builder.rules.words and step.example and step.draft.cells.count(None) > 1:
                offer = tr("Give me a letter"), partial(self._give_letter, step)
        advice = build_wording.step_advice(step, self._play.reader.change)
        self._tell(advice._replace(offer=offer, other=back, goes_back=True))

    def _show_lookalikes(self, lookalikes: "Lookalikes") -> None:
        def try_to_win() -> None:
            self._lookalikes = None
            self._go_to(None, ())

        state = self._play.state
        advice = build_wording.lookalikes_advice(state.rules, lookalikes, state.draft)
        offer = tr("Show me one"), partial(self._go_to, None, lookalikes.test)
        self._tell(advice._replace(offer=offer, other=(tr("Try to win"), try_to_win)))

    def _tell(self, advice: Advice) -> None:
        spoken = build_wording.spoken_news(self._shown, advice)
        self._shown = advice
        self._show(advice._replace(spoken=spoken))

    def _go_to(self, to_place: Code | None, row: Code) -> None:
        self._to_place = to_place
        self._play.reader.edit(Draft.of(self._play.state.rules.length, row))

    def _give_letter(self, step: "build_steps.BuildStep") -> None:
        """A letter that was chosen already is placed before a new one is given away."""
        gaps = [place for place, cell in enumerate(step.draft.cells) if cell is None]
        place = min(gaps, key=lambda place: step.example[place] not in step.unplaced)
        self._play.reader.edit(step.draft.move_to(place).put(step.example[place]))
