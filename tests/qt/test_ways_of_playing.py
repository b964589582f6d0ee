"""Each way of playing, from start to end through the window, with a resume on the way."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

from bullscows_qt.play.state import Task
from bullscows_qt.rules import parse_code, score
from tests.support.access import all_that_is_exposed, unnamed


@pytest.fixture
def game(game):
    game.set(motion=not game.play.preferences.now.motion)
    return game


def give(game, bulls, cows):
    game.guess(f"{bulls}{cows}")
    game.settle()


def score_truly(game, secret):
    give(game, *score(secret, game.match.rules.write(game.match.board.pending)))


def click_row(game, row):
    view = game.page.board.view
    QTest.mouseClick(
        view.viewport(), Qt.LeftButton, pos=view.visualRect(view.model().index(row)).center()
    )


def hidden(game, board=0):
    return game.match.rules.write(game.match.boards[board].secret)


def test_the_computer_breaks_a_code_kept_in_the_head(game):
    secret = "0395"
    game.set_up("computer", level="Fair")
    assert "Think of" in game.message
    assert unnamed(game.window) == []
    score_truly(game, secret)
    asked = game.message
    game.reopen()
    assert game.message == asked
    while not game.match.over:
        score_truly(game, secret)
    assert game.history[-1] == f"{secret}: 4 bulls, 0 cows"
    assert "The computer cracked it in" in game.text()


def test_scores_by_mouse_and_an_impossible_one(game):
    game.set_up("computer", level="Fair")
    game.click("Score")
    assert "Choose the bulls" in game.message
    game.click("3 bulls", "1 cow", "Score")
    assert "cannot occur" in game.message
    game.click("1 bull", "Score")
    assert game.history[0].endswith(": 1 bull, 1 cow")


def test_a_wrong_score_is_found_and_the_game_goes_on(game):
    game.set_up("computer", level="Fair")
    first = game.match.rules.write(game.match.board.pending)
    give(game, 0, 0)
    second = game.match.rules.write(game.match.board.pending)
    give(game, 0, 2)
    secret = second[:2] + min(set("0123456789") - set(first + second)) + first[0]
    while game.match.board.pending:
        score_truly(game, secret)
    # The computer's guesses vary, and with them the number of rows that conflict.
    marked = sum(row.doubtful for row in game.page.board.view.history.rows)
    assert marked >= 2
    assert ("cannot both be true" if marked == 2 else "cannot all be true") in game.text()
    game.click("Reveal my code")
    game.guess(secret)
    assert (
        "Guess 1 should score 0 bulls, 1 cow.\nGuess 2 should score 2 bulls, 0 cows." in game.text()
    )
    game.click("Correct and go on")
    game.settle()
    while not game.match.over:
        score_truly(game, secret)
    assert game.history[-1].startswith(f"{secret}: 4 bulls")


def test_the_helper(game):
    game.set_up("helper")
    for guess, given in (("0123", (0, 0)), ("8901", (0, 2)), ("4567", (0, 0))):
        game.guess(guess)
        give(game, *given)
    game.reopen()
    game.settle()
    assert "guesses 1 and 3 cannot both be true" in game.text()
    assert [row.doubtful for row in game.page.board.view.history.rows[:3]] == [True, False, True]

    game.press("Shift+Tab", "Return")
    assert game.row == "4567"
    game.press("Backspace")
    game.guess("9")
    give(game, 1, 2)
    click_row(game, 1)
    game.click("Delete row")
    game.settle()
    assert game.history == ["0123: 0 bulls, 0 cows", "4569: 1 bull, 2 cows"]
    assert game.page.side.count.figure.text() == "72"

    game.guess("5678")
    game.press("Escape")
    assert (game.row, len(game.history)) == ("5678", 2)
    game.hint()
    game.press("Return")
    give(game, 4, 0)
    assert "Cracked in 3" in game.text()
    click_row(game, 2)
    game.press("Return")
    give(game, 2, 1)
    assert not game.match.over


def test_a_duel_against_the_computer(game):
    game.set_up("duel", level="Fair")
    assert "Hide a code" in game.message
    game.guess("9876")
    game.miss()
    game.settle()
    game.reopen()
    assert [len(game.history_of(board)) for board in game.page.boards] == [1, 1]
    assert [board.header.code is None for board in game.page.boards] == [True, False]
    game.guess(hidden(game))
    game.settle()
    assert [len(game.history_of(board)) for board in game.page.boards] == [2, 2]
    assert "You win" in game.text()


def test_the_pause_can_be_skipped_and_typing_ahead_is_kept(game, qtbot):
    game.set(motion=not game.play.preferences.now.motion)
    game.play.computer.pause.seconds = 600
    game.set_up("duel", level="Fair").guess("9876", "5432" if hidden(game) != "5432" else "1234")
    qtbot.waitUntil(lambda: not game.play.workers.game.busy)
    assert (game.match.moves, "computer is guessing" in game.message) == (1, True)
    assert not game.commands["give_up"].isEnabled()
    game.guess("67")
    assert (game.match.moves, game.row) == (2, "67__")


def test_two_teams_play_a_series_with_masked_secrets(game, spoken):
    game.set_up(
        "versus",
        sides=["<b>Reds</b>", "青"],
        teams=["Ann, Bo", ""],
        series="Best of 3",
        hints=False,
    )
    assert game.message.startswith("<b>Reds</b>, hide a code")
    game.guess("9898")
    assert game.message == "That has a repeat, and repeats are not allowed."
    game.click("9", "8", "7", "6", "Hide it", within=game.page.pad)
    game.type("5432")
    window = QAccessible.queryAccessibleInterface(game.window)
    exposed = all_that_is_exposed(window)
    game.press("Return")
    exposed += all_that_is_exposed(window) + " ".join(spoken)
    assert not any(text in exposed for text in ("9876", "9 8 7 6", "5432", "5 4 3 2"))
    assert [board.header.code for board in game.page.boards] == [None, None]
    assert not game.commands["hint"].isEnabled()

    assert game.message.startswith("Ann, for <b>Reds</b>: your turn")
    game.guess("0123", "0123")
    assert game.message.startswith("Bo, for")
    game.guess("5432")
    assert game.message.startswith("青: last turn")
    game.guess("1234")
    game.reopen()
    assert "<b>Reds</b> wins" in game.text()
    assert "In the lead: <b>Reds</b> (1 win)" in game.text()

    game.guess("", "5678", "1234")
    assert game.message.startswith("青: your turn")
    game.guess("0123", "1234")
    assert "Champion: <b>Reds</b>!" in game.text()
    game.reopen()
    assert game.match.way.name == "solo"


def test_a_party_with_the_computer_as_host(game):
    game.set_up("party", "Colours", party="Ann, Bo, Cy")
    game.miss()
    game.settle()
    game.reopen()
    assert game.message.startswith("Bo: your turn")
    game.guess(hidden(game))
    assert [row.who for row in game.page.board.view.history.rows[:3]] == ["Ann", "Bo", ""]
    assert "Bo wins" in game.text()
    game.press("Return")
    assert game.page.top_bar.banner.accessibleName() == "Bo's turn"
    game.press("Ctrl+N")
    assert game.question()


def test_the_evasive_host_can_be_cornered(game):
    game.set_up("evasive")
    game.guess("0123")
    game.reopen()
    game.settle()
    assert game.history == ["0123: 0 bulls, 1 cow"]
    while not game.match.over:
        game.hint()
        game.press("Return")
        game.settle()
    secret = parse_code(game.match.rules, game.history[-1][:4])
    assert "Cracked in" in game.text()
    assert all(score(secret, turn.guess) == turn.score for turn in game.match.board.turns)


def test_the_options_say_who_hides_the_code(game):
    game.set_up("computer", secret="I type")
    assert game.play.state.task is Task.HIDE
    game.set_up("party", party="Ann, Bo, Cy", host="Each")
    assert game.message.startswith("Ann, hide")


def test_a_refusal_never_quotes_a_masked_secret_and_qt_is_never_given_it(game, spoken):
    game.set_up("versus", "Words", sides=["Ann", "Bo"])
    field = game.page.pad.secret
    for secret in ("QXZV", "QQXZ", "QXZ7"):
        game.type(secret)
        assert QLineEdit.text(field) == "••••"
        game.press("Return", *["Backspace"] * 4)
        assert game.message.startswith("That ")
        assert not {"Q", "X", "Z", "7"} & set(game.message + spoken[-1])


def test_the_helper_does_not_celebrate_an_impossible_game(game):
    game.set_up("helper")
    for guess, given in (("0123", (0, 1)), ("4589", (4, 0))):
        game.guess(guess)
        give(game, *given)
    assert ("A score is wrong" in game.text(), "Cracked in" in game.text()) == (True, False)
