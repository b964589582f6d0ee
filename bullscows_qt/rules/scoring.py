"""This scores a guess against a secret, and refuses scores that are impossible."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from ..reasons import Illegal, Reason
from .codes import Code, Rules

UNTOLD = -1
"""This stands for the cows of a riddle's clue that gives only its bulls."""


class Score(NamedTuple):
    """Bulls are right symbols in the right place; cows are right symbols in a wrong place."""

    bulls: int
    cows: int

    @property
    def bulls_only(self) -> bool:
        """Say whether the cows are `UNTOLD`. Then nothing may read them, or add them up."""
        return self.cows == UNTOLD


class Turn(NamedTuple):
    """A turn pairs a guess with the score that it was given.

    A riddle's clue is a turn too. It may give only bulls, repeat a symbol that the code may not,
    or be no word.
    """

    guess: Code
    score: Score

    def score_from(self, code: Code) -> Score:
        """Return what the row would say if this were the code."""
        would = score(code, self.guess)
        return Score(would.bulls, UNTOLD) if self.score.bulls_only else would

    def fits(self, code: Code) -> bool:
        return self.score_from(code) == self.score


def score(secret: Sequence[Hashable], guess: Sequence[Hashable]) -> Score:
    """Score the guess. Each symbol of the secret counts at most once, as a bull if it can.

    >>> score("4271", "1234")
    Score(bulls=1, cows=2)
    >>> score("RGBY", "GRRW")
    Score(bulls=0, cows=2)
    """
    bulls, matches, unmatched = 0, 0, list(secret)
    for hidden, guessed in zip(secret, guess, strict=True):
        if hidden == guessed:
            bulls += 1
        if guessed in unmatched:
            unmatched.remove(guessed)
            matches += 1
    return Score(bulls, matches - bulls)


def check_clue(rules: Rules, clue: Turn) -> None:
    """Refuse a riddle's clue if it is no full row, or if no row at all can have its score."""
    rules.check_row(clue.guess)
    bulls, cows = Score(clue.score.bulls, 0) if clue.score.bulls_only else clue.score
    if min(bulls, cows) < 0 or bulls + cows > rules.length:
        raise Illegal(Reason.SCORE_TOO_HIGH, length=rules.length)
    if clue.score == (rules.length - 1, 1):
        raise Illegal(Reason.LONE_COW, text=rules.write(clue.guess))


def check_turn(rules: Rules, turn: Turn) -> None:
    """Refuse a score that no row of symbols would give to the guess."""
    check_clue(rules, turn)
    if turn.score.bulls_only:
        possible = False
    elif rules.repeats and len(set(turn.guess)) < rules.symbols:
        possible = turn.score.cows <= _most_cows(turn.guess, turn.score.bulls)
    elif rules.repeats:
        possible = turn.score in _scores_with_repeats(turn.guess, rules.symbols)
    else:
        possible = sum(turn.score) >= rules.least_matches
    if not possible:
        raise Illegal(Reason.IMPOSSIBLE_SCORE, text=rules.write(turn.guess))


def _most_cows(guess: Code, bulls: int) -> int:
    """A symbol that the guess lacks can take the place of any cow, so fewer are possible too.

    Only a symbol that fills over half of the places left keeps some from being cows, and so the
    bulls go to the commonest symbols.
    """
    copies = sorted(Counter(guess).values())
    for _ in range(bulls):
        copies[-1] -= 1
        copies.sort()
    return min(sum(copies), 2 * sum(copies[:-1]))


def _scores_with_repeats(guess: Code, symbols: int) -> set[Score]:
    """Return every score that the guess can get when symbols may repeat.

    Listing all secrets would be slow. They are built a place at a time instead, keeping only the
    bulls so far and how many of each guessed symbol are still unmatched.
    """
    kinds = sorted(set(guess))
    states = {(0, tuple(map(guess.count, kinds)))}
    for guessed in guess:
        longer = set(states) if len(kinds) < symbols else set()
        for bulls, left in states:
            for i, symbol in enumerate(kinds):
                rest = (*left[:i], max(0, left[i] - 1), *left[i + 1 :])
                longer.add((bulls + (symbol == guessed), rest))
        states = longer
    return {Score(bulls, len(guess) - sum(left) - bulls) for bulls, left in states}
