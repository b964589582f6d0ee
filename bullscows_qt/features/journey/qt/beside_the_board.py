"""Beside the board, the journey says what a lesson's game is for, and gives tips."""

from functools import partial

from PySide6.QtCore import QTimer

from bullscows_qt.features.coach.coach import Coach, Rung
from bullscows_qt.game.match import Match
from bullscows_qt.game.presets import smaller_preset
from bullscows_qt.play.state import Change, Tool
from bullscows_qt.qt.board.advice_card import AdviceCard
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.advice import Advice, Offer
from bullscows_qt.text.language import tr

from ..games import is_passed, lesson_of
from ..journey_wording import lesson_words, step_heading
from ..lessons import TOP_OF_LADDER, TUTORIAL_LENGTH, Aid
from ..occasion import Journey


class LessonCard(AdviceCard):
    """It has the idea of the lesson on the board, and offers the help that the lesson teaches."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._play, self._pages = shell.play, shell.pages
        shell.play.controller.on(Change.OPENED, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if (lesson := lesson_of(self._play.state.view)) and not lesson.rival:
            title, idea = lesson_words(lesson)
            offer = self._offer(lesson.aid) if lesson.aid else None
            self.show_advice(Advice(title, idea, offer=offer, subtitle=step_heading(lesson)))
            # This waits for the narrator, which first says what game is on the board.
            QTimer.singleShot(0, self, lambda: announce(self, idea) if self.isVisible() else None)

    def _offer(self, aid: Aid) -> Offer:
        coach = self._play.part(Coach)
        offers: dict[Aid, Offer] = {
            Aid.BUILD: (tr("Build a guess"), partial(coach.go_to, Rung.BUILD)),
            Aid.REASON: (tr("Ask the coach"), coach.climb),
            Aid.PENCIL: (tr("Take the pencil"), partial(self._play.pencil.take, Tool.SYMBOL)),
        }
        text, give_help = offers[aid]

        def accept() -> None:
            self._pages.show_page(None)  # The keyboard goes back to the row before this card hides.
            give_help()

        return text, accept


def tip(journey: Journey, match: Match) -> Advice | None:
    """Mark the ladder's foot and its top, and lead to the map after a loss of a small code."""
    lesson = lesson_of(match)
    if lesson and is_passed(match):
        if lesson.number == TUTORIAL_LENGTH:
            text = tr("From here the code grows a little at a time, up to the full game.")
            offer = tr("Jump to the full game ›"), journey.leave
            return Advice(tr("That was the tutorial"), text, offer=offer)
        if lesson is TOP_OF_LADDER:
            text = tr("That was the full game. The next steps teach tricks to crack it sooner.")
            return Advice(tr("You are ready!"), text, offer=(tr("Play a real game"), journey.leave))
    if not match.is_lone_loss:
        return None
    if match.way.one_try:
        text = tr("The pencil helps with puzzles: cross out what each row rules out.")
    elif lesson or not smaller_preset(match.rules):
        text = tr("Next time, try Coach when you are stuck. It helps you to build a guess.")
    else:
        return None
    offer = tr("See how it works ›"), journey.map_wanted.emit
    return Advice(tr("Everyone misses some"), text, offer=offer)
