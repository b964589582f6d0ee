"""Simulated puzzle solvers."""

import random
import statistics
from functools import cache

from bullscows_qt.features.puzzles.rated_puzzles import outcomes_of
from bullscows_qt.features.puzzles.strength import Strength
from bullscows_qt.game.moves import Abandon, Guess, TakeHelp
from bullscows_qt.game.way import Help
from tests.support.matches import a_puzzle, play

ANSWER, NUDGED, SKIP = range(3)
"""Nudges always lead to the code."""

HABITS = {
    "nudges in every puzzle": lambda number, chance, stuck: NUDGED,
    "nudges when stuck": lambda number, chance, stuck: NUDGED if stuck else ANSWER,
    "nudges when it looks hard": lambda number, chance, stuck: NUDGED if chance < 0.5 else ANSWER,
    "nudges in the first ten": lambda number, chance, stuck: NUDGED if number < 10 else ANSWER,
    "skips when stuck": lambda number, chance, stuck: SKIP if stuck else ANSWER,
    "skips when it looks hard": lambda number, chance, stuck: SKIP if chance < 0.5 else ANSWER,
}


def honest(number, chance, stuck):
    return ANSWER


@cache
def _counts_as_solved(choice, stuck):
    """The game's own verdict on a real puzzle that is played in this way."""
    puzzle = a_puzzle()
    right, wrong = Guess(puzzle.board.secret), Guess(puzzle.board.secret[::-1])
    moves = {ANSWER: [wrong if stuck else right], NUDGED: [TakeHelp(Help.NUDGE), right]}
    return outcomes_of(play(puzzle, *moves.get(choice, [Abandon()]))).solved


def settled(level, puzzle_for, puzzles, rng, habit=honest):
    """The rating of a player whose odds of solving are ten to one for each 400 points of lead."""
    strength = Strength()
    for number in range(puzzles):
        puzzle = puzzle_for(strength, rng)
        chance = 1 / (1 + 10 ** ((puzzle - level) / 400))
        stuck = rng.random() >= chance
        strength = strength.after(puzzle, _counts_as_solved(habit(number, chance, stuck), stuck))
    return strength


def gain_from(habit, level, puzzle_for, players):
    """The mean lead after 30 puzzles over an honest twin, who has the same luck."""

    def rating(seed, way):
        return settled(level, puzzle_for, 30, random.Random(seed), way).rating

    return statistics.mean(rating(seed, habit) - rating(seed, honest) for seed in range(players))
