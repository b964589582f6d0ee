"""This converts letters to the form that word lists hold: capitals, in Unicode's composed form."""

import re
import unicodedata

MOST_LETTERS = 120
SCRIPTS = (
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "אבגדהוזחטיכלמנסעפצקרשת",
    "ابتثجحخدذرزسشصضطظعغفقكلمنهوي",
    "".join(map(chr, range(0x531, 0x557))),  # Armenian
    "".join(map(chr, range(0x1C90, 0x1CB1))),  # Georgian
)
"""Game IDs refer to these alphabets by their places, so none of them may change."""
_TURKIC = str.maketrans("iı", "İI")
_FINAL_FORMS = dict(zip("ךםןףץ", "כמנפצ", strict=True))
_GREEK = re.compile("[\u0386-\u03ce\u1f00-\u1fff]+")
# Accents and stress marks, then the vowel points of Hebrew and Arabic.
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670]")
# Unicode takes these apart, but nobody who writes them calls the mark an accent.
_OWN_LETTERS = re.compile("([ÑİЙЎЇЃЌ])")


def capitals(text: str, turkic: bool = False) -> str:
    """Return the text in upper case, keeping each word's length.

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


def without_accents(text: str) -> str:
    """Return text in capitals as a list holds it if its accents are optional.

    >>> without_accents("CAFÉ AÑO ЁЖ МОЙ ŒUF")
    'CAFE AÑO ЕЖ МОЙ OEUF'
    """
    parts = _OWN_LETTERS.split(text.replace("Œ", "OE"))
    parts[::2] = (_ACCENTS.sub("", unicodedata.normalize("NFD", part)) for part in parts[::2])
    return capitals("".join(parts))


def without_greek_accents(text: str) -> str:
    """Greek is written without its accents when it is in capitals."""
    return _GREEK.sub(lambda found: without_accents(found[0]), text)


def without_final_forms(text: str) -> str:
    """Five Hebrew letters have another shape at the end of a word."""
    for final, usual in _FINAL_FORMS.items():
        text = text.replace(final, usual)
    return text


def is_alphabet(letters: str) -> bool:
    """Say whether an import could have given these letters, in this order."""
    return (
        letters.isalpha()
        and len(letters) <= MOST_LETTERS
        and letters == in_order(set(letters))
        and all(capitals(letter) == letter for letter in letters)
    )


def whole_alphabet(letters: set[str]) -> str:
    """Add the rest of the letters' scripts, so that a keyboard gives no word away.

    >>> whole_alphabet(set("CAFÉ"))
    'ABCDEÉFGHIJKLMNOPQRSTUVWXYZ'
    """
    plain = set(map(unaccented, letters))
    whole = letters.union(*(script for script in SCRIPTS if not plain.isdisjoint(script)))
    return in_order(whole if len(whole) <= MOST_LETTERS else letters)


def in_order(letters: set[str]) -> str:
    """Return an alphabet with each accented letter after its plain one: N, Ñ, O."""
    return "".join(sorted(letters, key=lambda letter: (unaccented(letter), letter)))
