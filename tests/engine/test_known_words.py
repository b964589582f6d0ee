"""A game of Words is judged, and better guesses are suggested, only by words that people know."""

import random

import pytest

from bullscows_qt.engine import review
from bullscows_qt.engine.grader import Grader, grade_game
from bullscows_qt.rules import Refusal, Rules, Score, Turn, parse_rules, score
from bullscows_qt.rules.verdicts import Verdict
from bullscows_qt.word_lists.lists import SHIPPED

WORDS = Rules.of_words(4, SHIPPED.in_folder("en-2"))
DAILY = Rules.of_words(4, SHIPPED.in_folder("en-1"))


def played(rules, secret, guesses):
    return tuple(Turn(g, score(rules.read(secret), g)) for g in map(rules.read, guesses.split()))


def left(rules, grade):
    return " ".join(map(rules.write, grade.codes))


def test_daily_word_364_is_not_judged_by_yowl():
    *_, fowl, foul = grade_game(DAILY, played(DAILY, "FOUL", "TALE CORN DISH GOAT FOWL FOUL"))
    assert "YOWL" in DAILY.secret_words
    assert left(DAILY, fowl.grade) == "BOWL FOUL FOWL POEM"  # The player knows FOWL.
    assert (left(DAILY, foul.grade), foul.grade.verdict) == ("BOWL FOUL", Verdict.PERFECT)


@pytest.mark.parametrize(
    "rules", [WORDS, DAILY, WORDS.opened_up(), parse_rules("words@de")], ids=str
)
def test_no_rare_word_is_counted_or_suggested(rules):
    judge = WORDS.words if rules.words.name == "en" else rules.words
    rng, familiar = random.Random(1), judge.sorted_secrets[4]
    never_hidden = sorted(rules.words.accepted[4] - rules.secret_words) or familiar
    for _ in range(2):
        guesses = [rng.choice(never_hidden), *rng.sample(familiar, 3)]
        turns = played(rules, guesses[-1], " ".join(guesses))
        fitting = list(map(rules.read, familiar))
        for turn, row in zip(turns, grade_game(rules, turns), strict=True):
            assert row.grade.before == len(fitting)
            assert row.grade.best == turn.guess or rules.write(row.grade.best) in familiar
            assert row.grade.cost >= 0
            fitting = [code for code in fitting if score(code, turn.guess) == turn.score]


def test_a_rare_guess_that_beats_every_familiar_one_costs_nothing():
    turns, grader = played(WORDS, "SINK", "ALSO SANE LEFT"), Grader()
    best = grader.grade(WORDS, turns, None)
    rare = map(WORDS.read, sorted(WORDS.words.accepted[4] - WORDS.secret_words))
    finest = max(rare, key=lambda word: len({score(code, word) for code in best.codes}))
    grade = grader.grade(WORDS, turns, finest)
    assert grade.saves_over(best) > 0
    assert (grade.best, grade.cost, grade.exact) == (finest, 0, True)


@pytest.mark.parametrize("last", ["YOWL", "BOWL"])
def test_a_game_with_a_rare_code_is_judged_to_its_end(last):
    turns = played(DAILY, "YOWL", f"TALE CORN DISH GOAT FOUL {last}")
    rows = list(review(DAILY, turns))
    assert [row.after for row in rows] == [*(row.before for row in rows[1:]), 1]


def test_scores_that_no_word_fits_are_still_refused():
    turns = (*played(WORDS, "HEAT", "HATE"), Turn(WORDS.read("HEAT"), Score(0, 0)))
    with pytest.raises(Refusal):
        list(grade_game(WORDS, turns))
