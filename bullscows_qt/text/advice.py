"""What the coach has to say."""

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeAlias

from ..game.notes import Notes
from ..rules import Rules
from ..rules.facts import Fact

Offer: TypeAlias = tuple[str, Callable[[], None]]
"""A button: its text, and what it does."""


class Advice(NamedTuple):
    """What the advice card shows."""

    title: str
    text: str
    spoken: str = ""
    offer: Offer | None = None
    other: Offer | None = None
    subtitle: str = ""
    lit: Collection[tuple[int, int]] = ()
    """The row and the place of each peg to light up on the board."""
    pegs: tuple[Rules, tuple[Fact, ...]] | None = None
    """What was found, to be drawn under the text."""
    known: Notes = Notes()
    """Marks for the board while this shows, beside the player's own."""
    goes_back: bool = False
    """Whether `other` does, and so belongs on the left."""
