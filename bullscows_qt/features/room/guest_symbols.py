"""The guests' page knows no kind of code, so it is told what to draw and what each key means."""

from contextlib import suppress
from functools import lru_cache
from math import ceil

from msgspec import Struct

from bullscows_qt.game.key_lines import key_lines
from bullscows_qt.rules import Code, Kind, Refusal, Rules
from bullscows_qt.rules.notation import parse_symbols
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import speaking, tr
from bullscows_qt.text.languages import Language
from bullscows_qt.text.wording import list_title, symbol_name

_OTHER_FORMS = "iıςœŒךםןףץ"
"""These may stand for a letter, though they are neither its small form nor it with an accent."""
_MOST_ACROSS = 12


class Symbols(Struct, frozen=True):
    """These are the symbols of a game. A code holds indexes into `letters` and `names`."""

    kind: Kind
    length: int
    repeats: bool
    right_to_left: bool
    word_list: str
    """It names the list, since the words may not be in the guest's language."""
    letters: list[str]
    names: list[str]
    pad: list[list[int]]
    keys: dict[str, Code]
    """The page looks a typed character up here, and then again without its accent."""


@lru_cache(maxsize=16)
def symbols_of(rules: Rules, language: Language) -> Symbols:
    with speaking(language):
        names = [symbol_name(rules, symbol) for symbol in range(rules.symbols)]
        source = labelled(tr("Word list"), list_title(rules.words.title)) if rules.words else ""
    backwards = bool(rules.words and rules.words.right_to_left)
    letters, pad = list(rules.alphabet), _pad(rules)
    return Symbols(
        rules.kind,
        rules.length,
        rules.repeats,
        backwards,
        source,
        letters,
        names,
        pad,
        _keys(rules),
    )


def _pad(rules: Rules) -> list[list[int]]:
    """A phone is narrow, so digits and pegs take two lines, and a large alphabet takes many."""
    lines = key_lines(rules)
    if rules.words and max(map(len, lines)) <= _MOST_ACROSS:
        return lines
    symbols = [symbol for line in lines for symbol in line]
    width = _MOST_ACROSS if rules.words else max(3, ceil(len(symbols) / 2))
    return [symbols[start : start + width] for start in range(0, len(symbols), width)]


def _keys(rules: Rules) -> dict[str, Code]:
    keys = {}
    for key in rules.alphabet + rules.alphabet.lower() + rules.traits.number_keys + _OTHER_FORMS:
        with suppress(Refusal):
            keys[key] = parse_symbols(rules, key)
    return keys
