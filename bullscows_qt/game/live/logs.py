"""The logs hold all that the computers have told each other about their games."""

import random
from dataclasses import dataclass, field, replace
from typing import Annotated, Literal, NamedTuple, TypeAlias

from msgspec import UNSET, Meta, UnsetType

from ..match import Foul
from .log_entries import (
    Again,
    Claimed,
    Closing,
    Finished,
    Guessed,
    Left,
    LogEntry,
    Resigned,
    Revealed,
    Scored,
    Sealed,
)

ME = 0
"""Each computer numbers the players from its own, in the order in which they sit."""
FRIEND = 1
"""This is the player at the other end of the line, which joins two computers."""
Log: TypeAlias = tuple[LogEntry, ...]
Hex: TypeAlias = Annotated[str, Meta(pattern=r"\A([0-9a-f]{2}){0,32}\Z")]


class Side(NamedTuple):
    """These are one log's entries about one game, by kind.

    A side's play ends with its first closing. After that it may have seen another side's code, so
    no later move is listed.
    """

    seals: list[Sealed]
    guesses: list[Guessed]
    scores: list[Scored]
    closings: list[Closing]
    played_on: bool
    """This is true if the side sent a move after its play had ended."""
    joined: bool
    """This is true if the side has agreed to this game."""

    @classmethod
    def of(cls, log: Log, game: int) -> "Side":
        moves: list[LogEntry] = []
        closings: list[Closing] = []
        played_on = False
        for entry in log:
            if isinstance(entry, Again):
                game -= 1
            elif isinstance(entry, Left) and game >= 0:
                closings.append(entry)
                break
            elif game != 0:
                continue
            elif isinstance(entry, Closing):
                closings.append(entry)
            elif closings:
                played_on = True
            else:
                moves.append(entry)
        return cls(
            [entry for entry in moves if isinstance(entry, Sealed)],
            [entry for entry in moves if isinstance(entry, Guessed)],
            [entry for entry in moves if isinstance(entry, Scored)],
            closings,
            played_on,
            joined=game <= 0,
        )

    @property
    def revealed(self) -> Revealed | None:
        return next((entry for entry in self.closings if isinstance(entry, Revealed)), None)

    @property
    def confirmed(self) -> bool:
        """This is true if the side has said that it has seen the game end."""
        return any(isinstance(entry, Revealed | Finished) for entry in self.closings)

    @property
    def claim(self) -> Claimed | None:
        return next((entry for entry in self.closings if isinstance(entry, Claimed)), None)

    def ended_by(self, *kinds: type[Closing]) -> bool:
        return bool(self.closings) and isinstance(self.closings[0], kinds)

    @property
    def resigned(self) -> bool:
        return Resigned() in self.closings

    @property
    def left(self) -> bool:
        return Left() in self.closings


@dataclass(frozen=True)
class Logs:
    """Each side only ever adds to its own log, and keeps a copy of every other.

    The match is worked out from them, so a move cannot be lost or played twice: after any break,
    each side says how much of a friend's log it has, and is sent the rest. The fields are stored
    under these names.
    """

    key: Hex = field(repr=False)
    """The computers find each other again by this."""
    hosting: bool
    own: Log = ()
    friends: Log = ()
    """This is the log of `FRIEND`."""
    further: tuple[Log, ...] | UnsetType = UNSET
    """These are the logs of the players after `FRIEND`. With none, the field is not stored."""
    hidden: Revealed | None = field(default=None, repr=False)
    """This is this side's code for the game in play, with its salt."""
    delivered: int = 0
    """The friend is known to have this many own entries. It is kept only after an ending."""
    foul: Foul | None = None
    """This is a foul by the friend that the logs do not show, such as an unreadable message."""
    out_of_step: bool = False
    """This is true if the friend has entries that the own log has lost, as after a restore."""
    own_key: Hex = field(default="", repr=False)
    """This side stamps what it sends with this, which it never sends."""
    stamp: Hex = ""
    """The friend gave this for their log as it is here, and it proves to them that they sent it."""
    protocol: Literal[2] | UnsetType = UNSET
    """Logs of protocol 1 lack this field."""

    @classmethod
    def empty(cls, key: str, hosting: bool, players: int) -> "Logs":
        further = ((),) * (players - FRIEND - 1) or UNSET
        own_key = random.SystemRandom().randbytes(16).hex()
        return cls(key, hosting, further=further, own_key=own_key, protocol=2)

    @property
    def outdated(self) -> bool:
        """Such a game keeps any result that it had, but cannot go on."""
        return self.protocol is UNSET

    @property
    def by_player(self) -> tuple[Log, ...]:
        return self.own, self.friends, *(self.further or ())

    @property
    def game(self) -> int:
        """This side is playing the game with this number, counted from 0."""
        return self.own.count(Again())

    @property
    def parted(self) -> bool:
        """This is true if there will be no further game."""
        return self.out_of_step or any(Left() in log for log in self.by_player)

    @property
    def owes_the_friend(self) -> bool:
        """This is true if the friend may still lack something that is needed to end the game."""
        return not (self.parted or self.foul) and self.delivered < len(self.own)

    def side(self, player: int) -> Side:
        return Side.of(self.by_player[player], self.game)

    def adding(self, *entries: LogEntry) -> "Logs":
        return replace(self, own=self.own + entries)

    def with_copy(self, friend: int, log: Log) -> "Logs":
        """Return these logs with a new copy of that friend's."""
        copies = [*self.by_player]
        copies[friend] = log
        return replace(self, friends=copies[FRIEND], further=tuple(copies[FRIEND + 1 :]) or UNSET)
