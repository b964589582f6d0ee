"""How long the computer takes over a move."""

import random

from bullscows_qt.game.computer import computer_guess
from bullscows_qt.game.players import Level
from bullscows_qt.rules import Turn, parse_rules, score
from tests.benchmarks import tools

rng = random.Random(1)
for level in Level:
    waits = []
    for game in range(400):
        rules = parse_rules("colours" if game % 2 else "numbers")
        secret, turns = rules.random_code(rng), []
        while not turns or turns[-1].guess != secret:
            seconds, guess = tools.timed(computer_guess, rules, turns, level, game)
            waits.append(seconds)
            turns.append(Turn(guess, score(secret, guess)))
    tools.report(f"{level} move, slowest of {len(waits):,}", 1000 * max(waits), "ms", 200)
