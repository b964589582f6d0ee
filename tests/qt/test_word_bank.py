"""A short list is chosen in the lobby, and played with its word bank."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bullscows_qt.qt.board_page.list_strip import ListStrip
from tests.support.access import unnamed
from tests.support.spellings import WEEK, keep_list


def choose_the_list(game):
    keep_list(game.data.store, WEEK)
    panel = game.lobby("solo")
    game.click("Words")
    game.pick(panel.words, "week")
    return panel


def test_the_bank_fills_the_row_by_mouse_and_by_keys_and_is_remembered(game):
    panel = choose_the_list(game)
    assert panel.options.text().startswith("The whole list: 20 words")
    game.click(panel.start, "Word bank")
    game.reopen()
    strip = game.window.findChild(ListStrip)
    bank, secret = strip.bank, game.match.rules.write(game.match.board.secret)
    assert (strip.place.text(), unnamed(strip)) == ("Word 1 of 20", [])
    words = game.items_of(bank)
    assert words == sorted(WEEK, key=lambda word: (len(word), word))

    def click(word):
        bank.scrollToItem(item := bank.item(words.index(word)))
        QTest.mouseClick(bank.viewport(), Qt.LeftButton, pos=bank.visualItemRect(item).center())

    click(next(word for word in words if len(word) != len(secret)))
    assert f"{len(secret)} letters" in game.message
    click(secret)
    assert game.match.rules.write(game.play.state.draft.symbols) == secret
    game.press("Backspace")
    bank.setFocus()
    game.press("Home", *["Right"] * words.index(secret), "Return", "Return")
    assert game.match.over and not game.match.helps
    assert game.items_of(bank) == words


def test_one_length_of_a_short_list_can_still_be_chosen(game):
    panel = choose_the_list(game)
    dialog = game.change()
    assert not dialog.sizes.length.isVisible()
    game.click("Go through the whole list")
    game.fill(dialog.sizes.length, 7)
    game.click("Done", panel.start)
    assert (str(game.match.rules), game.match.place_in_list) == ("words:7@week", None)
