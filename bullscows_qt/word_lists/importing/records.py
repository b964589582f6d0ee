"""Drops the later lines of a CSV cell that has line breaks in it: they are not words."""

import re
from collections.abc import Iterable, Iterator

_MOST_LINES = 50


def first_lines(batches: Iterable[list[str]], separator: str) -> Iterator[list[str]]:
    """The first line of each record. A quote that never closes is a slip, and hides nothing."""
    gap = re.escape(separator)
    # Atomic groups, because a possessive repeat of a group is faulty before Python 3.11.5.
    inside = '(?>[^"]*(?:""[^"]*)*)'
    cell = f'(?: *"{inside}" *|(?! *")[^{gap}]*+)'
    opens = re.compile(f'(?>(?:{cell}{gap})*) *"{inside}')
    closes = re.compile(f'{inside}" *(?:{gap}|$)')
    stays = re.compile(inside)
    held: list[str] | None = None
    for batch in batches:
        kept = []
        for line in batch:
            if held is not None:
                if end := closes.match(line):
                    held = [] if opens.fullmatch(line, end.end()) else None
                    continue
                if len(held) < _MOST_LINES and stays.fullmatch(line):
                    held.append(line)
                    continue
                kept += held
                held = None
            kept.append(line)
            if '"' in line and opens.fullmatch(line):
                held = []
        yield kept
    yield held or []
