"""The commands that open the journey, its lessons and the training."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.features.puzzles.learning_recorder import LearningRecorder
from bullscows_qt.play.preferences import Preferences
from bullscows_qt.qt.game_chooser import GameChooser
from bullscows_qt.qt.kit.sound import Sound
from bullscows_qt.qt.language import spoken_language
from bullscows_qt.qt.pages.page_stack import PageStack
from bullscows_qt.qt.worker import Worker

from ..games import lesson_game
from ..lessons import BY_ID, LESSONS, TUTORIAL_LENGTH, Lesson

if TYPE_CHECKING:
    from bullscows_qt.features.puzzles.qt.training_card import TrainingCard


class JourneyOpener:
    """A lesson of questions is a page. One that is a whole game goes on the board."""

    def __init__(
        self,
        stack: PageStack,
        learning: LearningRecorder,
        chooser: GameChooser,
        preferences: Preferences,
        worker: Worker,
        play_sound: Callable[[Sound], None],
    ) -> None:
        self._stack = stack
        self._learning = learning
        self._chooser = chooser
        self._preferences = preferences
        self._worker = worker
        self._play_sound = play_sound
        chooser.lesson_passed.connect(lambda lesson_id: self._go_on_from(BY_ID.get(lesson_id)))

    def show(self) -> None:
        from .journey_page import JourneyPage

        page = JourneyPage(self._learning.record.stars, self._language, self.training_card())
        page.lesson_wanted.connect(lambda lesson: self.open(lesson))
        page.guide_wanted.connect(lambda: self.guide())
        self._stack.show_page(page)

    def start_tutorial(self) -> None:
        """From its first step that is not done."""
        stars = self._learning.record.stars
        self.open(min(LESSONS[:TUTORIAL_LENGTH], key=lambda lesson: lesson.id in stars))

    def open(self, lesson: Lesson) -> None:
        if lesson.is_game:
            self._play(lesson)
            return
        from .lesson_page import LessonPage

        rules, record = lesson.rules(self._language), self._learning.record
        page = LessonPage(lesson, rules, record, self._preferences, self._worker, self._play_sound)
        page.finished.connect(lambda: self._go_on_from(lesson))
        self._stack.show_page(page)

    def skip(self) -> None:
        """Past the step on the board. Its game waits, and is not lost."""
        lesson = self._chooser.lesson
        if lesson and lesson.following:
            self.open(lesson.following)
        else:
            self.show()

    def slips(self) -> None:
        from bullscows_qt.features.puzzles.qt.slips_page import SlipsPage

        page = SlipsPage(self._learning.record, self._worker, self._play_sound)
        page.finished.connect(lambda: self.show())
        self._stack.show_page(page)

    def guide(self) -> None:
        from bullscows_qt.features.coach.qt.guide_page import GuidePage

        self._stack.show_page(GuidePage(self._worker))

    def training_card(self) -> "TrainingCard":
        from bullscows_qt.features.puzzles.qt.training_card import TrainingCard

        return TrainingCard(self._learning, partial(self._chooser.puzzle, None), self.slips)

    @property
    def _language(self) -> str:
        return spoken_language(self._preferences.now.language)

    def _play(self, lesson: Lesson) -> None:
        for game in self._chooser.in_progress:
            if game.match.setup.origin.lesson == lesson.id:
                self._chooser.resume(game)
                return
        self._chooser.start(lesson_game(lesson, self._language, self._chooser.player_name))

    def _go_on_from(self, lesson: Lesson | None) -> None:
        """The tutorial ends on the player's own board, and each chapter's game on the map."""
        if lesson and lesson.number >= TUTORIAL_LENGTH:
            self._preferences.set(offer_tutorial=False)
        if lesson and lesson.number == TUTORIAL_LENGTH:
            return
        if lesson and lesson.following and not (lesson.is_game and not lesson.rival):
            self.open(lesson.following)
        else:
            self.show()
