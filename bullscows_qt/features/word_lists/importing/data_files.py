"""This reads the strings of JSON or of source code, as columns.

Parsing a large file whole would freeze the window and reads no source code, so `json` is given one
string at a time.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from bullscows_qt.progress import Progress, part_of

from .cells import LETTER
from .columns import (
    EVERY_WORD,
    LONGEST_LABEL,
    WORD_HEADING,
    Choices,
    Column,
    Document,
    find_column,
    folded,
    word_column,
)
from .entries import Placed, Skip
from .rows import INVISIBLE

_COMMENT = r'(?://|#)[^\r\n]*|/\*(?s:.*?)(?:\*/|\Z)|"""(?s:.*?)"""'
_STRING = r""""(?>(?:[^"\\\r\n]+|\\.)*)"|'(?>(?:[^'\\\r\n]+|\\.)*)'"""
_TOKEN = re.compile(
    rf"(?P<comment>{_COMMENT})|(?P<key>{_STRING}|\b\w++)\s*+(?::|=>)\s*+(?P<value>{_STRING})?"
    rf'|(?P<item>{_STRING})|(?P<broken>"[^\r\n]*)'
)
_OPENING = re.compile(
    r"""(?m)^[ \t\ufeff]*+(?:[^"'\n=]{1,80}=[ \w.!&<>()\[\]]{0,60}?|export default |return )?"""
    r"""(?P<bracket>[\[{(])[\s\[{(\d,]{0,200}+(?:["']|(?<=[\s{])\w+ ?:)"""
)
_LIST_ROW = re.compile(r"(?m)^(?:\w+(?:[,;|\t]|\s*$)|\||- |\d+\. )")
_HEAD = 16_000
_SAMPLE_STRINGS = 5000
# With more different keys than this, the keys are a dictionary's words and not the names of parts.
_MOST_FIELDS = 20
# The strings that are in no field. A line break keeps these apart from any field's name.
_ITEMS, _KEYS, _VALUES, _OUTSIDE = "\nitems", "\nkeys", "\nvalues", "\noutside"


def data_start(text: str) -> int | None:
    """Say where the data begins, if the file opens as JSON or an array does and not as a list."""
    code = re.sub(_COMMENT, lambda found: " " * len(found[0]), text[:_HEAD]).replace("\r", "\n")
    opening = _OPENING.search(code)
    is_data = opening and not _LIST_ROW.search(code, 0, opening.end())
    return opening.start("bracket") if opening and is_data else None


def read_data(text: str, start: int, choices: Choices, progress: Progress) -> Document:
    sample = list(islice(_strings(text, start, part_of(progress, 0, 0)), _SAMPLE_STRINGS))
    keys = Counter(string for role, _, string in sample if role == _KEYS)
    few = len(keys) <= _MOST_FIELDS
    has_values = any(role in (_ITEMS, _VALUES) for role, _, _ in sample)
    fields = {
        key
        for key, count in keys.items()
        if count > (1 if few else 2) or (few and has_values and WORD_HEADING.fullmatch(folded(key)))
    }
    held = defaultdict(list)
    for role, key, string in sample:
        if role != _OUTSIDE and not (role == _KEYS and key in fields):
            held[key if key in fields else role].append(string)
    columns = {
        place: Column(n, place * (place in fields), strings[0][:LONGEST_LABEL])
        for n, (place, strings) in enumerate(held.items(), 1)
    }
    if choices.column is None:
        first = _ITEMS if few else _KEYS
        ranked = sorted(held, key=lambda place: (place != first, place == _VALUES))
        rows = max(map(len, held.values()), default=0) if few else len(keys)
        column = word_column([(columns[place], held[place]) for place in ranked], rows)
    elif choices.column == EVERY_WORD:
        column = None
    else:
        column = find_column(list(columns.values()), choices.column)

    def entries(progress: Progress) -> Iterator[Placed]:
        above = (line.strip() for line in text[:start].splitlines())
        for line in [*filter(LETTER.search, above), *sorted(fields)]:
            yield line, Skip.HEADER
        for role, key, string in _strings(text, start, progress):
            if role == _OUTSIDE:
                yield string, Skip.HEADER
            elif not (role == _KEYS and key in fields):
                place = key if key in fields else role
                number = columns[place].number if place in columns else len(columns) + 1
                if column in (None, number) and string:
                    yield string, None
                elif LETTER.search(string):
                    yield string, Skip.OTHER_COLUMN

    return Document(entries, tuple(columns.values()), column)


def _strings(text: str, start: int, progress: Progress) -> Iterator[tuple[str, str, str]]:
    """Yield each string's role, the latest key, and the string itself."""
    key = ""
    for count, token in enumerate(_TOKEN.finditer(text, start)):
        if count % 500 == 0:
            progress(token.start() / len(text))
        if token["key"]:
            key = _unquoted(token["key"])
            yield _KEYS, key, key
            if token["value"]:
                yield _VALUES, key, _unquoted(token["value"])
        elif token["item"]:
            yield _ITEMS, key, _unquoted(token["item"])
        else:
            yield _OUTSIDE, "", " ".join(token[0].split())


def _unquoted(token: str) -> str:
    text = token[1:-1] if token[0] in "\"'" else token
    if text.isalpha():
        return text
    with suppress(ValueError):
        text = json.loads(f'"{text}"').encode(errors="replace").decode()
    return " ".join(INVISIBLE.sub("", text).split())
