"""What a line reports."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from bullscows_qt.reasons import Refusal


class State(Enum):
    """How far a line has got."""

    CONNECTING = auto()
    NO_RELAY = auto()
    """The relay does not answer, and is being tried again."""
    WAITING = auto()
    """At the relay, for the other side."""
    CONNECTED = auto()


@dataclass(frozen=True)
class Invited:
    code: str


@dataclass(frozen=True)
class Welcomed:
    """The message that the relay's keeper shows to everyone."""

    text: str


@dataclass(frozen=True)
class Met:
    """The first meeting. With the key, the two sides can find each other again."""

    key: str


@dataclass(frozen=True)
class Received:
    data: bytes


@dataclass(frozen=True)
class Failed:
    """The line has closed, and will not try again."""

    refusal: Refusal


Event: TypeAlias = State | Invited | Welcomed | Met | Received | Failed
