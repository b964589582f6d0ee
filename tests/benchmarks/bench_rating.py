"""How near the puzzle rating comes to the true level of simulated players, on real puzzles.

It also tries ways of using help and of skipping, none of which may beat honest play.
"""

import random
import statistics

from bullscows_qt.features.puzzles.rated_puzzles import puzzle_rating, puzzle_to_suit, steps_of
from bullscows_qt.features.puzzles.strength import Strength
from bullscows_qt.rules import parse_rules
from tests.benchmarks import tools
from tests.support.learners import HABITS, gain_from, settled

rng, rules = random.Random(1), parse_rules("numbers")
offered, slowest = {}, 0
for rating in range(400, 2201, 100):
    made = [tools.timed(puzzle_to_suit, rules, Strength(rating), rng) for _ in range(12)]
    offered[rating] = [puzzle_rating(puzzle.rules, steps_of(puzzle)) for _, puzzle in made]
    slowest = max(slowest, *(seconds for seconds, _ in made))
tools.report("slowest puzzle made to suit a rating", slowest, "s", 2)


def puzzle_for(strength, rng):
    return rng.choice(offered[min(offered, key=lambda rating: abs(rating - strength.rating))])


for level in (600, 900, 1200, 1500, 1800):
    errors = [settled(level, puzzle_for, 30, rng).rating - level for _ in range(400)]
    typical = statistics.median(map(abs, errors))
    tools.report(f"true level {level}: median error after 30 puzzles", typical, "points", 100)
    tools.report("  more than 200 out", sum(abs(e) > 200 for e in errors) / 4, "%", 10)
    for name, habit in HABITS.items():
        gain = gain_from(habit, level, puzzle_for, 200)
        tools.report(f"  {name}: lead over honest play", gain, "points", 0)
