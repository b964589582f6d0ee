"""Simulated players play seeded games, with and without help, and the game awards their stars."""

import itertools
import random
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from bullscows_qt.engine.grader import Grader
from bullscows_qt.engine.one_ply import fair
from bullscows_qt.engine.position import Position
from bullscows_qt.engine.space import all_guesses, code_at
from bullscows_qt.game.moves import Guess, TakeHelp, apply_move
from bullscows_qt.game.starting import solo
from bullscows_qt.game.way import Help
from bullscows_qt.play.grading.assessment import assess
from bullscows_qt.rules.verdicts import GradedTurn

grade = cache(Grader().grade)
position_of = lru_cache(2000)(Position.of)


def assessed(match, board=0):
    rules, turns = match.clues(board)
    guesses = [*(turn.guess for turn in turns), None]
    grades = [grade(rules, turns[:row], guess) for row, guess in enumerate(guesses)]
    rows = map(GradedTurn.of, grades, (turn.score for turn in turns), grades[1:])
    return assess(match, board, list(rows))


def _any_of(codes, position, rng):
    played = [turn.guess for turn in position.turns]
    while (guess := code_at(codes, rng.randrange(codes.shape[1]))) in played:
        pass
    return guess


def at_random(position, rng):
    return _any_of(all_guesses(position.rules), position, rng)


def consistent(position, rng):
    return _any_of(position.codes, position, rng)


def perfect(position, rng):
    """Where there is no proof, this is the best guess that the grader finds."""
    return grade(position.rules, position.turns, None).best


def careless(position, rng):
    return rng.choice([at_random, consistent])(position, rng)


def tiring(position, rng):
    """This player has the most to gain from help: three perfect guesses, and then no idea."""
    return (perfect if len(position.turns) < 3 else at_random)(position, rng)


def _with_a_hint(position, rng):
    return fair(position).guess


def _with_a_nudge(position, rng):
    """The player learns every symbol that is out, which is more than one nudge tells."""
    guesses = all_guesses(position.rules)
    return _any_of(guesses[:, np.isin(guesses, position.codes).all(axis=0)], position, rng)


def _with_notes(position, rng):
    guesses = all_guesses(position.rules)
    allowed = np.all(list(map(np.isin, guesses, position.codes)), axis=0)
    return _any_of(guesses[:, allowed], position, rng)


_FOLLOWING = {
    Help.HINT: _with_a_hint,
    Help.NUDGE: _with_a_nudge,
    Help.FILL_NOTES: _with_notes,
    Help.LIST_CODES: consistent,
}
USES = ("followed", "ignored", "perfect from then on")


class Leaning(NamedTuple):
    """`when` is given the position, and the guess that the player would have made alone."""

    when: Callable
    kind: Help = Help.HINT
    use: str = "followed"


def on_moves(*moves):
    return lambda position, guess: len(position.turns) + 1 in moves


WHEN_HARD = {
    "before a slip": lambda at, guess: grade(at.rules, at.turns, guess).cost > 0.15,
    "before any imperfect guess": lambda at, guess: grade(at.rules, at.turns, guess).cost > 0,
    "with 3 to 30 codes left": lambda at, guess: 3 <= at.count <= 30,
    "with one code left": lambda at, guess: at.count == 1,
}


def every_leaning(moves):
    """Give each way of using help, by name: on every subset of the first moves, or when stuck."""
    numbers = range(1, moves + 1)
    subsets = (each for size in numbers for each in itertools.combinations(numbers, size))
    whens = {f"on moves {subset}": on_moves(*subset) for subset in subsets} | WHEN_HARD
    return {
        f"{kind} {name}, {use}": Leaning(when, kind, use)
        for (name, when), kind, use in itertools.product(whens.items(), Help, USES)
    }


def played(rules, seed, player, leaning=None, limit=10):
    """In one position of one seeded game, a player always thinks of the same guess."""
    match = solo(rules, rules.random_code(random.Random(seed)), limit)
    while not match.over:
        position = position_of(*match.clues(0))
        rng = random.Random(f"{seed} {position.turns}")
        guess = player(position, rng)
        if leaning and leaning.when(position, guess):
            match = apply_move(match, TakeHelp(leaning.kind))
            if leaning.use == "followed":
                guess = _FOLLOWING[leaning.kind](position, rng)
            elif leaning.use != "ignored":
                player, guess = perfect, perfect(position, rng)
        match = apply_move(match, Guess(guess))
    return match


def stars(rules, games, player, leaning=None):
    return [assessed(played(rules, seed, player, leaning)).stars for seed in range(games)]


LADDER = {
    "random guessing": (at_random, None),
    "leaning on help": (consistent, Leaning(on_moves(*range(4, 11)))),
    "consistent play": (consistent, None),
    "perfect play": (perfect, None),
}
"""The worst comes first. The player who leans makes three guesses that fit, then takes hints."""
