"""This says what a word list may be called, in any script."""

import re
import unicodedata

LONGEST_NAME = 24
RESERVED = ("en", "es")
"""Lists that were shipped later leave their names free: a player may have used them already."""
NAME_CHARACTER = r"(?:[A-Za-z0-9_-]|[^\x00-\x7f\s\ud800-\udfff])"
"""This finds a name in rules. It is wider than a name, since `re` has no class for marks."""

# Persian and the Indic scripts need these inside words.
_JOINERS = "\u200c\u200d"


def lower_case(text: str) -> str:
    """Python would leave a loose dot after the i of İ."""
    return unicodedata.normalize("NFC", text.strip().lower().replace("i\u0307", "i"))


def is_name(name: str) -> bool:
    return 0 < len(name) <= LONGEST_NAME and name[0] not in _JOINERS and all(map(_fits, name))


def name_from(text: str) -> str:
    """Return the nearest thing to `text` that can be a name.

    >>> name_from("Meine Wörter (2)")
    'meine-wörter-2'
    """
    spaced = "".join(each if _fits(each) else " " for each in lower_case(text))
    return re.sub(" +", "-", spaced.strip())[:LONGEST_NAME]


def title_of(name: str, typed: str) -> str:
    """Return a name as it was typed, unless the list has had to take another since.

    >>> title_of("oak-class", " Oak  Class! "), title_of("oak-class-2", "Oak Class")
    ('Oak Class!', 'oak-class-2')
    """
    plain = "".join(each if each.isprintable() or each in _JOINERS else " " for each in typed)
    return " ".join(plain.split()) if name_from(typed) == name else name


def _fits(character: str) -> bool:
    return unicodedata.category(character)[0] in "LMN" or character in "-_" + _JOINERS
