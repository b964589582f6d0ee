"""Knowing a game's code is no help with its slips."""

import random

import pytest

from bullscows_qt.features.coach.questions import SolveQuestion
from bullscows_qt.features.puzzles.retries import disguised, is_answered_by, question_about
from bullscows_qt.features.puzzles.training import Training
from bullscows_qt.game.starting import solo
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import parse_code, parse_rules


def slips_from(ann, notation, *guesses):
    """The last guess is the code."""
    rules, training = parse_rules(notation), ann.play.part(Training)
    ann.start(solo(rules, parse_code(rules, guesses[-1])))
    ann.enter(*guesses)
    ann.clock.advance(10)
    ann.settle()
    return training.record.slips


def test_the_code_does_not_answer_a_disguised_slip_which_is_as_hard_as_it_was(ann):
    slip, _ = slips_from(ann, "numbers", "1234", "5678", "1357", "2173", "9054", "8096", "3172")
    code = ann.match.board.secret
    assert isinstance(question_about(slip, unwatched), SolveQuestion)
    assert is_answered_by(slip, code, unwatched)
    for seed in range(20):
        asked = disguised(slip, random.Random(seed))
        assert not is_answered_by(asked, code, unwatched)
        assert not is_answered_by(asked, asked.guess, unwatched)
        assert isinstance(question_about(asked, unwatched), SolveQuestion)


@pytest.mark.parametrize(
    ("guesses", "kept"),
    [("BATH MADE WAVE MASK ROCK ATOM MANY MAIN", 0), ("BURN RING MOLE FEAT BASH DECK", 1)],
)
def test_a_slip_in_words_is_kept_only_if_the_code_does_not_answer_it(ann, guesses, kept):
    slips = slips_from(ann, "words", *guesses.split())
    assert len(slips) == kept
    assert all(disguised(slip, random.Random(1)).turns == slip.turns for slip in slips)
