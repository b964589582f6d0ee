"""Turns finished games into what the player has learnt: stars, slips and the puzzle rating."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Match
from bullscows_qt.game.standing import Category
from bullscows_qt.game.ways import PUZZLE
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.grading.reviewer import Reviewer
from bullscows_qt.play.state import Change
from bullscows_qt.progress import Progress
from bullscows_qt.qt.worker import Worker
from bullscows_qt.storage.game_rows import load_games
from bullscows_qt.storage.store import Store
from bullscows_qt.word_lists.lists import ListSource

from ..daily import codes as daily
from ..journey.games import is_passed, stars_for
from ..records.statistics import past_games
from .learning import LearningRecord, Rated
from .strength import Strength

if TYPE_CHECKING:
    from .rated_puzzles import Outcomes

_JOB = "rate puzzles"
_LATEST_GAMES = 30


class LearningRecorder(QObject):
    """It asks the store which puzzles are not yet rated, so that leaving one cannot dodge that."""

    changed = Signal()

    def __init__(
        self,
        parent: QObject,
        record: LearningRecord,
        controller: Controller,
        reviewer: Reviewer,
        worker: Worker,
        store: Store,
        lists: ListSource,
    ) -> None:
        super().__init__(parent)
        self.record = record
        self._controller = controller
        self._reviewer = reviewer
        self._worker = worker
        self._store = store
        self._lists = lists
        self._ungraded: Match | None = None
        controller.on(Change.ENDED, self._game_ended)
        controller.on(Change.ENDED | Change.OPENED, self._look_for_puzzles)
        reviewer.graded.connect(self._learn_from_grades)
        self._look_for_puzzles()

    def reload(self) -> None:
        self._worker.cancel(_JOB)
        self._ungraded = None
        self.record.reload()
        self.changed.emit()

    def moved_by_puzzle_on_board(self) -> tuple[float, float] | None:
        """The rating before and after it, once it has been rated."""
        if self._controller.state.view.way is not PUZZLE:
            return None
        before = Strength()
        for rated in self.record.ratings:
            if rated.started == self._controller.started:
                return before.rating, rated.strength.rating
            before = rated.strength
        return None

    def _game_ended(self) -> None:
        from bullscows_qt.play.grading.rating import is_rated

        view = self._controller.state.view
        if is_passed(view):
            self.record.award(view.setup.origin.lesson, 1)
        self._ungraded = view if is_rated(view) else None
        self._learn_from_grades()

    def _learn_from_grades(self) -> None:
        from bullscows_qt.play.grading.rating import rate

        from .slips import slips_in

        if not (match := self._ungraded):
            return
        board = match.seat_here.board
        rules, turns = match.clues(board)
        if len(rows := self._reviewer.rows(rules, turns)) < len(turns):
            return
        self._ungraded = None
        if is_passed(match):
            self.record.award(match.setup.origin.lesson, stars_for(match, rate(match, board, rows)))
        for slip in slips_in(match, board, rows, daily.now().date()):
            self.record.keep_slip(slip)
        self.changed.emit()

    def _look_for_puzzles(self) -> None:
        self._worker.start(_JOB, self._find_puzzles, self._judge)

    def _find_puzzles(self, progress: Progress) -> list[Game]:
        self._store.wait()
        rows = self._store.read(lambda connection: past_games(connection, None, _LATEST_GAMES))
        puzzles = [r for r in rows if r["mode"] == PUZZLE.name and r["record"] != Category.REPLAYED]
        return load_games(reversed(puzzles), self._lists).games

    def _judge(self, puzzles: list[Game]) -> None:
        if waiting := [game for game in puzzles if not self.record.has_rated(game.started)]:
            work = partial(_outcomes, waiting[0].match, self.record.strength)
            self._worker.start(_JOB, work, partial(self._rate, waiting))

    def _rate(self, waiting: list[Game], found: "tuple[Outcomes, Strength]") -> None:
        (outcomes, strength), started = found, waiting[0].started
        day = min(date.fromtimestamp(started), daily.now().date())
        self.record.rate(Rated(started, day, strength))
        self.record.count_techniques(started, outcomes.techniques)
        self.changed.emit()
        self._judge(waiting)


def _outcomes(puzzle: Match, before: Strength, progress: Progress) -> "tuple[Outcomes, Strength]":
    from .rated_puzzles import outcomes_of

    outcomes = outcomes_of(puzzle, progress)
    return outcomes, before.after(outcomes.rating, outcomes.ranks)
