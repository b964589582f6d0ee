"""This finds the entries in one cell or line (rules 5 and 6)."""

import re
import unicodedata
from collections.abc import Iterator

from .entries import Placed, Skip

LETTER = re.compile(r"[^\W\d_]")
SYLLABLE = re.compile("[\u3400-\u9fff\uac00-\ud7a3]")
"""This finds a Chinese character or a Korean syllable."""
MARKER = re.compile(
    r"\s*+(?:(?:[-*+–—>] |[•·‣①-⑳\u25a0-\u27bf\uf0a7\uf0b7]\ufe0f?|\[[ xX]?\] |[a-zA-Z][.)]\s"
    r"|[(\[]?\d[\d.]{0,20}+(?:(?<=\.)|[):\]]| [-–—]| ))[ \xa0]*+){1,3}(?=[*_`\"'“¿¡]{0,2}[^\W\d_])"
)
_COMMA = re.compile(r"[,;|\t，、،；]| / |(?<=[^\W\d_])[ \xa0]{2,}+(?=[^\W\d_])")
_AND = re.compile(r"(?:^| )(?:and|or|&|und|oder|et|ou|y|e|o|и|или) ")
_ARTICLE = re.compile(
    r"(?i)(?:(?:the|an?|to|el|l[aoe]s?|un[aeo]?|d(?:er|ie|as)|eine?|[oa]s?|uma?|il|gli|de|het)\s+"
    r"|l['’])(?=\S+$)"
)
_BRACKET = r"[(（\[][^()（）\[\]]*[)）\]]"
_NOTE = re.compile(rf"(^{_BRACKET}|{_BRACKET}$|\s{_BRACKET}[^,;]*|\s(?:[-–—=#]\s|[a-z]{{2}}:\S).*)")
_FREQUENCY = re.compile(r"\s\d[\d.]*+$")
_ARRAY_ITEM = re.compile(r"""("[^"]*"|'[^']*')(?=(?:, ?["'][^"']*["']){0,99}+,? ?\])""")
_TAG = re.compile(r"</?[a-z][^<>]*>|&nbsp;")
_AROUND = " \xa0\"'“”‘’„«»()[]{}.!?:…¿¡*_`"


def is_word(text: str) -> bool:
    """Say whether it looks like one word, playable or not: "it's" does, and "ice cream" doesn't."""
    return text.isalpha() or (
        text[:1].isalpha()
        and all(each in "'’-" or unicodedata.category(each)[0] in "LM" for each in text)
    )


def entries_in(cell: str, starts_line: bool = True, at_spaces: bool = False) -> Iterator[Placed]:
    """Yield the parts of a cell that have a letter in them, without the punctuation around."""
    cell = _TAG.sub(" ", cell).strip() or cell
    if len(items := _ARRAY_ITEM.split(cell)) > 1:
        pieces = [(piece, n % 2 == 0) for n, piece in enumerate(items)]
    elif at_spaces:
        pieces = [(piece, False) for piece in cell.split()]
    elif LETTER.search(_NOTE.sub("", cell)):
        pieces = [(piece, n % 2 == 1) for n, piece in enumerate(_NOTE.split(cell))]
    else:  # What stands alone in brackets is no note on anything.
        pieces = [(cell, False)]
    for piece, is_note in pieces:
        if not is_note:
            yield from _listed(piece, starts_line)
        elif LETTER.search(piece):
            yield piece.strip(), Skip.NOTE


def _listed(text: str, starts_line: bool) -> Iterator[Placed]:
    for n, part in enumerate(_COMMA.split(text)):
        if marker := MARKER.match(part):
            part = part[marker.end() :]
        part = part.strip().strip(_AROUND)
        if not part.istitle():  # "Week 2" is no word with its frequency.
            part = _FREQUENCY.sub("", part)
        if (n or not starts_line) and (joined := _AND.search(part)):
            yield from _listed(part[: joined.start()], starts_line)
            yield joined[0].strip(), Skip.NOTE
            part = part[joined.end() :]
        if article := _ARTICLE.match(part):
            yield article[0].strip(), Skip.NOTE
            part = part[article.end() :].strip(_AROUND)
        if LETTER.search(part):
            yield part, None


def words_in(cell: str) -> list[str]:
    """Return the words and phrases of a cell, without its notes."""
    return [cell] if cell.isalpha() else [text for text, skip in entries_in(cell) if not skip]


def gives_word(cell: str) -> bool:
    return any(map(is_word, words_in(cell)[:1]))
