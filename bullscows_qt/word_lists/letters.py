"""Converts letters to the form that word lists hold: capitals, in Unicode's composed form."""

import unicodedata

MOST_LETTERS = 120
_TURKIC = str.maketrans("iı", "İI")


def capitals(text: str, turkic: bool = False) -> str:
    """Upper case that keeps a word's length.

    >>> capitals("Fuß"), capitals("İzmir", turkic=True)
    ('FUẞ', 'İZMİR')
    """
    text = unicodedata.normalize("NFC", text).replace("ß", "ẞ")
    if turkic:
        text = text.translate(_TURKIC)
    upper = text.upper()
    if len(upper) == len(text):
        return upper
    return "".join(letter.upper() if len(letter.upper()) == 1 else letter for letter in text)


def unaccented(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def in_order(letters: set[str]) -> str:
    """An alphabet, with each accented letter after its plain one: N, Ñ, O."""
    return "".join(sorted(letters, key=lambda letter: (unaccented(letter), letter)))
