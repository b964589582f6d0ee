"""Beside the board, the journey says what a lesson's game is for, and gives tips."""

from bullscows_qt.game.match import Match
from bullscows_qt.game.presets import smaller_preset
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.qt.board.advice_card import AdviceCard
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import tr

from ..games import ends_tutorial, lesson_of
from ..journey_wording import lesson_words, step_heading
from ..occasion import Journey


class LessonCard(AdviceCard):
    """It has the idea of the lesson on the board."""

    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        play.controller.on(Change.OPENED, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state = self._play.state
        if (lesson := lesson_of(state.view)) and not lesson.rival:
            self.show_advice(Advice(*lesson_words(lesson), subtitle=step_heading(lesson)))


def tip(journey: Journey, match: Match) -> Advice | None:
    """Lead to the map after the tutorial, and after a loss that a smaller code would not help."""

    def leave_tutorial() -> None:
        journey.go_on()
        journey.map_wanted.emit()

    if ends_tutorial(match):
        text = tr("That was the tutorial. A real game works the same way, with a longer code.")
        return Advice(tr("You are ready!"), text, offer=(tr("More steps ›"), leave_tutorial))
    if not match.is_lone_loss:
        return None
    if match.way.one_try:
        text = tr("Notes help with puzzles: cross out what each score rules out.")
    elif journey.covers(match) or not smaller_preset(match.rules):
        text = tr("Next time, try Coach when you are stuck. It helps you to build a guess.")
    else:
        return None
    offer = tr("See how it works ›"), journey.map_wanted.emit
    return Advice(tr("Everyone misses some"), text, offer=offer)
