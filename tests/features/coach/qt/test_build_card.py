"""Build a guess is followed in the window, by mouse and by keyboard."""

import pytest
from PySide6.QtWidgets import QApplication

from bullscows_qt.text.languages import Language


def test_tiles_take_clicks_and_keys_and_follow_the_row(game, spoken):
    game.start("numbers", "9165").guess("1234", "5678")
    game.click("Coach")
    game.settle()
    game.click("Build a guess")
    game.settle()
    card = game.page.side.advice
    first, second, _ = card.panels.views
    assert "One of these: 9 and 0. The only digits left." in spoken[-1]
    game.click(second.buttons[0])
    game.type("6")
    game.settle()
    assert [button.isChecked() for button in second.buttons] == [True, True, False, False]

    card.text.setFocus()
    game.press("Shift+Tab", "Right", "Space")
    game.settle()
    assert QApplication.focusWidget() is first.buttons[1]
    game.press("Down", "Down", "Left", "Return")
    game.settle()
    assert game.play.state.draft.symbols == (5, 6, 2, 9)
    game.press("Tab", "Tab", "Return")
    game.settle()
    game.type("5")
    game.settle()
    assert spoken[-1].endswith("Row 2 has no bulls, so 5 cannot be 1st.")


def test_down_goes_from_the_row_to_the_tiles_and_up_goes_back(game):
    game.start("numbers", "9165").guess("1234")
    for _ in range(3):
        game.press("Ctrl+U")
        game.settle()
    assert "or press ↓" in game.text()
    game.press("Down", "Right", "Space")
    game.settle()
    game.press("Down", "Space")
    game.settle()
    assert game.play.state.draft.symbols == (2, 6)
    game.press("Up", "Up")
    assert game.page.board.entry.hasFocus()


def test_in_the_smallest_window_the_words_scroll_and_the_buttons_stay(game):
    def is_in_view(widget):
        game.settle()
        game.lay_out()
        return widget.visibleRegion().boundingRect() == widget.rect()

    game.set(language=Language.GERMAN)
    game.reopen()
    game.window.resize(1, 1)
    game.set_up("party", party="Ann, Bo, Cy").miss()
    for _ in range(2):
        game.press("Ctrl+U")
        game.settle()
    card = game.page.side.advice
    assert all(map(is_in_view, (card.put_away, card.offer, card.other, card.ladder)))
    assert not is_in_view(card.conclusion)
    card.conclusion.setFocus()
    assert all(map(is_in_view, (card.conclusion, card.offer)))


@pytest.mark.parametrize("opened_first", [True, False])
def test_in_the_smallest_window_an_objection_scrolls_into_view(game, opened_first):
    game.window.resize(1, 1)
    game.start("numbers", "9165").guess("1234", "5678")
    if not opened_first:
        game.type("12")
    for _ in range(3):
        game.press("Ctrl+U")
        game.settle()
    if opened_first:
        game.press("Down", "Space")
        game.settle()
        game.press("Right", "Space")
    game.settle()
    game.lay_out()
    text = game.page.side.advice.text
    assert "allows only one of" in text.text()
    assert text.visibleRegion().boundingRect() == text.rect()
