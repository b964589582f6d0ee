"""Each row says what it would have scored if the guess being typed were the code."""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules import Code, Rules, Score, Turn
from ..rules.scoring import UNTOLD
from .draft import Draft
from .match import Match
from .way import Extra


class Pair(NamedTuple):
    """A symbol of a row meets the same symbol in the typed guess."""

    in_row: int
    in_guess: int

    @property
    def is_bull(self) -> bool:
        return self.in_row == self.in_guess


class RowCheck(NamedTuple):
    """If the typed guess were the code, the row `would` have had this score, from these pairs."""

    fits: bool
    would: Score
    pairs: tuple[Pair, ...]


def can_switch_checks(match: Match) -> bool:
    """All sides have the same, so those at one computer share a switch, and far ones have none."""
    people = sum(not player.is_computer for player in match.players)
    shared = match.setup.hints and not match.friends
    return match.allows(Extra.CHECKING) and (people == 1 or shared)


def has_checks(match: Match, switched_on: bool) -> bool:
    """A contest has them if it allows hints, which is a term that every side has agreed to."""
    if can_switch_checks(match):
        return switched_on
    return match.allows(Extra.CHECKING) and match.setup.hints


def check_rows(rules: Rules, turns: Sequence[Turn], draft: Draft) -> tuple[RowCheck, ...]:
    """There are no checks until the row is full, or while it has a repeat that is forbidden."""
    if None in draft.without_strays().cells or (draft.repeated and not rules.repeats):
        return ()
    return tuple(_check(turn, draft.symbols) for turn in turns)


def _check(turn: Turn, guess: Code) -> RowCheck:
    places = range(len(guess))
    pairs = [Pair(place, place) for place in places if turn.guess[place] == guess[place]]
    others = [place for place in places if turn.guess[place] != guess[place]]
    unpaired = [guess[place] if place in others else None for place in places]
    bulls = len(pairs)
    for in_row in () if turn.score.bulls_only else others:
        if (symbol := turn.guess[in_row]) in unpaired:
            in_guess = unpaired.index(symbol)
            unpaired[in_guess] = None
            pairs.append(Pair(in_row, in_guess))
    would = Score(bulls, UNTOLD if turn.score.bulls_only else len(pairs) - bulls)
    return RowCheck(would == turn.score, would, tuple(pairs))
