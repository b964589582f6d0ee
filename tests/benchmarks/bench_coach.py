"""Reviews, over seeded games that mix good and random guesses."""

import random

from bullscows_qt.engine import hint, review
from bullscows_qt.rules import Turn, parse_rules, score
from tests.benchmarks import tools

rng = random.Random(1)
reviews = []
for game in range(400):
    rules = parse_rules("colours" if game % 2 else "numbers")
    secret, turns = rules.random_code(rng), []
    while len(turns) < 10 and not (turns and turns[-1].guess == secret):
        guess = hint(rules, turns).guess if rng.random() < 0.5 else rules.random_code(rng)
        turns.append(Turn(guess, score(secret, guess)))
    seconds, rows = tools.timed(list, review(rules, turns))
    reviews.append(seconds if all(row.exact for row in rows) else float("inf"))
tools.report("exact review, p95", tools.percentile(reviews, 0.95), "s", 1)
tools.report("exact review, slowest", max(reviews), "s")
