"""What an import kept, and why it skipped the rest."""

from dataclasses import dataclass
from enum import StrEnum


class Skip(StrEnum):
    HEADER = "header"
    NOT_LETTERS = "not_letters"
    WRONG_LENGTH = "wrong_length"
    REPEATED_LETTER = "repeated_letter"
    DUPLICATE = "duplicate"


@dataclass(frozen=True)
class Imported:
    words: tuple[str, ...]
    """Sorted, in composed capitals."""
    skipped: dict[Skip, int]
    """Only the reasons that occurred. Blank lines are not counted."""
    examples: dict[Skip, str]
    """The first text that was skipped for each reason."""
