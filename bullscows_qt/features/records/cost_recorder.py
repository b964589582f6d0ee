"""Works out what each win cost, in the background, for the trend in the statistics."""

from functools import partial

from PySide6.QtCore import QObject

from bullscows_qt.game.game import Game
from bullscows_qt.game.way import Extra, Tally
from bullscows_qt.play import jobs
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.grading.reviewer import Reviewer
from bullscows_qt.play.state import Change
from bullscows_qt.progress import Progress
from bullscows_qt.qt.worker import Worker
from bullscows_qt.storage.game_rows import load_games
from bullscows_qt.storage.saved_games import SavedGames
from bullscows_qt.storage.store import Store
from bullscows_qt.word_lists.lists import ListSource

from .statistics import wins_without_cost

# Reviewing a larger game takes too long to do unasked.
_MOST_CODES = 50_000
_LATEST_GAMES = 100


class CostRecorder(QObject):
    """It asks the store which wins lack a cost, so work cut short by quitting is done later."""

    def __init__(
        self,
        parent: QObject,
        controller: Controller,
        reviewer: Reviewer,
        worker: Worker,
        store: Store,
        games: SavedGames,
        lists: ListSource,
    ) -> None:
        super().__init__(parent)
        self._reviewer = reviewer
        self._worker = worker
        self._store = store
        self._games = games
        self._lists = lists
        self._tried: set[float] = set()
        controller.on(Change.ENDED, self._look)
        self._look()

    def _look(self) -> None:
        self._worker.start("wins without cost", self._find, self._work_out)

    def _find(self, progress: Progress) -> list[Game]:
        self._store.wait()
        rows = self._store.read(partial(wins_without_cost, among=_LATEST_GAMES))
        rows = [row for row in rows if row["started"] not in self._tried]
        return load_games(rows, self._lists).games

    def _work_out(self, wins: list[Game]) -> None:
        for game in wins:
            match = game.match
            self._tried.add(game.started)
            counted = match.way.tally is Tally.STATISTICS and match.allows(Extra.REVIEW)
            if counted and match.rules.count <= _MOST_CODES:
                self._record(game)

    def _record(self, game: Game) -> None:
        rules, turns = game.match.clues(0)
        save = partial(self._games.save_cost, game)
        if len(rows := self._reviewer.rows(rules, turns)) == len(turns):
            save(sum(row.grade.cost for row in rows))
        else:
            self._worker.start(f"cost {game.key}", partial(jobs.cost, rules, turns), save)
