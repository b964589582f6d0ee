"""Each way of playing, as an arrangement of seats and boards."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from ..rules import Code, Rules
from .board import Board, Scorer
from .limits import usual_limit
from .match import Match, Seat
from .setup import Difficulty, Mode, Origin, Setup


def solo(
    rules: Rules, secret: Code | None = None, limit: int | Literal["usual"] | None = "usual"
) -> Match:
    """One person against a code that the computer hides."""
    secret = secret or rules.random_code()
    rules.check(secret)
    if rules.write(secret) not in rules.secret_words:
        rules = rules.opened_up()
    match = arrange(Setup(rules, usual_limit(rules) if limit == "usual" else limit))
    return replace(match, boards=(Board(secret=secret),))


def practice(match: Match, board: int, rows: int) -> Match:
    """A finished board again, from after its first few rows."""
    old = match.boards[board]
    again = solo(
        match.rules_of(board), old.turns[-1].guess if old.cracked else old.secret, match.limit
    )
    return _begun(again, [turn.guess for turn in old.turns[:rows]], Origin(rows, practice=True))


def puzzle(rules: Rules, secret: Code, clues: Sequence[Code], difficulty: Difficulty) -> Match:
    """Some guesses already scored, and one try."""
    match = solo(rules, secret, len(clues) + 1)
    match = replace(match, setup=replace(match.setup, mode=Mode.PUZZLE))
    return _begun(match, clues, Origin(len(clues), difficulty=difficulty))


def _begun(match: Match, guesses: Sequence[Code], origin: Origin) -> Match:
    match = replace(match, setup=replace(match.setup, origin=origin))
    for guess in guesses:
        match = match.play(guess)
    return match


def arrange(setup: Setup, round: int = 0, wins: tuple[int, ...] = ()) -> Match:
    """A new game. From round to round the first move, and a party's host, pass on."""
    count = len(setup.players)
    order = [(round + turn) % count for turn in range(count)]
    seats = [Seat(player, 0) for player in order]
    if setup.mode in (Mode.DUEL, Mode.VERSUS):
        seats = [Seat(player, player) for player in order]
        boards = [_hidden_by(setup, 1 - player) for player in range(2)]
    elif setup.mode is Mode.PARTY and setup.typed_secret:
        seats, boards = seats[1:], [_hidden_by(setup, order[0])]
    elif setup.mode is Mode.EVASIVE:
        boards = [Board(Scorer.EVASIVE, setup.rules.random_code())]
    elif setup.mode in (Mode.COMPUTER, Mode.HELPER):
        boards = [Board(typed=True) if setup.typed_secret else Board(Scorer.PERSON)]
    else:
        boards = [Board(secret=setup.rules.random_code())]
    seed = random.getrandbits(32) if any(player.level for player in setup.players) else 0
    return Match(setup, tuple(seats), tuple(boards), round, wins or (0,) * count, seed)


def _hidden_by(setup: Setup, host: int) -> Board:
    if setup.players[host].level:
        return Board(secret=setup.rules.random_code(), host=host)
    return Board(host=host, typed=True)
