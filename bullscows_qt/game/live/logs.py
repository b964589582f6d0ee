"""All that two computers have said to each other about their games."""

from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from msgspec import Meta

from ..match import Foul
from .log_entries import Again, Guessed, Left, LogEntry, Resigned, Revealed, Scored, Sealed

ME, FRIEND = 0, 1
"""On each computer its own player is the first, and guesses on the first board."""


class Side(NamedTuple):
    """These are one log's entries about one game, by kind.

    A side's play ends when it resigns, reveals its code or leaves. After that it may have seen the
    other side's code, so no later move is listed.
    """

    seals: list[Sealed]
    guesses: list[Guessed]
    scores: list[Scored]
    closings: list[Resigned | Revealed | Left]
    played_on: bool
    """This is true if the side sent a move after its play had ended."""

    @classmethod
    def of(cls, log: tuple[LogEntry, ...], game: int) -> "Side":
        moves: list[LogEntry] = []
        closings: list[Resigned | Revealed | Left] = []
        played_on = False
        for entry in log:
            if isinstance(entry, Again):
                game -= 1
            elif isinstance(entry, Left) and game >= 0:
                closings.append(entry)
                break
            elif game != 0:
                continue
            elif isinstance(entry, Resigned | Revealed):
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
        )

    @property
    def revealed(self) -> Revealed | None:
        return next((entry for entry in self.closings if isinstance(entry, Revealed)), None)

    @property
    def resigned(self) -> bool:
        return Resigned() in self.closings

    @property
    def left(self) -> bool:
        return Left() in self.closings


@dataclass(frozen=True)
class Logs:
    """Each side only ever adds to its own log, and keeps a copy of the other's.

    The match is worked out from the two, so a move cannot be lost or played twice: after any break,
    each side says how much of the other's log it has, and is sent the rest. The fields are stored
    under these names.
    """

    key: Annotated[str, Meta(pattern=r"\A([0-9a-f]{2})*\Z")] = field(repr=False)
    """By which the two computers find each other."""
    hosting: bool
    own: tuple[LogEntry, ...] = ()
    friends: tuple[LogEntry, ...] = ()
    hidden: Revealed | None = field(default=None, repr=False)
    """This side's code for the game in play, with its salt."""
    delivered: int = 0
    """How much of the own log the friend is known to have. It is kept only after an ending."""
    foul: Foul | None = None
    """One that the logs themselves do not show."""
    out_of_step: bool = False
    """Whether the two copies disagree, as they do after one side restores an old backup."""
    last_played: float = 0.0

    @property
    def game(self) -> int:
        return self.own.count(Again())

    @property
    def parted(self) -> bool:
        """Whether there will be no further game."""
        return self.out_of_step or Left() in self.own or Left() in self.friends

    @property
    def friend_goes_on(self) -> bool:
        return self.friends.count(Again()) > self.game

    @property
    def owes_the_friend(self) -> bool:
        """Whether the friend may still lack something that is needed to end the game."""
        return not self.parted and self.delivered < len(self.own)

    def side(self, player: int) -> Side:
        return Side.of(self.own if player == ME else self.friends, self.game)

    def adding(self, *entries: LogEntry) -> "Logs":
        return replace(self, own=self.own + entries)
