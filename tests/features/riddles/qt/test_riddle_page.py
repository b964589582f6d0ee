"""A riddle is entered in the real window, by keys and by clicks."""

from PySide6.QtGui import QGuiApplication


def test_by_keyboard_from_the_first_clue_to_the_ending(game, spoken):
    game.run(game.commands["riddle"])
    game.guess("682", "10", "614=0,1")
    game.settle()
    assert any("30 answers fit" in text for text in spoken)
    game.guess("206=1?")
    game.press("Ctrl+Z")
    game.guess("02")
    game.settle()
    game.press("Return", "Return")
    assert game.history == ["682: 1 bull, 0 cows", "614: 0 bulls, 1 cow", "206: 0 bulls, 2 cows"]
    game.guess("042")
    game.settle()
    assert "Solved" in game.text()
    assert game.figures() == {}
    game.record_tab("Past games").table.setFocus()
    game.press("Return")
    assert "How to work it out" in game.text()


def test_by_mouse_a_pasted_riddle_is_finished_explained_and_shared(game):
    QGuiApplication.clipboard().setText("682=1,0\n614: eine Zahl stimmt")
    game.go_to("puzzles")
    game.click("Your own riddle", "Paste")
    game.click("0 bulls", "1 cow", "Add the clue")
    game.click("2", "0", "6", "Next", "0 bulls", "2 cows", "Add the clue")
    game.settle()
    game.click("Share")
    assert "206: 2 right but in the wrong places" in QGuiApplication.clipboard().text()
    game.click("Solution")
    game.settle()
    assert "How to work it out" in game.text()
    game.click("Back")
    game.settle()
    assert "Just one answer" in game.text()


def test_rules_that_the_clues_cannot_follow_are_refused_and_put_back(game):
    game.run(game.commands["riddle"])
    game.click("Try an example")
    game.window.page.symbols.setFocus()
    game.press("Down")
    assert "“0” is not a digit in this game" in game.text()
    assert game.window.page.symbols.currentText() == "Digits 0 to 9"
