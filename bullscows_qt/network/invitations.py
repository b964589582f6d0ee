"""Finds an invitation's code in whatever was typed or pasted."""

import re
import unicodedata

from ..reasons import Malformed, Reason

EXAMPLE = "7-guitarist-revenge"
_LONGEST_TEXT = 10_000


def may_have_invitation(text: str) -> bool:
    """A quick look, which does not load the library."""
    return bool(re.search(r"\d[a-z]{6}", _squeezed(text)))


def find_invitation(text: str) -> str:
    """A wrong code would use the invitation up, so a misspelt word is refused before it is sent."""
    from wormhole._wordlist import even_words_lowercase, odd_words_lowercase

    first, second = (
        "|".join(sorted(words, key=len, reverse=True))
        for words in (odd_words_lowercase, even_words_lowercase)
    )
    if found := re.search(rf"(?<!\d)(\d{{1,6}})({first})({second})", _squeezed(text)):
        return "-".join(found.groups())
    raise Malformed(Reason.BAD_INVITATION, example=EXAMPLE)


def _squeezed(text: str) -> str:
    """Small letters and digits. A space is kept only between two numbers."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).lower()
    return re.sub(r"(?<!\d) | (?!\d)", "", re.sub(r"[^a-z0-9]+", " ", plain))
