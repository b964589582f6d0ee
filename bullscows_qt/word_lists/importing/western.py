"""Whether bytes that are not UTF-8 can be trusted to be Windows-1252.

Nearly any bytes decode in it, so the question is whether they read as a Western language, and
whether another code page explains them better.
"""

import re
from collections import Counter
from collections.abc import Iterable

_ALPHABETS = (
    "àâæçéèêëîïôœùûüÿ",  # French
    "áéíñóúü¿¡ºª",  # Spanish
    "àáâãçéêíóôõúüºª",  # Portuguese
    "àçèéíïòóúü",  # Catalan
    "àèéìíîòóùú",  # Italian
    "äöüßé",  # German
    "áäèéêëíïóöúü",  # Dutch
    "åæøéèêóòô",  # Danish, Norwegian
    "åäöéõüšž",  # Swedish, Finnish, Estonian
)
_ICELANDIC = "áðéíóúýþæöø"  # With Faroese.
_PUNCTUATION = "\xa0\xad‘’“”„…–—«»´·•€£°©®™"
_ANYTHING_WESTERN = "".join(_ALPHABETS) + _ICELANDIC + _PUNCTUATION + "§²³¼½¾×÷±µ¢¥"
_CENTRAL = (
    "ąćęłńóśźż",  # Polish
    "áäčďéěíĺľňóôŕřšťúůýž",  # Czech, Slovak
    "áéíóöőúüű",  # Hungarian
    "čćđšž",  # Croatian, Slovene
    "ăâîşţ",  # Romanian
)
_RIVALS = {
    "cp1250": _CENTRAL,
    "iso8859-2": _CENTRAL,
    "cp1254": ("âçğıİîöşûü",),
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "cp850": _ALPHABETS,
    "mac-roman": _ALPHABETS,
}

_ASCII = bytes(range(128))
_UNASSIGNED = frozenset(b"\x81\x8d\x8f\x90\x9d")
# A character of UTF-8, but not what "CAFÉ" and then a quote or a hard space happen to spell.
_UTF8 = re.compile(
    rb"\xc3[\x80-\x9f\xa1-\xbf]|(?<![A-Z\xc7])\xc3\xa0|\xc2[\xa0-\xbf]"
    rb"|[\xc4-\xdf](?![\x85\x91-\x94\xa0\xab\xad\xbb])[\x80-\xbf]"
    rb"|[\xe0-\xf4](?![\x85\x91-\x94\xa0])[\x80-\xbf]{2}"
)
# Cyrillic, Greek, Hebrew and Arabic words have no ASCII letter at all.
_FOREIGN_WORD = re.compile(rb"(?<![A-Za-z\xc0-\xff])[\xc0-\xff]{3,}+(?![A-Za-z])")
# A symbol, or an accented capital, straight after a small letter.
_MISPLACED = re.compile(
    rb"(?<=[a-z])[\x82-\x84\x86-\x8c\x8e\x9f\xa1\xa2\xa4-\xa8\xb1\xb3\xb5\xb6\xb9\xbc-\xbf\xc2\xc3]"
)
_ENOUGH = 20_000


def is_western(pieces: Iterable[bytes]) -> bool:
    counts: Counter[int] = Counter()
    odd = 0
    seam = b""
    for piece in pieces:
        if not piece.isascii():
            high = piece.translate(None, _ASCII)
            if _UTF8.search(seam + piece, max(0, len(seam) - 2)) or _UNASSIGNED.intersection(high):
                return False
            # More would not change the verdict; the rest is only searched for damage.
            if counts.total() < _ENOUGH:
                counts.update(high)
                odd += sum(map(len, _FOREIGN_WORD.findall(piece) + _MISPLACED.findall(piece)))
                if counts.total() >= _ENOUGH and not _plausible(counts, odd):
                    return False
        seam = piece[-3:]
    return _plausible(counts, odd)


def _plausible(counts: Counter[int], odd: int) -> bool:
    def explained(letters: str, codec: str) -> int:
        return sum(
            counts[byte] for byte in set((letters + letters.upper()).encode(codec, "ignore"))
        )

    total = counts.total()
    if odd > total / 4 or explained(_ANYTHING_WESTERN, "cp1252") < total / 2:
        return False
    alphabets = list(_ALPHABETS)
    # Turkish ğ, ı and ş have the bytes of ð, ý and þ, but Turkish has none of these vowels.
    if explained("áéíóúæ", "cp1252"):
        alphabets.append(_ICELANDIC)
    western = max(explained(letters + _PUNCTUATION, "cp1252") for letters in alphabets)
    rival = max(
        explained(letters + _PUNCTUATION * codec.startswith("cp125"), codec)
        for codec, languages in _RIVALS.items()
        for letters in languages
    )
    # Loan words fit no one language, so a poor Western fit alone is not enough to refuse.
    return rival <= western or rival < 0.95 * total
