"""This writes each folder's `copyright` file: where its words come from, and on what terms."""

import re
from collections.abc import Callable
from pathlib import Path

DOCS = Path("/usr/share/doc")
LICENCES = Path("/usr/share/common-licenses")

_PREFACE = """\
These word lists are a MODIFIED VERSION of the dictionary below. Its words of three to eight letters
were spelt out and put in capitals; some were left out, and everyday words added. The lists are data
files of their own, under the dictionary's licence and not the program's, and are their own source
form. Where the dictionary offers a choice of licence, they are under the one printed last here.

The secrets were ranked with wordfreq 3.1.1 by Robyn Speer (https://github.com/rspeer/wordfreq).
Its data is under CC BY-SA 4.0 (https://creativecommons.org/licenses/by-sa/4.0/) and draws on Google
Books Ngrams, Wikipedia, the Leeds Internet Corpus, ParaCrawl, OpenSubtitles and the freely
available SUBTLEX lists by Marc Brysbaert and others. None of its frequencies is included.

No part of the analysers that told dictionary forms from other words is included either. They are
WordNet 3.0 (Princeton University), Apertium (GPL), HanTa (Christian Wartena, LGPL 3), pymorphy3
with OpenCorpora's dictionary (https://opencorpora.org, CC BY-SA 3.0), and simplemma (Adrien
Barbaresi, MIT), whose tables draw on Michal Měchura's lemmatization lists (ODbL), Wiktionary
(CC BY-SA), FreeLing, spaCy and UniMorph. The added words are among wordfreq's most frequent, and
were confirmed by simplemma, by OpenCorpora in Russian, and by Ding in German.
"""


def debian(package: str) -> str:
    return (DOCS / package / "copyright").read_text("utf-8")


def notice(language: str) -> str:
    parts: dict[str, Callable[[], list[str]]] = {
        "en": lambda: [debian("scowl")],
        "es": lambda: [debian("wspanish"), _libreoffice("es/*"), _licence("MPL-1.1")],
        "de": lambda: [_libreoffice("de/de_*_frami*"), debian("trans-de-en"), _licence("GPL-2")],
        "fr": lambda: [debian("hunspell-fr-classical"), _licence("MPL-2.0")],
        "pt": lambda: [_libreoffice("pt_PT/*"), _libreoffice("pt_BR/*"), _licence("MPL-1.1")],
        "ru": lambda: [_libreoffice("ru_RU/*")],
    }
    return f"\n{'-' * 100}\n\n".join((_PREFACE, *parts[language]()))


def _libreoffice(files: str) -> str:
    """Return the dictionary's paragraph of the one long file that covers all of LibreOffice's."""
    paragraph = rf"^Files: dictionaries/{re.escape(files)}\n(?:.+\n)+"
    [found] = re.findall(paragraph, debian("hunspell-es"), re.MULTILINE)
    return f"From Debian's copyright file for libreoffice-dictionaries:\n\n{found}"


def _licence(name: str) -> str:
    return (LICENCES / name).read_text("utf-8")
