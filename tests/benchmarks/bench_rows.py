"""How soon the rows answer: from the key that fills the row to the picture, at 1920 by 1080."""

import random

from PySide6.QtCore import QCoreApplication
from PySide6.QtTest import QTest

from bullscows_qt.game.moves import Guess, apply_move
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import parse_rules
from bullscows_qt.rules.facts import Fact
from tests.benchmarks import tools

rng = random.Random(1)


def press(window, characters):
    QTest.keyClicks(window.board_page.board.entry, characters)
    QCoreApplication.processEvents()


def times_to_answer(window, rules, rows):
    match = solo(rules, rules.random_code(rng), rows + 1)
    while len(match.board.turns) < rows:
        guess = rules.random_code(rng)
        if guess not in (match.board.secret, *(turn.guess for turn in match.board.turns)):
            match = apply_move(match, Guess(guess))
    window.play.chooser.start(match)
    window.play.notebook.add(Fact(s, p, True) for p, s in enumerate(match.board.secret[:-1]))
    tools.settle(window, background=True)
    for _ in range(100):
        guess = rules.write(rules.random_code(rng))
        press(window, guess[:-1])
        yield 1000 * tools.timed(press, window, guess[-1])[0]
        assert all(row.check for row in window.board_page.board.view.history.rows[:rows])
        press(window, "\x1b")


with tools.open_window() as window:
    window.resize(1920, 1080)
    for notation, rows in (("numbers", 5), ("colours:7x10", 9), ("numbers:10", 29)):
        times = list(times_to_answer(window, parse_rules(notation), rows))
        tools.report(
            f"{rows} rows of {notation} answer, p95", tools.percentile(times, 0.95), "ms", 16
        )
