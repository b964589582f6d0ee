"""Every question of the journey, against brute force and the reasoner."""

from itertools import pairwise

import pytest

from bullscows_qt.engine.reasoning.claims import Known
from bullscows_qt.engine.reasoning.steps import Pattern, Step, Technique
from bullscows_qt.engine.reasoning.sums import Clues
from bullscows_qt.engine.reasoning.techniques import PAIRS
from bullscows_qt.features.coach.questions import is_good
from bullscows_qt.features.journey.lesson_run import PRACTICE, set_question
from bullscows_qt.features.journey.lessons import (
    CHAPTERS,
    LESSONS,
    TOP_OF_LADDER,
    WORD_LISTS,
    Activity,
    is_finished,
    next_lesson,
)
from bullscows_qt.features.journey.positions import stored_questions
from bullscows_qt.features.puzzles.grades import grade
from bullscows_qt.rules import score
from bullscows_qt.rules.verdicts import Cause
from tests.support.known import every_code

RELEASED_IDS = """bulls cows first-code both-animals could-it-be three-pegs nothing all-found
    what-is-left used-up check-every-row three-digits no-bulls last-place last-symbol no-place
    no-cows easy-puzzle count-up count-short change-one change-a-place medium-puzzle four-digits
    repeats-in-a-guess repeats-in-the-code count-repeats check-repeats repeats-puzzle four-pegs
    score-a-word letters-left change-a-letter check-a-word real-words four-letters what-if
    what-if-not ask-something-new many-scores give-it-a-chance a-pure-test hard-puzzle
    your-own-guess beat-beginner beat-careful beat-fair beat-perfect"""


def each_lesson(*activities):
    chosen = [lesson for lesson in LESSONS if lesson.activity in activities]
    return pytest.mark.parametrize("lesson", chosen, ids=lambda lesson: lesson.id)


def questions(lesson):
    for rules in dict.fromkeys(map(lesson.rules, WORD_LISTS)):
        stored = stored_questions(lesson, rules)
        assert len(set(stored)) >= 8
        yield from (set_question(lesson, rules, each) for each in stored)


def fitting(question):
    codes = every_code(question.rules)
    for guess, given in question.turns:
        codes = [code for code in codes if score(code, guess) == given]
    return codes


def known_without(question, technique):
    """All that the techniques up to this one find from the rows and the marks, leaving it out."""
    clues, order = Clues(question.rules, question.turns), list(Technique)
    known, before = clues.table.knowing(list(question.given.facts)), Known(-1, -1)
    while known != before:
        before = known
        for finder in PAIRS:
            for found in finder(clues, before):
                if order.index(Step(found.pattern, (), (), (), ()).technique) < order.index(
                    technique
                ):
                    known = clues.table.learn(known, found.yes, found.no)
    return set(clues.table.new_facts(Known(), known))


def test_there_are_nine_chapters_and_no_released_id_is_lost():
    assert len(CHAPTERS) == 9
    assert len({lesson.id for lesson in LESSONS}) == len(LESSONS) >= 48
    assert set(RELEASED_IDS.split()) <= {lesson.id for lesson in LESSONS}


def test_each_game_of_the_ladder_has_at_most_five_times_the_codes_of_the_last():
    codes = [each.rules("en").count for each in LESSONS[: TOP_OF_LADDER.number] if each.is_game]
    assert (codes[0], codes[-1]) == (6, 5040)
    assert all(smaller < larger <= 5 * smaller for smaller, larger in pairwise(codes))


@pytest.mark.parametrize("chapters", range(1, 9))
def test_chapters_finished_in_an_earlier_release_stay_finished(chapters):
    """Those releases had eight chapters of six steps."""
    stars = dict.fromkeys(RELEASED_IDS.split()[: 6 * chapters], 1)
    released = [name for name in CHAPTERS if name != "garden"]
    assert [name for name in CHAPTERS if is_finished(name, stars)] == released[:chapters]
    if 1 < chapters < 8:
        assert next_lesson(stars) is CHAPTERS[released[chapters]][0]


def test_each_technique_is_practised_by_a_lesson_that_needs_it():
    assert set(PRACTICE) == set(Technique)
    for technique, lesson in PRACTICE.items():
        assert not lesson.is_game
        if lesson.activity is Activity.MARK:
            assert next(questions(lesson)).step.technique is technique


def test_every_technique_that_a_person_can_use_is_taught():
    marked = [lesson for lesson in LESSONS if lesson.activity is Activity.MARK]
    taught = {Step(Pattern[lesson.needs], (), (), (), ()).technique for lesson in marked}
    taught |= {lesson.needs for lesson in LESSONS}
    assert set(Technique) - taught == {Technique.EVERY_CODE}


@each_lesson(Activity.MARK)
def test_the_marks_are_just_what_is_certain_and_need_the_technique(lesson):
    for question in questions(lesson):
        codes = fitting(question)
        assert all(fact.holds(code) for fact in question.given.facts for code in codes)
        certain = {s for s in question.choices if all(map(question.fact(s).holds, codes))}
        assert question.answer == certain != question.choices
        for symbol, code in question.counterexamples.items():
            assert code in codes
            assert not question.fact(symbol).holds(code)
        assert question.step.pattern is Pattern[lesson.needs]
        easier = known_without(question, question.step.technique)
        assert not set(map(question.fact, question.answer)) <= easier


@each_lesson(Activity.SOLVE)
def test_one_code_fits_and_has_the_grade(lesson):
    for question in questions(lesson):
        assert fitting(question) == [question.answer]
        if lesson.needs == "word list":
            assert Technique.WORD_LIST in {step.technique for step in question.steps}
        elif lesson.needs == "repeats":
            assert len(set(question.answer)) < len(question.answer)
        else:
            assert grade(question.rules, question.turns) == lesson.needs


@each_lesson(Activity.PICK_CODE)
def test_just_one_option_fits(lesson):
    for question in questions(lesson):
        assert set(question.options) & set(fitting(question)) == {question.answer}


@each_lesson(Activity.PICK_GUESS)
def test_the_best_guess_is_proven_and_the_others_fail_by_the_lesson(lesson):
    for question in questions(lesson):
        others = dict(question.grades)
        best = others.pop(question.answer)
        assert (best.exact, best.cost) == (True, pytest.approx(0))
        assert not any(map(is_good, others.values()))
        causes = {each.cause for each in others.values()}
        assert {Cause[lesson.needs]} in (causes, {best.cause})


@pytest.mark.parametrize(
    ("stars", "upcoming"),
    [
        ({}, "bulls"),
        ({"bulls": 1, "cows": 3}, "first-code"),
        ({"bulls": 3, "count-up": 2}, "count-short"),
        ({"bulls": 3, "beat-perfect": 2}, "cows"),
        ({**{lesson.id: 3 for lesson in LESSONS}, "no-cows": 2, "gone": 1}, "no-cows"),
    ],
)
def test_the_next_step_follows_the_furthest(stars, upcoming):
    assert next_lesson(stars).id == upcoming


def test_the_step_on_no_place_left_does_not_give_its_answer_away():
    (lesson,) = (each for each in LESSONS if each.id == "no-place")
    for question in questions(lesson):
        assert question.answer.isdisjoint(fact.symbol for fact in question.given.facts)
