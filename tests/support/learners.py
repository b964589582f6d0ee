"""Simulated puzzle solvers."""

from bullscows_qt.features.puzzles.strength import MISSED, SOLVED, Strength


def settled(level, puzzle_for, puzzles, rng):
    """The rating of a player whose odds of solving are ten to one for each 400 points of lead."""
    strength = Strength()
    for _ in range(puzzles):
        puzzle = puzzle_for(strength)
        solved = rng.random() < 1 / (1 + 10 ** ((puzzle - level) / 400))
        strength = strength.after(puzzle, SOLVED if solved else MISSED)
    return strength
