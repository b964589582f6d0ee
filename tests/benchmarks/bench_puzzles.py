"""Making puzzles of each grade, in the classic sizes and the largest."""

import random

from bullscows_qt.features.puzzles.making import make_puzzle
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.rules import parse_rules
from tests.benchmarks import tools

rng = random.Random(1)
for notations, count, budget in (
    (("numbers", "colours", "words"), 20, 1),
    (("numbers:10", "colours:7x10", "words:6"), 5, 5),
):
    for notation in notations:
        rules, wanted = parse_rules(notation), [*Difficulty] * count
        waits, made = zip(*(tools.timed(make_puzzle, rules, d, rng) for d in wanted), strict=True)
        assert [match.setup.origin.difficulty for match in made] == wanted
        tools.report(f"{notation}, slowest of {len(waits)} puzzles", max(waits), "s", budget)
