"""The Puzzles page, puzzles in other sizes, and waiting for one."""

import time

from PySide6.QtWidgets import QApplication

from bullscows_qt.features.puzzles import making, rated_puzzles
from bullscows_qt.features.puzzles.qt import puzzle_wait
from tests.support.access import unnamed
from tests.support.spellings import keep_list


def on_board(game):
    game.settle()
    return str(game.match.rules), game.match.setup.origin.difficulty


def test_the_size_is_kept_for_its_kind_and_for_the_next_puzzle(game):
    game.go_to("puzzles")
    assert unnamed(game.window) == []
    game.click("Colours", "Medium", "Change")
    dialog = QApplication.activeModalWidget()
    assert unnamed(dialog) == []
    game.fill(dialog.sizes.length, 5)
    game.fill(dialog.sizes.colours, 8)
    game.answer("Save")
    game.click("Next puzzle")
    assert on_board(game) == ("colours:5x8", "medium")
    game.win()
    game.click("Next puzzle")
    assert on_board(game) == ("colours:5x8", "medium")
    game.reopen()
    for kind, notation in (("Numbers", "numbers"), ("Colours", "colours:5x8")):
        game.go_to("puzzles")
        game.click(kind, "New puzzle")
        game.answer("Skip it")
        assert on_board(game) == (notation, "medium")


def test_rules_that_cannot_be_played_say_why_and_start_nothing(game):
    game.go_to("puzzles")
    game.click("Colours", "Easy", "Change")
    dialog = QApplication.activeModalWidget()
    game.fill(dialog.sizes.length, 8)
    game.fill(dialog.sizes.colours, 10)
    assert "100,000,000" in dialog.message.text()
    assert not game.button("Save").isEnabled()
    game.answer("Cancel")


def test_my_level_offers_no_length_that_it_would_ignore(game):
    game.go_to("puzzles")
    game.click("Colours", "Change")
    sizes = QApplication.activeModalWidget().sizes
    game.fill(sizes.colours, 3)
    sizes.repeats.click()
    assert not sizes.length.isVisible()
    game.answer("Save")
    game.click("Next puzzle")
    game.settle()
    assert (game.match.rules.symbols, game.match.rules.repeats) == (3, False)


def test_a_short_list_is_named_and_is_played_whole_or_at_one_length(game):
    keep_list(game.data.store, guesses="en")
    game.go_to("puzzles")
    game.click("Words", "Change")
    sizes = QApplication.activeModalWidget().sizes
    game.pick(sizes.words, "week")
    assert not sizes.length.isVisible()
    game.answer("Save")
    assert "week · The whole list: 6 words" in game.text()
    assert "do not move your rating" in game.text()
    game.click("Change")
    game.click("Go through the whole list")
    game.fill(QApplication.activeModalWidget().sizes.length, 6)
    game.answer("Save")
    assert "Words 6, week" in game.text() and "The length and" not in game.text()
    game.click("Next puzzle")
    game.settle()
    assert game.match.rules.write(game.match.board.secret) == "SCHOOL"
    assert "Puzzle · week" in game.text()


def test_a_slow_puzzle_shows_progress_and_can_be_cancelled(game, qtbot, monkeypatch):
    def endless(rules, difficulty, rng, progress, avoiding):
        while True:
            progress(0.5)
            time.sleep(0.005)

    monkeypatch.setattr(making, "make_puzzle", endless)
    monkeypatch.setattr(puzzle_wait, "PATIENCE", 0)
    game.start_puzzle("hard")
    qtbot.waitUntil(lambda: QApplication.activeModalWidget() is not None)
    assert QApplication.activeModalWidget().bar.value() == 500
    game.answer("Cancel")
    assert on_board(game) == ("numbers", None)


def test_my_level_says_that_it_sets_the_length_and_new_game_keeps_to_it(game, monkeypatch):
    asked, real = [], rated_puzzles.puzzle_to_suit
    monkeypatch.setattr(
        rated_puzzles, "puzzle_to_suit", lambda *given: asked.append(1) or real(*given)
    )
    game.go_to("puzzles")
    assert "The length and the grade follow" in game.text()
    game.click("Next puzzle")
    game.settle()
    game.abandon()
    game.settle()
    assert len(asked) == 2


def test_an_early_rating_is_called_provisional(game):
    game.start_puzzle()
    game.settle()
    game.give_up()
    game.settle()
    assert "Provisional" in game.text()
    game.go_to("puzzles")
    assert "Provisional" in game.text()
    assert "this week" not in game.text()


def test_a_skip_on_the_board_brings_another_and_the_rating_is_shown_in_one_place(game):
    game.start_puzzle("easy")
    game.settle()
    skipped = game.match
    game.click("Skip this puzzle")
    game.answer("Skip it")
    assert (on_board(game), game.match != skipped) == (("numbers", "easy"), True)
    game.win()
    assert game.button("New puzzle").isEnabled()
    assert game.figures() == {"Played": "2", "Solved": "1", "Streak": "1"}
    assert [bar.value for bar in game.record_tab("Figures").guesses.bars] == [1, 0, 0]
    shown = {}
    for section in ("record", "journey", "puzzles"):
        game.go_to(section)
        game.settle()
        shown[section] = game.text().count("Puzzle rating")
    assert shown == {"record": 0, "journey": 0, "puzzles": 1}
