"""Each language joins texts in its own way: Chinese has no spaces, and French spaces a colon."""

import re
from collections.abc import Iterable, Sequence
from functools import reduce

from .language import tr


def paragraph(*sentences: str) -> str:
    """Join whole sentences, each with its full stop. Empty ones are left out."""
    return _joined(tr("{sentence} {next}"), sentences)


def with_stop(sentence: str) -> str:
    """Make a title or a name into a sentence of a paragraph."""
    if sentence.endswith(tuple(".!?…。！？")):
        return sentence
    return tr("{sentence}.").format(sentence=sentence)


def as_sentences(*texts: str) -> str:
    """Join texts that stand apart on the screen, with stops that make a voice pause."""
    lines = (line for text in texts for line in text.splitlines())
    return paragraph(*(with_stop(line) for line in lines if line))


def with_commas(items: Iterable[str]) -> str:
    return _joined(tr("{item}, {next}"), items)


def listed(items: Sequence[str]) -> str:
    """Join items as in “5, 6 and 8”."""
    return listed_by(tr("{most} and {last}"), items)


def alternatives(items: Sequence[str]) -> str:
    """Join items as in “5, 6 or 8”."""
    return listed_by(tr("{most} or {last}"), items)


def listed_by(pattern: str, items: Sequence[str]) -> str:
    """Join items with commas, and the last by a pattern that has `{most}` and `{last}`."""
    if len(items) < 2:
        return "".join(items)
    return pattern.format(most=with_commas(items[:-1]), last=items[-1])


def labelled(label: str, value: str) -> str:
    return tr("{label}: {value}").format(label=label, value=value)


def _joined(pattern: str, texts: Iterable[str]) -> str:
    def pair(first: str, second: str) -> str:
        return pattern.format(sentence=first, item=first, next=second)

    return reduce(pair, [text for text in texts if text] or [""])


def without_mnemonic(text: str) -> str:
    """Chinese puts the key in brackets after the words.

    >>> without_mnemonic("&New game"), without_mnemonic("新游戏(&N)…")
    ('New game', '新游戏…')
    """
    return re.sub(r"\(&\w\)|&", "", text)
