"""A duel in which one side plays some guesses first."""

import pytest

from bullscows_qt.game import ways
from bullscows_qt.game.match import Outcome
from bullscows_qt.game.setup import HeadStart
from tests.support.matches import MISSES, OTHER, SECRET, play, ready


def duel(player, guesses, **terms):
    return ready(ways.DUEL_WITH_FRIEND, head_start=HeadStart(player, guesses), **terms)


@pytest.mark.parametrize(
    ("ahead", "round", "order"),
    [(0, 0, "00010101"), (1, 0, "11010101"), (0, 1, "00101010"), (1, 1, "11101010")],
)
def test_its_guesses_come_first_and_on_top_of_the_limit(ahead, round, order):
    match, played = duel(ahead, 2, limit=3, round=round), ""
    while not match.over:
        played += str(match.seat.player)
        match = play(match, MISSES[len(match.board.turns)])
    assert (played, match.outcome, match.winners) == (order, Outcome.LOST, ())


def test_cracking_the_code_within_it_wins_at_once():
    assert play(duel(1, 3), MISSES[0], OTHER).winners == (1,)


def test_after_it_the_other_side_may_still_draw_in_the_same_round():
    match = play(duel(0, 1), MISSES[0], SECRET)
    assert not match.over
    assert play(match, MISSES[0]).winners == (0,)
    assert (play(match, OTHER).over, play(match, OTHER).winners) == (True, ())
