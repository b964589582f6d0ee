"""Results, challenges and puzzles, in the window."""

import pytest
from PySide6.QtWidgets import QApplication

from bullscows_qt.game.ids import open_id, seal
from tests.support.access import unnamed
from tests.support.known import ID, every_code


def open_pasted(game, text):
    QApplication.clipboard().setText("")
    game.press("Ctrl+O")
    QApplication.clipboard().setText(text)
    game.press("Ctrl+V", "Return")
    return game.window.page


def test_a_shared_result_has_no_spoiler_and_opens_the_game(game):
    game.start("numbers", "4271").guess("1234", "5680", "4271")
    game.click("Share")
    game.answer("Copy as text")
    text = QApplication.clipboard().text()
    how = "To play the same code, paste this on the Play page:"
    assert text == f"Bulls and Cows · Numbers\nCracked in 3\n🐂🐄🐄\n➖\n🐂🐂🐂🐂\n{how}\n{ID}"
    open_pasted(game, text.lower())
    game.activate()
    game.guess("4271")
    assert game.stored("record") == [("unaided",), ("replayed",)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [(ID[:-1] + "6", "mistyped"), (seal(2, 5), "newer"), ("hello", "invitation")],
)
def test_a_bad_id_starts_nothing(game, text, cause):
    before = game.match
    assert cause in open_pasted(game, text).message.text()
    assert game.match == before


def test_a_challenge(game):
    dialog = game.dialog(game.commands["challenge"])
    assert unnamed(dialog) == []
    game.click("0", "3", "3", "Copy the challenge")
    assert "needs 4 digits" in dialog.message.text()
    game.click("Delete", "9", "5")
    game.answer("Copy the challenge")
    assert open_id(QApplication.clipboard().text()).board.secret == (0, 3, 9, 5)
    game.press("Ctrl+O", "Return")
    assert game.match.setup.origin.replayed


def test_a_puzzle_in_the_window(game):
    game.start_puzzle("medium")
    game.settle()
    clues = game.history
    assert ("Medium puzzle" in game.message, game.commands["hint"].isEnabled()) == (True, False)
    game.click("Coach")
    game.answer("Help me")
    game.settle()
    game.click("Show me")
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
    game.start_puzzle("hard")
    game.settle()
    game.press("Ctrl+P")
    game.type("1")
    puzzle = game.match
    game.start("numbers", "4271").guess("4271")
    game.press("Ctrl+Shift+G", "Return")
    assert game.match == puzzle
    game.press("Ctrl+N")
    game.answer("Skip it")
    game.settle()
    assert ("puzzle", "abandoned") in game.stored("mode, outcome")


def test_an_id_is_no_replay_until_it_has_been_played(game):
    for guesses, replayed in (([], False), (["1234"], False), ([], True)):
        game.play.start_shared(open_id(ID))
        assert game.match.setup.origin.replayed is replayed
        game.guess(*guesses)
        game.abandon()
