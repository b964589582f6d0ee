"""The cost and the luck of each guess."""

import pytest
from hypothesis import given, settings

from bullscows_qt.engine import Strategy, hint, review, reviewing
from bullscows_qt.rules import Turn, score
from tests.support.known import GUESSES, KNOWN, SMALL, games

GAME = KNOWN["review"]


def won(game):
    rules, secret, turns = game
    return list(review(rules, [*turns, Turn(secret, score(secret, secret))]))


def explained(rows):
    return rows[0].expected + sum(row.cost + row.luck for row in rows)


def test_the_worked_game(ask):
    rows = ask("review", GAME["rules"], GAME["secret"], *GUESSES)["rows"]
    for row, known in zip(rows, GAME["rows"], strict=True):
        assert (row["before"], row["after"], row["exact"]) == (
            known["before"],
            known["after"],
            True,
        )
        extra = known["total_with_this_guess"] - known["perfect_total"]
        assert row["cost"] == pytest.approx(extra / known["before"])
    assert 26274 / 5040 + sum(row["cost"] + row["luck"] for row in rows) == pytest.approx(5)


@given(games([*SMALL, "numbers", "colours"], most=5))
def test_guesses_taken_are_the_perfect_average_plus_cost_plus_luck(game):
    rows = won(game)
    assert all(row.exact and row.cost >= 0 for row in rows)
    assert rows[0].expected == hint(game[0], (), Strategy.PERFECT).total / game[0].count
    assert explained(rows) == pytest.approx(len(rows), abs=1e-9)


@settings(max_examples=6)
@given(games(["words", "numbers:6"], least=2, most=5))
def test_the_sum_holds_for_labelled_estimates_too(game):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reviewing, "_SECONDS", 0.02)
        rows = won(game)
    assert not rows[0].exact
    assert all(row.cost >= 0 for row in rows)
    assert explained(rows) == pytest.approx(len(rows), abs=1e-9)


def test_a_guess_that_tells_nothing_costs_a_whole_guess(ask):
    row = ask("review", "colours", "RYGB", "WWWW", "PPPP", "WPWP")["rows"][2]
    assert (row["before"], row["after"]) == (256, 256)
    assert (row["cost"], row["luck"]) == pytest.approx((1, 0))


def test_guesses_after_the_win_are_refused(refused):
    assert "over" in refused("review", "numbers", "4271", "4271", "1234")
