"""Matches with known secrets, played in a line or two."""

from contextlib import contextmanager
from dataclasses import replace

import pytest

from bullscows_qt.game import ways
from bullscows_qt.game.moves import Guess, Hide, apply_move
from bullscows_qt.game.players import Level, Player, named_players
from bullscows_qt.game.setup import Difficulty, Origin, Setup
from bullscows_qt.game.starting import arrange, puzzle, solo
from bullscows_qt.game.way import Cast
from bullscows_qt.rules import Refusal, parse_rules

NUMBERS = parse_rules("numbers")
SECRET, OTHER = "4271", "9035"
MISSES = ["1234", "5678", "1256", "3478", "1357", "2468", "8901", "6543"]
"""Guesses that are neither of those secrets."""
PLAYERS = {
    Cast.ONE_PERSON: (Player(),),
    Cast.COMPUTER: (Player(level=Level.FAIR),),
    Cast.PERSON_AND_COMPUTER: (Player("Ann"), Player(level=Level.CAREFUL)),
    Cast.TWO_SIDES: named_players(["Ann", "Bo"]),
    Cast.GROUP: named_players(["Ann", "Bo", "Cy"]),
}


def code(text):
    return NUMBERS.read(text)


def play(match, *moves):
    """A text stands for a guess."""
    for move in moves:
        match = apply_move(match, Guess(match.rules.read(move)) if isinstance(move, str) else move)
    return match


def alone(*moves, limit=10, secret=SECRET, **origin):
    return play(solo(NUMBERS, code(secret), limit).with_origin(**origin), *moves)


def won_in(guesses, *first, **terms):
    return alone(*first, *MISSES[: guesses - 1], SECRET, **terms)


def practice(match, board, rows):
    """A board again from after its first rows, as stores written by earlier versions hold."""
    old = match.boards[board]
    again = solo(match.rules_of(board), old.answer, match.limit)
    again = replace(again, setup=replace(again.setup, origin=Origin(rows, practice=True)))
    for turn in old.turns[:rows]:
        again = apply_move(again, Guess(turn.guess))
    return again


def a_puzzle(difficulty=Difficulty.EASY):
    return puzzle(NUMBERS, code(SECRET), [code("1234"), code("5678")], difficulty)


def arranged(way, limit=3, players=None, round=0, wins=(), **terms):
    """Ready for the first move, with whatever secrets were drawn."""
    return arrange(Setup(NUMBERS, limit, way, players or PLAYERS[way.cast], **terms), round, wins)


def ready(way, *moves, **terms):
    """With SECRET on every board, except that the second side of a duel must find OTHER."""
    match = arranged(way, **terms)
    duel = way in (ways.DUEL_WITH_COMPUTER, ways.DUEL_WITH_FRIEND)
    secrets = [code(OTHER if duel and index else SECRET) for index in range(len(match.boards))]
    boards = tuple(
        replace(board, secret=board.secret and secret)
        for board, secret in zip(match.boards, secrets, strict=True)
    )
    match = replace(match, boards=boards)
    while match.board_to_hide is not None:
        match = apply_move(match, Hide(secrets[match.board_to_hide]))
    return play(match, *moves)


@contextmanager
def refusal(reason, **details):
    """The block must be refused for this reason and, if any are given, with just these details."""
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason is reason
    assert not details or caught.value.details == details
