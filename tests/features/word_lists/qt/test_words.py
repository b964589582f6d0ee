"""Words in the window, with the shipped lists and the player's own."""

import pytest

from bullscows_qt.game.ids import open_id
from tests.support.known import GERMAN
from tests.support.list_dialogs import import_file, picking


def test_a_game_by_keys_and_by_the_keyboard_on_screen(game):
    game.start("words", "HEAT").guess("coin", "EATS")
    game.click(*"TEAL", "Guess", within=game.page)
    game.reopen()
    assert game.history == [
        "COIN: 0 bulls, 0 cows",
        "EATS: 0 bulls, 3 cows",
        "TEAL: 2 bulls, 1 cow",
    ]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("cat", "needs 4 letters"), ("book", "O is repeated"), ("qxzv", "QXZV is not in the")],
)
def test_a_refusal_says_which_it_is(game, typed, cause):
    game.start("words", "HEAT").guess(typed)
    assert cause in game.message
    assert (game.history, game.row.strip("_")) == ([], typed.upper())


def test_keys_are_read_by_their_letter_not_their_place(game):
    game.start("words:5", "PARTY").type("part")
    game.type("y", scan_code=52)  # Where a German keyboard has Y, and an English one Z.
    assert game.row == "PARTY"


def test_a_right_to_left_word_begins_on_the_right(imported, game):
    imported("ספר\nכלב\n")
    game.start("words:3@mine", "ספר").type("כ")
    first, _, last = game.page.board.entry.pegs
    assert first.symbol is not None
    assert first.x() > last.x()


def test_games_and_ids_outlive_their_list(imported, ask, refused, game):
    imported(GERMAN)
    shared = ask("id", "words@mine", "Haus")["id"]
    game.start("words@mine", "Haus").guess("maus")
    imported("other\nwords\n")
    ask("remove-words", "mine")
    game.reopen()
    assert game.history == ["MAUS: 3 bulls, 0 cows"]
    assert open_id(shared, game.lists).boards == game.match.unplayed().boards
    assert "no word list called" in refused("words", "words@mine")
    game.guess("haus")
    game.press("Return")
    assert str(game.match.rules) == "words"


def test_importing_and_removing_in_the_window(game, tmp_path, qtbot):
    path = tmp_path / "Meine Wörter.txt"
    path.write_bytes(b"")
    dialog = game.dialog(game.commands["word_lists"])
    assert "empty" in import_file(game, path).message.text()
    game.click("Cancel")
    path.write_text(GERMAN, encoding="utf-16")
    import_file(game, path)
    game.click("Import")
    qtbot.waitUntil(lambda: "words as “Meine Wörter”" in dialog.message.text())
    game.answer("Close")

    panel = game.lobby("solo")
    game.click("Words")
    game.pick(panel.words, "Meine")
    dialog = game.change()
    assert dialog.message.text() == "8 possible codes."
    game.click("Go through the whole list")
    assert dialog.message.text() == "5 possible codes."
    game.fill(dialog.sizes.length, 6)
    assert "no words of 6 letters" in dialog.message.text()
    game.answer("Cancel")

    game.click("Import or manage…", "Remove")
    game.settle()
    game.answer("Close")
    assert panel.words.currentText() == "English"
    assert game.lists.names() == ["en", "de", "es", "fr", "pt", "ru"]


def test_closing_the_window_cancels_an_import(game, tmp_path):
    path = tmp_path / "long.txt"
    path.write_text("heat\ncoin\n" * 500_000)
    game.dialog(game.commands["word_lists"])
    with picking(path):
        game.click("Import a file…")
    game.reopen()
    assert game.lists.imported() == {}
