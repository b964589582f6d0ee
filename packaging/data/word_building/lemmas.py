"""This finds each language's nouns, infinitives, adjectives and adverbs, in their dictionary form.

Each function returns the words with a weight, by which their frequency is multiplied. Print speaks
of socks and pears far less than children do, so nouns weigh more.
"""

import re
import subprocess
from collections import Counter
from pathlib import Path

from HanTa.HanoverTagger import HanoverTagger
from pymorphy3 import MorphAnalyzer
from wordfreq import get_frequency_dict, top_n_list

from .sources import RUSSIAN_NAMES, SPELLINGS, lemma_table, scowl
from .spelling import playable

NOUN, CONCRETE_NOUN = 4, 16
DEEPEST = 60_000
"""No rarer word than this is looked at."""
WORDNET = Path("/usr/share/wordnet")
CONCRETE = {"05", "06", "08", "13", "17", "20"}
"""These are WordNet's files of animals, artefacts, the body, food, natural objects and plants."""
ANALYSERS = {
    "es": "apertium-spa-cat/spa-cat",
    "fr": "apertium-fra-cat/fra-cat",
    "pt": "apertium-por-cat/por-cat",
}
CLOSED_CLASSES = re.compile(r"<(pr|prn|det|predet|rel|cnj\w+)>")
DICTIONARY_FORM = re.compile(
    r"<n>(<\w+>)?<(sg|sp)>|<adj><(m|mf)><(sg|sp)>|<(vblex|vbser|vbhaver|vbmod)><inf>|<adv>"
)


def english() -> dict[str, int]:
    familiar, lemma_of = scowl(SPELLINGS, (10, 20, 35, 40)), lemma_table("en")
    weights: dict[str, int] = {}
    uses_as_noun: Counter[str] = Counter()
    for line in (WORDNET / "index.sense").read_text("utf-8").splitlines():
        key, _, rank, uses = line.split()
        word, part, file = re.split("[%:]", key)[:3]
        weight = 1
        if part == "1":
            uses_as_noun[word] += int(uses)
            weight = CONCRETE_NOUN if rank == "1" and file in CONCRETE else NOUN
        weights[word] = max(weight, weights.get(word, 0))

    def inflected(word: str) -> bool:
        plural = word.endswith("s") and not word.endswith("ss") and word[:-1] in weights
        past = word.endswith("ed") and not word.endswith("eed") and len(word) > len("sled")
        return plural or past or (lemma_of.get(word, word) != word and uses_as_noun[word] < 10)

    return {word: weights[word] for word in familiar & weights.keys() if not inflected(word)}


def german() -> dict[str, int]:
    tagger, lemma_of = HanoverTagger("morphmodel_ger.pgz"), lemma_table("de")
    frequent, weights = set(_frequent("de")), {}
    for word in {lemma for lemma in lemma_of.values() if lemma.casefold() in frequent}:
        # Frequencies ignore case, so the likeliest reading must be found without it.
        lemma, tag = tagger.analyze(word.lower(), casesensitive=False)
        if lemma.lower() == word.lower() and re.match(r"NN$|ADJ|ADV|V.\(INF", tag):
            weights[lemma] = NOUN if tag == "NN" else 1
    return weights


def romance(language: str) -> dict[str, int]:
    words, frequency = _frequent(language), get_frequency_dict(language)
    lemma_of = lemma_table(language)
    command = ["lt-proc", f"/usr/share/apertium/{ANALYSERS[language]}.automorf.bin"]
    # The full stops keep neighbours from being read as one phrase.
    analysed = subprocess.check_output(command, input=" .\n".join(words), encoding="utf-8")
    # Apertium lacks many words. Of those, the ones that simplemma inflects are mostly nouns.
    inflecting = {lemma for form, lemma in lemma_of.items() if form != lemma}
    unknown = set(re.findall(r"/\*(\w+)", analysed)) & inflecting
    weights = {word: NOUN for word in unknown if lemma_of.get(word) == word}
    for unit in re.findall(r"\^([^$]+)\$", analysed):
        word, *readings = unit.split("/")
        own = [each for each in readings if DICTIONARY_FORM.fullmatch(each.removeprefix(word))]
        if not own or word not in frequency or CLOSED_CLASSES.search(unit):
            continue
        # A word is chiefly another's inflection if that one is common and its own plural is rare.
        others = {each.partition("<")[0] for each in readings} - {word}
        rival = max((frequency.get(other, 0) for other in others), default=0)
        plural = max(frequency.get(word + ending, 0) for ending in ("s", "es", "x"))
        if rival < frequency[word] or plural * 20 > frequency[word]:
            weights[word] = NOUN if any("<n>" in each for each in own) else 1
    return weights


def russian() -> dict[str, int]:
    analyser, weights = MorphAnalyzer(), {}
    unwanted = RUSSIAN_NAMES | {"Apro", "Anum", "Slng", "Arch", "Erro", "Dist", "Ques", "Dmns"}
    for word in filter(analyser.word_is_known, _frequent("ru")):
        own = [
            reading
            for reading in analyser.parse(word)
            if reading.normal_form == reading.word
            and reading.tag.POS in ("NOUN", "INFN", "ADJF", "ADVB")
            and not unwanted & reading.tag.grammemes
        ]
        if sum(reading.score for reading in own) > 0.5:
            weights[word] = NOUN if own[0].tag.POS == "NOUN" else 1
    return weights


def _frequent(language: str) -> list[str]:
    return [word for word in top_n_list(language, DEEPEST) if playable([word], language)]
