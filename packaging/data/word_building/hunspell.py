"""This spells out the short words of a Hunspell dictionary, which holds only stems and affixes."""

from collections.abc import Iterator
from typing import Any

from spylls.hunspell import Dictionary

from .spelling import LENGTHS

LONGEST_STEM = 13
"""No longer stem has a form that fits a board."""


def families(name: str) -> dict[str, set[str]]:
    """Return each stem with its short forms, which include the stem only if it is a word."""
    dictionary = _read(name)
    aff, words = dictionary.aff, dictionary.dic.words
    forbidden = {word.stem for word in words if aff.FORBIDDENWORD in word.flags}
    # KEEPCASE marks symbols, such as km. NOSUGGEST marks taboo words.
    unwanted = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND, aff.KEEPCASE, aff.NOSUGGEST}
    found: dict[str, set[str]] = {}
    for word in words:
        if len(word.stem) <= LONGEST_STEM and not unwanted & word.flags:
            forms = {form for form in _forms(aff, word.stem, word.flags) if _fits(form)}
            found.setdefault(word.stem, set()).update(forms - forbidden)
    return found


def unsuggested(name: str) -> set[str]:
    """Return the stems that are never offered as a correction. German marks casual words so."""
    dictionary = _read(name)
    aff, words = dictionary.aff, dictionary.dic.words
    bound = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND, aff.NEEDAFFIX}
    return {word.stem for word in words if aff.NOSUGGEST in word.flags and not bound & word.flags}


def _read(name: str) -> Any:
    return Dictionary.from_files(f"/usr/share/hunspell/{name}")


def _fits(form: str) -> bool:
    return len(form) <= LENGTHS[-1] and form.isalpha()


def _forms(aff: Any, stem: str, flags: set[str]) -> Iterator[str]:
    bound = {aff.NEEDAFFIX, aff.ONLYINCOMPOUND, aff.CIRCUMFIX}
    if not bound & flags:
        yield stem
    yield from _prefixed(aff, stem, flags, crossed=False)
    for form, suffix in _suffixed(aff, stem, flags):
        if not bound & suffix.flags:
            yield form
            if suffix.crossproduct:
                yield from _prefixed(aff, form, flags | suffix.flags, crossed=True)
        if aff.ONLYINCOMPOUND not in suffix.flags:
            twice = _suffixed(aff, form, suffix.flags)
            yield from (longer for longer, second in twice if not bound & second.flags)


def _suffixed(aff: Any, stem: str, flags: set[str]) -> Iterator[tuple[str, Any]]:
    for flag in flags:
        for suffix in aff.SFX.get(flag, ()):
            kept = len(stem) - len(suffix.strip)
            short = kept + len(suffix.add) <= LENGTHS[-1]
            if short and stem.endswith(suffix.strip) and suffix.cond_regexp.search(stem):
                yield stem[:kept] + suffix.add, suffix


def _prefixed(aff: Any, stem: str, flags: set[str], crossed: bool) -> Iterator[str]:
    bound = {aff.NEEDAFFIX, aff.ONLYINCOMPOUND, aff.CIRCUMFIX}
    for flag in flags:
        for prefix in aff.PFX.get(flag, ()):
            free = (prefix.crossproduct or not crossed) and not bound & prefix.flags
            if free and stem.startswith(prefix.strip) and prefix.cond_regexp.search(stem):
                yield prefix.add + stem[len(prefix.strip) :]
