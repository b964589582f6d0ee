"""The fair Hint in the largest games and in Words."""

import random

from bullscows_qt.game.starting import solo
from bullscows_qt.rules import parse_rules
from bullscows_qt.word_lists.lists import SHIPPED
from tests.benchmarks import tools

rng = random.Random(1)


def hints(window, notation, games):
    """Times a Hint at each turn of games that mix hints with random guesses."""
    rules, waits, controller = parse_rules(notation), [], window.play.controller
    for _ in range(games):
        window.play.chooser.start(solo(rules, rules.random_code(rng), None))
        while not controller.state.view.over:
            waits.append(tools.timed_hint(window))
            if rng.random() < 0.3:
                window.play.reader.type_text(rules.write(rules.random_code(rng)))
            window.play.reader.submit()
    return waits


with tools.open_window() as window:
    words = [f"words:{n}@{name}" for name in SHIPPED.names() for n in SHIPPED.named(name).lengths]
    waits = [wait for notation in words for wait in hints(window, notation, 3)]
    tools.report("Hint in Words, slowest", 1000 * max(waits), "ms", 100)
    for notation in ("numbers:10", "colours:7x10"):
        with tools.timer_gaps() as gaps:
            waits = hints(window, notation, 6)
        tools.report(f"Hint in {notation}, slowest", max(waits), "s", 2)
        tools.report("  5 ms timer's gap, p95", tools.percentile(gaps, 0.95), "ms", 20)
    tools.report("resident", tools.peak_megabytes(), "MB", 500)
