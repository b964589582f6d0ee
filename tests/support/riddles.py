"""Clues as riddles have them."""

from bullscows_qt.rules import Score, Turn, score
from bullscows_qt.rules.scoring import UNTOLD


def loose_clues(rules, rng):
    """A few rows of any symbols, truly scored. A third of them give only their bulls."""
    secret, clues = rules.random_code(rng), []
    for _ in range(rng.randint(1, 5)):
        row = tuple(rng.choices([*secret, *range(min(10, rules.symbols))], k=rules.length))
        bulls, cows = score(secret, row)
        clues.append(Turn(row, Score(bulls, UNTOLD if rng.random() < 1 / 3 else cows)))
    return clues
