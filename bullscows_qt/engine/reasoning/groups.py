"""People think "one of these, two of those". Such a group is what some sums leave of another."""

from collections.abc import Iterator, Sequence

from .claims import ClaimSet, Known
from .several_rows import combined
from .steps import Inference
from .sums import Clues, Sum, still_open

_MOST_TAKEN = 4
LARGEST_GROUP = 6
"""Nobody holds a group of more symbols in mind."""


def groups_left(clues: Clues, known: Known) -> Iterator[Inference]:
    """Yield each group that rows leave of the code, or of another row."""
    rows = still_open(clues.matches, known)
    for outer in (clues.whole, *rows):
        for inner in _lying_within(outer, [each for each in rows if each != outer], known):
            yield combined([outer], inner, known)


def left_by(inference: Inference, known: Known) -> Sum:
    """Return the group that is left of the one sum that it adds."""
    (outer,) = (each.without(known) for each in inference.added)
    claims, total = outer.claims, outer.total
    for inner in (each.without(known) for each in inference.taken):
        claims, total = claims & ~inner.claims, total - inner.total
    return Sum(inference.rows, False, claims, total, derived=True)


def symbols_left(clues: Clues, known: Known, inference: Inference) -> int:
    """Count the symbols of the group that it leaves. Only some copies of a symbol make no group."""
    left = left_by(inference, known)
    group = clues.table.group(left.claims, left.total, known)
    return len(group.symbols) if group else 0


def in_groups(clues: Clues, known: Known, inference: Inference) -> list[Inference]:
    """Split a long sum into steps that each leave a group, and a last one that uses them."""
    sides = inference.added, inference.taken
    splits = [
        (combined([outer], inner, known), side)
        for side in (0, 1)
        for outer in sides[side]
        for inner in _lying_within(outer, sides[1 - side], known)
    ]
    if any(len(sides[0] + sides[1]) == 1 + len(first.taken) for first, _ in splits):
        return [inference]
    for first, side in sorted(splits, key=lambda s: left_by(s[0], known).claims.bit_count()):
        if 0 < symbols_left(clues, known, first) <= LARGEST_GROUP:
            rest = [[each for each in s if each not in first.added + first.taken] for s in sides]
            rest[side].append(left_by(first, known))
            last = combined(rest[0], rest[1], known, inference.yes, inference.no)
            return [first, *in_groups(clues, known, last)]
    return [inference]


def _lying_within(outer: Sum, sums: Sequence[Sum], known: Known) -> Iterator[tuple[Sum, ...]]:
    """Yield each choice of sums that lie inside `outer`, and share no open claim."""

    def extend(chosen: tuple[Sum, ...], room: ClaimSet, start: int) -> Iterator[tuple[Sum, ...]]:
        for index, each in enumerate(sums[start:] if len(chosen) < _MOST_TAKEN else (), start):
            if not each.claims & ~known.settled & ~room:
                yield (*chosen, each)
                yield from extend((*chosen, each), room & ~each.claims, index + 1)

    return extend((), outer.claims, 0)
