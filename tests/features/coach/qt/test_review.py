"""The review page."""

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from bullscows_qt.engine.grader import Grader
from bullscows_qt.qt.appearance import USUAL_SIZE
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
    game.settle()
    return game.window.page


def test_the_review_opens_on_the_moment_and_speaks_it(game, spoken, qtmodeltester):
    page = open_review(game)
    qtmodeltester.check(page.guesses.model())
    assert verdicts(game) == ["Opening", "A slip", "A slip", "Best move", "Best move"]
    assert page.card.title.text() == "A slip: it asked too little"
    assert spoken[-1] == (
        "Row 2: the moment that mattered most. This guess could get 3 different scores, and a "
        "better one 9. More scores split the codes into smaller groups."
    )
    assert [len(each.groups.groups) for each in page.card.pictures] == [3, 9]
    assert page.secret.name.accessibleName() == "The code: 3 1 7 2"
    assert unnamed(game.window) == []


def test_where_many_words_were_left_the_boxes_count_them_and_bear_out_the_reason(game):
    game.window.resize(USUAL_SIZE)
    game.start("words", "RUDE").guess("HEAT", "SOIL", "RUDE")
    game.settle()
    game.press("Ctrl+R", "Home", "Down")
    game.settle()
    card = game.window.page.card
    assert "would leave 92 codes, and a better guess only 63." in card.story.text
    for picture, worst in zip(card.pictures, (92, 63), strict=True):
        boxes = picture.groups
        counts = [boxes.counts[each] for each in boxes.groups]
        assert (boxes.isVisible(), counts[0], sum(counts)) == (True, worst, 287)
    assert "0 bulls, 0 cows: 65." in card.pictures[0].name.accessibleName()
    assert not card.scroll_area.verticalScrollBar().maximum()


def test_a_past_game_opens_on_the_moment_once_it_is_graded(game):
    game.start("numbers", "3172").guess(*STORY)
    game.start("colours", "RRYY")
    game.reopen()
    game.table("Past games")
    game.click("Review")
    game.settle()
    assert game.window.page.card.subtitle.text() == "Row 2: the moment that mattered most"


def test_few_codes_are_shown_and_read_under_their_scores(game):
    picture = open_review(game, "Down", "Down").card.pictures[0]
    assert picture.groups.isVisible()
    assert [len(codes) for codes in picture.groups.groups.values()] == [1] * 7
    assert "2 bulls, 2 cows: 3 1 7 2." in picture.name.accessibleName()


def test_charts_and_figures_are_behind_details(game):
    game.start("numbers", "4271").guess(*GUESSES)
    game.settle()
    game.click("Review")
    game.press("Home")
    chart = game.window.page.card.pictures[0].chart
    assert (chart.isVisible(), "Skill" in game.text(), "5.21" in game.text()) == (False,) * 3
    game.click("Details")
    bars = {bar.label.replace("+", ","): bar.value for bar in chart.bars}
    assert (chart.isVisible(), bars) == (True, KNOWN["numbers_opening_split"])
    assert "1 bull, 2 cows: 216 codes, the score received" in chart.accessibleName()
    game.press("Down")
    assert "Perfect play averages 5.21 guesses. The choices added 1.04. Good luck" in game.text()
    assert "makes the game 0.43 guesses longer" in game.text()


def test_another_guess_is_graded_and_starts_no_game(game, spoken):
    card = open_review(game).card
    record, best = game.stored("*"), game.match.rules.write(card.story.pictures[1].guess)
    game.click("Try another guess")
    assert card.story.pictures == ()
    game.click("1", "2", "3", "5", "Delete", "4", "Grade it", within=card)
    game.settle()
    assert spoken[-1].startswith("Weaker than the guess that was played. A big slip: it could tell")
    game.guess(best)
    game.settle()
    assert spoken[-1].startswith("Better than the guess that was played. Best move.")
    assert unnamed(game.window) == []
    game.press("Escape")
    assert card.title.text() == "A slip: it asked too little"
    assert game.stored("*") == record


def test_a_bad_try_is_refused_in_words(game, spoken):
    page = open_review(game)
    game.click("Try another guess")
    game.guess("12")
    assert "4 digits" in spoken[-1]
    assert (page.pad.message.isVisible(), page.pad.message.text()) == (True, spoken[-1])


def test_a_rival_cracks_the_same_code_a_guess_at_a_time(game, spoken):
    open_review(game, "Down")
    game.click("Watch a rival")
    game.settle()
    page = game.window.page
    game.pick(page.rival, "Mabel, Careful")
    game.settle()
    assert (len(page.own.review.rows), len(page.guesses.review.rows)) == (5, 1)
    game.press("Return")
    assert "Mabel picks any code that fits every row." in spoken[-1]
    while page.next.text() != "Watch again":
        game.click(page.next)
    assert page.guesses.review.turns[-1].guess == (3, 1, 7, 2)
    assert unnamed(game.window) == []
    game.click("Back")
    assert game.window.page.guesses.currentIndex().row() == 2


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
    game.press("Home")
    assert game.window.page.card.title.text().endswith("(estimate)")


def test_the_last_code_leads_to_its_solution_and_back(game):
    open_review(game, "End")
    game.click("Here is how to find it ›")
    game.settle()
    assert type(game.window.page).__name__ == "SolutionPage"
    game.click("Back")
    assert game.window.page.guesses.currentIndex().row() == 4


@pytest.mark.parametrize("finish", ["win", "miss"])
def test_a_finished_puzzle_has_a_solution(game, finish):
    game.start_puzzle("easy")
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
    game.start_puzzle(grade)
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
        placed = map(page.board.header._notes.placed, range(len(secret)))
        assert all(shown in (None, true) for shown, true in zip(placed, secret, strict=True))
        game.click(page.next)
    assert page.board.header.code == secret
    game.click(page.next)
    assert game.window.page is None


def test_next_does_not_close_a_solution_that_is_still_being_worked_out(game):
    game.start_puzzle("easy")
    game.settle()
    game.miss()
    game.button("Solution").click()
    game.window.page.next.click()
    game.settle()
    assert "Why not?" in game.text(game.window.page.card)


def test_every_guess_after_help_is_marked(game):
    game.start("numbers", "3172").guess("1234", "5678")
    game.hint()
    game.press("Return")
    game.win()
    game.settle()
    assert "How well you guessed" not in game.text()
    game.press("Ctrl+R", "Home", "Down", "Down")
    assert [text == "After help" for text in verdicts(game)] == [False, False, True, True]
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
    assert set(verdicts(game)) == {"Opening", "Best move"}
    game.pick(page.side, "You")
    assert page.guesses.review.turns[0].guess == (0, 1, 2, 3)
    game.click("Watch a rival", "Next guess")
    page, (rivals,) = game.window.page, [b for b in game.match.boards if b.secret == (9, 8, 7, 6)]
    assert (page.guesses.review.turns, page.rival.isVisible()) == (rivals.turns[:2], False)
    assert page.own.review.turns[0].guess == (0, 1, 2, 3)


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
