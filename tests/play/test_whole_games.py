"""Whole games are played through `Play`, with no window and no Qt."""

import subprocess
import sys

from bullscows_qt.features.coach.coach import Coach
from bullscows_qt.features.journey.lesson_run import LessonRun
from bullscows_qt.features.journey.lessons import BY_ID
from bullscows_qt.features.journey.occasion import Journey
from bullscows_qt.game.match import Outcome
from bullscows_qt.game.players import Level
from bullscows_qt.game.standing import Category
from bullscows_qt.game.way import Help
from bullscows_qt.play.state import Task
from bullscows_qt.rules import Reason, Score, score
from tests.support.friends import terms
from tests.support.known import NUMBERS, fitting
from tests.support.matches import MISSES, OTHER, SECRET, alone, code
from tests.support.person import meet

_RUN_WITHOUT_QT = """
import sys, pytest
status = pytest.main(sys.argv[1:])
loaded = [name for name in sys.modules if name.startswith(("PySide6", "shiboken6"))]
sys.exit(f"Qt was loaded: {loaded}" if loaded else status)
"""


def scores(board):
    return [turn.score for turn in board.turns]


def test_a_solo_game_with_a_nudge_and_a_hint(ann):
    coach, advice = ann.play.part(Coach), []
    coach.advised.connect(advice.append)
    ann.start(alone())
    ann.enter("1123", "3568")
    assert ann.refusals == [Reason.REPEATED_DIGIT]
    assert (scores(ann.view.board), ann.view.board.secret) == ([Score(0, 0)], None)
    assert ann.play.count.fitting == 6 * 5 * 4 * 3

    coach.climb()
    ann.settle()
    while advice[-1].offer[0] != "Mark them":
        advice[-1].offer[1]()
    advice[-1].offer[1]()
    out = {fact.symbol for fact in ann.shown.notes.facts if not fact.present}
    assert out == set(code("3568"))

    coach.hint()
    ann.settle()
    assert advice[-1].title == "Hint"
    assert ann.shown.draft.symbols in fitting(*ann.shown.clues)
    ann.play.reader.submit()
    ann.settle()
    if not ann.view.over:
        ann.enter(SECRET)
    assert ann.view.outcome is Outcome.WON
    assert {taken.kind for taken in ann.view.helps} == {Help.NUDGE, Help.HINT}

    ann.restart()
    assert (ann.figures(Category.ASSISTED).won, ann.figures(Category.UNAIDED).won) == (1, 0)


def test_a_duel_against_a_rival(ann):
    ann.play.chooser.duel(Level.FAIR)
    ann.settle()
    ann.enter(SECRET)
    misses = (miss for miss in MISSES if code(miss) != ann.match.boards[0].secret)
    while not ann.view.over:
        ann.enter(next(misses, None) or OTHER)
        assert ann.shown.task is Task.WAIT, "the rival pauses before each guess"
        ann.clock.advance(ann.play.computer.pause.seconds)
        ann.settle()
    own, rivals = ann.view.boards
    assert len(own.turns) == len(rivals.turns)
    for row, turn in enumerate(rivals.turns):
        assert turn.guess in fitting(NUMBERS, rivals.turns[:row])
        assert turn.score == score(code(SECRET), turn.guess)
    assert (rivals.turns[-1].guess, ann.view.winners) == (code(SECRET), (1,))

    ann.restart()
    assert ann.league()[Level.FAIR].duels == (1, 0, 0)


def test_a_round_of_questions_and_then_a_lessons_game(ann):
    journey, runs = ann.play.part(Journey), []
    journey.questions_wanted.connect(lambda lesson: runs.append(LessonRun(ann.play, lesson)))
    journey.open(BY_ID["cows"])
    (run,) = runs
    stars = []
    for knows in (True, False, True, True, True):
        assert not run.is_done
        question = run.question()
        answer = score(question.secret, question.guess) if knows else Score(2, 0)
        run.record_answer(question, question.accepts(answer))
        stars.append(journey.record.stars["cows"])
    assert (stars, run.is_done) == ([1, 1, 1, 2, 3], True)

    journey.go_on_from(BY_ID["cows"])
    ann.settle()
    assert (ann.play.occasion, ann.view.moves) == (journey, 1)
    ann.enter(ann.match.board.secret)
    earned = ann.play.judge.now.stars
    assert earned >= 1
    ann.play.occasion.go_on()
    ann.settle()
    assert runs[-1].question().rules.length == 3, "the tutorial leads on to the next size"
    assert (ann.view.rules, ann.view.setup.origin.lesson) == (NUMBERS, "")

    ann.restart()
    assert ann.play.part(Journey).record.stars == {"cows": 3, "first-code": earned}
    assert not ann.play.preferences.now.offer_tutorial


def test_a_live_duel_through_the_relay(relay, ann, bo):
    def both(task):
        ann.clock.until(lambda: ann.shown.task is bo.shown.task is task)

    meet(ann, bo, terms())
    ann.enter(SECRET)
    bo.enter(OTHER)
    both(Task.GUESS)
    ann.enter("9012")
    bo.enter("1234")
    ann.clock.until(lambda: all(b.turns for each in (ann, bo) for b in each.view.boards))
    assert [scores(board) for board in ann.view.boards] == [[Score(2, 0)], [Score(1, 2)]]
    assert ann.match.boards[0].secret is bo.match.boards[0].secret is None

    both(Task.GUESS)
    ann.enter(OTHER)
    bo.enter("5678")
    both(Task.DONE)
    ann.clock.until(lambda: ann.match.boards[0].secret and bo.match.boards[0].secret)
    for each in (ann, bo):
        each.play.controller.show_code()
    assert (ann.view.winners, bo.view.winners) == ((0,), (1,))
    assert (bo.view.boards[0].secret, ann.view.foul, bo.view.foul) == (code(SECRET), None, None)
    for each in (ann, bo):
        each.restart()
        assert {name: line.duels for name, line in each.league().items()} == {
            "Ann": (1, 0, 0),
            "Bo": (0, 0, 1),
        }


def test_all_of_this_runs_in_a_process_that_never_loads_qt(tmp_path):
    # Without its plug-in, pytest would object to the settings for Qt.
    options = ["-p", "no:pytest-qt", "-W", "ignore::pytest.PytestConfigWarning", "-q"]
    options += ["-p", "no:cacheprovider", "--basetemp", tmp_path / "inner"]
    command = [sys.executable, "-c", _RUN_WITHOUT_QT, __file__, "-k", "not never_loads", *options]
    ran = subprocess.run(command, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert "4 passed" in ran.stdout
