"""Start-up, and the fair Hint in the two classic games."""

import random

from PySide6.QtTest import QTest

from bullscows_qt.game.starting import solo
from bullscows_qt.rules import parse_rules
from tests.benchmarks import tools

empty, plain, game = tools.start_seconds()
tools.report("start, empty window", 1000 * empty, "ms")
tools.report("start, one menu and one label", 1000 * plain, "ms")
tools.report("start, the game", 1000 * game, "ms")
tools.report("start, ratio", game / empty, "x", 2.1)
tools.report("measure numbers", tools.process_seconds("measure", "numbers"), "s", 1)

rng = random.Random(1)
with tools.open_window() as window:
    for rules in map(parse_rules, ("numbers", "colours")):
        waits = []
        for _ in range(40):
            window.play.chooser.start(solo(rules, rules.random_code(rng)))
            while not window.play.controller.state.view.over:
                waits.append(tools.timed_hint(window))
                window.play.reader.submit()
        tools.report(f"Hint in {rules}, p95", 1000 * tools.percentile(waits, 0.95), "ms", 50)
    tools.report("resident in play", tools.peak_megabytes(), "MB", 130)

    from bullscows_qt.engine import measure

    tools.settle(window, background=True)
    QTest.qWait(1500)  # For the last win's flourish.

    # One Hint is over too soon to time a gap, so the worker gives thousands in a row.
    with tools.timer_gaps() as gaps:
        for _ in range(4):
            window.play.workers.game.start(
                "busy", lambda p: measure(parse_rules("numbers"), progress=p), id
            )
            tools.settle(window)
    tools.report("5 ms timer's gap, p95", tools.percentile(gaps, 0.95), "ms", 20)
