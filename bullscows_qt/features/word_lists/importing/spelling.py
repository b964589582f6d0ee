"""This writes a player's words as a list holds them."""

from collections.abc import Iterable
from typing import NamedTuple

from bullscows_qt.word_lists.letters import (
    capitals,
    without_accents,
    without_final_forms,
    without_greek_accents,
)

# Text copied from a PDF joins letters. Lower-casing İ outside Turkey leaves a loose dot.
_RESPELLINGS = {"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl", "i\u0307": "İ"}
# No keyboard has the Dutch ligature.
_RESPELLINGS |= {"ĳ": "ij", "Ĳ": "IJ"}
# In Turkish, about half of the words with any kind of i have ı or İ. A list in another language
# that only borrows some Turkish names has far fewer.
_LEAST_TURKIC_SHARE = 0.15


class Spelling(NamedTuple):
    accents: bool | None = None
    """If this is None, accents matter except in Greek."""
    turkic: bool = False

    def of(self, text: str) -> str:
        for old, new in _RESPELLINGS.items():
            text = text.replace(old, new)
        text = capitals(text, self.turkic)
        if not self.accents:
            text = without_greek_accents(text) if self.accents is None else without_accents(text)
        return without_final_forms(text)


def has_turkic_letters(text: str) -> bool:
    """Say whether the text has a Turkic i, plainly or as JSON escapes it."""
    return any(each in text for each in ("ı", "İ", "\u0307", r"\u0131", r"\u0130"))


def is_turkic(words: Iterable[str]) -> bool:
    """Say whether a list pairs i with İ and ı with I, as Turkish and Azerbaijani do."""
    dotless = dotted = plain = 0
    for word in words:
        if "ı" in word:
            dotless += 1
        elif "İ" in word or "I\u0307" in word:
            dotted += 1
        elif "i" in word or "I" in word:
            plain += 1
    # A single name such as İzmir does not make a list Turkish, however short the list is.
    if not dotless and dotted < 2:
        return False
    return dotless + dotted >= _LEAST_TURKIC_SHARE * (dotless + dotted + plain)
