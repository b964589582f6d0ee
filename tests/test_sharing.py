"""Results, challenges and puzzles."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtWidgets import QApplication

from bullscows_qt.game.ids import game_id, open_id, seal
from bullscows_qt.game.puzzles import make_puzzle
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.rules import Kind, parse_rules, score

from .known import every_code
from .test_access import unnamed
from .test_ids import ID


def open_pasted(game, text):
    QApplication.clipboard().setText("")
    dialog = game.dialog(game.commands.open_game)
    QApplication.clipboard().setText(text)
    game.press("Ctrl+V", "Return")
    return dialog


def test_a_shared_result_has_no_spoiler_and_opens_the_game(game):
    game.start("numbers", "4271").guess("1234", "5680", "4271")
    game.click("Share")
    text = QApplication.clipboard().text()
    assert text == f"Bulls and Cows · Numbers\nCracked in 3\n●○○·\n····\n●●●●\n{ID}"
    open_pasted(game, text.lower())
    game.activate()
    game.guess("4271")
    assert game.stored("record") == [("unaided",), ("replayed",)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(ID[:-1] + "6", "mistyped"), (seal(2, 5), "newer"), ("hello", "not a game ID")],
)
def test_a_bad_id_starts_nothing(game, text, cause):
    before = game.match
    assert cause in open_pasted(game, text).message.text()
    assert game.match == before


def test_a_challenge(game):
    dialog = game.dialog(game.commands.challenge)
    assert unnamed(dialog) == []
    game.click("0", "3", "3", "Copy its ID")
    assert "needs 4 digits" in dialog.message.text()
    game.click("Delete", "9", "5")
    game.answer("Copy its ID")
    assert open_id(QApplication.clipboard().text()).board.secret == (0, 3, 9, 5)
    game.dialog(game.commands.open_game)
    game.answer("Open")
    assert game.match.setup.origin.replayed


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


def test_a_puzzle_in_the_window(game):
    game.commands.checking["strict"].trigger()
    game.commands.puzzles["medium"].trigger()
    game.settle()
    clues = game.history
    assert ("Medium puzzle" in game.message, game.commands.hint.isEnabled()) == (True, False)
    game.click("Nudge")
    game.settle()
    game.click("Add to notes")
    game.reopen()
    assert game.history == clues
    game.guess(game.match.rules.write(game.match.board.secret))
    assert "Solved" in game.text()
    game.click("Next puzzle")
    game.settle()
    taken = [game.match.board.secret, *(turn.guess for turn in game.match.board.turns)]
    game.guess(
        game.match.rules.write(next(c for c in every_code(game.match.rules) if c not in taken))
    )
    assert "The code was" in game.text()
    assert game.stored("mode, outcome, record")[-2:] == [
        ("puzzle", "won", "assisted"),
        ("puzzle", "lost", "unaided"),
    ]


def test_a_puzzle_with_notes_is_not_lost_unasked_nor_skipped_for_free(game):
    game.commands.puzzles["hard"].trigger()
    game.settle()
    game.press("Ctrl+P")
    game.type("1")
    puzzle = game.match
    game.start("numbers", "4271").guess("4271", "")
    assert game.match == puzzle
    game.press("Ctrl+N")
    game.answer("New game")
    assert ("puzzle", "abandoned") in game.stored("mode, outcome")


def test_an_id_is_no_replay_until_it_has_been_played(game):
    for guesses, replayed in (([], False), (["1234"], False), ([], True)):
        game.controller.open_shared(open_id(ID))
        assert game.match.setup.origin.replayed is replayed
        game.guess(*guesses)
        game.controller.new_game()


def test_a_challenge_does_not_say_whether_its_word_is_familiar(ask):
    assert (
        open_id(ask("id", "words", "HEAT")["id"]).rules
        == open_id(ask("id", "words", "TEAL")["id"]).rules
    )
