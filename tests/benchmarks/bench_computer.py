"""How long the computer takes over a move, in duels against the Fair level."""

import random
import time

from bullscows_qt.game.players import Level
from bullscows_qt.play.chase import Chase
from bullscows_qt.play.computer import computer_guess
from bullscows_qt.rules import Turn, parse_rules, score
from tests.benchmarks import tools

rng = random.Random(1)
for level in Level:
    waits, work = [], []
    for game in range(400):
        rules = parse_rules("colours" if game % 2 else "numbers")
        secret, turns, own_secret, others = rules.random_code(rng), [], rules.random_code(rng), []
        spare = game // 2 % 2
        while not turns or turns[-1].guess != secret:
            if len(others) < len(turns) + spare and own_secret not in (t.guess for t in others):
                guess = computer_guess(rules, others, Level.FAIR, game)
                others.append(Turn(guess, score(own_secret, guess)))
            chase, began = Chase(rules, tuple(others), spare, None), time.thread_time()
            seconds, guess = tools.timed(computer_guess, rules, turns, level, game, chase=chase)
            waits.append(seconds)
            work.append(time.thread_time() - began)
            turns.append(Turn(guess, score(secret, guess)))
    tools.report(f"{level} move, slowest of {len(waits):,}", 1000 * max(waits), "ms", 200)
    tools.report(f"{level} move, most processor time", 1000 * max(work), "ms")
