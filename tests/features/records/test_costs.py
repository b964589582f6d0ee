"""What each win cost is worked out in the background."""

import pytest

from bullscows_qt.engine.grader import grade_game
from bullscows_qt.features.records.cost_recorder import CostRecorder
from bullscows_qt.game.moves import GiveUp
from bullscows_qt.game.ways import PARTY
from tests.support.matches import SECRET, a_puzzle, alone, ready


def test_a_cost_that_was_not_worked_out_before_quitting_is_filled_in_later(ann):
    guesses = "1234", "4213", "4231", SECRET
    for _ in range(2):
        ann.start(alone(*guesses))
    ann.data.games.save_cost(ann.data.flow.game, 0.25)
    ann.start(alone("1234", GiveUp()))
    ann.restart()
    assert ann.figures().costs == [0.25]
    ann.play.part(CostRecorder)
    ann.settle()
    cost = sum(row.grade.cost for row in grade_game(*alone(*guesses).clues(0)))
    assert ann.column("SELECT cost FROM matches WHERE outcome NOT NULL ORDER BY id") == [
        pytest.approx(cost),
        0.25,
        None,
    ]


def test_only_a_solo_game_with_a_review_has_a_cost(ann):
    ann.play.part(CostRecorder)
    for match in (a_puzzle(), ready(PARTY), alone()):
        ann.start(match)
        ann.enter(SECRET)
    query = "SELECT mode FROM matches WHERE cost NOT NULL"
    assert ann.column(query) == ["solo"]
