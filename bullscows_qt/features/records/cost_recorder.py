"""What each win cost is worked out in the background, for the trend in the statistics."""

from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Outcome
from bullscows_qt.game.way import Extra, Tally
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Rules, Turn
from bullscows_qt.storage.game_rows import load_games, past_games

if TYPE_CHECKING:
    from bullscows_qt.engine import grader
else:
    grader = OnFirstUse("bullscows_qt.engine.grader")

# Reviewing a larger game takes too long to do unasked.
_MOST_CODES = 50_000
_LATEST_GAMES = 100


class CostRecorder:
    """It asks the store which wins lack a cost, so work cut short by quitting is done later."""

    def __init__(self, play: Play) -> None:
        self._data, self._reviewer, self._worker = play.data, play.reviewer, play.workers.chores
        self._tried: set[float] = set()
        play.controller.on(Change.ENDED, self._look)
        self._look()

    def _look(self) -> None:
        self._worker.start("wins without cost", self._find, self._work_out)

    def _find(self, progress: Progress) -> list[Game]:
        rows = self._data.read_saved(partial(past_games, before=None, most=_LATEST_GAMES))
        rows = [row for row in rows if row["outcome"] == Outcome.WON and row["cost"] is None]
        rows = [row for row in rows if row["started"] not in self._tried]
        return load_games(rows, self._data.lists).games

    def _work_out(self, wins: list[Game]) -> None:
        for game in wins:
            match = game.match
            self._tried.add(game.started)
            counted = match.way.tally is Tally.STATISTICS and match.allows(Extra.REVIEW)
            if counted and match.rules.count <= _MOST_CODES:
                self._record(game)

    def _record(self, game: Game) -> None:
        rules, turns = game.match.clues(0)
        save = partial(self._data.games.save_cost, game)
        if len(rows := self._reviewer.rows(rules, turns)) == len(turns):
            save(sum(row.grade.cost for row in rows))
        else:
            self._worker.start(f"cost {game.key}", partial(_cost, rules, turns), save)


def _cost(rules: Rules, turns: tuple[Turn, ...], progress: Progress) -> float:
    return sum(row.grade.cost for row in grader.grade_game(rules, turns, progress=progress))
