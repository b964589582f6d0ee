"""What each language's dictionaries offer, before any word is added or left out."""

from typing import NamedTuple

from wordfreq import get_frequency_dict

from . import first_lists
from .hunspell import families, inflecting
from .spelling import entries, playable


class Source(NamedTuple):
    families: dict[str, set[str]]
    """Each stem with its forms, spelt as the dictionary has them."""
    headwords: set[str]
    """The uninflected words, from which the secrets are chosen."""


def english() -> Source:
    scowl, usual = first_lists.scowl, first_lists.SPELLINGS
    words = scowl(usual + first_lists.VARIANTS, first_lists.GUESS_SIZES)
    familiar = scowl(usual, first_lists.SECRET_SIZES)
    inflected = {form for word in familiar for form in first_lists.english_s_forms(word)}
    inflected |= {word for word in familiar if word.endswith("ED") and not word.endswith("EED")}
    inflected -= playable(entries("en-not-plural"), "en")
    headwords = familiar - inflected - playable(entries("en-not-secret"), "en")
    return Source({word: {word} for word in words}, {word.lower() for word in headwords})


def spanish() -> Source:
    source = _hunspell("es_ES")
    # Every word of the first list stays a guess.
    return source._replace(families={**source.families, "": first_lists.spanish()[0]})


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


def _hunspell(name: str, capitalised: bool = False) -> Source:
    """Capitals mark names and abbreviations, unless the language's nouns are `capitalised`."""
    found = {
        stem: {form for form in forms if form[capitalised:].islower()}
        for stem, forms in families(name).items()
        if stem[capitalised:].islower()
    }
    return Source(found, {stem for stem, forms in found.items() if stem in forms})
