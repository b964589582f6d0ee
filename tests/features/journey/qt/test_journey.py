"""The journey, played through the window."""

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QAccessible, QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from bullscows_qt.features.journey.journey_wording import lesson_words
from bullscows_qt.features.journey.lessons import BY_ID, CHAPTERS, LESSONS
from bullscows_qt.features.journey.record import JourneyRecord
from bullscows_qt.game.notes import Mark
from bullscows_qt.qt.board.entry_row import EntryRow
from bullscows_qt.qt.kit import animals
from bullscows_qt.rules import score
from bullscows_qt.storage.settings import Appearance
from bullscows_qt.text.tiles import in_words
from tests.support.access import unnamed
from tests.support.journey_pupil import answer, keys_for, open_step, play_perfectly, was_right


def stars(game):
    return game.data.record(JourneyRecord).stars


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
    assert "That was the tutorial" in game.text()
    game.click("Jump to the full game ›")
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
        ("bulls", "", "Choose how many bulls"),
        ("nothing", "", "at least one"),
        ("could-it-be", "z", "A, B or C"),
        ("easy-puzzle", "11", "3 digits"),
        ("real-words", "zxcv", "dictionary"),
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


def test_an_answer_leaves_one_way_on(game):
    page = open_step(game, "hard-puzzle")
    for right in (False, True):
        answer(game, right)
        buttons = [button for button in page.findChildren(QPushButton) if button.isVisible()]
        assert [button for button in buttons if button.property("look") == "primary"] == [page.main]
        assert sum(button.text().startswith("Next") for button in buttons) == right
        game.click(page.main)


def test_a_second_enter_does_not_skip_the_explanation(game):
    page = open_step(game, "cows")
    game.guess(keys_for(page.current.question))
    game.settle()
    game.press("Return")
    game.settle()
    assert page.reply


@pytest.mark.parametrize(
    ("key", "step"), [("PgDown", len(CHAPTERS[LESSONS[0].chapter]) + 1), ("End", len(LESSONS))]
)
def test_the_keys_walk_along_the_path_as_soon_as_the_page_opens(game, key, step):
    farm = game.go_to("journey").farm
    game.press(key)
    assert farm.lesson.number == step


def test_the_farm_is_a_plain_list_that_the_keys_walk_along(game):
    farm = game.go_to("journey").farm
    heard = QAccessible.queryAccessibleInterface(farm)
    assert (heard.role(), heard.childCount()) == (QAccessible.Role.List, len(LESSONS))
    assert heard.child(6).text(QAccessible.Text.Name) == (
        "The garden: The code grows. Step 7: Build a guess. Not done yet."
    )
    game.press("Right", "End")
    assert (farm.hasFocus(), farm.lesson) == (True, LESSONS[-1])
    assert farm.rect().contains(farm.visualRect(farm.currentIndex()))
    game.press("Home", "PgDown", "PgDown", "PgDown", "Up", "Return")
    assert game.match.setup.origin.lesson == "three-digits"
    assert not game.commands["hint"].isEnabled()
    game.go_to("journey")
    game.click("Guide", "Back")
    assert game.window.page.title.text() == "Journey"


@pytest.mark.parametrize("appearance", [Appearance.LIGHT, Appearance.DARK, Appearance.CONTRAST])
def test_finishing_a_chapter_changes_its_place_and_no_other(game, appearance):
    def places():
        farm = game.window.page.farm
        width, height = farm.width(), farm.height()
        tops = (QRect(0, round(height * top), width // 5, height // 6) for top in (0.2, 0.55))
        return [farm.grab(box).toImage() for box in tops]

    game.set(appearance=appearance, motion=False)
    for lesson in (*CHAPTERS["paddock"], *CHAPTERS["barn"][:-1]):
        game.data.record(JourneyRecord).award(lesson.id, 1)
    game.go_to("journey")
    barn, paddock = places()
    game.click("Play this step")
    play_perfectly(game)
    game.click("Next step")
    assert "The barn: finished!" in game.text()
    assert game.window.page.farm.lesson.chapter == "orchard"
    assert (places()[0] == barn, places()[1] == paddock) == (False, True)


@pytest.mark.parametrize(
    ("lesson", "offer", "shown"),
    [
        ("build-a-guess", "Build a guess", "Two of these"),
        ("look-and-reason", "Ask the coach", "Look at"),
        ("use-the-pencil", "Take the pencil", "Once: out"),
    ],
)
def test_a_rung_offers_its_help_which_takes_the_cards_place(game, spoken, lesson, offer, shown):
    open_step(game, lesson)
    idea = lesson_words(BY_ID[lesson])[1]
    assert idea in spoken
    game.button(offer).setFocus()
    game.press("Return")
    game.settle()
    assert isinstance(QApplication.focusWidget(), EntryRow)
    assert (shown in game.text(), idea in game.text()) == (True, False)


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


def test_the_first_step_asks_only_for_bulls_and_shows_no_cow(game, monkeypatch):
    open_step(game, "bulls")
    assert "Get three right in a row" in game.text()
    answer(game, right=False)
    page = game.window.page
    assert "cow" not in " ".join((game.text(), *game.history_of(page.current.board))).lower()
    assert (game.button("0 ✗").isChecked(), game.button("1 ✓").isChecked()) == (False, True)
    drawn, picture = set(), animals._picture
    monkeypatch.setattr(animals, "_picture", lambda one, size: drawn.add(one) or picture(one, size))
    for _ in range(3):
        game.press("Return")
        answer(game)
        page.grab()
    assert drawn == {animals.Animal.BULL, animals.Animal.HAPPY_BULL}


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
    assert game.go_to("play").panel.kinds.value == "numbers"
    open_step(game, "three-pegs")
    game.click("Skip this step ›")
    assert game.match.setup.origin.lesson == "build-a-guess"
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


def test_help_tells_its_cost_where_it_has_one_and_is_hidden_where_it_is_not_given(game):
    hint, coach, codes = map(game.button, ("Hint", "Coach", "List them"))
    for button in (hint, coach, codes):
        assert "one star at most" in button.toolTip()
        assert "one star at most" in button.accessibleDescription()
    open_step(game, "build-a-guess")
    assert (hint.isVisible(), codes.isVisible(), "star" in coach.toolTip()) == (False, False, False)
    game.win()
    assert "Skill" not in game.text()


def test_going_on_before_the_grades_are_in_loses_no_star_of_a_first_game(game):
    open_step(game, "three-pegs")
    game.win()
    game.click("Next step")
    assert stars(game) == {"three-pegs": 3}
