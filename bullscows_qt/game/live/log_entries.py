"""What each side writes in its log, and how an entry is read from untrusted JSON."""

import re
from dataclasses import dataclass
from typing import Any, TypeAlias

from bullscows_qt.rules import Malformed, Reason, Score

from ..way import Help

_LONGEST_CODE = 10


@dataclass(frozen=True)
class Sealed:
    """A code has been hidden, and this is its salted hash."""

    digest: str


@dataclass(frozen=True)
class Guessed:
    """With the help that was taken for it."""

    code: str
    helps: tuple[Help, ...] = ()


@dataclass(frozen=True)
class Scored:
    score: Score


@dataclass(frozen=True)
class Revealed:
    """The hidden code, sent only once the game has ended."""

    code: str
    salt: str

    def sealed(self) -> Sealed:
        import hashlib  # Slow to load, and not needed at start-up.

        return Sealed(hashlib.sha256(f"bullscows {self.salt} {self.code}".encode()).hexdigest())


@dataclass(frozen=True)
class Resigned:
    """This game is given up. A series goes on."""


@dataclass(frozen=True)
class Again:
    """The entries after this one are about the next game."""


@dataclass(frozen=True)
class Left:
    """For good."""


LogEntry: TypeAlias = Sealed | Guessed | Scored | Revealed | Resigned | Again | Left

_PLAIN: dict[str, LogEntry] = {"resigned": Resigned(), "again": Again(), "left": Left()}


def write_entry(entry: LogEntry) -> list[Any]:
    match entry:
        case Sealed(digest):
            return ["sealed", digest]
        case Guessed(code, helps):
            return ["guessed", code, list(helps)]
        case Scored(score):
            return ["scored", *score]
        case Revealed(code, salt):
            return ["revealed", code, salt]
    return [name for name, plain in _PLAIN.items() if plain == entry]


def read_entry(fields: object) -> LogEntry:
    """Only the shape is checked here. The referee applies the rules."""
    match fields:
        case ["sealed", str(digest)] if is_hex(digest, 64):
            return Sealed(digest)
        case ["guessed", str(code), list(helps)] if _is_code(code) and _are_helps(helps):
            return Guessed(code, tuple(map(Help, helps)))
        case ["scored", int(bulls), int(cows)] if all(
            is_count(n, _LONGEST_CODE) for n in (bulls, cows)
        ):
            return Scored(Score(bulls, cows))
        case ["revealed", str(code), str(salt)] if _is_code(code) and is_hex(salt, 32):
            return Revealed(code, salt)
        case [str(name)] if name in _PLAIN:
            return _PLAIN[name]
    raise Malformed(Reason.BAD_MESSAGE)


def is_count(value: object, most: int) -> bool:
    return type(value) is int and 0 <= value <= most


def is_hex(text: str, digits: int) -> bool:
    return bool(re.fullmatch(f"[0-9a-f]{{{digits}}}", text))


def _is_code(text: str) -> bool:
    return len(text) <= _LONGEST_CODE and text.isalnum()


def _are_helps(values: list[Any]) -> bool:
    return len(values) <= len(Help) and all(value in list(Help) for value in values)
