"""A worksheet from a short list has a different word in each puzzle."""

import random
from collections.abc import Sequence

from bullscows_qt.features.puzzles.list_puzzles import resting_on_the_list
from bullscows_qt.features.puzzles.making import make_puzzle
from bullscows_qt.game.match import Match
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.progress import Progress, part_of
from bullscows_qt.rules import Rules


def list_puzzles(
    secrets: Sequence[tuple[Rules, str]],
    grades: Sequence[Difficulty],
    has_bank: bool,
    rng: random.Random,
    progress: Progress,
) -> list[Match]:
    """With a word bank, a few clues pick a word from it. Without one, they spell the word out."""
    made: list[Match] = []
    # Grids of one width share a line, and the shortest words come first.
    drawn = sorted(rng.sample(secrets, len(grades)), key=lambda secret: secret[0].length)
    for (rules, word), grade in zip(drawn, grades, strict=True):
        part, secret = part_of(progress, len(made) / len(grades), 1 / len(grades)), rules.read(word)
        made.append(
            resting_on_the_list(rules, secret, rng, part_of(part, 0, 0))
            if has_bank
            else make_puzzle(rules, grade, rng, part, avoiding=rules.secret_words - {word})
        )
    return made
