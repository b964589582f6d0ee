"""Build a guess is followed in the window, by mouse and by keyboard."""

from PySide6.QtWidgets import QApplication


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
    game.press("Up", "Left", "Return")
    game.settle()
    assert game.play.state.draft.symbols == (5, 6, 2, 9)
    game.press("Tab", "Tab", "Return")
    game.settle()
    game.type("5")
    game.settle()
    assert spoken[-1].endswith("Row 2 has no bulls, so 5 cannot be 1st.")
