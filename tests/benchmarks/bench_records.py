"""Start-up and the statistics with many stored games, and the making of puzzles."""

import random
from contextlib import closing

from bullscows_qt.storage.matches import Saved, save_match

from bullscows_qt.game.puzzles import make_puzzle
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import Kind, parse_rules
from bullscows_qt.storage.database import connect, store_path
from tests.benchmarks import tools

rng, numbers = random.Random(1), parse_rules("numbers")
waits = [
    tools.timed(make_puzzle, parse_rules(kind), difficulty, rng)[0]
    for kind in Kind
    for difficulty in Difficulty
    for _ in range(100)
]
tools.report(f"puzzle, slowest of {len(waits)}", max(waits), "s", 1)


def store_games(count):
    """All under one set of rules, which is the worst case for its figures."""
    with closing(connect(store_path())) as connection:
        connection.execute("PRAGMA synchronous = OFF")
        for _ in range(count):
            match = solo(numbers, numbers.random_code(rng))
            for guess in {numbers.random_code(rng) for _ in range(rng.randrange(7))} - {
                match.board.secret
            }:
                match = match.play(guess)
            save_match(connection, Saved.new(match.play(match.board.secret)))


with tools.open_window() as window:
    stored = 0
    for games in (0, 10_000, 100_000):
        store_games(games - stored)
        stored = games
        empty, _, game = tools.start_seconds()
        tools.report(f"{games:,} games: start, against an empty window", game / empty, "x")
        seconds, _ = tools.timed(lambda: (window.commands.statistics.trigger(), window.grab()))
        tools.report(f"{games:,} games: statistics page", 1000 * seconds, "ms", 300)
        tools.settle(window, background=True)
