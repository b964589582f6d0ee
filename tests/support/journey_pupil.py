"""Answers the journey's questions and plays its games, by keys."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bullscows_qt.engine import Strategy, hint
from bullscows_qt.features.coach.questions import (
    MarkQuestion,
    PickQuestion,
    ScoreQuestion,
    SolveQuestion,
)
from bullscows_qt.features.journey.lessons import BY_ID
from bullscows_qt.game.match import Phase
from bullscows_qt.rules import score
from bullscows_qt.text.language import tr


def open_step(game, lesson_id):
    """Follow the signposts to its field, and click it."""
    farm = game.go_to("journey").farm
    index = farm.index_of(BY_ID[lesson_id])
    while farm.visualRect(index).isEmpty():
        game.click(farm.later if index.row() > farm.currentIndex().row() else farm.earlier)
    QTest.mouseClick(farm.viewport(), Qt.LeftButton, pos=farm.visualRect(index).center())
    game.settle()
    return game.window.page


def keys_for(question, right=True):
    rules = question.rules
    match question:
        case ScoreQuestion(bulls_only=True):
            bulls = score(question.secret, question.guess).bulls
            return str(bulls if right else int(not bulls))
        case ScoreQuestion():
            bulls, cows = score(question.secret, question.guess)
            return f"{bulls}{cows if right else int(not cows)}"
        case MarkQuestion():
            marks = question.answer if right else [min(question.choices - question.answer)]
            return rules.write(tuple(marks))
        case PickQuestion():
            return "abc"[question.options.index(question.answer) - (not right)]
        case SolveQuestion() if right:
            return rules.write(question.answer)
    return rules.write(question.answer.guess if right else question.turns[0].guess)


def answer(game, right=True):
    """Answer the question on show, and say whether the coach found it right."""
    game.settle()
    page = game.window.page
    game.guess(keys_for(page.current.question, right))
    game.settle()
    page.main.waiting.stop()
    return was_right(game)


def was_right(game):
    said = game.text(game.window.page.coach)
    return tr("Right!") in said or tr("Right! Three stars.") in said


def play_perfectly(game):
    """To the end of the game on the board."""
    while not game.match.over:
        match = game.match
        if match.phase is Phase.HIDE:
            code = match.rules.random_code()
        else:
            code = hint(*match.clues(match.seat_here.board), Strategy.PERFECT).guess
        game.guess(match.rules.write(code))
        game.settle()
