"""The journey leads from one lesson to the next. One that is a whole game goes on the board."""

from bullscows_qt.game.match import Match
from bullscows_qt.game.ways import DUEL_WITH_COMPUTER
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.ending_wording import EndingWords
from bullscows_qt.play.grading.assessment import Assessment
from bullscows_qt.play.occasion import Occasion
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change, PlayState
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr

from .games import is_passed, lesson_game, lesson_of, misfit_count, stars_for_fitting
from .lessons import BY_ID, LESSONS, TUTORIAL_LENGTH, Lesson
from .record import JourneyRecord


class Journey(Occasion):
    """It covers each game that is played for a lesson."""

    is_detour = True

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.questions_wanted = Broadcast[Lesson]()
        """The front should ask this lesson's questions, through a `LessonRun`."""
        self.map_wanted = Broadcast[()]()
        self.chapter_ended = Broadcast[str]()
        """The front should show this chapter's place on the map."""
        play.controller.on(Change.ENDED, self._award_at_once)
        play.judge.judged.connect(lambda judged: self._award(judged.match, judged.stars))

    @property
    def record(self) -> JourneyRecord:
        return self.play.data.record(JourneyRecord)

    def open(self, lesson: Lesson) -> None:
        chooser = self.play.chooser
        if not lesson.is_game:
            self.questions_wanted.emit(lesson)
        elif begun := [game for game in chooser.in_progress if lesson_of(game.match) is lesson]:
            chooser.resume(begun[0])
        else:
            name = chooser.recall(DUEL_WITH_COMPUTER).players[0].name
            chooser.deal(lesson_game(lesson, self.play.data.language, name))

    def start_tutorial(self) -> None:
        """Open its first step that is not done."""
        self.open(min(LESSONS[:TUTORIAL_LENGTH], key=lambda lesson: lesson.id in self.record.stars))

    def skip(self) -> None:
        """Go past the step on the board. Its game waits, and is not lost."""
        if following := self._on_board.following:
            self.open(following)
        else:
            self.map_wanted.emit()

    def go_on_from(self, lesson: Lesson) -> None:
        """A step leads straight to the next, and a chapter ends on the map."""
        if lesson.number >= TUTORIAL_LENGTH:
            self.play.preferences.set(offer_tutorial=False)
        if lesson.following and not lesson.ends_chapter:
            self.open(lesson.following)
        else:
            self.chapter_ended.emit(lesson.chapter)

    def leave(self) -> None:
        """Go back to the player's own game. Whoever has won a step's game needs no tutorial."""
        chooser = self.play.chooser
        self.play.preferences.set(offer_tutorial=False)
        chooser.choose(lambda flow: flow.return_to(chooser.kind))

    def covers(self, match: Match) -> bool:
        return lesson_of(match) is not None

    def new_game(self) -> None:
        view = self.play.state.view
        language = view.rules.words.name if view.rules.words else ""
        again = lesson_game(self._on_board, language, view.players[0].name)
        self.play.chooser.choose(lambda flow: flow.new_game(flow.dealt(again)))

    def go_on(self) -> None:
        view, lesson = self.play.state.view, self._on_board
        if is_passed(view):
            self.leave()
            self.go_on_from(lesson)
        elif view.over:
            self.new_game()

    def stars(self, match: Match, assessment: Assessment) -> int:
        """A step that is done has at least one star, which is how the map shows it."""
        if not is_passed(match):
            return 0
        return max(1, assessment.stars) if self.judges_skill(match) else stars_for_fitting(match)

    def judges_skill(self, match: Match) -> bool:
        return not BY_ID[match.setup.origin.lesson].teaches_fitting

    def why_stars(self, match: Match, assessment: Assessment) -> str:
        if not is_passed(match):
            return tr("Win to earn this step's stars.")
        if not self.judges_skill(match):
            if not (misfits := misfit_count(match)):
                return tr("You chose guesses that fit the rows.")
            if misfits == 1:
                return tr("All but one of your guesses fit the rows.")
            return tr("For three stars, choose guesses that fit every row. The coach may help.")
        why = super().why_stars(match, assessment)
        return why if assessment.stars else paragraph(why, tr("One star for finishing the step."))

    def name(self, match: Match) -> str:
        return tr("Journey, step {number}").format(number=BY_ID[match.setup.origin.lesson].number)

    def ending(self, state: PlayState) -> EndingWords:
        words, view = super().ending(state), state.view
        if not is_passed(view):
            return words._replace(next_step=tr("Try again"))
        if len(view.players) == 1:
            words = words._replace(detail=tr("Well done."))
        return words._replace(next_step=tr("Next step"))

    @property
    def _on_board(self) -> Lesson:
        return BY_ID[self.play.state.view.setup.origin.lesson]

    def _award_at_once(self) -> None:
        """Give the stars that need no grades, since the player may go on before those are in."""
        if is_passed(view := self.play.state.view):
            self._award(view, 1 if self.judges_skill(view) else stars_for_fitting(view))

    def _award(self, match: Match, stars: int) -> None:
        if is_passed(match):
            self.record.award(match.setup.origin.lesson, stars)
