"""A riddle's clue may give only bulls, repeat a symbol, or be no word."""

import random

import pytest

from bullscows_qt.engine.deductions import certainties
from bullscows_qt.engine.explaining import explain
from bullscows_qt.engine.position import Position
from bullscows_qt.engine.space import code_at
from bullscows_qt.rules import parse_rules
from tests.support.known import every_code
from tests.support.reasoning import is_sound
from tests.support.riddles import loose_clues

SIZES = ["numbers:3", "numbers:3+repeats", "colours:3x4", "colours:4x5+distinct", "words:3"]


@pytest.mark.parametrize("notation", SIZES)
def test_the_codes_that_are_left_are_those_that_fit_each_clue(notation):
    rules, rng = parse_rules(notation), random.Random(1)
    for _ in range(10):
        clues = loose_clues(rules, rng)
        position = Position.of(rules, clues)
        fit = {code for code in every_code(rules) if all(clue.fits(code) for clue in clues)}
        assert {code_at(position.codes, index) for index in range(position.count)} == fit


@pytest.mark.parametrize("notation", SIZES)
def test_each_step_follows_and_all_that_is_certain_is_told(notation):
    rules, rng = parse_rules(notation), random.Random(2)
    for _ in range(25):
        clues = loose_clues(rules, rng)
        steps = list(explain(rules, clues))
        assert all(is_sound(rules, clues, step) for step in steps)
        assert set(certainties(rules, clues)) <= {fact for step in steps for fact in step.facts}
