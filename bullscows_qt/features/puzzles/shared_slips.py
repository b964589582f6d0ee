"""Each player gets their own slips from the games that they shared at this computer."""

from dataclasses import replace
from functools import partial
from sqlite3 import Connection, Row
from typing import TYPE_CHECKING

from bullscows_qt import today
from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.match import Match
from bullscows_qt.game.way import Cast
from bullscows_qt.game.ways import BY_NAME
from bullscows_qt.play.grading.assessment import helped_rows
from bullscows_qt.play.own_side import own_rows, own_side, with_own_help
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.progress import Progress
from bullscows_qt.storage.schema import MYSELF

from .slips import Slip, slips_in
from .training import Training

if TYPE_CHECKING:
    from bullscows_qt.engine import grader
else:
    grader = OnFirstUse("bullscows_qt.engine.grader")

_JOB = "shared slips"
_LATEST_GAMES = 10
# Grading a larger game takes too long to do unasked.
_MOST_CODES = 50_000
_WAYS = [name for name, way in BY_NAME.items() if way.cast in (Cast.TWO_SIDES, Cast.GROUP)]
"""Any other game has one person at the keyboard, and gives its slips as it ends."""


class SharedSlips:
    """It works for the current player, so the others get theirs when they next play."""

    def __init__(self, play: Play) -> None:
        self._data, self._worker = play.data, play.workers.chores
        self._training = play.part(Training)
        self._seen: set[tuple[int, float]] = set()
        """These are not graded again, even while the store cannot be told of it."""
        play.controller.on(Change.ENDED, self._look)
        play.reloaded.connect(self._start_afresh)
        self._look()

    def _start_afresh(self, games_changed: bool) -> None:
        if games_changed:
            self._seen.clear()
        self._look()

    def _look(self) -> None:
        self._worker.start(_JOB, lambda _: self._data.read_saved(_not_studied), self._study)

    def _study(self, waiting: list[Row]) -> None:
        for row in waiting:
            if (row["id"], row["started"]) not in self._seen:
                self._worker.start(
                    _JOB, partial(self._slips, row), partial(self._keep, waiting, row)
                )
                return

    def _slips(self, row: Row, progress: Progress) -> list[Slip]:
        matches = [game.match for game in self._data.games.load([row]).games]
        side = own_side(matches[0], self._data.people) if matches else None
        return [] if side is None else _own_slips(matches[0], side, progress)

    def _keep(self, waiting: list[Row], row: Row, slips: list[Slip]) -> None:
        for slip in slips:
            self._training.record.keep_slip(slip)
        self._seen.add((row["id"], row["started"]))
        query = f"UPDATE seats SET studied = 1 WHERE match = ? AND person IN {MYSELF}"
        self._data.store.write(("studied", row["id"]), lambda db: db.execute(query, (row["id"],)))
        if slips:
            self._training.changed.emit()
        self._study(waiting)


def _not_studied(connection: Connection) -> list[Row]:
    own = f"SELECT match FROM seats WHERE person IN {MYSELF} AND NOT hidden"
    query = f"""
        SELECT * FROM (
            SELECT * FROM matches INDEXED BY by_sequence
            WHERE sequence NOT NULL AND id IN ({own}) AND outcome NOT NULL
                AND mode IN ({", ".join("?" * len(_WAYS))})
            ORDER BY sequence DESC LIMIT {_LATEST_GAMES}
        ) AS game WHERE NOT EXISTS ({own} AND match = game.id AND studied)
    """
    return connection.execute(query, _WAYS).fetchall()


def _own_slips(match: Match, side: int, progress: Progress) -> list[Slip]:
    """A team's guess is no one person's choice, and neither is any guess after help."""
    board = next((seat.board for seat in match.seats if seat.player == side), None)
    if board is None or match.players[side].members or match.rules.count > _MOST_CODES:
        return []
    match = with_own_help(match, side)
    own = set(own_rows(match, board, side)) - set(helped_rows(match, board))
    if not own:
        return []
    # The other rows cost this player nothing, so that they cannot crowd out the player's own.
    rows = [
        row if index in own else row._replace(grade=replace(row.grade, cost=0))
        for index, row in enumerate(grader.grade_game(*match.clues(board), progress=progress))
    ]
    return slips_in(match, board, rows, today.now().date())
