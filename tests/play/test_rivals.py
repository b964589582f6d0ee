"""How the top levels vary their play and run a race, and when a rival speaks."""

import random

import pytest

from bullscows_qt.game.players import Level
from bullscows_qt.game.reactions import Moment, moment_in
from bullscows_qt.game.setup import HeadStart
from bullscows_qt.game.ways import DUEL_WITH_COMPUTER as DUEL
from bullscows_qt.play.chase import Chase
from bullscows_qt.play.computer import chase_worth, computer_guess
from bullscows_qt.rules import Score, Turn, parse_rules, score
from tests.support.known import NUMBERS, fitting, groups
from tests.support.matches import OTHER, SECRET, code, play, ready
from tests.support.oracles import brute_force

THREE_BULLS = [Turn((0, 1, 2, 3), Score(3, 0))]


@pytest.mark.parametrize(
    ("notation", "level"),
    [
        ("numbers", Level.PERFECT),
        ("numbers", Level.FAIR),
        ("colours", Level.PERFECT),
        ("words", Level.FAIR),
    ],
)
def test_the_seed_alone_varies_the_opening(notation, level):
    rules = parse_rules(notation)
    openings = [computer_guess(rules, [], level, seed) for seed in (0, 0, 1, 2, 3, 4)]
    assert openings[0] == openings[1]
    assert len(set(openings)) > 1


@pytest.mark.parametrize("seed", range(8))
def test_after_any_earlier_moves_the_varied_guess_is_as_good_as_the_hint(seed):
    rules, rng = parse_rules("colours:3x4"), random.Random(seed)
    secret, *guesses = rng.sample(fitting(rules, []), 2 + seed % 2)
    turns = [Turn(guess, score(secret, guess)) for guess in guesses]
    codes = tuple(fitting(rules, turns))
    totals = brute_force(rules, codes)
    assert totals[computer_guess(rules, turns, Level.PERFECT, seed)] == min(totals.values())
    left = {guess: sum(n * n for n in groups(guess, codes).values()) for guess in codes}
    assert left[computer_guess(rules, turns, Level.FAIR, seed)] == min(left.values())


def test_perfect_takes_its_last_chance():
    could_win = fitting(NUMBERS, THREE_BULLS)

    def tries_to_win(*others, spare=1, left=9):
        chase = Chase(NUMBERS, others, spare, left)
        return computer_guess(NUMBERS, THREE_BULLS, Level.PERFECT, 5, chase=chase) in could_win

    far, done = Turn((0, 1, 2, 3), Score(0, 1)), Turn((4, 2, 7, 1), Score(4, 0))
    only_one_fits = [Turn(code(g), score(code(SECRET), code(g))) for g in ("4217", "4721", "1274")]
    assert len(fitting(NUMBERS, only_one_fits)) == 1
    assert not tries_to_win(far)
    assert tries_to_win(far, done)
    assert tries_to_win(far, left=1)
    assert tries_to_win(*only_one_fits, spare=0)
    assert chase_worth(Chase(NUMBERS, tuple(only_one_fits), 1, 9)) == (8, 4)
    assert chase_worth(Chase(NUMBERS, (far, done), 1, 9)) == (4,)
    assert chase_worth(Chase(NUMBERS, (far,), 1, None)) == ()


def test_the_race_counts_rounds_and_head_starts_and_holds_no_secret():
    second = Chase.of(ready(DUEL, "1234"))
    assert (second.spare, second.left) == (1, 3)
    assert "4, 2, 7, 1" not in repr(second)
    assert Chase.of(ready(DUEL, round=1)).spare == 0
    ahead = Chase.of(ready(DUEL, head_start=HeadStart(1, 2)))
    assert (ahead.spare, ahead.left) == (2, 5)
    behind = Chase.of(ready(DUEL, "1234", "5678", "1256", head_start=HeadStart(0, 2)))
    assert (behind.spare, behind.left) == (1, 3)


def test_a_rival_remarks_once_on_each_kind_of_score_and_on_the_result():
    match, moments = ready(DUEL, limit=10), []
    for guess in ("4217", "1246", "4721", "9012", "3568", "9053", SECRET, OTHER):
        moments.append(moment_in(match))
        match = play(match, guess)
    assert moments[:6] == [
        Moment.START,
        Moment.PERSON_IS_CLOSE,
        Moment.RIVAL_MISSED,
        Moment.RIVAL_MISSED,
        None,
        Moment.PERSON_MISSED,
    ]
    assert (moments[6], moment_in(match)) == (Moment.RIVAL_IS_CLOSE, Moment.DRAWN)
