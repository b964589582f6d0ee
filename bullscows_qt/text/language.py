"""Text is translated into the process's language, or into the one that a task is speaking.

Babel finds the calls of `tr` and `tr_n` by name, and only with literal texts outside an f-string.
"""

import gettext
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple

from ..resources import resource
from .languages import NUMBER_MARKS, Language

DOMAIN = "bullscows"
NumberWriter = Callable[[float, int], str]
"""It writes a value with so many decimals."""


class _Speech(NamedTuple):
    catalogue: gettext.NullTranslations
    write_number: NumberWriter


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    if language is Language.ENGLISH:
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, resource("translations"), [language], fallback=True)


_default = _Speech(_catalogue(Language.ENGLISH), NUMBER_MARKS[Language.ENGLISH].write)
_override: ContextVar[_Speech] = ContextVar("speech")


def set_default_language(language: Language, write_number: NumberWriter) -> None:
    """Set the language of every thread and task that is not `speaking` another."""
    global _default
    _default = _Speech(_catalogue(language), write_number)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Use a language and its usual marks for numbers in this thread or task alone.

    >>> with speaking(Language.GERMAN):
    ...     tr_n("{n} code", "{n} codes", 5040)
    '5.040 Codes'
    """
    token = _override.set(_Speech(_catalogue(language), NUMBER_MARKS[language].write))
    try:
        yield
    finally:
        _override.reset(token)


def speaks_english() -> bool:
    return not _override.get(_default).catalogue.info()


def tr(text: str, meaning: str | None = None) -> str:
    """Translate a text. A meaning tells apart two senses of the same English."""
    catalogue = _override.get(_default).catalogue
    return catalogue.pgettext(meaning, text) if meaning else catalogue.gettext(text)


def tr_n(singular: str, plural: str, n: int, meaning: str | None = None) -> str:
    """Translate a text in the form that a count needs, and write the count in place of `{n}`.

    Other placeholders are left for `format`:

    >>> tr_n("{name} took {n}.", "{name} took {n}.", 5).format(name="Ann")
    'Ann took 5.'
    """
    catalogue = _override.get(_default).catalogue
    if meaning:
        form = catalogue.npgettext(meaning, singular, plural, n)
    else:
        form = catalogue.ngettext(singular, plural, n)
    return form.replace("{n}", number(n))


def number(value: float, decimals: int = 0) -> str:
    return _override.get(_default).write_number(value, decimals)


def percent(value: float) -> str:
    """Some languages put a space before the sign."""
    return tr("{share}%").format(share=number(value))


def app_name() -> str:
    """The game has a name of its own in most languages."""
    return tr("Bulls and Cows")
