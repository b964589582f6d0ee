"""Text is translated into the process's language, or into the one that a task is speaking.

Babel finds the calls of `tr` and `tr_n` by name, and only with literal texts outside an f-string.
"""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import NamedTuple

from ..resources import resource
from .formats import Formats
from .languages import USUAL_FORMATS, Language

DOMAIN = "bullscows"


class _Speech(NamedTuple):
    catalogue: gettext.NullTranslations
    formats: Formats


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    if language is Language.ENGLISH:
        return gettext.NullTranslations()
    return gettext.translation(DOMAIN, resource("translations"), [language], fallback=True)


_default = _Speech(_catalogue(Language.ENGLISH), USUAL_FORMATS[Language.ENGLISH])
_override: ContextVar[_Speech] = ContextVar("speech")


def set_default_language(language: Language, formats: Formats) -> None:
    """Set the language of every thread and task that is not `speaking` another."""
    global _default
    _default = _Speech(_catalogue(language), formats)


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Use a language and its usual formats in this thread or task alone.

    >>> with speaking(Language.GERMAN):
    ...     tr_n("{n} code", "{n} codes", 5040)
    '5.040 Codes'
    """
    token = _override.set(_Speech(_catalogue(language), USUAL_FORMATS[language]))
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
    return _override.get(_default).formats.number(value, decimals)


def percent(value: float) -> str:
    """Some languages put a space before the sign."""
    return tr("{share}%").format(share=number(value))


def date_and_time(timestamp: float) -> str:
    """Write a moment briefly, in this computer's time zone."""
    return _override.get(_default).formats.date_and_time(timestamp)


def app_name() -> str:
    """The game has a name of its own in most languages."""
    return tr("Bulls and Cows")
