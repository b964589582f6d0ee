"""A feature gives the window advice as plain values, which a card then shows."""

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeAlias

from ..game.notes import Notes
from ..rules import Rules

Offer: TypeAlias = tuple[str, Callable[[], None]]
"""An offer pairs a button's text with what the button does."""


class TileChoice(NamedTuple):
    """This is a tile that the player can choose, or give back."""

    symbol: int
    chosen: bool
    act: Callable[[], None] | None = None
    """A tile without this is only shown."""
    times: int = 1
    """The tile stands for so many of its symbol in the row."""
    barred: bool = False
    """A row with no bulls keeps it out of this place."""
    faulty: bool = False


class Panel(NamedTuple):
    """A panel offers tiles to choose among, such as “One of these”."""

    title: str
    caption: str
    choices: tuple[TileChoice, ...]
    met: bool | None = None
    """It is None while the choice is neither right nor wrong."""


class Ladder(NamedTuple):
    """The coach's help climbs by rungs, and the player may go to any of them."""

    rungs: tuple[Offer, ...]
    reached: int
    put_away: Callable[[], None]


class Advice(NamedTuple):
    """The advice card shows one of these at a time."""

    title: str
    text: str
    spoken: str = ""
    offer: Offer | None = None
    other: Offer | None = None
    subtitle: str = ""
    conclusion: str = ""
    """This stands out under the text."""
    lit: Collection[tuple[int, int]] = ()
    """It gives the row and the place of each peg to light up on the board."""
    known: Notes = Notes()
    """The board has these marks while the advice shows, beside the player's own."""
    pretend: Notes = Notes()
    """The board has these in dashed marks, since they hold only under a supposition."""
    broken: tuple[int, str] | None = None
    """This row cannot have got its score, and these few words beside it say why."""
    rules: Rules | None = None
    """With these, `text` and `conclusion` may have the tiles and badges of `tiles.py`."""
    panels: tuple[Panel, ...] = ()
    """These stand above the text, and need `rules`."""
    goes_back: bool = False
    """If `other` goes back, it belongs on the left."""
    ladder: Ladder | None = None
