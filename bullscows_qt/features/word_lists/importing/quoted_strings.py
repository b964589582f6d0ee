"""This finds the strings in JSON or in source code, a piece at a time, and where each one stands.

`json.loads` would hold a large file whole, could not be cancelled, and reads no source code.
"""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from .layout import LONGEST_CELL
from .pieces import INVISIBLE

_TOKEN = re.compile(
    r"""(?P<string>"(?>(?:[^"\\\r\n]+|\\.)*)"|'(?>(?:[^'\\\r\n]+|\\.)*)')"""
    # A string that its line leaves open is counted as a comment is. A lone apostrophe opens none.
    r"""|(?P<comment>(?://|#|"|'[^\r\n\\]*+\\)[^\r\n]*+(?=[\r\n])|/\*(?s:.*?)\*/)"""
    r"""|(?P<unfinished>(?:["'#]|//)[^\r\n]*+\Z|/\*(?s:.*)|(?:[/=]|\w++)\Z)"""
    r"|(?P<name>\w+)|=>|[\[\]{}():,]"
)
_COMMENT = re.compile(r'(?m)^\s*+(?://|#).*|/\*(?s:.*?)\*/|"""(?s:.*?)"""')
_OPENING = re.compile(
    r"""(?m)^[ \t]*+(?:[^"'\n=]{1,80}=[ \w.!&<>()\[\]]{0,60}?|export default |return )?"""
    r"""[\[{(][\s\[{(\d,]{0,200}+(?:["']|(?<=[\s{])\w+ ?:)"""
)
_LIST_ROW = re.compile(r"(?m)^\w+(?:[,;|\t]|[ ]*$)")
_LONGEST_TOKEN = 8192
_DEEPEST = 100


class Purpose(Enum):
    KEY = auto()
    VALUE = auto()
    """It follows a key."""
    ITEM = auto()
    """It is in an array."""
    OUTSIDE = auto()
    """It is in no brackets, or is a comment."""


class Found(NamedTuple):
    role: Purpose
    key: str
    """A value has its own key, and an item has that of its array."""
    text: str


def is_data(head: str) -> bool:
    """Say whether a file begins as JSON or an array in source code does, and not as a list."""
    code = _COMMENT.sub("", INVISIBLE.sub("", head).replace("\r", "\n"))
    opening = _OPENING.search(code)
    return opening is not None and not _LIST_ROW.search(code[: opening.end()])


def find_strings(pieces: Iterable[str]) -> Iterator[list[Found]]:
    around: list[str] = []  # For each open bracket, the key that it came under.
    depth = 0
    key: str | None = None
    held: tuple[str, bool] | None = None  # The last string or name, which may yet be a key.
    for tokens in _tokens(pieces):
        found = []
        for kind, text in tokens:
            if kind == "comment":
                found.append(Found(Purpose.OUTSIDE, "", text[:LONGEST_CELL]))
                continue
            if held and depth and text in (":", "=>"):
                key = held[0]
                found.append(Found(Purpose.KEY, "", key))
            elif held and held[1]:
                if not depth:
                    found.append(Found(Purpose.OUTSIDE, "", held[0]))
                elif key is None:
                    found.append(Found(Purpose.ITEM, around[-1], held[0]))
                else:
                    found.append(Found(Purpose.VALUE, key, held[0]))
            held = None
            if kind:
                held = (_unquoted(text), True) if kind == "string" else (text, False)
            elif text in "[{(":
                depth += 1
                if depth <= _DEEPEST:
                    around.append(key or (around[-1] if around else ""))
                key = None
            elif text in "]})":
                depth, key = max(0, depth - 1), None
                del around[depth:]
            elif text == ",":
                key = None
        yield found


def _tokens(pieces: Iterable[str]) -> Iterator[list[tuple[str | None, str]]]:
    carried = ""
    for piece in pieces:
        tokens = [(found.lastgroup, found[0]) for found in _TOKEN.finditer(carried + piece)]
        carried = tokens.pop()[1] if tokens and tokens[-1][0] == "unfinished" else ""
        if len(carried) > _LONGEST_TOKEN:
            # No word is so long. Keep what opened it, and what may be part of its closing.
            escapes = (len(carried) - len(carried.rstrip("\\"))) % 2
            opening = carried[:2] if carried[0] == "/" else carried[0]
            carried = opening + "_" * LONGEST_CELL + "\\" * escapes + "*" * carried.endswith("*")
        yield tokens
    # A file that was cut short in the middle of a string has that much counted.
    yield [("comment", carried)] * carried.startswith(("'", '"', "#", "/")) + [(None, ",")]


def _unquoted(token: str) -> str:
    text = token[1:-1]
    if text.isalpha():
        return text
    if "\\" in text:
        with suppress(ValueError):
            text = json.loads(f'"{text}"').encode(errors="replace").decode()
    return " ".join(INVISIBLE.sub("", text).split())[:LONGEST_CELL]
