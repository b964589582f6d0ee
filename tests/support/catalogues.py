"""The tests of translation read the catalogues with the script that builds them."""

import re
from functools import cache
from pathlib import Path

import pytest

with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(Path(__file__).resolve().parents[2] / "packaging")
    from data import build_translations as builder
    from data import translator_notes as translator_notes


def each_of(languages):
    return pytest.mark.parametrize("language", languages, ids=lambda each: each.name.lower())


@cache
def translations(language):
    """Give each text of a catalogue with its translated forms."""
    found = {}
    for message in builder.read(language):
        english, plural = message.id if message.pluralizable else (message.id, "")
        if english:
            found[builder.Text(english, message.context or "", plural)] = builder.forms(message)
    return found


def mnemonic(text):
    return found[1].lower() if (found := re.search("&(.)", text)) else None
