"""Text for translation, in the layers that do not load Qt."""

import re
from collections.abc import Callable

Translate = Callable[[str, str | None, int], str]
"""Takes a text, its meaning, and the count that chooses its plural form, as Qt's `tr` does."""


def QT_TR_NOOP(text: str) -> str:
    """Marks a text for Qt's `lupdate`. One with `%n` or `%Ln` in it is a plural."""
    return text


def english_form(text: str, one: bool) -> str:
    """A plural's source is written `%n guess(es)`."""
    return re.sub(r"\((e?s)\)", "" if one else r"\1", text)


def in_english(text: str, meaning: str | None = None, n: int = -1) -> str:
    return english_form(text, n == 1).replace("%n", str(n)).replace("%Ln", f"{n:,}")
