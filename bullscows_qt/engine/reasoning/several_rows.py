"""These techniques add rows together, or take some from others."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations, product

import numpy as np
from numpy.typing import NDArray

from .claims import ClaimSet, Known
from .steps import Inference, Pattern
from .sums import Clues, Sum, still_open


def comparing_bulls(clues: Clues, known: Known) -> Iterator[Inference]:
    """A change in the bulls comes from the places that changed."""
    sums = {each: each.without(known) for each in still_open(clues.bulls, known)}
    for (old, before), (new, after) in permutations(sums.items(), 2):
        gained, lost = after.claims & ~before.claims, before.claims & ~after.claims
        # Where one row settles itself, comparing adds nothing.
        needs_both = before.total and after.total < after.claims.bit_count()
        if needs_both and gained.bit_count() == after.total - before.total:
            yield combined([new], [old], known, gained, lost)


def adding_up(clues: Clues, known: Known, most_rows: int = 4) -> Iterator[Inference]:
    """Add and subtract the rows, and the code's length, in every way.

    Each way gives a total that the symbols must reach. A symbol is settled where the others, at
    their very highest, could not make up for it. A way is left out if a part of it does as much.
    """
    if not clues.whole.claims & ~known.settled or not (rows := still_open(clues.matches, known)):
        return
    sums = [*rows, clues.whole]
    signs, parts = _ways(len(rows), most_rows)
    rest = [each.without(known) for each in sums]
    # What each way gets from each symbol, by the number of its copies: copies, symbols, ways.
    earned = _earned(clues, rest) @ signs
    highest = earned.max(axis=0)
    spare = highest.sum(axis=0) - np.array([each.total for each in rest], np.float32) @ signs
    telling = np.flatnonzero((spare >= 0) & (spare < (highest - earned.min(axis=0)).max(axis=0)))
    simplest: list[int] = []
    for way, used in zip(telling.tolist(), parts[telling].tolist(), strict=True):
        if any(used != part and used & part == part for part in simplest):
            continue
        yes, no = _settled(clues, highest[:, way] - earned[:, :, way] <= spare[way])
        yes, no = yes & ~known.settled, no & ~known.settled
        if yes | no:
            simplest.append(used)
        if yes | no and used.bit_count() > 1:
            added, taken = ([sums[i] for i in np.flatnonzero(signs[:, way] == s)] for s in (1, -1))
            yield combined(added, taken, known, yes, no)


def combined(
    added: Sequence[Sum], taken: Sequence[Sum], known: Known, yes: ClaimSet = 0, no: ClaimSet = 0
) -> Inference:
    """Name the pattern of these sums. With nothing settled, they leave a group."""
    sums, given = (*added, *taken), 0
    for each in sums:
        # Taking the whole code away needs no knowledge of what it lacks.
        given |= each.claims & (known.settled if each.rows or each in added else known.yes)
    if not yes | no:
        pattern = Pattern.GROUP_LEFT
    elif any(each.derived for each in sums):
        pattern = Pattern.GROUPS
    elif [each.rows for each in taken] == [()]:
        pattern = Pattern.ADDS_UP
    elif [each.rows for each in added] == [()]:
        pattern = Pattern.FALLS_SHORT
    else:
        pattern = Pattern.COMPARE if len(sums) == 2 else Pattern.GROUPS
    rows = tuple(sorted({row for each in sums for row in each.rows}))
    return Inference(
        pattern, rows, sums[0].of_bulls, given, yes, no, added=tuple(added), taken=tuple(taken)
    )


@cache
def _ways(rows: int, most_rows: int) -> tuple[NDArray[np.float32], NDArray[np.int_]]:
    """Return a column of signs for each way, the shortest first, and the sums it uses as bits."""
    blocks = []
    for count in range(1, most_rows + 2):
        each_sign = np.array(list(product((1, -1), repeat=count))).T
        for used in combinations(range(rows + 1), count):
            if count <= most_rows or rows in used:
                blocks.append(np.zeros((rows + 1, 2**count), np.float32))
                blocks[-1][list(used)] = each_sign
    signs = np.hstack(blocks)
    return signs, (1 << np.arange(rows + 1)) @ (signs != 0)


def _earned(clues: Clues, sums: Sequence[Sum]) -> NDArray[np.float32]:
    """Count what each sum gets from no copy of a symbol, one, two and so on."""
    copies_of = clues.table.copies_of
    earned = np.zeros((copies_of[0].bit_count() + 1, len(copies_of), len(sums)), np.float32)
    for index, each in enumerate(sums):
        for claim in clues.table.listed(each.claims):
            earned[claim.times, claim.symbol, index] = 1
    return earned.cumsum(axis=0)


def _settled(clues: Clues, possible: NDArray[np.bool_]) -> tuple[ClaimSet, ClaimSet]:
    """Return the true claims and the false, given each symbol's possible numbers of copies."""
    yes = no = 0
    for copies, counts in zip(clues.table.copies_of, possible.T.tolist(), strict=True):
        least, most = counts.index(True), len(counts) - 1 - counts[::-1].index(True)
        first = copies & -copies
        yes |= copies & (first << least) - 1
        no |= copies & -(first << most)
    return yes, no
