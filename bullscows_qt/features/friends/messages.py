"""The messages between two computers, as bytes and back. What is read is never trusted."""

import json
from contextlib import suppress
from dataclasses import astuple, dataclass
from enum import StrEnum
from typing import Any, TypeAlias

from bullscows_qt.game.live.log_entries import LogEntry, is_count, is_hex, read_entry, write_entry
from bullscows_qt.game.players import clean_name
from bullscows_qt.rules import Malformed, Reason, Refusal

from .network.limits import LONGEST_MESSAGE, PROTOCOL
from .terms import Terms, read_terms

MOST_ENTRIES = 50
"""In one message."""
_LONGEST_LOG = 10**6


class Phrase(StrEnum):
    """All that players can say to each other."""

    HELLO = "hello"
    GOOD_LUCK = "good luck"
    NICE = "nice"
    THINKING = "thinking"
    OOPS = "oops"
    GOOD_GAME = "good game"
    MUST_GO = "must go"


@dataclass(frozen=True)
class Proposal:
    """From the host."""

    name: str
    terms: Terms


@dataclass(frozen=True)
class WantWords:
    """The guest agrees to be sent the word list."""


@dataclass(frozen=True)
class Words:
    part: int
    text: str


@dataclass(frozen=True)
class Accept:
    name: str


@dataclass(frozen=True)
class Decline:
    """From either side: before the game, or when its copy of the logs does not match."""


@dataclass(frozen=True)
class Sync:
    """How much of the other's log the sender has, and some of its own from entry `first` on."""

    have: int
    digest: str
    """Of those `have` entries."""
    first: int
    entries: tuple[LogEntry, ...]


@dataclass(frozen=True)
class Say:
    phrase: Phrase


Message: TypeAlias = Proposal | WantWords | Words | Accept | Decline | Sync | Say


def write_message(message: Message) -> bytes:
    fields: list[Any]
    match message:
        case Proposal(name, terms):
            fields = ["offer", name, terms._asdict()]
        case Sync(have, digest, first, entries):
            fields = ["sync", have, digest, first, list(map(write_entry, entries))]
        case _:
            fields = [type(message).__name__.lower(), *astuple(message)]
    return json.dumps([PROTOCOL, *fields], ensure_ascii=False, separators=(",", ":")).encode()


def read_message(data: bytes) -> Message:
    """Raises a `Refusal` for anything else."""
    fields: Any = None
    with suppress(ValueError, RecursionError):
        fields = json.loads(data.decode()) if len(data) <= LONGEST_MESSAGE else None
    if not isinstance(fields, list) or not fields or repr(fields[0]) != repr(PROTOCOL):
        raise Malformed(Reason.BAD_MESSAGE)
    match fields[1:]:
        case ["offer", name, terms]:
            return Proposal(read_name(name), read_terms(terms))
        case ["wantwords"]:
            return WantWords()
        case ["words", part, str(text)] if is_count(part, _LONGEST_LOG):
            return Words(part, text)
        case ["accept", name]:
            return Accept(read_name(name))
        case ["decline"]:
            return Decline()
        case ["sync", have, str(digest), first, list(entries)] if (
            is_count(have, _LONGEST_LOG)
            and is_count(first, _LONGEST_LOG)
            and is_hex(digest, 8)
            and len(entries) <= MOST_ENTRIES
        ):
            return Sync(have, digest, first, tuple(map(read_entry, entries)))
        case ["say", phrase] if phrase in list(Phrase):
            return Say(Phrase(phrase))
    raise Malformed(Reason.BAD_MESSAGE)


def read_name(value: object) -> str:
    with suppress(Refusal):
        if isinstance(value, str) and (name := clean_name(value)):
            return name
    raise Malformed(Reason.BAD_MESSAGE)
