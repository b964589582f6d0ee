"""Every cause that a review gives is true, by plain counting over seeded games."""

import random
from collections import Counter

import pytest

from bullscows_qt.engine.grader import Grader, grade_game
from bullscows_qt.rules import Refusal, Score, Turn, parse_rules, score
from bullscows_qt.rules.verdicts import Cause, Verdict
from tests.support.known import every_code
from tests.support.oracles import average_starting_with, cached_score, perfect_average

MERITS = {
    Cause.ANY_OPENING,
    Cause.FOUND_LAST_CODE,
    Cause.TELLS_ALL_APART,
    Cause.BEST_TEST,
    Cause.BEST,
}


def positions(rules, games, grader, quick=True):
    """Each grade with its earlier turns and the codes that fit them. Play is of mixed quality."""
    rng = random.Random(1)
    for _ in range(games):
        secret, turns, codes = rules.random_code(rng), (), every_code(rules)
        while len(turns) < 7 and not (turns and turns[-1].guess == secret):
            best = grader.grade(rules, turns, None, quick).best
            guesses = [best, rng.choice(codes), *[rules.opened_up().random_code(rng)] * 2]
            if turns and not rules.words:
                guesses.append(tuple(rng.sample(turns[-1].guess, rules.length)))
            guess = rng.choice(guesses)
            yield grader.grade(rules, turns, guess, quick), turns, codes
            turns += (Turn(guess, score(secret, guess)),)
            codes = [code for code in codes if cached_score(code, guess) == turns[-1].score]


def is_true(grade, turns, codes):
    guess, best = grade.guess, grade.best
    mine, better = (Counter(cached_score(code, g) for code in codes) for g in (guess, best))
    assert (grade.split, grade.best_split) == (mine, better)
    wrong = [row for row, turn in enumerate(turns) if score(guess, turn.guess) != turn.score]
    assert grade.contradicts == min(wrong, default=None)
    assert (grade.cause in MERITS) == (grade.verdict is Verdict.PERFECT)
    used = {symbol for code in codes for symbol in code}
    out = [symbol for symbol in guess if symbol not in used]
    bulls = [symbol for i, symbol in enumerate(guess) if all(code[i] == symbol for code in codes)]
    coarser = len(mine) < len(better) or max(mine.values()) > max(better.values())
    return {
        Cause.ANY_OPENING: not turns and mine == better,
        Cause.FOUND_LAST_CODE: codes == [guess],
        Cause.TELLS_ALL_APART: set(mine.values()) == {1},
        Cause.BEST_TEST: guess not in codes,
        Cause.BEST: guess in codes,
        Cause.MISSED_LAST_CODE: codes == [best] != [guess],
        Cause.SCORE_KNOWN: len(mine) == 1 < len(codes),
        Cause.CANNOT_WIN: guess not in codes and best in codes,
        Cause.KNOWN_OUT: coarser and set(grade.symbols) == set(out) != set(),
        Cause.KNOWN_PLACE: coarser and set(grade.symbols) == set(bulls) != set(),
        Cause.KNOWN_TOTAL: coarser and len({sum(each) for each in mine}) == 1,
        Cause.FEW_SCORES: len(mine) < len(better),
        Cause.BIG_GROUP: max(mine.values()) > max(better.values()),
        Cause.SLOWER_FINISH: len(mine) >= len(better) and grade.cost > 0,
    }[grade.cause]


def test_every_cause_is_true():
    seen, grader = set(), Grader()
    for notation, games in (("numbers:3", 12), ("colours:3x5", 30), ("numbers", 3), ("words", 1)):
        for grade, turns, codes in positions(parse_rules(notation), games, grader):
            assert is_true(grade, turns, codes), (notation, turns, grade)
            seen.add(grade.cause)
    assert seen == set(Cause)


def test_a_cost_is_that_of_plain_search():
    rules = parse_rules("colours:3x3")
    for grade, _, codes in positions(rules, 6, Grader(), quick=False):
        least = perfect_average(rules, tuple(codes))
        played = average_starting_with(rules, tuple(codes), grade.guess)
        assert (grade.expected, grade.cost) == pytest.approx((least, played - least))


def test_grading_guess_by_guess_agrees_with_grading_the_whole_game():
    rules, grader, secret = parse_rules("numbers"), Grader(), (3, 1, 7, 2)
    turns = tuple(Turn(g, score(secret, g)) for g in ((1, 2, 3, 4), (5, 6, 7, 8), secret))
    grades = [grader.grade(rules, turns[:n], turn.guess) for n, turn in enumerate(turns)]
    assert [turn.grade for turn in grade_game(rules, turns)] == grades


def test_scores_that_conflict_are_refused():
    turns = (Turn((1, 2, 3, 4), Score(0, 0)), Turn((4, 3, 2, 1), Score(1, 0)))
    with pytest.raises(Refusal):
        Grader().grade(parse_rules("numbers"), turns, None)
