"""Codes of any size, in the window."""

from PySide6.QtWidgets import QScrollArea


def test_a_custom_game_from_the_dialog_is_remembered(game):
    game.lobby("solo")
    game.click("Colours")
    dialog = game.change()
    sizes = dialog.sizes
    assert dialog.message.text() == "1,296 possible codes."
    game.fill(sizes.colours, 8)
    game.fill(sizes.length, 8)
    assert "the most is 10,000,000" in dialog.message.text()
    assert not dialog.save.isEnabled()
    game.fill(sizes.length, 3)
    game.fill(sizes.colours, 10)
    sizes.repeats.setFocus()
    game.press("Space")
    game.fill(sizes.limit, 2)
    game.answer("Done")
    assert "3 pegs, 10 colours · no repeats · 2 guesses" in game.text()
    game.click("Start")
    game.type("oK9")
    assert game.row == "OKM"
    game.press("Ctrl+N")
    game.reopen()
    assert (str(game.match.rules), game.match.limit) == ("colours:3x10+distinct", 2)


def test_the_lobby_puts_the_game_in_progress_aside(game):
    game.start("numbers", "4271").guess("1234")
    game.press("Ctrl+Shift+N", "Return")
    assert (game.question(), game.history) == (None, [])
    game.press("Ctrl+Shift+G", "Return")
    assert len(game.history) == 1


def test_without_a_limit_the_board_grows_and_scrolls(game):
    game.start("numbers:2", "98", limit=None).guess(*(f"{a}{b}" for a in "0123" for b in "456789"))
    assert (len(game.history), game.match.over) == (24, False)
    entry = game.page.board.entry
    assert entry.visibleRegion().boundingRect().height() == entry.height()


def test_ten_digits_fit_the_smallest_window(game):
    game.start("numbers:10", "0123456789").window.resize(1, 1)
    game.lay_out()
    view = game.page.board.view
    layout = view.delegate.row_layout
    words = layout.words_box(view.visualRect(view.model().index(0)).toRectF())
    assert words.width() >= view.fontMetrics().horizontalAdvance("10 bulls,") * 0.8


def test_a_short_game_is_not_left_scrolled_by_a_long_one(game, qtbot):
    game.window.resize(1, 1)
    game.start("numbers", "4271").guess("1234")
    game.start("colours", "WWWW").guess(*(f"RR{a}{b}" for a in "RYG" for b in "RYG"))
    assert game.page.board.view.verticalScrollBar().value() > 0
    game.press("Ctrl+1")
    assert game.page.board.view.verticalScrollBar().value() == 0


def test_a_new_game_shows_the_top_of_the_side_panel(game):
    game.window.resize(1, 1)
    game.start("numbers", "4271").settle()
    game.lay_out()
    side = game.page.side
    side.findChild(QScrollArea).verticalScrollBar().setValue(30)
    assert side.count.visibleRegion().boundingRect() != side.count.rect()
    game.start("words", "HEAT").settle()
    game.lay_out()
    assert side.count.visibleRegion().boundingRect() == side.count.rect()


def test_house_rules_are_chosen_in_the_options_and_the_defaults_stay(game):
    assert game.match.rules.alphabet == "0123456789"
    game.set_up("solo", no_zero=True)
    assert str(game.match.rules) == "numbers:4x9"
    assert "from 1 to 9" in game.message
    game.type("0")
    assert "Use 1 to 9" in game.message
    assert len(game.page.pad.keys.pegs) == 9
    game.press("Ctrl+3")
    game.guess("SEED")
    assert "E is repeated" in game.message
    game.set_up("duel", "Words", repeats=True, length=5).guess("SPEED", "GEESE")
    game.settle()
    assert (str(game.match.rules), game.match.moves) == ("words:5+repeats", 2)
