"""The journey is played through `Play`."""

import pytest

from bullscows_qt.engine import Strategy, hint
from bullscows_qt.features.coach.coach import Coach, Rung
from bullscows_qt.features.coach.exercise_wording import question_text, reply_to
from bullscows_qt.features.coach.questions import (
    GuessQuestion,
    MarkQuestion,
    PickQuestion,
    ScoreQuestion,
)
from bullscows_qt.features.journey.lesson_run import LessonRun
from bullscows_qt.features.journey.lessons import BY_ID, CHAPTERS
from bullscows_qt.features.journey.occasion import Journey
from bullscows_qt.game.match import Phase
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Kind, score
from tests.support.known import every_code


def stars(person):
    return person.play.part(Journey).record.stars


def play_perfectly(person):
    while not (view := person.view).over:
        if view.phase is Phase.HIDE:
            person.enter(view.rules.random_code())
        else:
            person.enter(hint(*person.shown.clues, Strategy.PERFECT).guess)


def wrong_attempt(question):
    match question:
        case ScoreQuestion(answer=right):
            return right._replace(bulls=int(not right.bulls))
        case MarkQuestion():
            return frozenset([min(question.choices - question.answer)])
        case PickQuestion():
            return next(code for code in question.options if code != question.answer)
    return question.turns[0].guess


def answer(run, right=True):
    """Answer the next question, and say whether the coach found it right."""
    question = run.question()
    best = question.answer.guess if isinstance(question, GuessQuestion) else question.answer
    graded = question.graded(best if right else wrong_attempt(question), unwatched)
    assert question_text(question)
    assert reply_to(question, graded).text
    run.record_answer(question, accepted := question.accepts(graded))
    return accepted


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_every_step_can_earn_three_stars(ann, chapter):
    ann.play.preferences.set(motion=False)
    for lesson in CHAPTERS[chapter]:
        if lesson.is_game:
            ann.play.part(Journey).open(lesson)
            # A duel also takes luck, and a win at the first guess shows no reasoning.
            for _ in range(60):
                ann.settle()
                assert ann.view.setup.origin.lesson == lesson.id
                play_perfectly(ann)
                if stars(ann).get(lesson.id) == 3:
                    break
                ann.play.occasion.new_game()
        else:
            run = LessonRun(ann.play, lesson)
            assert (answer(run, right=False), lesson.id in stars(ann)) == (False, False)
            for earned in (1, 2, 3):
                assert answer(run)
                assert stars(ann)[lesson.id] == earned
            assert run.is_done
        assert stars(ann)[lesson.id] == 3, lesson.id


def test_a_wrong_answer_takes_no_star_away_but_guessing_earns_few(ann):
    run = LessonRun(ann.play, BY_ID["could-it-be"])
    for right in (True, True, False, True, False):
        answer(run, right)
    assert stars(ann) == {"could-it-be": 2}
    answer(LessonRun(ann.play, BY_ID["could-it-be"]))
    assert stars(ann) == {"could-it-be": 2}


def test_reopening_a_step_does_not_repeat_the_question_just_answered(ann):
    run = LessonRun(ann.play, BY_ID["could-it-be"])
    run.record_answer(shown := run.question(), False)
    ann.restart()
    assert LessonRun(ann.play, BY_ID["could-it-be"]).question() != shown


def test_a_lesson_game_is_carried_on_and_a_loss_offers_it_again(ann):
    ann.play.part(Journey).open(BY_ID["three-digits"])
    ann.miss()
    played = ann.match
    ann.play.chooser.choose_kind(Kind.COLOURS)
    ann.restart()
    ann.play.part(Journey).open(BY_ID["three-digits"])
    assert ann.match == played
    ann.give_up()
    assert ann.play.occasion.ending(ann.shown).next_step == "Try again"
    ann.go_on()
    assert (ann.view.setup.origin.lesson, ann.view.moves, stars(ann)) == ("three-digits", 0, {})


def misfit(person):
    rules, turns = person.shown.clues
    codes = (code for code in every_code(rules) if code not in (turn.guess for turn in turns))
    return next(c for c in codes if any(score(c, g) != given for g, given in turns))


@pytest.mark.parametrize(("misfits", "earned"), [(1, 3), (2, 2), (4, 1)])
def test_on_the_ladder_the_coach_is_free_but_breaking_rows_costs_stars(ann, misfits, earned):
    ann.play.part(Journey).open(BY_ID["look-and-reason"])
    ann.settle()
    assert [sum(turn.score) for turn in ann.view.board.turns] == [0, 2]
    ann.play.part(Coach).go_to(Rung.BUILD)
    ann.settle()
    assert ann.match.helps
    for _ in range(misfits):
        ann.enter(misfit(ann))
    ann.enter(ann.match.board.secret)
    assert stars(ann) == {"look-and-reason": earned}


@pytest.mark.parametrize(
    ("misfits", "why"),
    [(0, "You chose guesses that fit the rows."), (1, "All but one of your guesses fit the rows.")],
)
def test_a_quick_win_of_a_small_game_earns_three_stars_and_says_truly_why(ann, misfits, why):
    ann.play.part(Journey).open(BY_ID["three-pegs"])
    ann.settle()
    for _ in range(misfits):
        ann.enter(misfit(ann))
    ann.enter(ann.match.board.secret)
    assert stars(ann) == {"three-pegs": 3}
    assert ann.play.occasion.why_stars(ann.view, ann.play.judge.now.assessment) == why
