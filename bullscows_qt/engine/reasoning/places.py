"""These techniques read no row: every place has a symbol, and every copy has a place."""

from collections.abc import Iterator

from .claims import Known
from .steps import Inference, Pattern
from .sums import Clues


def last_left(clues: Clues, known: Known) -> Iterator[Inference]:
    table, (yes, no), unknown = clues.table, known, ~known.settled
    for copies, places in zip(table.copies_of, table.places_of, strict=True):
        possible = places & ~no
        if not possible and copies & unknown:
            yield Inference(Pattern.NO_PLACE, given=places, no=copies & -copies)
        elif places & unknown and possible.bit_count() == (copies & yes).bit_count():
            yield Inference(Pattern.LAST_PLACE, given=copies & yes | places & no, yes=possible)
    for symbols in table.symbols_at:
        if symbols & unknown and (symbols & ~no).bit_count() == 1:
            barred = symbols & no & ~table.places_of_those_out(known)
            yield Inference(
                Pattern.LAST_SYMBOL, given=symbols & no, yes=symbols & ~no, named=barred
            )


def copies_and_places(clues: Clues, known: Known) -> Iterator[Inference]:
    if not clues.rules.repeats:
        return
    table, (yes, no), unknown = clues.table, known, ~known.settled
    for copies, places in zip(table.copies_of, table.places_of, strict=True):
        first = copies & -copies
        placed, possible = (places & yes).bit_count(), (places & ~no).bit_count()
        one_more_than_placed = copies & first << placed
        if placed and one_more_than_placed & no and places & unknown:
            given = places & yes | one_more_than_placed
            yield Inference(Pattern.COPIES_PLACED, given=given, no=places & unknown)
        if placed and (as_many := first << placed - 1) & unknown:
            yield Inference(Pattern.COPIES_PLACED, given=places & yes, yes=as_many)
        if possible and (too_many := copies & first << possible) & unknown:
            yield Inference(Pattern.COPIES_PLACED, given=places & no, no=too_many)
