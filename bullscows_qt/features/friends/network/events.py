"""A line reports these events."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from bullscows_qt.reasons import Refusal


class State(Enum):
    """This says how far a line has got."""

    CONNECTING = auto()
    NO_RELAY = auto()
    """The relay does not answer, and is being tried again."""
    WAITING = auto()
    """The line is at the relay, and waits for the other side."""
    CONNECTED = auto()


@dataclass(frozen=True)
class Invited:
    code: str


@dataclass(frozen=True)
class Welcomed:
    """The relay's keeper shows this message to everyone."""

    text: str


@dataclass(frozen=True)
class Caller:
    """A side says this of its player on meeting."""

    identity: str = ""
    face: str = ""


@dataclass(frozen=True)
class Met:
    """The two sides have met. With the key, they can find each other again."""

    key: str
    caller: Caller


@dataclass(frozen=True)
class Received:
    data: bytes


@dataclass(frozen=True)
class Failed:
    """The line has closed, and will not try again."""

    refusal: Refusal


Event: TypeAlias = State | Invited | Welcomed | Met | Received | Failed
