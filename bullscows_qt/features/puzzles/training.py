"""Finished games give the player's slips, and move the puzzle rating."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt import today
from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Match
from bullscows_qt.game.ways import PUZZLE
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.grading.judge import Judgement
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.progress import Progress
from bullscows_qt.storage.game_rows import load_games, past_games

from .record import Rated, TrainingRecord
from .slips import Slip, slips_in
from .strength import Strength

if TYPE_CHECKING:
    from . import rated_puzzles, retries
else:
    rated_puzzles = OnFirstUse(".rated_puzzles", __package__)
    retries = OnFirstUse(".retries", __package__)

_JOB = "rate puzzles"
_LATEST_GAMES = 30


class Training:
    """It asks the store which puzzles are not yet rated, so that leaving one cannot dodge that."""

    def __init__(self, play: Play) -> None:
        self.changed = Broadcast[()]()
        self._data, self._controller, self._worker = play.data, play.controller, play.workers.chores
        play.controller.on(Change.ENDED | Change.OPENED, self._look_for_puzzles)
        play.chooser.given_up.connect(self._look_for_puzzles)
        play.judge.judged.connect(self._keep_slips)
        play.reloaded.connect(self._start_afresh)
        self._look_for_puzzles()

    @property
    def record(self) -> TrainingRecord:
        return self._data.record(TrainingRecord)

    def moved_by_puzzle_on_board(self) -> tuple[float, float] | None:
        """Return the rating before and after the puzzle, once it has been rated."""
        if self._controller.state.view.way is not PUZZLE:
            return None
        before = Strength()
        for rated in self.record.ratings:
            if rated.started == self._controller.started:
                return before.rating, rated.strength.rating
            before = rated.strength
        return None

    def _start_afresh(self, games_changed: bool) -> None:
        if games_changed:
            self._look_for_puzzles()
            self.changed.emit()

    def _keep_slips(self, judged: Judgement) -> None:
        code = judged.match.boards[judged.board].secret
        for slip in slips_in(judged.match, judged.board, judged.rows, today.now().date()):
            if slip.rules.words and code:
                check = partial(retries.is_answered_by, slip, code)
                self._worker.start(f"check {slip.turns}", check, partial(self._keep_slip, slip))
            else:
                self._keep_slip(slip)

    def _keep_slip(self, slip: Slip, answer_is_known: bool = False) -> None:
        if not answer_is_known:
            self.record.keep_slip(slip)
            self.changed.emit()

    def _look_for_puzzles(self) -> None:
        self._worker.start(_JOB, self._find_puzzles, self._rate_next)

    def _find_puzzles(self, progress: Progress) -> list[Game]:
        rows = self._data.read_saved(lambda connection: past_games(connection, None, _LATEST_GAMES))
        puzzles = [r for r in rows if r["mode"] == PUZZLE.name]
        games = load_games(reversed(puzzles), self._data.lists).games
        return [game for game in games if game.match.setup.is_rated]

    def _rate_next(self, puzzles: list[Game]) -> None:
        if waiting := [game for game in puzzles if not self.record.has_rated(game.started)]:
            work = partial(_outcomes, waiting[0].match, self.record.strength)
            self._worker.start(_JOB, work, partial(self._rate, waiting))

    def _rate(self, waiting: list[Game], found: "tuple[rated_puzzles.Outcomes, Strength]") -> None:
        (outcomes, strength), started = found, waiting[0].started
        day = min(date.fromtimestamp(started), today.now().date())
        self.record.rate(Rated(started, day, strength))
        self.record.count_techniques(started, outcomes.techniques)
        self.changed.emit()
        self._rate_next(waiting)


def _outcomes(
    puzzle: Match, before: Strength, progress: Progress
) -> "tuple[rated_puzzles.Outcomes, Strength]":
    outcomes = rated_puzzles.outcomes_of(puzzle, progress)
    return outcomes, before.after(outcomes.rating, outcomes.solved)
