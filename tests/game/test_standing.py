"""How a game counts in the statistics and in the league."""

import pytest

from bullscows_qt.game import ways
from bullscows_qt.game.moves import Abandon, GiveUp, HandOver, TakeHelp
from bullscows_qt.game.standing import Category, category, charged_guesses, league_results
from bullscows_qt.game.way import Help
from bullscows_qt.rules.verdicts import Verdict, verdict
from tests.support.matches import OTHER, SECRET, alone, ready, won_in

FRIEND, MACHINE = ways.DUEL_WITH_FRIEND, ways.DUEL_WITH_COMPUTER
NUDGE = TakeHelp(Help.NUDGE)


def test_categories():
    assert category(alone()) is Category.UNAIDED
    assert {category(alone(TakeHelp(kind))) for kind in Help} == {Category.ASSISTED}
    assert category(alone(NUDGE, replayed=True)) is Category.REPLAYED
    assert category(alone(NUDGE, practice=True)) is Category.PRACTICE


def test_a_game_that_is_not_won_costs_more_than_any_win():
    assert charged_guesses(won_in(3)) == 3
    assert [charged_guesses(alone(GiveUp(), limit=most)) for most in (2, None, 12)] == [11, 11, 13]
    long = alone(*(f"{first}56{last}" for first in "012" for last in "3478"), GiveUp(), limit=None)
    assert charged_guesses(long) == 13


# For each player: points, helped, cracked in.
@pytest.mark.parametrize(
    ("way", "moves", "lines"),
    [
        (FRIEND, [SECRET, "1234"], [(2, False, 1), (0, False, None)]),
        (FRIEND, [SECRET, OTHER], [(1, False, 1), (1, False, 1)]),
        (FRIEND, ["1234", "1234", "5678", "5678", "1256", "1256"], [(1, False, None)] * 2),
        (FRIEND, [NUDGE, SECRET, "1234"], [(2, True, None), (0, False, None)]),
        (FRIEND, [NUDGE, "1234", OTHER], [(0, True, None), (2, False, 1)]),
        (FRIEND, ["1234", GiveUp()], [(2, False, None), (0, False, None)]),
        (FRIEND, ["1234", Abandon()], []),
        (FRIEND, ["1234"], []),
        (MACHINE, ["1234", Abandon()], [(0, False, None), (2, False, None)]),
        (ways.COMPUTER_GUESSES, ["1234", SECRET], [(None, False, 2)]),
        (ways.SOLO, [SECRET], []),
        (ways.HELPER, [SECRET], []),
    ],
)
def test_league_results(way, moves, lines):
    match = ready(way, *moves, typed_secret=True)
    results = list(league_results(match))
    assert [result[1:] for result in results] == lines
    assert not results or tuple(result.player for result in results) == match.players


def test_a_shared_board_gives_nobody_an_average_and_no_draw():
    won = league_results(ready(ways.PARTY, NUDGE, "1234", SECRET))
    assert [result[1:] for result in won] == [(0, True, None), (2, False, None), (0, False, None)]
    assert [result.points for result in league_results(ready(ways.PARTY, GiveUp()))] == [0, 0, 0]


def test_each_racer_has_a_result_of_their_own():
    race = ready(ways.RACE, SECRET, HandOver(), NUDGE, SECRET, HandOver(), "1234", SECRET)
    lines = [result[1:] for result in league_results(race)]
    assert lines == [(2, False, 1), (2, True, None), (0, False, 2)]


def test_verdicts():
    costs = [0, 1e-12, 0.001, 0.15, 0.151, 0.6, 0.601]
    perfect, close, fair, costly = Verdict
    assert list(map(verdict, costs)) == [perfect, perfect, close, close, fair, fair, costly]
