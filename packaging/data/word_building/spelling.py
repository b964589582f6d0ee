"""How a dictionary's word is written in a shipped list, and the model-labelled lists of words."""

import re
import string
import sys
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

CURATED = Path(__file__).resolve().parents[1] / "words"
SHIPPED = Path(__file__).resolve().parents[3] / "resources" / "words"
LENGTHS = range(3, 7)
ALPHABETS = {
    "en": string.ascii_uppercase,
    "es": string.ascii_uppercase + "Ñ",
    "de": string.ascii_uppercase + "ÄÖÜẞ",
    "fr": string.ascii_uppercase,
    "pt": string.ascii_uppercase,
    "ru": "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
}


def fold(word: str, language: str) -> str:
    """The word in capitals, without the accents that make no letter of their own."""
    capitals = unicodedata.normalize("NFC", word).replace("ß", "ẞ").upper()
    return "".join(_letter(each, language) for each in capitals)


@cache
def _letter(capital: str, language: str) -> str:
    if capital in ALPHABETS[language]:
        return capital
    return {"Œ": "OE", "Æ": "AE"}.get(capital) or unicodedata.normalize("NFD", capital)[0]


def playable(words: Iterable[str], language: str) -> set[str]:
    """Those of the words that fit a board, folded. They may repeat a letter."""
    shape = re.compile(f"[{ALPHABETS[language]}]{{{LENGTHS[0]},{LENGTHS[-1]}}}")
    return set(filter(shape.fullmatch, (fold(word, language) for word in words)))


def repeats(word: str) -> bool:
    return len(set(word)) < len(word)


def entries(name: str) -> set[str]:
    """The words in one of our lists, as they are written there."""
    lines = (CURATED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def curated(name: str, among: set[str]) -> set[str]:
    """The words in one of our lists. Stops at a word that is no candidate: it is likely a typo."""
    language = Path(name).parts[0].partition("-")[0]
    words = {fold(word, language) for word in entries(name)}
    if strays := words - among:
        sys.exit(f"{name}.txt: these words have no effect: {' '.join(sorted(strays))}")
    return words
