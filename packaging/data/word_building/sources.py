"""This reads which words each language has, before any is left out by a label."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from pymorphy3 import MorphAnalyzer
from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import get_frequency_dict, top_n_list

from .hunspell import families, unsuggested
from .spelling import SHIPPED, playable

SCOWL = Path("/usr/share/dict/scowl")
DING = Path("/usr/share/trans/de-en")
GUESS_SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
SPELLINGS = ("english", "american", "british")
VARIANTS = ("british_z", "variant_1", "variant_2", "british_variant_1", "british_variant_2")
RUSSIAN_NAMES = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init"}
EVERYDAY = 30_000
"""So many of a language's most frequent words count as being in everyday use."""
LONGEST_UNSEEN = 6
"""A longer form is a guess only if wordfreq has seen it. This keeps the lists quick to load."""
SELDOM = 1e-7
"""German and Russian have so many long forms that these must be more frequent than this."""

Families = dict[str, set[str]]
"""This gives each stem's forms, spelt as its dictionary has them."""


class Source(NamedTuple):
    spelt: Families
    """These come from the language's spelling dictionary."""
    in_use: Families
    """These everyday words, such as loanwords, are vouched for by a second dictionary."""


def english() -> Source:
    lemma_of = lemma_table("en")
    found: Families = {}
    for word in scowl(SPELLINGS + VARIANTS, GUESS_SIZES):
        found.setdefault(lemma_of.get(word, word), set()).add(word)
    return Source(_seen(found, "en"), _inflected_in_use("en"))


def spanish() -> Source:
    # Every word of the first list stays a guess.
    first = set((SHIPPED / "es-1" / "guesses.txt").read_text("utf-8").split())
    return Source({**_seen(_hunspell("es_ES"), "es"), "": first}, _inflected_in_use("es"))


def german() -> Source:
    """The spelling dictionary leaves compounds such as TATORT to a rule, so Ding lists them."""
    german_sides = (line.partition("::")[0] for line in DING.read_text("utf-8").splitlines())
    # Ding marks the gender of a noun, and the class of another word. Most names have no mark.
    marked = r"(?:^|[;|] )(\w[a-zäöüß]+) \{(?:[mfn](?:,[mfn])*|pl|adj|adv|v[itr]|interj)\}"
    words = {word for side in german_sides for word in re.findall(marked, side)}
    words |= {word for word in unsuggested("de_DE_frami") if word[1:].islower()}
    everyday = set(top_n_list("de", EVERYDAY))
    in_use = {word: {word} for word in words if word.casefold() in everyday}
    spelt = _seen(_hunspell("de_DE_frami", capitalised=True), "de", least=SELDOM)
    return Source(_with_ss(spelt), _with_ss(in_use))


def french() -> Source:
    return Source(_seen(_hunspell("fr"), "fr"), _inflected_in_use("fr"))


def portuguese() -> Source:
    """The Brazilian dictionary makes very many forms, so only those seen in use are taken."""
    seen = get_frequency_dict("pt")
    joined = _seen(_hunspell("pt_PT"), "pt")
    for stem, forms in _hunspell("pt_BR").items():
        joined.setdefault(stem, set()).update(form for form in forms if form in seen)
    return Source(joined, _inflected_in_use("pt"))


def russian() -> Source:
    analyser = MorphAnalyzer()
    in_use: Families = {}
    for word in filter(analyser.word_is_known, top_n_list("ru", EVERYDAY)):
        likeliest = analyser.parse(word)[0]
        if not RUSSIAN_NAMES & likeliest.tag.grammemes:
            in_use.setdefault(likeliest.normal_form, set()).add(word)
    return Source(_seen(_hunspell("ru_RU"), "ru", least=SELDOM), in_use)


def scowl(spellings: Iterable[str], sizes: Iterable[int]) -> set[str]:
    files = (SCOWL / f"{spelling}-words.{size}" for spelling in spellings for size in sizes)
    # A capital marks a name or an abbreviation.
    return {word for file in files for word in file.read_text("utf-8").split() if word.islower()}


def lemma_table(language: str) -> Mapping[str, str]:
    """Return simplemma's dictionary form of each word."""
    table: Mapping[str, str] = DefaultDictionaryFactory().get_dictionary(language)
    return table


def _inflected_in_use(language: str) -> Families:
    """Return the everyday words that the language inflects, as it does LINK but not THE."""
    everyday, seen = set(top_n_list(language, EVERYDAY)), get_frequency_dict(language)
    found: Families = {}
    for form, lemma in lemma_table(language).items():
        if form != lemma and form in seen and lemma.islower():
            found.setdefault(lemma, {lemma}).add(form)
    return {lemma: forms & everyday for lemma, forms in found.items() if forms & everyday}


def _seen(found: Families, language: str, least: float = 0) -> Families:
    frequency = get_frequency_dict(language)

    def wanted(form: str) -> bool:
        # Russian is mostly written without the dots of ё.
        usual = form.casefold().replace("ё", "е")
        return len(form) <= LONGEST_UNSEEN or frequency.get(usual, 0) > least

    kept = {stem: set(filter(wanted, forms)) for stem, forms in found.items()}
    return {stem: forms for stem, forms in kept.items() if playable(forms, language)}


def _with_ss(found: Families) -> Families:
    """Switzerland writes ss for ß, as most people do in capitals."""
    return {
        stem: forms | {form.replace("ß", "ss") for form in forms} for stem, forms in found.items()
    }


def _hunspell(name: str, capitalised: bool = False) -> Families:
    """Capitals mark names and abbreviations, unless the language's nouns are `capitalised`."""
    return {
        stem: {form for form in forms if form[capitalised:].islower()}
        for stem, forms in families(name).items()
        if stem[capitalised:].islower()
    }
