"""Words at every shipped length: loading a list, a Hint and a review."""

import random
import time

from bullscows_qt.engine import hint
from bullscows_qt.engine.grader import grade_game
from bullscows_qt.rules import Rules, Turn, score
from bullscows_qt.word_lists.lists import REPEATS, SHIPPED
from tests.benchmarks import tools

GAMES = 2
SHIPPED_LENGTHS = range(3, 9)
rng = random.Random(1)
slowest = {}


def processor_time(work, *arguments):
    began = time.process_time()
    result = work(*arguments)
    return time.process_time() - began, result


def note(work, rules, seconds):
    slowest[work] = max(slowest.get(work, (0, "")), (seconds, str(rules)))


def load(name, length):
    rules = Rules.of_words(length, SHIPPED.named(name))
    rules.check(rules.random_code(rng))
    return rules


def play(rules, whose):
    """Half of the guesses are hints, and half are any accepted word."""
    secret, turns = rules.random_code(rng), []
    while not turns or turns[-1].guess != secret:
        seconds, found = processor_time(hint, rules, turns)
        note(f"Hint, {whose}", rules, seconds)
        guess = found.guess if rng.random() < 0.5 else rules.opened_up().random_code(rng)
        turns.append(Turn(guess, score(secret, guess)))
    rows = grade_game(rules, turns)
    note(f"All of a review's rows, {whose}", rules, processor_time(list, rows)[0])


hint(load("en", 3))  # This loads the engine.
for name in (language + twin for language in SHIPPED.names() for twin in ("", REPEATS)):
    for length in SHIPPED_LENGTHS:
        seconds, rules = processor_time(load, name, length)
        note("Loading a list's words of one length", rules, seconds)
        for _ in range(GAMES):
            play(rules, "computer's word")
        play(rules.opened_up(), "person's word")
for work, (seconds, notation) in slowest.items():
    tools.report(f"{work}, slowest ({notation})", 1000 * seconds, "ms", 300)
