"""The guesses and secrets of en-1 and es-1, from Debian's scowl and wspanish."""

from collections.abc import Iterable
from pathlib import Path

from .spelling import curated, fold, playable, repeats

SCOWL = Path("/usr/share/dict/scowl")
WSPANISH = Path("/usr/share/dict/spanish")

SECRET_SIZES = (10, 20, 35)
GUESS_SIZES = (*SECRET_SIZES, 40, 50, 55, 60, 70)
SPELLINGS = ("english", "american", "british")
VARIANTS = ("british_z", "variant_1", "variant_2", "british_variant_1", "british_variant_2")


def distinct(words: Iterable[str], language: str) -> set[str]:
    return {word for word in playable(words, language) if not repeats(word)}


def source(path: Path, language: str) -> set[str]:
    # A capital marks a name or an abbreviation.
    return {fold(word, language) for word in path.read_text("utf-8").split() if word.islower()}


def scowl(spellings: Iterable[str], sizes: tuple[int, ...]) -> set[str]:
    return {
        word
        for spelling in spellings
        for size in sizes
        for word in source(SCOWL / f"{spelling}-words.{size}", "en")
    }


def english_s_forms(word: str) -> set[str]:
    """The word's plural or third person, spelt in each way that its ending allows."""
    forms = {word + "S"}
    if word.endswith(("S", "X", "Z", "CH", "SH", "O")):
        forms.add(word + "ES")
    if word.endswith("Y"):
        forms.add(word[:-1] + "IES")
    if word.endswith(("F", "FE")):
        forms.add(word[: word.rindex("F")] + "VES")
    return forms


def english() -> tuple[set[str], set[str]]:
    guesses = distinct(scowl(SPELLINGS + VARIANTS, GUESS_SIZES), "en")
    guesses -= curated("en-blocked", guesses) | curated("en-not-words", guesses)
    familiar = scowl(SPELLINGS, SECRET_SIZES)
    s_forms = {form for word in familiar for form in english_s_forms(word)}
    s_forms -= curated("en-not-plural", s_forms)
    secrets = (familiar & guesses) - s_forms
    return guesses, secrets - curated("en-not-secret", secrets)


def spanish_plural(word: str) -> str:
    if word.endswith("Z"):
        return word[:-1] + "CES"
    return word + ("S" if word[-1] in "AEIOU" else "ES")


def spanish() -> tuple[set[str], set[str]]:
    guesses = distinct(source(WSPANISH, "es"), "es") | curated("es-extra")
    guesses |= distinct(map(spanish_plural, curated("es-secrets-nouns", guesses)), "es")
    guesses -= curated("es-blocked", guesses)
    return guesses, curated("es-secrets-nouns", guesses) | curated("es-secrets-other", guesses)
