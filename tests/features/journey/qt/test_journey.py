"""The journey, played through the window."""

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from bullscows_qt.features.journey.lessons import BY_ID, LESSONS
from bullscows_qt.features.journey.record import JourneyRecord
from bullscows_qt.game.notes import Mark
from bullscows_qt.rules import score
from bullscows_qt.text.tiles import in_words
from tests.support.access import unnamed
from tests.support.journey_pupil import answer, keys_for, play_perfectly, was_right


def stars(game):
    return game.data.record(JourneyRecord).stars


def open_step(game, lesson_id):
    page = game.go_to("journey")
    game.click(page.steps[BY_ID[lesson_id].number - 1])
    game.settle()
    return game.window.page


ONE_OF_EACH_ACTIVITY = {each.activity: each.id for each in reversed(LESSONS) if not each.is_game}


@pytest.mark.parametrize("lesson", ONE_OF_EACH_ACTIVITY.values())
def test_each_sort_of_question_can_earn_three_stars(game, lesson):
    page = open_step(game, lesson)
    assert (answer(game, right=False), stars(game)) == (False, {})
    assert in_words(page.current.question.rules, page.reply.text) in game.text()
    for earned in (1, 2, 3):
        game.press("Return")
        assert answer(game)
        assert (stars(game), page.stars.earned) == ({lesson: earned}, earned)
    assert page.main.text() == "Next step"


def test_the_tutorial_is_offered_once_and_returns_the_game_that_was_begun(game):
    game.start("numbers", "4271").guess("1234")
    game.click("Learn in two minutes")
    assert game.window.page.title.text() == "Tutorial, 1 of 3 · Meet the bull"
    for _ in range(6):
        answer(game)
        game.press("Return")
    assert "Your first code" in game.text()
    play_perfectly(game)
    assert "You are ready!" in game.text()
    game.click("Play a real game")
    assert (game.window.page, game.history) == (None, ["1234: 1 bull, 2 cows"])
    game.reopen()
    assert stars(game) == dict.fromkeys(("bulls", "cows", "first-code"), 3)
    game.press("Ctrl+1")
    assert game.history == ["1234: 1 bull, 2 cows"]
    assert not any(
        b.isVisible() and "Learn" in b.text() for b in game.page.findChildren(QPushButton)
    )
    assert game.table("Past games")[0][2] == "Journey, step 3"
    assert game.figures() == {}


def test_a_hasty_mark_is_answered_with_a_code_that_fits(game, spoken):
    question = open_step(game, "what-is-left").current.question
    assert "Already out:" in spoken[-1]
    assert not unnamed(game.window)
    assert not answer(game, right=False)
    text = game.window.page.reply.text
    code = question.rules.read(text.split("could still be ")[1][:5][::2])
    assert all(score(code, guess) == given for guess, given in question.turns)
    assert min(question.choices - question.answer) not in code
    assert game.window.page.current.board.view.delegate.advice.lit


@pytest.mark.parametrize(
    ("lesson", "keys", "cause"),
    [
        ("bulls", "", "Choose the bulls"),
        ("nothing", "", "at least one"),
        ("could-it-be", "z", "A, B or C"),
        ("easy-puzzle", "11", "3 digits"),
        ("real-words", "zxcv", "word list"),
    ],
)
def test_what_is_no_answer_is_refused_and_costs_nothing(game, lesson, keys, cause):
    page = open_step(game, lesson)
    game.guess(keys)
    game.settle()
    assert cause in page.current.message.text()
    game.press(*["Backspace"] * len(keys))
    assert answer(game)


def test_by_mouse_alone(game):
    page = open_step(game, "nothing")
    question, pegs = page.current.question, page.current.pad.keys.pegs
    spare = pegs[min(question.choices - question.answer)]
    game.click(spare, *(pegs[symbol] for symbol in question.answer), spare, "Check")
    game.settle()
    assert was_right(game)
    page = open_step(game, "hard-puzzle")
    game.click("Show me")
    game.settle()
    game.click("Show me why")
    for stage in page.reply.more[1:]:
        game.click("Go on")
        assert page.coach.text.text() == in_words(stage.advice.rules, stage.advice.text)
    assert stars(game) == {"nothing": 1}


def test_a_second_enter_does_not_skip_the_explanation(game):
    page = open_step(game, "cows")
    game.guess(keys_for(page.current.question))
    game.settle()
    game.press("Return")
    game.settle()
    assert page.reply


def test_the_arrows_follow_the_path_and_the_guide_keeps_its_place(game):
    page = game.go_to("journey")
    game.press("Right", "Down", "Left")
    assert page.steps[11].hasFocus()
    game.press("Return")
    assert game.match.setup.origin.lesson == LESSONS[11].id
    assert not game.commands["hint"].isEnabled()
    game.go_to("journey")
    game.click("Guide", "Back")
    assert game.window.page.title.text() == "Journey"


def test_words_are_in_the_players_language(game):
    game.set(language="es")
    game.reopen()
    assert str(open_step(game, "check-a-word").current.question.rules) == "words@es"
    assert answer(game)


@pytest.mark.parametrize("lesson", ["cows", "nothing", "could-it-be", "easy-puzzle"])
def test_a_wrong_answer_stays_on_show_with_a_cross(game, lesson):
    open_step(game, lesson)
    answer(game, right=False)
    assert "✗ Your answer: " in game.text()
    game.press("Return")
    answer(game)
    assert "✗" not in game.text()


def test_the_first_step_asks_only_for_bulls(game):
    open_step(game, "bulls")
    assert "Get three right in a row" in game.text()
    answer(game, right=False)
    assert "cow" not in game.text().lower()
    assert (game.button("0 ✗").isChecked(), game.button("1 ✓").isChecked()) == (False, True)


def test_a_mark_that_the_scores_disprove_is_told_so(game):
    page = open_step(game, "last-symbol")
    assert not answer(game, right=False)
    assert "is not in 3rd place" in game.text()
    assert not any(Mark.IN in row.marks for row in page.current.board.view.history.rows)


def test_a_click_on_the_board_marks_a_symbol(game):
    board = open_step(game, "nothing").current
    view, turns = board.board.view, board.question.turns
    row = next(index for index, turn in enumerate(turns) if not sum(turn.score))
    for place in range(board.question.rules.length):
        box = view.delegate.row_layout.peg_box(
            QRectF(view.visualRect(view.history.index(row))), place
        )
        QTest.mouseClick(view.viewport(), Qt.LeftButton, pos=box.center().toPoint())
    game.click("Check")
    game.settle()
    assert was_right(game)


def test_a_game_step_has_back_and_skip_and_keeps_the_players_kind(game):
    open_step(game, "three-pegs")
    assert not game.page.top_bar.new_game.isVisible()
    game.click("Back")
    assert game.window.page.title.text() == "Journey"
    assert game.go_to("play").kinds.value == "numbers"
    open_step(game, "three-pegs")
    game.click("Skip this step ›")
    assert game.window.page.title.text().startswith("Step 7")
    open_step(game, "three-pegs")
    play_perfectly(game)
    game.click("Next step")
    game.reopen()
    assert game.match.rules.kind == "numbers"


def test_an_answered_puzzle_takes_no_more_notes(game):
    page = open_step(game, "easy-puzzle")
    game.click("Show me")
    game.settle()
    menu_key = QContextMenuEvent(QContextMenuEvent.Keyboard, QPoint(), QPoint())
    QApplication.sendEvent(page.current.pad.keys.pegs[1], menu_key)
    assert page.current.notes.mark(1) is None
