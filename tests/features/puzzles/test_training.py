"""The puzzle rating, and the timetable of slips."""

import random
import statistics
from datetime import date

import pytest

from bullscows_qt.features.puzzles.making import make_puzzle
from bullscows_qt.features.puzzles.rated_puzzles import (
    outcomes_of,
    puzzle_rating,
    puzzle_to_suit,
    steps_of,
)
from bullscows_qt.features.puzzles.rating_wording import signed
from bullscows_qt.features.puzzles.slips import Slip
from bullscows_qt.features.puzzles.strength import Strength
from bullscows_qt.game.moves import GiveUp, TakeHelp
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.way import Help
from bullscows_qt.rules import parse_rules
from tests.support.learners import HABITS, gain_from, settled
from tests.support.matches import NUMBERS, play


def rating_of(puzzle):
    return puzzle_rating(puzzle.rules, steps_of(puzzle))


def puzzle_for(strength, rng):
    return strength.rating - 100 + rng.uniform(-100, 100)


@pytest.mark.parametrize("habit", HABITS)
def test_no_way_of_using_help_or_of_skipping_beats_honest_play(habit):
    assert all(gain_from(HABITS[habit], level, puzzle_for, 20) <= 0 for level in (600, 1400))


@pytest.mark.parametrize("level", [600, 1100, 1600])
def test_the_rating_settles_near_the_true_level_within_30_puzzles(level):
    rng = random.Random(level)
    errors = [abs(settled(level, puzzle_for, 30, rng).rating - level) for _ in range(40)]
    assert statistics.median(errors) < 80


def test_a_harder_puzzle_gains_more_and_loses_less():
    def after(puzzle, solved):
        return Strength(1000, 100).after(puzzle, solved).rating

    assert after(1400, True) > after(800, True) > 1000 > after(1400, False) > after(800, False)


def test_misses_stop_at_the_lowest_rating_and_never_raise_one_that_is_under_it():
    assert [Strength(rating).after(400, False).rating for rating in (110, 50)] == [100, 50]


def test_harder_techniques_rate_higher():
    rng = random.Random(1)
    means = [
        statistics.mean(rating_of(make_puzzle(NUMBERS, grade, rng)) for _ in range(4))
        for grade in Difficulty
    ]
    assert means == sorted(means)


@pytest.mark.parametrize("notation", ["numbers", "colours:3x4+distinct", "words@es"])
def test_puzzles_follow_the_rating(notation):
    rules, rng = parse_rules(notation), random.Random(2)
    easy, hard = (puzzle_to_suit(rules, Strength(rating), rng) for rating in (650, 1250))
    assert easy.rules.alphabet == hard.rules.alphabet == rules.alphabet
    assert (rating_of(easy), rating_of(hard)) == pytest.approx((550, 1150), abs=200)


def test_a_miss_blames_one_technique_and_help_credits_none():
    puzzle = make_puzzle(NUMBERS, Difficulty.MEDIUM, random.Random(3))
    secret = NUMBERS.write(puzzle.board.secret)
    won, lost = outcomes_of(play(puzzle, secret)), outcomes_of(play(puzzle, secret[::-1]))
    assert won.solved
    assert won.techniques == {step.technique: True for step in steps_of(puzzle)}
    assert (lost.solved, list(lost.techniques.values()).count(False)) == (False, 1)
    helped = outcomes_of(play(puzzle, TakeHelp(Help.NUDGE), secret))
    assert (helped.solved, helped.techniques) == (False, {})
    assert outcomes_of(play(puzzle, GiveUp()))[1:] == (False, {})


def test_a_slip_returns_at_growing_intervals_until_it_is_learnt():
    today = date(2026, 1, 1)
    slip, waits = Slip(NUMBERS, (), (1, 2, 3, 4), today), []
    for right in (False, True, False, True, True, True):
        slip = slip.answered(right, today)
        waits.append(slip.due and (slip.due - today).days)
        today = slip.due
    assert waits == [1, 3, 1, 3, 7, None]


def test_a_change_of_rating_has_its_sign():
    assert [signed(change) for change in (12.4, 0, -0.4, -12.4)] == ["+12", "+0", "+0", "−12"]
