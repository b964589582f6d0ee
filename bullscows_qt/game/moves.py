"""Moves are data, and one function applies them, wherever they came from."""

from dataclasses import replace
from typing import Any, TypeAlias, assert_never

from msgspec import Struct

from ..rules import Code, Illegal, Reason, Score, Turn, score
from ..rules.scoring import check_turn
from .board import Scorer
from .match import HelpTaken, Match, Outcome, Phase
from .players import Location
from .way import Extra, Help


class Hide(Struct, frozen=True):
    """Set the secret that is waiting to be typed."""

    secret: Code


class Seal(Struct, frozen=True):
    """A friend on another computer has hidden their code, and keeps it there."""


class Guess(Struct, frozen=True):
    """Play a guess. A stored secret scores it at once; otherwise it waits for `GiveScore`."""

    code: Code


class GiveScore(Struct, frozen=True):
    """Score the guess that is waiting."""

    score: Score
    survivor: Code | None = None
    """An evasive host gives a code that fits this score and all the earlier ones."""


class TakeBack(Struct, frozen=True):
    """Withdraw the guess that is waiting for its score."""


class Correct(Struct, frozen=True):
    """Change rows that a person scored. A row whose new turn is None is deleted."""

    rows: tuple[tuple[int, Turn | None], ...]


class TakeHelp(Struct, frozen=True):
    """Record that the player whose turn it is has been helped."""

    kind: Help


class HandOver(Struct, frozen=True):
    """Put a finished board out of sight, so that the next player can begin."""


class GiveUp(Struct, frozen=True):
    """Stop guessing. Where players go one after another, the rest play on."""


class Abandon(Struct, frozen=True):
    """Leave the game for good, at any point."""


Move: TypeAlias = (
    Hide | Seal | Guess | GiveScore | TakeBack | Correct | TakeHelp | HandOver | GiveUp | Abandon
)


def apply_move(match: Match, move: Move, source: Location | None = None) -> Match:
    """Return the match after a move, or raise an `Illegal` that says why it cannot be made.

    With a `source`, a move that it is somebody else's turn to make is refused too.
    """

    def expect(phase: Phase, allowed: bool = True) -> None:
        if match.phase is not phase or source not in (None, match.waits_for):
            raise Illegal(Reason.GAME_OVER if match.over else Reason.OUT_OF_TURN)
        if not allowed:
            raise Illegal(Reason.NOT_IN_THIS_GAME)

    match move:
        case Hide(secret):
            expect(Phase.HIDE)
            match.rules.check_secret(secret, listed=match.setup.whole_list)
            return _changed(match, match.board_to_hide, secret=secret, awaits_secret=False)
        case Seal():
            expect(Phase.HIDE, match.waits_for is Location.REMOTE)
            return _changed(match, match.board_to_hide, awaits_secret=False)
        case Guess(code):
            expect(Phase.GUESS)
            return _guessed(match, code)
        case GiveScore(given, survivor):
            expect(Phase.SCORE, survivor is None or match.board.scorer is Scorer.EVASIVE)
            return _scored(_changed(match, secret=survivor or match.board.secret), given)
        case TakeBack():
            expect(Phase.SCORE, match.allows(Extra.EDIT_GUESSES))
            return _changed(match, pending=None)
        case Correct(rows):
            if match.board.scorer is not Scorer.PERSON or source not in (None, Location.HERE):
                raise Illegal(Reason.NOT_IN_THIS_GAME)
            # From the last row back, so that deleting one does not renumber the others.
            for row, turn in sorted(rows, key=lambda change: -change[0]):
                match = _corrected(match, row, turn)
            return match
        case TakeHelp(kind):
            expect(Phase.GUESS, match.allows(kind))
            taken = HelpTaken(match.seat.player, match.moves, kind)
            return replace(match, helps=match.helps | {taken})
        case HandOver():
            expect(Phase.HAND_OVER)
            return _changed(match, closed=True)
        case GiveUp():
            expect(Phase.GUESS, match.allows(Extra.GIVE_UP))
            if match.one_after_another:
                return _changed(match, closed=True)
            return replace(match, stopped=Outcome.GAVE_UP)
        case Abandon():
            return match if match.over else replace(match, stopped=Outcome.ABANDONED)
        case _:
            assert_never(move)


def _guessed(match: Match, code: Code) -> Match:
    board = match.board
    match.rules.check(code)
    board.check_new(code)
    if board.scorer is Scorer.SECRET and board.secret:
        return _changed(match, turns=(*board.turns, Turn(code, score(board.secret, code))))
    return _changed(match, pending=code)


def _scored(match: Match, given: Score) -> Match:
    assert match.board.pending
    turn = Turn(match.board.pending, given)
    check_turn(match.rules, turn)
    return _changed(match, turns=(*match.board.turns, turn), pending=None)


def _corrected(match: Match, row: int, turn: Turn | None) -> Match:
    turns = match.board.turns
    if row not in range(len(turns)):
        raise Illegal(Reason.OUT_OF_TURN)
    later = turns[row + 1 :]
    if turn:
        match.rules.check(turn.guess)
        match.board.check_new(turn.guess, row)
        check_turn(match.rules, turn)
        later = (turn,) if turn.score.bulls == match.rules.length else (turn, *later)
    return replace(_changed(match, turns=turns[:row] + later, pending=None), stopped=None)


def _changed(match: Match, board: int | None = None, **changes: Any) -> Match:
    """Return the match with one board changed: by default, the one in play."""
    return match.with_board(match.seat.board if board is None else board, **changes)
