"""Perfect hints along seeded games, and how quickly the search stops."""

import itertools
import random
import time

from bullscows_qt.engine import Strategy, hint
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import Turn, parse_rules, score
from tests.benchmarks import tools

rng = random.Random(1)
waits, proven = [], 0
for game in range(1000):
    rules = parse_rules("colours" if game % 2 else "numbers")
    secret, turns = rules.random_code(rng), []
    while len(turns) < 10 and not (turns and turns[-1].guess == secret):
        seconds, found = tools.timed(hint, rules, turns, Strategy.PERFECT)
        waits.append(seconds)
        proven += found.exact and seconds <= 2
        guess = found.guess if rng.random() < 0.5 else rules.random_code(rng)
        turns.append(Turn(guess, score(secret, guess)))
tools.report(
    f"perfect hint, p95 of {len(waits):,}", 1000 * tools.percentile(waits, 0.95), "ms", 200
)
tools.report("not proven within 2 s", 100 * (1 - proven / len(waits)), "%", 1)

HARD = [
    ("numbers", "4507", ["0123", "1023", "3210"]),
    ("words:6", "PLANET", []),
    ("numbers:5", "01234", ["56789", "01567"]),
]
with tools.open_window() as window:
    window.play.preferences.set(strategy=Strategy(Strategy.PERFECT))
    for notation, secret, guesses in HARD:
        rules = parse_rules(notation)
        window.play.chooser.start(solo(rules, rules.read(secret)))
        for guess in guesses:
            window.play.reader.type_text(guess)
            window.play.reader.submit()
        tools.timed_hint(window)
        calls = []
        turns = window.play.controller.state.view.board.turns
        hint(
            rules,
            turns,
            Strategy.PERFECT,
            progress=lambda _, calls=calls: calls.append(time.perf_counter()),
        )
        longest = max(b - a for a, b in itertools.pairwise(calls))
        tools.report(f"longest wait to cancel in {notation}", 1000 * longest, "ms", 100)
    tools.report("resident with perfect hints", tools.peak_megabytes(), "MB", 300)
