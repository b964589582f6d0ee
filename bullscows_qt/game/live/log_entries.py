"""Each side writes these entries in its log. They fix the shapes, and the referee the rules."""

from typing import TYPE_CHECKING, Annotated, TypeAlias

from msgspec import Meta, Struct

from bullscows_qt.first_use import OnFirstUse

from ..way import Help

if TYPE_CHECKING:
    import hashlib
else:
    hashlib = OnFirstUse("hashlib")

_Code = Annotated[str, Meta(pattern=r"\A[^\W_]{1,10}\Z")]
_Count = Annotated[int, Meta(ge=0, le=10)]


class Tagged(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, tag=str.lower):
    """In JSON this is a list: the class's name in lower case, and then its fields in order."""


class Sealed(Tagged, frozen=True):
    """A code has been hidden, and this is its salted hash."""

    digest: Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class Guessed(Tagged, frozen=True):
    """A guess has been made, with this help."""

    code: _Code
    helps: Annotated[tuple[Help, ...], Meta(max_length=len(Help))]


class Scored(Tagged, frozen=True):
    bulls: _Count
    cows: _Count


class Revealed(Tagged, frozen=True):
    """This is the hidden code, which is sent only once the game has ended."""

    code: _Code
    salt: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]

    def sealed(self) -> Sealed:
        return Sealed(hashlib.sha256(f"bullscows {self.salt} {self.code}".encode()).hexdigest())


class Resigned(Tagged, frozen=True):
    """This game is given up. A series goes on."""


class Finished(Tagged, frozen=True):
    """This side has seen a race end. In a duel, its code says so."""


class Claimed(Tagged, frozen=True):
    """This side was kept waiting, and claims the win. It had `seen` of the friend's entries."""

    seen: Annotated[int, Meta(ge=1, le=10**6)]
    alone: bool = False
    """This is true if it came back to find nobody there, and so did not see the friend stop."""


class Again(Tagged, frozen=True):
    """The entries after this one are about the next game."""


class Left(Tagged, frozen=True):
    """The side has left, and will play no further game."""


Closing: TypeAlias = Revealed | Finished | Resigned | Claimed | Left
LogEntry: TypeAlias = Sealed | Guessed | Scored | Again | Closing
