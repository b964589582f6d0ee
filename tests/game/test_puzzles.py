"""Making puzzles and challenges."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows_qt.game import puzzles
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.puzzles import grade, make_puzzle
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.rules import Kind, Rules, parse_rules, score
from bullscows_qt.word_lists.lists import WordList
from tests.support.known import every_code, fitting


@settings(max_examples=30)
@given(st.sampled_from(Kind), st.sampled_from(Difficulty), st.randoms(use_true_random=True))
def test_a_puzzle_has_one_answer_and_no_clue_to_spare(kind, difficulty, rng):
    rules = parse_rules(kind)
    puzzle = make_puzzle(rules, difficulty, rng)
    clues, secret = puzzle.board.turns, puzzle.board.secret
    broken = {
        code: [row for row, clue in enumerate(clues) if score(code, clue.guess) != clue.score]
        for code in every_code(rules.opened_up())
    }
    assert [code for code, rows in broken.items() if not rows] == [secret]
    assert all([row] in broken.values() for row in range(len(clues)))
    assert puzzle.setup.origin.difficulty is difficulty
    assert not rules.words or rules.write(secret) in rules.secret_words
    assert open_id(game_id(puzzle)) == puzzle


def test_a_challenge_does_not_say_whether_its_word_is_familiar(ask):
    assert (
        open_id(ask("id", "words", "HEAT")["id"]).rules
        == open_id(ask("id", "words", "TEAL")["id"]).rules
    )


def clues_that_leave(*counts, codes=1000):
    """Each fits the true code, and is only as telling as the earlier ones allow."""
    fits, before = np.ones((len(counts), codes), bool), codes
    for row, count in zip(fits, counts, strict=True):
        row[count:before], before = False, count
    return fits


# With 1,000 codes, the thresholds 0.7 and 1.3 are products of 125.9 and 7,943.3.
@pytest.mark.parametrize(
    ("left", "difficulty"),
    [
        ((125, 1), Difficulty.EASY),
        ((126, 1), Difficulty.MEDIUM),
        ((418, 19, 1), Difficulty.MEDIUM),
        ((331, 24, 1), Difficulty.HARD),
    ],
)
def test_difficulty_is_how_much_must_be_held_in_mind(left, difficulty):
    fits = clues_that_leave(*left)
    assert grade(fits) is grade(fits[::-1]) is difficulty


def grade_by_counting(puzzle):
    codes = every_code(puzzle.rules)
    rows = [[score(code, t.guess) == t.score for code in codes] for t in puzzle.board.turns]
    return grade(np.array(rows))


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_puzzle_is_as_hard_as_it_says_and_is_found_in_a_few_tries(difficulty):
    rules, tries = parse_rules("colours:4x5"), []
    for seed in range(4):
        puzzle = make_puzzle(rules, difficulty, random.Random(seed), tries.append)
        assert grade_by_counting(puzzle) is puzzle.setup.origin.difficulty is difficulty
    assert len(tries) < 60
    assert puzzle == make_puzzle(rules, difficulty, random.Random(seed))


def short_list(text):
    words = WordList.of("short", text)
    return Rules(Kind.WORDS, 3, words.alphabet, False, words)


def test_a_list_too_short_for_a_hard_puzzle_gives_an_easier_one_in_the_end():
    done = []
    puzzle = make_puzzle(short_list("BAD\nRAD\n"), Difficulty.HARD, random.Random(1), done.append)
    assert (puzzle.setup.origin.difficulty, puzzle.moves) == (Difficulty.EASY, 1)
    assert done == [tries / 150 for tries in range(1, 151)]


def test_a_list_of_one_word_gives_a_puzzle_with_no_clues():
    puzzle = make_puzzle(short_list("BAD\n"), Difficulty.HARD, random.Random(1))
    assert (puzzle.setup.origin.difficulty, puzzle.moves, puzzle.limit) == (Difficulty.EASY, 0, 1)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_every_clue_of_a_small_puzzle_is_needed(difficulty):
    rules = parse_rules("colours:4x4")
    for seed in range(3):
        clues = make_puzzle(rules, difficulty, random.Random(seed)).board.turns
        assert len(fitting(rules, clues)) == 1
        for row in range(len(clues)):
            assert len(fitting(rules, clues[:row] + clues[row + 1 :])) > 1


def test_no_puzzle_is_made_from_guesses_that_leave_two_codes(monkeypatch):
    monkeypatch.setattr(puzzles, "_DRAWN", 2)
    rules = parse_rules("colours:2x3")
    for seed in range(10):
        clues = make_puzzle(rules, Difficulty.EASY, random.Random(seed)).board.turns
        assert len(fitting(rules, clues)) == 1
