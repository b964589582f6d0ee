"""Codes of any size."""

import pytest

from bullscows_qt.engine import count_remaining, hint, measure
from bullscows_qt.game.limits import usual_limit
from bullscows_qt.rules import parse_rules, parse_turn, score


@pytest.mark.parametrize(
    ("notation", "cause"),
    [
        ("colours:8x10", "100,000,000 codes; the most is 10,000,000"),
        ("numbers:8+repeats", "the most is 10,000,000"),
        ("colours:7x6+distinct", "6 colours cannot fill 7 places"),
        ("numbers:11", "2 to 10 places"),
        ("colours:9", "2 to 8 places"),
        ("colours:4x11", "2 to 10 colours"),
        ("numbers:4x6", "not a set of rules"),
        ("numbers@es", "not a set of rules"),
    ],
)
def test_impossible_rules_are_refused(refused, notation, cause):
    assert cause in refused("hint", notation)


def test_the_count_is_exact_in_the_largest_games():
    rules = parse_rules("colours:7x10")
    assert count_remaining(rules, [parse_turn(rules, "RRRYYGG=0,0")]) == 7**7
    rules = parse_rules("numbers:10")
    derangements = 1_334_961
    assert count_remaining(rules, [parse_turn(rules, "0123456789=0,10")]) == derangements


def test_a_hint_is_exact_to_10000_codes_and_then_a_repeatable_estimate():
    rules = parse_rules("numbers:5+repeats")
    found = hint(rules, [parse_turn(rules, "00123=1,0")])
    assert (found.remaining, found.exact) == (9_795, True)
    turn = parse_turn(rules, "01234=0,3")
    found = hint(rules, [turn])
    assert (found.remaining, found.exact) == (12_230, False)
    assert score(found.guess, turn.guess) == turn.score
    assert hint(rules, [turn]) == found


def test_the_panel_says_when_a_hint_is_an_estimate(game):
    game.start("numbers:6", "123987").guess("012345")
    game.hint()
    assert "estimate" in game.text()


@pytest.mark.parametrize(
    "notation", ["numbers", "numbers:3+repeats", "words:3", "words:4", "words:3@es"]
)
def test_the_usual_limit_is_ten_or_what_the_fair_hint_needs(notation):
    rules = parse_rules(notation)
    assert usual_limit(rules) == max(10, measure(rules).worst)


def test_a_custom_game_from_the_dialog_is_remembered(game):
    dialog = game.dialog(game.commands.set_up)
    sizes = dialog.sizes
    assert dialog.message.text() == "5,040 possible codes."
    game.pick(sizes.kind, "Colours")
    game.pick(sizes.preset, "Hard")
    assert dialog.message.text() == "32,768 possible codes."
    game.fill(sizes.length, 8)
    assert "the most is 10,000,000" in dialog.message.text()
    assert (sizes.preset.currentText(), dialog.start.isEnabled()) == ("Custom", False)
    game.fill(sizes.length, 3)
    game.fill(sizes.colours, 10)
    sizes.repeats.setFocus()
    game.press("Space")
    game.fill(sizes.limit, 2)
    game.answer("Start")
    game.type("oK9")
    assert game.row == "OKM"
    game.press("Ctrl+N")
    game.reopen()
    assert (str(game.match.rules), game.match.limit) == ("colours:3x10+distinct", 2)


def test_the_dialog_asks_before_it_ends_a_game(game):
    game.start("numbers", "4271").guess("1234")
    game.dialog(game.commands.set_up)
    game.click("Start")
    game.answer("Keep playing")
    assert len(game.history) == 1


def test_without_a_limit_the_board_grows_and_scrolls(game):
    game.start("numbers:2", "98", limit=None).guess(*(f"{a}{b}" for a in "0123" for b in "456789"))
    assert (len(game.history), game.match.over) == (24, False)
    entry = game.page.board.entry
    assert entry.visibleRegion().boundingRect().height() == entry.height()


def test_ten_digits_fit_the_smallest_window(game, qtbot):
    game.start("numbers:10", "0123456789").window.resize(1, 1)
    qtbot.wait(20)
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
