"""Two computers send each other these messages. What is read is never trusted."""

from enum import StrEnum
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta

from bullscows_qt.game.live.log_entries import LogEntry, Tagged
from bullscows_qt.game.live.logs import Hex
from bullscows_qt.game.players import clean_name
from bullscows_qt.rules import Malformed, Reason

from .network.limits import LONGEST_MESSAGE, PROTOCOL
from .terms import Terms

MOST_ENTRIES = 50
"""One message holds no more entries than this."""
_Index = Annotated[int, Meta(ge=0, le=10**6)]
_Entries = Annotated[tuple[LogEntry, ...], Meta(max_length=MOST_ENTRIES)]
_Version = Annotated[int, Meta(ge=PROTOCOL, le=PROTOCOL)]


class Phrase(StrEnum):
    """These are all that players can say to each other."""

    HELLO = "hello"
    GOOD_LUCK = "good luck"
    NICE = "nice"
    THINKING = "thinking"
    OOPS = "oops"
    GOOD_GAME = "good game"
    MUST_GO = "must go"


class _Named(Tagged, frozen=True):
    name: str

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "name", clean_name(self.name))


class Proposal(_Named, frozen=True, tag="offer"):
    """The host proposes these terms."""

    terms: Terms


class WantWords(Tagged, frozen=True):
    """The guest agrees to be sent the word list."""


class Words(Tagged, frozen=True):
    part: _Index
    text: str


class Accept(_Named, frozen=True):
    """The guest agrees to the terms."""


class Decline(Tagged, frozen=True):
    """Either side sends this before the game. In play it says that the sender has lost entries."""


class Sync(Tagged, frozen=True):
    """The sender has `have` of the other's entries, and sends its own from number `first` on."""

    have: _Index
    digest: Annotated[str, Meta(pattern=r"\A[0-9a-f]{8}\Z")]
    """This is the checksum of the entries that the sender has."""
    first: _Index
    entries: _Entries
    stamp: Hex = ""
    """This is the sender's stamp for its log, as far as the last of these entries."""
    receipt: Hex = ""
    """This is the stamp that came with the last of the entries that the sender has."""


class Earlier(Tagged, frozen=True):
    """This is the end of the sender's log of an earlier game between the same two."""

    game: Hex
    first: _Index
    entries: _Entries
    stamp: Hex
    asks: bool
    """This is true if the sender wants the other's log in return."""


class Say(Tagged, frozen=True):
    phrase: Phrase


Message: TypeAlias = Proposal | WantWords | Words | Accept | Decline | Sync | Earlier | Say


def write_message(message: Message) -> bytes:
    return msgspec.json.encode([PROTOCOL, *msgspec.to_builtins(message)])


def read_message(data: bytes) -> Message:
    """Raise a `Refusal` for anything that is not a message."""
    if len(data) > LONGEST_MESSAGE:
        raise Malformed(Reason.BAD_MESSAGE)
    try:
        version, *fields = msgspec.json.decode(data, type=list)
        msgspec.convert(version, _Version)
        message: Message = msgspec.convert(fields, Message)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Malformed(Reason.BAD_MESSAGE) from error
    if isinstance(message, _Named) and not message.name:
        raise Malformed(Reason.BAD_MESSAGE)
    if isinstance(message, Proposal):
        message.terms.check()
    return message
