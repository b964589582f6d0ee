"""Checks a step of reasoning against every code, with none of the reasoner's own means."""

from functools import cache
from itertools import permutations, product

import numpy as np

from bullscows_qt.engine import hint
from bullscows_qt.engine.reasoning.steps import Pattern
from bullscows_qt.rules import Turn, score


@cache
def _codes(symbols, length, repeats):
    alphabet = range(symbols)
    codes = product(alphabet, repeat=length) if repeats else permutations(alphabet, length)
    return np.asfortranarray(np.array(list(codes), np.uint8))


def _holds(codes, claim):
    symbol, place, times = claim
    return (codes == symbol).sum(axis=1) >= times if place is None else codes[:, place] == symbol


def _fitting(codes, turn):
    codes = codes[(codes == turn.guess).sum(axis=1) == turn.score.bulls]
    if turn.score.bulls_only:
        return codes
    counts = ((codes == s).sum(axis=1).clip(max=turn.guess.count(s)) for s in set(turn.guess))
    return codes[sum(counts) == sum(turn.score)]


def allowed_by(rules, turns, step):
    """The codes that agree with what the step cites, and nothing else. Any letters will do."""
    if step.pattern is Pattern.WORD_LIST:
        codes = np.array([rules.read(word) for word in rules.secret_words])
    else:
        codes = _codes(rules.symbols, rules.length, rules.repeats)
    for claims, value in ((step.given_true, True), (step.given_false, False)):
        for claim in claims:
            codes = codes[_holds(codes, claim) == value]
    for row in step.rows:
        codes = _fitting(codes, turns[row])
    return codes


def is_sound(rules, turns, step):
    """A move that ends a supposition is sound if no code at all agrees with it."""
    codes = allowed_by(rules, turns, step)
    if not (step.found or step.ruled_out):
        return not len(codes)
    claims = [
        *((claim, True) for claim in step.found),
        *((claim, False) for claim in step.ruled_out),
        *(((symbol, place, 1), present) for symbol, place, present in step.facts),
    ]
    follows = all((_holds(codes, claim) == value).all() for claim, value in claims)
    return follows and all(is_sound(rules, turns, move) for move in step.moves)


def half_random_positions(rules, rng):
    """The turns before each guess of one game, in which each guess is a hint or is random."""
    secret, turns = rules.random_code(rng), []
    while True:
        guess = hint(rules, turns).guess if rng.random() < 0.5 else rules.random_code(rng)
        if guess == secret:
            return
        turns = [*turns, Turn(guess, score(secret, guess))]
        yield turns
