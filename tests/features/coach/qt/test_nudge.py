"""A nudge, stage by stage."""

from PySide6.QtWidgets import QApplication

from bullscows_qt.rules.facts import Fact


def nudge(game, until=""):
    for _ in range(60):
        game.press("Ctrl+U")
        game.settle()
        if until in game.text():
            return
    raise AssertionError(f"no nudge said {until!r}")


def lit(game):
    return sorted(game.page.board.view.delegate.advice.lit)


def notes(game):
    return game.play.controller.state.notes


def test_where_to_look_then_why_then_the_marks(game, spoken):
    game.start("numbers", "4271")
    nudge(game)
    assert ("Make a guess first" in game.text(), bool(game.match.helps)) == (True, False)
    game.guess("1234", "5680", "2719")
    game.click("Nudge")
    game.settle()
    assert ("A score of nothing" in game.text(), "cannot have" in game.text()) == (True, False)
    assert lit(game) == [(1, place) for place in range(4)]
    game.click("Show me")
    assert spoken[-1].endswith("Guess 2 scored nothing. So the code cannot have 0, 5, 6 or 8.")
    assert not notes(game).facts
    game.click("Mark them")
    assert notes(game).facts == {Fact(digit, None, False) for digit in (5, 6, 8, 0)}
    game.click("Next step")
    game.settle()
    assert "A score of nothing" not in game.text()
    game.guess("4217")
    assert lit(game) == []
    game.reopen()
    assert game.match.helps


def test_a_supposition_goes_a_move_at_a_time_and_back_by_keyboard(game):
    game.start("numbers", "3172").guess("1234", "3150", "2174")
    nudge(game, until="Suppose that the code")
    card = game.page.side.advice
    card.offer.setFocus()
    start = card.text.text()
    game.press("Space")
    assert "What if? 1 of" in game.text()
    assert start.splitlines()[0] in game.text()
    game.press("Tab", "Space")
    assert (card.text.text(), QApplication.focusWidget()) == (start, card.offer)
    nudge(game, until="That does not work!")
    assert card.offer.text() == "Mark it"


def test_unmarked_steps_show_on_the_board_outlast_a_guess_and_end_with_the_code(game):
    game.start("numbers", "7019").guess("5027", "2468", "0791")
    nudge(game, until="So the code cannot have 2, 4, 6 or 8.")
    game.guess("1790")
    nudge(game)
    assert "A score of nothing" not in game.text()
    assert game.page.board.view.delegate.advice.known.shows(Fact(2, None, False))
    game.guess("7091")
    nudge(game, until="You have found the whole code.")


def test_a_quick_second_click_cannot_land_on_the_notes(game):
    game.start("words", "HEAT").guess("COIN", "TALE")
    nudge(game, until="cannot have")
    game.click(game.page.side.advice.offer)
    game.settle()
    card = game.page.side.advice
    height = card.height()
    game.click("Next step")
    game.settle()
    QApplication.processEvents()
    assert card.height() >= height
