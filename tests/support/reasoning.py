"""Checks a step of reasoning against every code, with none of the reasoner's own means."""

from collections import Counter
from functools import cache
from itertools import combinations, permutations, product

import numpy as np

from bullscows_qt.engine import hint
from bullscows_qt.engine.position import Position
from bullscows_qt.engine.reasoning.quotas import Source
from bullscows_qt.engine.reasoning.steps import Pattern
from bullscows_qt.engine.space import code_at
from bullscows_qt.rules import Turn, score
from bullscows_qt.rules.facts import Fact

OPENINGS = {"numbers": "1234 5678", "colours": "RRGG YYBB", "words": "COIN SALT"}


@cache
def _codes(symbols, length, repeats):
    alphabet = range(symbols)
    codes = product(alphabet, repeat=length) if repeats else permutations(alphabet, length)
    return np.asfortranarray(np.array(list(codes), np.uint8))


def holds(claim, code):
    symbol, place, times = claim
    return code.count(symbol) >= times if place is None else code[place] == symbol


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
    for quota in step.added + step.taken:
        if quota.source is Source.REST:  # An earlier step found this group.
            codes = codes[_counted(codes, quota) == quota.total]
    return codes


def _counted(codes, quota):
    return sum(_holds(codes, claim).astype(int) for claim in quota.claims)


def is_sound(rules, turns, step):
    """A move that ends a supposition is sound if no code at all agrees with it."""
    codes = allowed_by(rules, turns, step)
    if step.left:
        return (_counted(codes, step.left) == step.left.total).all()
    if not (step.found or step.ruled_out):
        return not len(codes)
    claims = [
        *((claim, True) for claim in step.found),
        *((claim, False) for claim in step.ruled_out),
        *(((symbol, place, 1), present) for symbol, place, present in step.facts),
    ]
    follows = all((_holds(codes, claim) == value).all() for claim, value in claims)
    return follows and all(is_sound(rules, turns, move) for move in step.moves)


def groups_hold(rules, turns, step):
    """Every code that fits the whole position has what each group, and each quota, says."""
    codes = _codes(rules.symbols, rules.length, rules.repeats)
    for turn in turns:
        codes = _fitting(codes, turn)
    groups = (np.isin(codes, list(g.symbols)).sum(axis=1) == g.count for g in step.groups)
    quotas = (_counted(codes, quota) == quota.total for quota in step.added + step.taken)
    return all(each.all() for each in (*groups, *quotas))


def reached_by_sums(rules, turns):
    """Which symbols are in or out by adding and subtracting up to four rows, and the length."""
    copies = range(rules.length if rules.repeats else 1)
    rows = [({(s, g[:i].count(s)) for i, s in enumerate(g)}, sum(given)) for g, given in turns]
    length = set(product(range(rules.symbols), copies)), rules.length
    equations = []
    for chosen in (c for size in range(5) for c in combinations(rows, size)):
        for signs in product(*[(1, -1)] * len(chosen), (1, 0, -1)):
            weights, total = Counter(), 0
            for sign, (unknowns, value) in zip(signs, (*chosen, length), strict=True):
                weights.update(dict.fromkeys(unknowns, sign))
                total += sign * value
            equations.append((weights, total))
    known, before = {}, None
    while known != before:
        before = dict(known)
        for weights, total in equations:
            highest = sum(w * known.get(u, w > 0) for u, w in weights.items())
            news = {u: w > 0 for u, w in weights.items() if abs(w) > highest - total}
            known = news | known
    return {Fact(symbol, None, present) for (symbol, copy), present in known.items() if not copy}


def positions_after(opening, rules, rng):
    """The turns of a game that begins as people do, and goes on with guesses that could win."""
    secret, turns = rules.random_code(rng), []
    guesses = list(map(rules.read, opening.split()))
    while (guess := guesses.pop(0) if guesses else _any_that_fits(rules, turns, rng)) != secret:
        turns = [*turns, Turn(guess, score(secret, guess))]
        yield turns


def _any_that_fits(rules, turns, rng):
    codes = Position.of(rules, turns).codes
    return code_at(codes, rng.randrange(codes.shape[1]))


def half_random_positions(rules, rng):
    """The turns before each guess of one game, in which each guess is a hint or is random."""
    secret, turns = rules.random_code(rng), []
    while True:
        guess = hint(rules, turns).guess if rng.random() < 0.5 else rules.random_code(rng)
        if guess == secret:
            return
        turns = [*turns, Turn(guess, score(secret, guess))]
        yield turns
