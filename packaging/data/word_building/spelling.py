"""This spells a dictionary's word as a shipped list does, and reads the model-labelled lists."""

import re
import string
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

CURATED = Path(__file__).resolve().parents[1] / "words"
SHIPPED = Path(__file__).resolve().parents[3] / "resources" / "words"
LENGTHS = range(3, 9)
ALPHABETS = {
    "en": string.ascii_uppercase,
    "es": string.ascii_uppercase + "Ñ",
    "de": string.ascii_uppercase + "ÄÖÜẞ",
    "fr": string.ascii_uppercase,
    "pt": string.ascii_uppercase,
    "ru": "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
}


def fold(word: str, language: str) -> str:
    """Return the word in capitals, without the accents that make no letter of their own."""
    capitals = unicodedata.normalize("NFC", word).replace("ß", "ẞ").upper()
    return "".join(_letter(each, language) for each in capitals)


@cache
def _letter(capital: str, language: str) -> str:
    if capital in ALPHABETS[language]:
        return capital
    return {"Œ": "OE", "Æ": "AE"}.get(capital) or unicodedata.normalize("NFD", capital)[0]


def playable(words: Iterable[str], language: str) -> set[str]:
    """Return the words that fit a board, folded. They may repeat a letter."""
    shape = re.compile(f"[{ALPHABETS[language]}]{{{LENGTHS[0]},{LENGTHS[-1]}}}")
    return set(filter(shape.fullmatch, (fold(word, language) for word in words)))


def repeats(word: str) -> bool:
    return len(set(word)) < len(word)


def entries(name: str) -> set[str]:
    """Return the words in one of our lists, as they are written there."""
    lines = (CURATED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def guesses_before(folder: str) -> set[str]:
    """Return the guesses of the language's previous version."""
    language, _, version = folder.partition("-")
    files = (SHIPPED / f"{language}-{int(version) - 1}").glob("*guesses.txt")
    return {word for file in files for word in file.read_text("utf-8").split()}
