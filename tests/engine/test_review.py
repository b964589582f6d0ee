"""The cost and the luck of each guess."""

import gc

import pytest
from hypothesis import given, settings

from bullscows_qt.engine import evaluator, review
from bullscows_qt.engine.search_table import SearchTable
from bullscows_qt.rules import Turn, parse_rules, score
from tests.support.known import GUESSES, KNOWN, fitting, games, groups
from tests.support.oracles import average_starting_with, estimate_starting_with, perfect_average

GAME = KNOWN["review"]
TINY = ["colours:3x3", "colours:2x6", "colours:3x4+distinct", "colours:5x2"]
# Without repeats all first guesses are alike, so "a good opening" has only one entropy.
NO_REPEATS = ["numbers:2", "numbers:3", "colours:3x5+distinct", "colours:4x6+distinct"]


def won(game):
    _, secret, turns = game
    return [*turns, Turn(secret, score(secret, secret))]


def review_without_searching(rules, turns):
    """Every row with more than two codes is then an estimate."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(evaluator, "_STEPS", 0)
        return list(review(rules, turns))


def codes_before_each(rules, turns):
    return [tuple(fitting(rules, turns[:played])) for played in range(len(turns))]


def test_the_worked_game(ask):
    rows = ask("review", GAME["rules"], GAME["secret"], *GUESSES)["rows"]
    averages = [known["perfect_total"] / known["before"] for known in GAME["rows"]]
    for row, known, left in zip(rows, GAME["rows"], [*averages[1:], 0], strict=True):
        assert (row["before"], row["after"], row["exact"]) == (
            known["before"],
            known["after"],
            True,
        )
        extra = known["total_with_this_guess"] - known["perfect_total"]
        assert row["cost"] == pytest.approx(extra / known["before"])
        as_played = known["total_with_this_guess"] / known["before"]
        assert row["luck"] == pytest.approx(1 + left - as_played)


@given(games(TINY, most=4))
def test_each_rows_cost_and_luck_match_brute_force(game):
    rules, turns = game[0], won(game)
    positions = codes_before_each(rules, turns)
    averages = [*(perfect_average(rules, codes) for codes in positions), 0]
    for n, (row, codes) in enumerate(zip(review(rules, turns), positions, strict=True)):
        as_played = average_starting_with(rules, codes, turns[n].guess)
        assert row.exact
        assert row.split == groups(turns[n].guess, codes)
        assert row.expected == pytest.approx(averages[n])
        assert average_starting_with(rules, codes, row.best) == pytest.approx(averages[n])
        assert row.cost == pytest.approx(as_played - averages[n])
        assert row.luck == pytest.approx(1 + averages[n + 1] - as_played)


@given(games(TINY, least=1))
def test_the_last_row_of_a_lost_game_has_its_luck_too(game):
    rules, _, turns = game
    before, after = tuple(fitting(rules, turns[:-1])), tuple(fitting(rules, turns))
    as_played = average_starting_with(rules, before, turns[-1].guess)
    *_, last = review(rules, turns)
    assert last.luck == pytest.approx(1 + perfect_average(rules, after) - as_played)


@given(games(NO_REPEATS, most=4))
def test_estimates_follow_the_documented_formula(game):
    rules, turns = game[0], won(game)
    rows, positions = review_without_searching(rules, turns), codes_before_each(rules, turns)
    averages = [
        estimate_starting_with(rules, codes, row.best) if len(codes) > 2 else (len(codes) + 1) / 2
        for row, codes in zip(rows, positions, strict=True)
    ] + [0]
    for n, (row, codes) in enumerate(zip(rows, positions, strict=True)):
        assert row.exact == (len(codes) <= 2)
        if not row.exact:
            as_played = estimate_starting_with(rules, codes, turns[n].guess)
            assert row.expected == pytest.approx(averages[n])
            assert 0 <= row.cost == pytest.approx(as_played - averages[n])
            assert row.luck == pytest.approx(1 + averages[n + 1] - as_played)


@given(games(TINY, most=4))
def test_estimates_are_within_one_guess_of_brute_force(game):
    rules, turns = game[0], won(game)
    rows = review_without_searching(rules, turns)
    assert not rows[0].exact
    for row, codes in zip(rows, codes_before_each(rules, turns), strict=True):
        as_played = average_starting_with(rules, codes, row.guess)
        assert row.expected == pytest.approx(perfect_average(rules, codes), abs=1)
        assert row.expected + row.cost == pytest.approx(as_played, abs=1)


@settings(max_examples=6)
@given(games(["words", "numbers:6"], least=2, most=5))
def test_large_games_get_labelled_estimates_of_a_believable_size(game):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(evaluator, "_STEPS", 140)
        rows = list(review(game[0], won(game)))
    assert not rows[0].exact
    assert 4 < rows[0].expected < 8
    assert all(row.cost >= 0 for row in rows)


def test_a_guess_that_tells_nothing_costs_a_whole_guess(ask):
    row = ask("review", "colours", "RYGB", "WWWW", "PPPP", "WPWP")["rows"][2]
    assert (row["before"], row["after"]) == (256, 256)
    assert (row["cost"], row["luck"]) == pytest.approx((1, 0))


def test_guesses_after_the_win_are_refused(refused):
    assert "over" in refused("review", "numbers", "4271", "4271", "1234")


def test_a_review_frees_its_tables_without_the_collector():
    def tables():
        return sum(type(each) is SearchTable for each in gc.get_objects())

    rules = parse_rules("numbers:3")
    turns = [Turn(guess, score((4, 2, 7), guess)) for guess in ((1, 2, 3), (4, 5, 6))]
    gc.collect()
    gc.disable()
    try:
        before, rows = tables(), review(rules, turns)
        next(rows)
        assert tables() == before
    finally:
        gc.enable()
