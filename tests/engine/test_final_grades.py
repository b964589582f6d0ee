"""A grade depends on the position and the guess, and on nothing else."""

import itertools
import os
import subprocess
import sys
import time
from hashlib import sha256

import numpy as np
import pytest

from bullscows_qt.engine.grader import Grader, grade_game
from bullscows_qt.engine.search import typical_totals
from bullscows_qt.rules import Rules, Turn, parse_rules, score
from bullscows_qt.word_lists.lists import SHIPPED

# In each game but the classic one, some searches finish and others are cut short.
GAMES = {
    "numbers": "1234 5678 1357 2173 3172",
    "numbers:3": "123 456 147 825 790 970",
    "words": "COIN SALT DUSK TEAM HARE OATH",
    "words:3": "CAT DOG PIN HUM BUS RUB",
    "numbers:6": "123456 345678 902143 570291 819025 098215 980152",
    "colours:6x8": "RRYYGG BBPPWW RYGBPW GRWWOB WGROBB OWGRBB",
}
DIGESTS = {
    "numbers": "7f70b6440544",
    "numbers:3": "09714e839e78",
    "words": "c1f2cdf1babb",
    "words:3": "bd606acc1d0f",
    "numbers:6": "e80fb163e8fa",
    "colours:6x8": "bc10fed5a0e4",
}
"""These were worked out on one computer. A change to the search's steps changes them."""


def game(notation):
    rules = parse_rules(notation)
    if rules.words:
        rules = Rules.of_words(rules.length, SHIPPED.in_folder("en-2"))
    guesses = list(map(rules.read, GAMES[notation].split()))
    return rules, tuple(Turn(guess, score(guesses[-1], guess)) for guess in guesses)


def digest(name):
    rows = [(g.best, g.cost, g.cause, *rest) for g, *rest in grade_game(*game(name))]
    return sha256(repr(rows).encode()).hexdigest()[:12]


@pytest.mark.parametrize("notation", GAMES)
def test_grades_are_the_same_on_a_slow_computer(notation, monkeypatch):
    for clock in ("thread_time", "process_time", "monotonic", "perf_counter"):
        monkeypatch.setattr(time, clock, itertools.count(0, 60).__next__)
    assert digest(notation) == DIGESTS[notation]


def test_grades_are_the_same_without_this_processors_vector_instructions():
    features = np.show_config("dicts")["SIMD Extensions"].get("found", [])
    environment = os.environ | {"NPY_DISABLE_CPU_FEATURES": " ".join(features)}
    script = f"from {__name__} import *; print(*map(digest, GAMES))"
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.split() == list(DIGESTS.values())


def test_the_last_bit_of_a_logarithm_changes_no_ranking(monkeypatch):
    sizes, log = np.arange(2500), np.log
    usual = typical_totals(sizes)
    monkeypatch.setattr(np, "log", lambda values: np.nextafter(log(values), np.inf))
    assert (typical_totals(sizes) == usual).all()


@pytest.mark.parametrize("notation", GAMES)
def test_what_was_graded_before_changes_no_grade(notation):
    (rules, turns), used = game(notation), Grader()
    questions = [(rules, turns[:row], turn.guess) for row, turn in enumerate(turns)]
    fresh = [Grader().grade(*question) for question in questions]
    assert {grade.exact for grade in fresh} == {True, notation == "numbers"}
    used.grade(*game("words:3"), None)
    used.grade(rules, turns[:-1], None, quick=False)
    for row in reversed(range(len(turns))):
        used.grade(rules, turns[:row], turns[-1].guess)
    assert [used.grade(*question) for question in questions] == fresh
    assert [row.grade for row in grade_game(rules, turns)] == fresh


def test_a_search_gets_no_head_start_from_the_one_before():
    """With one, a search that had run out of steps could finish when it was asked again."""
    (rules, turns), grader, first, second = game("numbers:3"), Grader(), [], []
    grader.grade(rules, turns[:1], None)
    for steps in (first, second):
        grader.grade(rules, turns[:1], rules.read("145"), progress=steps.append)
    assert len(first) == len(second) > 20
