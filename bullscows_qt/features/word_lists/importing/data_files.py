"""This reads JSON and arrays in source code. Each field of a record counts as a column."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain, islice

from bullscows_qt.progress import Progress

from .document import (
    EVERY_WORD,
    LONGEST_LABEL,
    Choices,
    Column,
    Document,
    Entries,
    Text,
    find_column,
)
from .layout import HEADINGS, folded, is_word
from .quoted_strings import Found, Purpose, find_strings
from .running_words import LETTER

_SAMPLE_STRINGS = 5000
# With more different keys than this, the keys are a dictionary's words and not the names of parts.
_MOST_PARTS = 20

FieldOrPurpose = str | Purpose
"""A string belongs under its field's name or, if it is in no field, under its role."""


def read_data(text: Text, choices: Choices, progress: Progress) -> Document:
    sample = list(islice(chain.from_iterable(find_strings(text(progress))), _SAMPLE_STRINGS))
    keys = Counter(found.text for found in sample if found.role is Purpose.KEY)
    fields = {
        key
        for key, count in keys.items()
        if count > 1 or (len(keys) <= _MOST_PARTS and HEADINGS.fullmatch(folded(key)))
    }
    # A word that a dictionary has twice is no field.
    if len(keys) > _MOST_PARTS:
        fields = {key for key in fields if keys[key] > 2}
    only_keys = all(found.role in (Purpose.KEY, Purpose.OUTSIDE) for found in sample)
    if only_keys and keys.total() == len(keys):
        fields = set()

    def place(found: Found) -> FieldOrPurpose | None:
        if found.role is Purpose.OUTSIDE or (found.role is Purpose.KEY and found.text in fields):
            return None
        return found.key if found.key in fields else found.role

    held: defaultdict[FieldOrPurpose, list[str]] = defaultdict(list)
    for found in sample:
        if (where := place(found)) is not None:
            held[where].append(found.text)
    places = list(held)
    columns = tuple(
        Column(n, where if isinstance(where, str) else "", held[where][0][:LONGEST_LABEL])
        for n, where in enumerate(places, 1)
    )
    if choices.column == EVERY_WORD or not places:
        column = None
    elif choices.column is None:
        column = places.index(_likeliest(held)) + 1
    else:
        column = find_column(columns, choices.column)

    def entries(progress: Progress) -> Iterator[Entries]:
        yield Entries(headers=sorted(fields))
        for batch in find_strings(text(progress)):
            sorted_out = Entries()
            for found in batch:
                where = place(found)
                if where is not None and (column is None or where == places[column - 1]):
                    sorted_out.cells += filter(None, [found.text])
                elif LETTER.search(found.text):
                    if found.role is Purpose.OUTSIDE:
                        sorted_out.headers.append(found.text)
                    elif where is not None:
                        sorted_out.others.append(found.text)
            yield sorted_out

    return Document(entries, columns, column)


def _likeliest(held: dict[FieldOrPurpose, list[str]]) -> FieldOrPurpose:
    words = {where: len(set(filter(is_word, texts))) for where, texts in held.items()}
    fields = [where for where in held if isinstance(where, str)]
    for field in fields:
        if words[field] and HEADINGS.fullmatch(folded(field)):
            return field
    if sum(is_word(key) and len(key) > 2 for key in held.get(Purpose.KEY, ())) > _MOST_PARTS:
        return Purpose.KEY
    enough = 0.7 * max(words.values())
    preferred: list[FieldOrPurpose] = [Purpose.ITEM, Purpose.KEY, *fields, Purpose.VALUE]
    return next(where for where in preferred if where in words and words[where] >= enough)
