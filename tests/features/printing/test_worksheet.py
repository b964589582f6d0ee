"""A spelling worksheet never prints a misspelling."""

import random

import pytest

from bullscows_qt.features.printing.worksheet import list_puzzles
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import parse_rules
from tests.support.spellings import FEW, keep_list

NINES = ["BEAUTIFUL", "DIFFERENT", "FAVOURITE", "WEDNESDAY"]


def clues_for(ann, words, guesses, has_bank):
    keep_list(ann.store, words, guesses=guesses)
    secrets = [(parse_rules(f"words:{len(word)}@week", ann.data.lists), word) for word in words]
    grades = [Difficulty.EASY] * len(words)
    for puzzle in list_puzzles(secrets, grades, has_bank, random.Random(1), unwatched):
        rules, turns = puzzle.rules, puzzle.board.turns
        same_length = [rules.read(word) for word in words if len(word) == rules.length]
        assert [w for w in same_length if all(t.fits(w) for t in turns)] == [puzzle.board.secret]
        yield [rules.write(turn.guess) for turn in turns]


@pytest.mark.parametrize("has_bank", [False, True])
@pytest.mark.parametrize(("words", "guesses"), [(NINES[:3], "en"), (FEW, "any")])
def test_without_enough_real_words_a_clue_is_mostly_one_letter(ann, words, guesses, has_bank):
    for clues in clues_for(ann, words, guesses, has_bank):
        assert clues and all(2 * clue.count("Z") > len(clue) for clue in clues)


def test_long_words_are_clues_to_each_other_but_leave_a_choice(ann):
    for clues in clues_for(ann, NINES, "en", has_bank=True):
        assert len(clues) == 2 and set(clues) < set(NINES)
