"""These techniques need no supposition. The easiest come first."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeAlias

from . import one_row, places, several_rows
from .claims import Known
from .steps import Inference
from .sums import Clues

Finder: TypeAlias = Callable[[Clues, Known], Iterator[Inference]]

SIMPLE: tuple[Finder, ...] = (
    one_row.plain_scores,
    one_row.settled_sums,
    places.last_left,
    one_row.cows,
    places.copies_and_places,
    one_row.repeats,
)
PAIRS: tuple[Finder, ...] = (
    *SIMPLE,
    partial(several_rows.adding_up, most_rows=2),
    several_rows.comparing_bulls,
)
"""These read two rows at most."""
DIRECT: tuple[Finder, ...] = (*PAIRS, several_rows.adding_up)
