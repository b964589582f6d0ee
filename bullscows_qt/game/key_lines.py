"""The symbols to choose from stand in lines, in the window and on a guest's page."""

import math

from ..rules import Rules

_KEYBOARDS = {
    "": ("1234567890",),
    "en": ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    "de": ("QWERTZUIOPÜ", "ASDFGHJKLÖÄ", "YXCVBNMẞ"),
    "es": ("QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"),
    "fr": ("AZERTYUIOP", "QSDFGHJKLM", "WXCVBN"),
    "ru": ("ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"),
}
"""These go by word list. Any other list gets the first keyboard that has its letters."""


def key_lines(rules: Rules) -> list[list[int]]:
    """Return the symbols as a keyboard has them or, for another alphabet, in order."""
    own = _KEYBOARDS.get(rules.words.name if rules.words else "", ())
    for lines in (own, *_KEYBOARDS.values()):
        if set("".join(lines)) == set(rules.alphabet):
            return [list(rules.read(line)) for line in lines]
    symbols = list(range(rules.symbols))
    width = math.ceil(len(symbols) / min(4, math.ceil(len(symbols) / 11)))
    return [symbols[start : start + width] for start in range(0, len(symbols), width)]
