"""Which of a file's first lines are a title or a header, though they may look like words."""

import re
import unicodedata

from .layout import Layout, is_blank

# "Word", in many languages: a heading unless the order of the list says otherwise.
_HEADINGS = re.compile(
    "words?|wordlist|headwords?|lemmas?|palabras?|palavras?|paraul(?:a|es)|parol[ae]|mots?|wort"
    "|wörter|woord(?:en)?|or[dð]|sanat?|sõnad?|s[lł]o[vw][oa]|szó|szavak|cuvânt|cuvinte|kelime"
    "|sözcük|слов[оа]|λέξη|λεξη|λέξεις"
)
# As likely to be a list's first word, so these need a second sign.
_LABELS = re.compile(
    "names?|terms?|entry|items?|list[ae]?|text|token|value|title|header|column|vocab|answers?"
    "|english|spanish|español|french|german|deutsch|nombre|nom"
)
_OTHER_HEADINGS = re.compile(
    "count|freq|frequency|frecuencia|rank|length|id|pos|notes?|meaning|definition|translation"
)
_NUMBER = re.compile(r"[-+]?[.,]?\d[-+\d.,e%\s]*", re.IGNORECASE)
_UNDERLINE = re.compile(r"[-=_*~]{3,}")
_MOST_TITLES = 12
_COMPARED = 30


def header_length(sample: list[str], layout: Layout) -> int:
    """How many lines come before the first entry."""
    rows = [n for n, line in enumerate(sample) if not (is_blank(line) or layout.is_comment(line))]
    length = 0
    named = False
    for at, n in enumerate(rows[:_MOST_TITLES]):
        line = sample[n]
        below = rows[at + 1 : at + 1 + _COMPARED]
        body = [sample[m] for m in below]
        # A gap means nothing in a list that has gaps throughout.
        set_apart = len(below) > 1 and n + 1 < below[0] == below[-1] - len(below) + 1
        if _heads_columns(line, body, layout):
            return n + 1
        if layout.hunspell and line.strip().isdecimal():
            return n + 1
        if not named and _is_heading(line, body, layout, set_apart):
            named = True
        elif not _is_title(line, body, layout, set_apart):
            break
        length = n + 1
    return length


def _heads_columns(line: str, body: list[str], layout: Layout) -> bool:
    """A name stands above a column of numbers, or two names stand side by side."""
    cells = layout.other_cells(line)
    first = _folded(layout.word(line) if layout.separator else line.split()[0])
    known = _HEADINGS.fullmatch(first) or _LABELS.fullmatch(first)
    if known and any(_OTHER_HEADINGS.fullmatch(_folded(cell)) for cell in cells):
        return True
    if not layout.separator:
        return False
    table = [layout.other_cells(row) for row in body]
    if not table or any(map(_NUMBER.fullmatch, cells)):
        return False
    return any(
        any(map(str.isalpha, cell))
        and cell.upper() not in ("NA", "N/A", "NAN", "NULL", "NONE")
        and all(column < len(row) and _NUMBER.fullmatch(row[column]) for row in table)
        for column, cell in enumerate(cells[:_COMPARED])
    )


def _is_heading(line: str, body: list[str], layout: Layout, set_apart: bool) -> bool:
    if any(map(_NUMBER.fullmatch, layout.other_cells(line))) or (layout.hunspell and "/" in line):
        return False
    word = layout.word(line)
    words = [layout.word(row) for row in body]
    name = _folded(word)
    stands_out = set_apart or _cased_apart(word, words)
    if _HEADINGS.fullmatch(name):
        run = [name, *map(_folded, words)]
        # "word, work, worm" is a sorted list that happens to start there.
        in_order = len(run) < 2 or (run == sorted(set(run)) and run[1][:1] == name[0])
        return stands_out or not in_order
    return stands_out and bool(_LABELS.fullmatch(name))


def _is_title(line: str, body: list[str], layout: Layout, set_apart: bool) -> bool:
    word = _composed(layout.word(line))
    if not word.isalpha():
        prose = len(word.split()) > 1 or word.endswith(":") or word.lower().startswith("sep=")
        return prose or not any(map(str.isalpha, word))
    if not body:
        return False
    if _UNDERLINE.fullmatch(layout.word(body[0])):
        return True
    cells = layout.other_cells(line)
    if layout.separator and not any(cells) and _heads_columns(body[0], body[1:], layout):
        return True
    # "Animals, by Ann" above bare words, or "Animals" above a table.
    unlike = all(any(layout.other_cells(row)) != any(cells) for row in body)
    if layout.hunspell or any(map(_NUMBER.fullmatch, cells)):
        return False
    return set_apart + unlike + _cased_apart(word, [layout.word(row) for row in body]) >= 2


def _cased_apart(word: str, words: list[str]) -> bool:
    def case(text: str) -> tuple[bool, bool]:
        return text.islower(), text.isupper()

    cases = {case(other) for other in words if _composed(other).isalpha()}
    return len(cases) == 1 and case(word) not in cases


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text[:100])


def _folded(text: str) -> str:
    return _composed(text).replace("İ", "i").lower()
