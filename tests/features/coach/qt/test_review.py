"""The review page."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from bullscows_qt.engine.grader import Grader
from tests.support.access import unnamed
from tests.support.known import GUESSES, KNOWN

STORY = ("1234", "5678", "1357", "2173", "3172")


def verdicts(game):
    model = game.window.page.guesses.model()
    return [model.index(row).data() for row in range(model.rowCount())]


def open_review(game, *keys):
    game.start("numbers", "3172").guess(*STORY)
    game.settle()
    game.press("Ctrl+R", *keys)
    return game.window.page.story


def test_the_review_page(game, qtmodeltester):
    game.start("numbers", "4271").guess(*GUESSES)
    game.settle()
    game.click("Review")
    page = game.window.page
    qtmodeltester.check(page.guesses.model())
    assert verdicts(game)[0] == "Any opening is as good"
    assert verdicts(game)[-1] == "Best move"
    assert page.secret.accessibleName() == "The code: 4 2 7 1"
    chart = page.story.played.chart
    assert {bar.label.replace("+", ","): bar.value for bar in chart.bars} == KNOWN[
        "numbers_opening_split"
    ]
    assert "1 bull, 2 cows: 216 codes, the score received" in chart.accessibleName()
    game.press("Down")
    assert [bar.value for bar in chart.bars if bar.picked] == [72]
    assert "0.43" not in game.text()
    game.click("Exact figures")
    assert "Perfect play averages 5.21 guesses. The choices added 1.04. Good luck" in game.text()
    assert "makes the game 0.43 guesses longer" in game.text()
    assert unnamed(game.window) == []


def test_a_slip_has_its_cause_and_is_charted_beside_a_better_guess(game, spoken):
    story = open_review(game, "Down")
    assert story.headline.text() == "A slip: it asked too little"
    assert "could get 3 different scores" in spoken[-1]
    assert [bar.value for bar in story.played.chart.bars] == [132, 88, 44]
    assert sum(bar.value for bar in story.other.chart.bars) == 264
    assert story.other.isVisible()
    game.click("Show better guesses")
    assert not story.other.isVisible()


def test_a_retry_is_graded_and_starts_no_game(game, spoken):
    story = open_review(game, "Down")
    record, best = game.stored("*"), game.match.rules.write(story.other.code.code)
    game.click("Beat this guess")
    assert (story.headline.text(), story.other.isVisible()) == ("Can you beat guess 2?", False)
    game.guess("1234")
    game.settle()
    assert spoken[-1].startswith("Weaker than guess 2. A big slip: it could tell nothing new")
    game.guess(best)
    game.settle()
    assert spoken[-1].startswith("Better than guess 2!")
    assert story.context.text() == "Best move"
    assert unnamed(game.window) == []
    game.press("Escape")
    assert story.headline.text() == "A slip: it asked too little"
    assert game.stored("*") == record


def test_another_guess_by_mouse_alone(game):
    story = open_review(game)
    game.click("Grade any guess ›")
    game.click("9", "8", "7", "7", "Delete", "6", "Grade it", within=story)
    game.settle()
    assert story.headline.text() == "As good as guess 1"
    assert story.other.code.code == (9, 8, 7, 6)
    game.click("Done")
    assert not story.pad.isVisible()


@pytest.mark.parametrize(("typed", "named"), [("12", "4 digits"), ("1123", "1"), ("x", "x")])
def test_a_bad_try_is_refused_in_words(game, spoken, typed, named):
    story = open_review(game)
    game.click("Grade any guess ›")
    game.type(typed)
    if typed.isdigit():
        game.press("Return")
    assert story.pad.message.isVisible()
    assert named in spoken[-1]
    assert (spoken[-1], story.tried) == (story.pad.message.text(), None)


def test_guesses_are_graded_once_while_the_game_goes_on(game, monkeypatch):
    graded, real = [], Grader.grade

    def grade(self, rules, turns, guess, **rest):
        answer = real(self, rules, turns, guess, **rest)
        graded.append(guess and rules.write(guess))
        return answer

    monkeypatch.setattr(Grader, "grade", grade)
    game.start("numbers", "3172")
    for guess in STORY:
        game.guess(guess)
        game.settle()
        assert guess in graded
    game.click("Review")
    assert "…" not in verdicts(game)
    game.settle()
    assert list(filter(None, graded)) == list(STORY)


def test_estimates_are_marked(game):
    game.start("words", "HEAT").guess("COIN", "TEAL", "HEAT")
    game.settle()
    game.click("Review")
    assert verdicts(game)[0].endswith("(estimate)")


def test_the_last_code_leads_to_its_solution_and_back(game):
    open_review(game, "End")
    game.click("Here is how to find it ›")
    game.settle()
    assert type(game.window.page).__name__ == "SolutionPage"
    game.click("Back")
    assert game.window.page.guesses.currentIndex().row() == 4


@pytest.mark.parametrize("finish", ["win", "miss"])
def test_a_finished_puzzle_has_a_solution(game, finish):
    game.run(game.commands["easy_puzzle"])
    game.settle()
    getattr(game, finish)()
    game.click("Solution")
    assert type(game.window.page).__name__ == "SolutionPage"
    game.click("Back")
    assert game.window.page is None
    game.table("Past games")
    game.click("Solution")
    assert type(game.window.page).__name__ == "SolutionPage"


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_a_solution_turns_over_the_code_place_by_place(game, grade):
    game.run(game.commands[f"{grade}_puzzle"])
    game.settle()
    game.miss()
    game.click("Solution")
    game.settle()
    page, secret = game.window.page, game.match.board.secret
    first = page.card.text.text()
    game.press("Right")
    assert page.card.text.text() != first
    game.press("Left")
    assert page.card.text.text() == first
    while page.next.text() != "Done":
        assert all(
            shown in (None, true) for shown, true in zip(page.board.code, secret, strict=True)
        )
        game.click(page.next)
    assert tuple(page.board.code) == secret
    game.click(page.next)
    assert game.window.page is None


def test_every_guess_after_help_is_marked(game):
    game.start("numbers", "3172").guess("1234", "5678")
    game.hint()
    game.press("Return")
    game.win()
    game.settle()
    assert "How well you guessed" not in game.text()
    game.press("Ctrl+R", "Down", "Down")
    assert [text.startswith("After help: ") for text in verdicts(game)] == [
        False,
        False,
        True,
        True,
    ]
    assert "earns no stars" in game.text()


def test_the_stars_of_a_duel_say_whose_they_are(game):
    game.set(motion=False)
    game.set_up("duel", level="Perfect").guess("9876")
    while not game.match.over:
        game.miss()
        game.settle()
    assert "How well you guessed" in game.text()


def test_either_side_of_a_duel(game):
    game.set(motion=False)
    game.set_up("duel", level="Perfect").guess("9876")
    for guess in ("0123", "4567"):
        game.guess(guess)
        game.settle()
    game.give_up()
    game.click("Review")
    page = game.window.page
    game.pick(page.side, "Minerva")
    game.settle()
    assert set(verdicts(game)) == {"Any opening is as good", "Best move"}
    game.pick(page.side, "You")
    assert page.guesses.review.turns[0].guess == (0, 1, 2, 3)


def test_the_second_half_of_a_double_click_does_not_press_the_next_page(game):
    open_review(game)
    played = game.match
    back = game.button("Back")
    game.click(back)
    again = game.button("New game")
    point = QPointF(again.rect().center())
    for kind in (QEvent.MouseButtonDblClick, QEvent.MouseButtonRelease):
        event = QMouseEvent(kind, point, point, Qt.LeftButton, Qt.LeftButton, Qt.NoModifier)
        QApplication.sendEvent(again, event)
    assert game.match == played
    game.click(again)
    assert game.match != played


def test_a_page_that_has_been_left_starts_no_more_work(game):
    page, answers = game.go_to("record"), []
    game.go_to("board")
    page.run(game.play.workers.reading, lambda progress: 1, answers.append)
    game.settle()
    assert answers == []
