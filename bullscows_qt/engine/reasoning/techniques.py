"""These techniques need no supposition. The easiest come first."""

from collections.abc import Callable, Iterator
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
DIRECT: tuple[Finder, ...] = (*SIMPLE, several_rows.counting_up, several_rows.comparing)
