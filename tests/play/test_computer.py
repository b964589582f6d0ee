"""The computer as a guesser, as a host, and as the judge of a person's scores."""

import itertools
import random

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bullscows_qt.engine import hint, measure
from bullscows_qt.engine.evasion import evade
from bullscows_qt.game.players import Level
from bullscows_qt.play.computer import STRATEGIES, computer_guess
from bullscows_qt.play.levels import average_guesses
from bullscows_qt.reasons import Conflict
from bullscows_qt.rules import Kind, Score, Turn, parse_rules, score
from tests.support.known import COLOURS, NUMBERS, SMALL, every_code, fitting, games, groups


@given(st.sampled_from(SMALL), st.randoms(use_true_random=True))
def test_a_conflict_names_a_smallest_set_of_rows(notation, rng):
    rules, turns = parse_rules(notation), []
    while fitting(rules, turns):
        guess = rules.random_code(rng)
        turns.append(Turn(guess, score(rules.random_code(rng), guess)))
    with pytest.raises(Conflict) as caught:
        hint(rules, turns)
    rows = caught.value.rows
    assert not fitting(rules, [turns[row] for row in rows])
    assert all(fitting(rules, fewer) for fewer in itertools.combinations(turns, len(rows) - 1))


@given(st.sampled_from(["numbers:2", "colours:3x4"]), st.randoms(use_true_random=True))
def test_among_many_rows_a_conflict_names_none_to_spare(notation, rng):
    rules = parse_rules(notation)
    secrets = [rules.random_code(rng) for _ in range(4)]
    guesses = [rules.random_code(rng) for _ in range(40)]
    turns = [Turn(guess, score(rng.choice(secrets), guess)) for guess in guesses]
    assume(not fitting(rules, turns))
    with pytest.raises(Conflict) as caught:
        hint(rules, turns)
    named = [turns[row] for row in caught.value.rows]
    assert not fitting(rules, named)
    assert all(fitting(rules, fewer) for fewer in itertools.combinations(named, len(named) - 1))


def test_the_command_line_names_only_the_conflicting_guesses(refused):
    line = refused("hint", "numbers", "0123=0,0", "8901=0,2", "4567=0,0")
    assert "0123=0,0 4567=0,0" in line
    assert "8901" not in line
    assert "not be in the list" in refused("hint", "words", "HEAT=3,0", "COIN=3,0")


def test_a_conflict_is_found_among_very_many_rows(refused):
    line = refused("hint", "numbers", *["8901=0,2"] * 70, "0123=0,0", "4567=0,0")
    assert "8901" not in line


@given(games(least=1, most=4))
def test_the_evasive_host_keeps_the_most_codes_and_never_lies(game):
    rules, _, played = game
    turns = []
    for guess, _ in played:
        most = max(groups(guess, fitting(rules, turns)).values())
        given, survivor = evade(rules, turns, guess)
        turns.append(Turn(guess, given))
        assert len(fitting(rules, turns)) == most
        assert survivor in fitting(rules, turns)


@pytest.mark.parametrize("level", Level)
def test_each_levels_average_is_what_playing_gives(level):
    if level in STRATEGIES:
        assert round(measure(COLOURS, STRATEGIES[level]).total / 1296, 2) == average_guesses(
            "colours", level
        )
        return
    guesses, secrets = 0, random.Random(2).sample(every_code(COLOURS), 300)
    for seed, secret in enumerate(secrets):
        turns = []
        while not turns or turns[-1].guess != secret:
            guess = computer_guess(COLOURS, turns, level, seed)
            assert guess not in [turn.guess for turn in turns]
            turns.append(Turn(guess, score(secret, guess)))
        guesses += len(turns)
    assert guesses / len(secrets) == pytest.approx(average_guesses("colours", level), rel=0.05)


@pytest.mark.parametrize("kind", Kind)
def test_the_levels_rise(kind):
    averages = [average_guesses(kind, level) for level in Level]
    assert averages == sorted(averages, reverse=True)


def test_the_seed_and_the_turns_fix_the_computers_guess():
    turns = [Turn((0, 0, 1, 1), Score(1, 0))]
    guesses = [computer_guess(COLOURS, turns, Level.CAREFUL, seed) for seed in (1, 1, 2, 3)]
    assert guesses[0] == guesses[1]
    assert len(set(guesses)) == 3


def test_only_a_beginner_overlooks_a_clue():
    turns = [Turn((0, 0, 1, 1), Score(0, 0))]

    def slips(level):
        return sum(min(computer_guess(COLOURS, turns, level, seed)) < 2 for seed in range(40))

    assert slips(Level.CAREFUL) == 0
    assert 5 < slips(Level.BEGINNER) < 25


def test_a_beginner_never_repeats_a_guess_that_it_overlooked():
    rules = parse_rules("colours:2x2")
    turns = [Turn(guess, score((1, 1), guess)) for guess in [(0, 0), (0, 1), (1, 0)]]
    assert {computer_guess(rules, turns, Level.BEGINNER, seed) for seed in range(40)} == {(1, 1)}


@pytest.mark.parametrize("level", Level)
def test_every_level_notices_scores_that_cannot_all_be_true(level):
    turns = [Turn((colour,) * 2, Score(0, 0)) for colour in range(2)]
    with pytest.raises(Conflict):
        computer_guess(parse_rules("colours:2x2"), turns, level, 0)


@pytest.mark.parametrize("level", STRATEGIES)
def test_the_top_levels_open_as_the_hint_does(level):
    guess, done = computer_guess(COLOURS, [], level, 0), []
    hinted = hint(COLOURS, [], STRATEGIES[level]).guess
    assert groups(guess, every_code(COLOURS)) == groups(hinted, every_code(COLOURS))
    computer_guess(
        parse_rules("colours:3x5"), [Turn((0, 0, 1), Score(1, 0))], level, 0, done.append
    )
    assert done


def test_the_perfect_level_plays_differently_from_the_fair_one():
    turns = [Turn((0, 1, 2, 3), Score(3, 0))]
    fair, perfect = (computer_guess(NUMBERS, turns, level, 0) for level in STRATEGIES)
    assert fair in fitting(NUMBERS, turns)
    assert perfect not in fitting(NUMBERS, turns)
