"""Making puzzles and challenges."""

from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.puzzles import make_puzzle
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.rules import Kind, parse_rules, score
from tests.support.known import every_code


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
