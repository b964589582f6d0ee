"""This reads what each language's dictionaries offer, before any word is added or left out."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from wordfreq import get_frequency_dict

from .hunspell import families, inflecting
from .spelling import SHIPPED, entries, fold, playable

SCOWL = Path("/usr/share/dict/scowl")
SECRET_SIZES = (10, 20, 35)
GUESS_SIZES = (*SECRET_SIZES, 40, 50, 55, 60, 70)
SPELLINGS = ("english", "american", "british")
VARIANTS = ("british_z", "variant_1", "variant_2", "british_variant_1", "british_variant_2")


class Source(NamedTuple):
    families: dict[str, set[str]]
    """This gives each stem's forms, spelt as the dictionary has them."""
    headwords: set[str]
    """The secrets are chosen from these uninflected words."""


def english() -> Source:
    words = _scowl(SPELLINGS + VARIANTS, GUESS_SIZES)
    familiar = _scowl(SPELLINGS, SECRET_SIZES)
    inflected = {form for word in familiar for form in _english_s_forms(word)}
    inflected |= {word for word in familiar if word.endswith("ED") and not word.endswith("EED")}
    inflected -= playable(entries("en-not-plural"), "en")
    headwords = familiar - inflected - playable(entries("en-not-secret"), "en")
    return Source({word: {word} for word in words}, {word.lower() for word in headwords})


def spanish() -> Source:
    source = _hunspell("es_ES")
    # Every word of the first list stays a guess.
    first = set((SHIPPED / "es-1" / "guesses.txt").read_text("utf-8").split())
    return source._replace(families={**source.families, "": first})


def german() -> Source:
    source = _hunspell("de_DE", capitalised=True)
    # Switzerland writes ss for ß, as most people do in capitals.
    spelt = {
        stem: forms | {form.replace("ß", "ss") for form in forms}
        for stem, forms in source.families.items()
    }
    return source._replace(families=spelt)


def french() -> Source:
    return _hunspell("fr")


def portuguese() -> Source:
    """The Brazilian dictionary makes very many forms, so only those seen in use are taken."""
    european, brazilian = _hunspell("pt_PT"), _hunspell("pt_BR")
    seen = get_frequency_dict("pt").keys()
    joined = {stem: forms & seen for stem, forms in brazilian.families.items()}
    for stem, forms in european.families.items():
        joined[stem] = joined.get(stem, set()) | forms
    shared = european.headwords & set().union(*brazilian.families.values())
    return Source(joined, shared)


def russian() -> Source:
    """The dictionary lists irregular forms as stems too, but gives them no endings."""
    source = _hunspell("ru_RU")
    return source._replace(headwords=source.headwords & inflecting("ru_RU"))


def _scowl(spellings: Iterable[str], sizes: tuple[int, ...]) -> set[str]:
    files = (SCOWL / f"{spelling}-words.{size}" for spelling in spellings for size in sizes)
    words = (word for file in files for word in file.read_text("utf-8").split())
    # A capital marks a name or an abbreviation.
    return {fold(word, "en") for word in words if word.islower()}


def _english_s_forms(word: str) -> set[str]:
    """Return the word's plural or third person, spelt in each way that its ending allows."""
    forms = {word + "S"}
    if word.endswith(("S", "X", "Z", "CH", "SH", "O")):
        forms.add(word + "ES")
    if word.endswith("Y"):
        forms.add(word[:-1] + "IES")
    if word.endswith(("F", "FE")):
        forms.add(word[: word.rindex("F")] + "VES")
    return forms


def _hunspell(name: str, capitalised: bool = False) -> Source:
    """Capitals mark names and abbreviations, unless the language's nouns are `capitalised`."""
    found = {
        stem: {form for form in forms if form[capitalised:].islower()}
        for stem, forms in families(name).items()
        if stem[capitalised:].islower()
    }
    return Source(found, {stem for stem, forms in found.items() if stem in forms})
