"""The rules of each way of playing, without a window."""

import itertools
import random
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows_qt.engine import hint, measure
from bullscows_qt.engine.evasion import evade
from bullscows_qt.game.computer import STRATEGIES, computer_guess
from bullscows_qt.game.levels import average_guesses
from bullscows_qt.game.match import Step
from bullscows_qt.game.players import Level, Player, named_players
from bullscows_qt.game.seating import arrange
from bullscows_qt.game.series import next_round
from bullscows_qt.game.setup import WAYS, Mode, Setup
from bullscows_qt.reasons import Conflict
from bullscows_qt.rules import Kind, Refusal, Turn, parse_rules, score
from bullscows_qt.storage.database import connect
from bullscows_qt.storage.matches import Saved, replay, save_match
from bullscows_qt.word_lists.lists import SHIPPED
from tests.support.known import COLOURS, SMALL, every_code, fitting, games, groups

PLAYERS = {
    Mode.COMPUTER: (Player(level=Level.BEGINNER),),
    Mode.DUEL: (Player("Ann"), Player(level=Level.CAREFUL)),
    Mode.VERSUS: named_players(["'; DROP TABLE x;--", "李"], [["a", "b"], []]),
    Mode.PARTY: named_players("ABC"),
}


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


@settings(max_examples=120)
@given(
    st.sampled_from(WAYS), st.booleans(), st.sampled_from(Kind), st.randoms(use_true_random=True)
)
def test_any_match_is_saved_whole_at_every_step(mode, typed, kind, rng):
    rules = parse_rules(kind)
    setup = Setup(rules, 3, mode, PLAYERS.get(mode, (Player(),)), typed, best_of=3)
    match, secret = arrange(setup), rules.random_code(rng)
    with closing(connect(None)) as connection:
        for _ in range(12):
            if match.over:
                match = next_round(match)
            elif match.step is Step.HIDE:
                match = match.hide(secret)
            elif match.board.pending:
                match = match.answer(score(secret, match.board.pending))
            else:
                played = {turn.guess for turn in match.board.turns}
                guesses = (rng.choice([secret, rules.random_code(rng)]) for _ in itertools.count())
                match = match.hinted().play(next(g for g in guesses if g not in played))
            key = save_match(connection, Saved.new(match)).key
            row = connection.execute("SELECT * FROM matches WHERE id = ?", (key,)).fetchone()
            assert replay(row, SHIPPED).match == match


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


def test_names_are_tidied():
    assert named_players([" Ann\n\u202eLee ", "Zoe\u0308"]) == (Player("Ann Lee"), Player("Zoë"))


@pytest.mark.parametrize("names", [["Ann", "ANN"], ["Ann", " "], ["x" * 21, "Bo"]])
def test_names_that_will_not_do(names):
    with pytest.raises(Refusal):
        named_players(names)
