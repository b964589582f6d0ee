"""Cracking the most codes within a few guesses."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.engine import deadline, hint, hint_within, hints
from bullscows_qt.engine.deadline import best_in_time
from bullscows_qt.engine.effort import Effort
from bullscows_qt.engine.position import Position
from bullscows_qt.progress import unwatched
from tests.support.known import COLOURS, every_code, fitting, games
from tests.support.oracles import brute_force, groups_left

TINY = ["colours:3x3", "colours:3x4+distinct", "colours:4x2"]


def yield_with(rules, codes, worth, guess):
    later = sum(most(rules, group, worth[1:]) for group in groups_left(guess, codes))
    return worth[0] * (guess in codes) + later


@cache
def most(rules, codes, worth):
    if len(worth) <= 1 or len(codes) == 1:
        return sum(worth[:1])
    return max(yield_with(rules, codes, worth, guess) for guess in every_code(rules))


@pytest.mark.parametrize(
    ("position", "cracked"),
    [
        ("numbers 2340=1,2 3028=0,2", {1: 1, 2: 11, 3: 57}),
        ("colours YBYY=0,1 WPPB=0,1", {1: 1, 2: 13, 3: 38}),
        ("colours", {5: 1296}),
    ],
)
def test_the_known_answers(ask, position, cracked):
    for guesses, codes in cracked.items():
        answer = ask("hint", *position.split(), "--within", guesses)
        assert (answer["cracked"], answer["exact"]) == (codes, True)


@given(games(TINY, most=2), st.integers(1, 4))
def test_it_cracks_the_most_and_ties_go_to_the_better_average(game, guesses):
    rules, _, turns = game
    codes, worth = tuple(fitting(rules, turns)), (1,) * guesses
    found = hint_within(rules, turns, guesses)
    totals = brute_force(rules, codes)
    tied = [g for g in totals if yield_with(rules, codes, worth, g) == most(rules, codes, worth)]
    assert (found.cracked, found.exact) == (most(rules, codes, worth), True)
    assert found.guess in tied
    assert totals[found.guess] == min(totals[guess] for guess in tied)


@given(games(TINY, least=1, most=2), st.sampled_from([(7, 1), (8, 6, 2), (8, 7, 4, 1), (1, 1, 1)]))
def test_an_earlier_win_can_be_worth_more(game, worth):
    rules, _, turns = game
    codes, usual = tuple(fitting(rules, turns)), hint(rules, turns).guess
    plan = best_in_time(Position.of(rules, turns), worth, usual, Effort(unwatched))
    assert plan.value == most(rules, codes, worth) == yield_with(rules, codes, worth, plan.guess)


def test_out_of_time_it_promises_only_what_it_has_found(monkeypatch):
    proven = hint_within(COLOURS, [], 3)
    monkeypatch.setattr(hints, "SEARCH_SECONDS", 1e-9)
    hurried = hint_within(COLOURS, [], 3)
    assert (proven.exact, hurried.exact) == (True, False)
    assert 3 <= hurried.cracked < proven.cracked


@given(games(TINY, least=1, most=2), st.integers(1, 3))
def test_a_position_too_large_to_search_claims_no_more_than_is_true(game, guesses):
    rules, _, turns = game
    codes, worth = tuple(fitting(rules, turns)), (1,) * guesses
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(deadline, "_MOST_PAIRS", 0)
        found = hint_within(rules, turns, guesses)
    assert found.cracked <= yield_with(rules, codes, worth, found.guess)
    assert found.exact or guesses > 2
    assert not found.exact or found.cracked == most(rules, codes, worth)


@pytest.mark.parametrize("text", ["0", "-1", "31", "two", "1.5", ""])
def test_a_bad_number_of_guesses_is_refused(refused, text):
    assert "from 1 to 30" in refused("hint", "numbers", "--within", text)
