"""This finds further guesses, which are too rare or too casual for the rules in `sources`.

None is a candidate, so a rule here can be widened without letting in a secret that is unread.
"""

import re
from pathlib import Path

from wordfreq import get_frequency_dict, top_n_list

from .sources import DING, lemma_table
from .spelling import fold, guesses_before

FAMILIAR = 75_000
"""A second dictionary's headword must be among so many of the most frequent words."""
COMMONEST = 5_000
RAREST_RUSSIAN = 3e-8
"""Taking every Russian headword would add a third to the long guesses, and slow the Hint."""


def guesses(folder: str) -> set[str]:
    language = folder.partition("-")[0]
    earlier = guesses_before(folder)
    kept = {word for word in top_n_list(language, COMMONEST) if fold(word, language) in earlier}
    if language in ("en", "fr"):
        # What their spelling dictionaries lack is mostly names and slang.
        return kept
    if language == "ru":
        frequency = get_frequency_dict("ru")
        return kept | {
            word
            for word in _headwords("ru_RU")
            if frequency.get(word.replace("ё", "е"), 0) > RAREST_RUSSIAN
        }
    words = _ding() if language == "de" else _inflecting(language)
    if language == "pt":
        # Many write VAGA-LUME and its like as one word.
        words |= {word.replace("-", "") for word in _headwords("pt_PT") if "-" in word}
    familiar = set(top_n_list(language, FAMILIAR))
    return kept | {word for word in words if word.casefold() in familiar}


def _headwords(name: str) -> set[str]:
    text = Path(f"/usr/share/hunspell/{name}.dic").read_text("utf-8")
    return {word for word in re.findall(r"^[\w-]+", text, re.MULTILINE) if word.islower()}


def _inflecting(language: str) -> set[str]:
    table = lemma_table(language)
    return {lemma for form, lemma in table.items() if form != lemma and lemma.islower()}


def _ding() -> set[str]:
    """Return the words with a gender or a class, even where they end a longer name."""
    marked = re.compile(r"(?:^|[;|] |\w-)(\w[a-zäöüß]+) \{(?:[mfn](?:,[mfn])*|adj|adv|v[itr])\}")
    sides = (line.partition("::")[0] for line in DING.read_text("utf-8").splitlines())
    words = {word for side in sides for word in marked.findall(side)}
    return words | {word.replace("ß", "ss") for word in words}
