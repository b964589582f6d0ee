"""Making puzzles and challenges."""

import random

import pytest

from bullscows_qt.engine.reasoning.choosing import easiest
from bullscows_qt.engine.reasoning.reasoner import reason
from bullscows_qt.engine.reasoning.steps import Technique
from bullscows_qt.features.puzzles.grades import grade
from bullscows_qt.features.puzzles.making import MOST_CLUES, make_puzzle, make_puzzles
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.starting import puzzle as puzzle_of
from bullscows_qt.rules import Kind, Rules, parse_rules, parse_turn
from bullscows_qt.word_lists.lists import WordList
from tests.support.known import fitting

EASY, MEDIUM, HARD = Difficulty
SIZES = [
    *Kind,
    "numbers:5+repeats",
    "colours:5x8+distinct",
    "words:3@es",
    "words:5+repeats",
    "words@ru",
]
LARGEST = ["numbers:10", "colours:7x10", "words:6"]


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize("notation", SIZES + LARGEST)
def test_the_reasoner_solves_a_puzzle_by_the_techniques_of_its_grade(notation, difficulty):
    rules = parse_rules(notation)
    puzzle = make_puzzle(rules, difficulty, random.Random(1))
    steps = list(reason(rules, puzzle.board.turns, choose=easiest))
    placed = {f.place: f.symbol for step in steps for f in step.facts if f.present}
    assert tuple(placed[place] for place in range(rules.length)) == puzzle.board.secret
    used = {step.technique for step in steps}
    hard = {Technique.GROUPS, Technique.SUPPOSE}
    assert used.isdisjoint(hard) == (difficulty is not HARD)
    several_rows = {Technique.COUNT_UP, Technique.COMPARE, *hard}
    assert used.isdisjoint(several_rows) == (difficulty is EASY)
    assert max(len(step.moves) for step in steps) <= 5
    assert puzzle.setup.origin.difficulty is difficulty
    assert not rules.words or rules.write(puzzle.board.secret) in rules.secret_words
    assert open_id(game_id(puzzle)) == puzzle


@pytest.mark.parametrize("difficulty", Difficulty)
def test_just_one_code_fits_and_a_seed_gives_the_same_puzzle(difficulty):
    rules = parse_rules("colours:4x5")
    for seed in range(5):
        puzzle = make_puzzle(rules, difficulty, random.Random(seed))
        assert fitting(rules, puzzle.board.turns) == [puzzle.board.secret]
    assert puzzle == make_puzzle(rules, difficulty, random.Random(seed))


def test_an_easy_puzzle_has_no_clue_to_spare():
    rules = parse_rules("numbers")
    for seed in range(5):
        clues = make_puzzle(rules, EASY, random.Random(seed)).board.turns
        for row in range(len(clues)):
            assert grade(rules, clues[:row] + clues[row + 1 :]) is not EASY


def test_scores_that_leave_two_codes_have_no_grade():
    rules = parse_rules("numbers:3")
    turns = [parse_turn(rules, text) for text in ("123=0,3", "245=1,0")]
    assert (grade(rules, turns[:1]), grade(rules, turns)) == (None, EASY)


@pytest.mark.parametrize("notation", LARGEST)
def test_an_id_has_room_for_the_most_clues(notation):
    rules, rng = parse_rules(notation).opened_up(), random.Random(1)
    secret, *clues = (rules.random_code(rng) for _ in range(MOST_CLUES + 1))
    puzzle = puzzle_of(rules, secret, clues, HARD)
    assert open_id(game_id(puzzle)) == puzzle


def test_an_id_keeps_its_grade_whatever_the_reasoner_would_say():
    rules = parse_rules("numbers:3")
    labelled = puzzle_of(rules, (2, 3, 1), [(1, 2, 3), (2, 4, 5)], HARD)
    assert open_id(game_id(labelled)).setup.origin.difficulty is HARD


def test_a_size_too_small_for_the_grade_gets_the_nearest_and_says_so():
    rules = parse_rules("colours:2x2+distinct")
    puzzle = make_puzzle(rules, HARD, random.Random(1))
    assert puzzle.setup.origin.difficulty is grade(rules, puzzle.board.turns) is EASY


def short_list(text):
    words = WordList.of("short", text.replace(" ", "\n"))
    return Rules(Kind.WORDS, 3, words.alphabet, False, words)


@pytest.mark.parametrize(
    ("words", "clues", "difficulty"),
    [("BAD", 0, EASY), ("BAD RAD", 1, EASY), ("BAD RAD MAD SAD", 3, HARD)],
)
def test_a_list_too_short_to_spell_a_word_out_still_leaves_one_word(words, clues, difficulty):
    rules = short_list(words)
    puzzle = make_puzzle(rules, MEDIUM, random.Random(1))
    assert (puzzle.moves, puzzle.setup.origin.difficulty) == (clues, difficulty)
    assert fitting(rules, puzzle.board.turns) == [puzzle.board.secret]


def test_a_set_of_puzzles_has_different_answers_and_reports_rising_progress():
    done, wanted = [], [EASY] * 5 + [MEDIUM]
    made = make_puzzles(parse_rules("colours:3x4"), wanted, random.Random(1), done.append)
    assert [puzzle.setup.origin.difficulty for puzzle in made] == wanted
    assert len({puzzle.board.secret for puzzle in made}) == len(wanted)
    assert 0 == done[0] < 5 / 6 <= done[-1] <= 1


def test_a_challenge_does_not_say_whether_its_word_is_familiar(ask):
    assert (
        open_id(ask("id", "words", "HEAT")["id"]).rules
        == open_id(ask("id", "words", "TEAL")["id"]).rules
    )
