"""This module says how a game counts in the statistics and in the league."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from .board import Scorer
from .limits import usual_limit
from .match import Match, Outcome
from .players import Player
from .way import Cast, Tally

WIN, DRAW, LOSS = 2, 1, 0


class Category(StrEnum):
    """The statistics count the games of each category apart."""

    UNAIDED = "unaided"
    ASSISTED = "assisted"
    PRACTICE = "practice"
    REPLAYED = "replayed"


class LeagueResult(NamedTuple):
    """This is what one game came to for one player."""

    player: Player
    points: int | None
    """This is `WIN`, `DRAW` or `LOSS`, or None where there was no contest."""
    helped: bool
    cracked_in: int | None
    """This is set only for a board of their own, cracked without help."""


def category(match: Match) -> Category:
    origin = match.setup.origin
    if origin.practice or origin.replayed:
        return Category.PRACTICE if origin.practice else Category.REPLAYED
    return Category.ASSISTED if match.helps else Category.UNAIDED


def charged_guesses(match: Match) -> int:
    """A game that was not won counts as one guess over the limit, so that leaving gains nothing."""
    if match.outcome is Outcome.WON:
        return match.moves
    return max(match.limit or 0, usual_limit(match.rules), match.moves) + 1


def league_results(match: Match) -> Iterator[LeagueResult]:
    """Abandoning a duel with the computer loses it. Any other abandoned game does not count."""
    way = match.way
    void = match.outcome is Outcome.ABANDONED and way.cast is not Cast.PERSON_AND_COMPUTER
    origin = match.setup.origin
    if not match.over or void or origin.replayed or not way.has_sides:
        return
    guesses = {
        seat.player: len(match.boards[seat.board].turns)
        for seat in match.seats
        if match.boards[seat.board].cracked
        and len(match.guessers(seat.board)) == 1
        and not (match.foul and match.boards[seat.board].scorer is Scorer.REMOTE)
    }
    if origin.carried_over:
        guesses.pop(0, None)
    for index, player in enumerate(match.players):
        helped = match.was_helped(index)
        yield LeagueResult(
            player, _points(match, index), helped, None if helped else guesses.get(index)
        )


def _points(match: Match, player: int) -> int | None:
    if match.way.tally is Tally.LEAGUE_AVERAGE:
        return None
    if match.way.tally is Tally.LEAGUE_DUELS and not match.winners:
        return DRAW
    return WIN if player in match.winners else LOSS
