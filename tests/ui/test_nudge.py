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
    return sorted(game.page.board.view.delegate.lit)


def notes(game):
    return game.window.controller.state.notes


def test_where_to_look_then_why_then_the_marks(game, spoken):
    game.start("numbers", "4271")
    nudge(game)
    assert ("Nothing more is certain" in game.text(), bool(game.match.helps)) == (True, False)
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


def test_it_goes_on_from_the_notes_and_moves_on_without_them(game):
    game.start("numbers", "4271").guess("5680", "1234")
    game.press("Ctrl+P")
    game.type("5680")
    game.press("Ctrl+P")
    before = notes(game)
    nudge(game)
    assert "A score of nothing" not in game.text()
    nudge(game, until="Nothing more is certain")
    assert (notes(game), lit(game)) == (before, [])


def test_a_wrong_note_is_pointed_out_with_the_reason_and_corrected(game):
    game.start("numbers", "3172").guess("1234", "5678")
    game.press("Ctrl+P")
    game.type("99")
    game.press("Ctrl+P")
    nudge(game)
    assert "Your notes say that 9 is in the code." in game.text()
    game.click("Show me why")
    assert "that makes all 4" in game.text()
    game.click("Correct it")
    assert notes(game).facts == {Fact(9, None, False), Fact(0, None, False)}


def test_a_supposition_goes_a_move_at_a_time_and_back_by_keyboard(game):
    game.start("numbers", "3172").guess("1234", "3150", "2174")
    nudge(game, until="Suppose that the code")
    card = game.page.side.advice
    card.offer.setFocus()
    start = card.text.text()
    game.press("Space")
    assert "move 1 of" in game.text()
    game.press("Tab", "Space")
    assert (card.text.text(), QApplication.focusWidget()) == (start, card.other)
    nudge(game, until="What we supposed cannot be true.")
    assert card.offer.text() == "Mark them"
