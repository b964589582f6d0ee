"""The coach's card, by mouse and by keyboard."""

from PySide6.QtWidgets import QApplication

from bullscows_qt.rules.facts import Fact


def on_the_board(game):
    return game.page.board.view.delegate.advice


def test_where_to_look_then_why_then_the_marks(game, spoken):
    game.start("numbers", "4271").guess("1234", "5680", "2719")
    game.click("Coach")
    game.settle()
    card = game.page.side.advice
    assert ("A score of nothing" in game.text(), "are out" in game.text()) == (True, False)
    assert sorted(on_the_board(game).lit) == [(1, place) for place in range(4)]
    assert not game.page.side.rules.isVisible()
    foot = card.offer.y()
    game.click("Show me")
    assert spoken[-1].endswith("Row 2 scored nothing. So 5, 6, 8 and 0 are out.")
    game.click("Mark them")
    assert game.play.state.notes.facts == {Fact(digit, None, False) for digit in (5, 6, 8, 0)}
    game.click("Next step")
    game.settle()
    assert ("A score of nothing" in game.text(), card.offer.y()) == (False, foot)
    game.click("Build a guess")
    game.settle()
    assert [rung.isChecked() for rung in card.ladder.rungs] == [False, False, True]
    game.click("Close the coach")
    assert (card.isVisible(), game.page.side.rules.isVisible()) == (False, True)
    assert not on_the_board(game).lit


def test_a_supposition_goes_a_move_at_a_time_and_back_by_keyboard(game):
    game.start("numbers", "8713").guess("1234", "5273", "9543")
    game.follow_the_coach(until="Pretend that")
    card = game.page.side.advice
    card.offer.setFocus()
    start = card.text.text()
    game.press("Space")
    assert "Move 1 of" in game.text()
    assert card.text.text().splitlines()[0] == start.splitlines()[0]
    assert on_the_board(game).pretend.facts
    game.press("Tab", "Space")
    assert (card.text.text(), QApplication.focusWidget()) == (start, card.offer)


def test_unmarked_steps_show_on_the_board_outlast_a_guess_and_end_with_the_code(game):
    game.start("numbers", "7019").guess("5027", "2468", "0791")
    game.follow_the_coach(until="So 2, 4, 6 and 8 are out.")
    game.guess("1790", "7091")
    game.follow_the_coach(until="Look at")
    assert on_the_board(game).known.shows(Fact(2, None, False))
    game.follow_the_coach(until="You have found the whole code.")
    assert game.page.side.advice.conclusion.text() == "7 0 1 9"
