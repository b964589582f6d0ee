"""These techniques add rows together, or take one from another."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from .claims import ClaimSet, Known
from .steps import Inference, Pattern
from .sums import Clues, Sum


def counting_up(clues: Clues, known: Known) -> Iterator[Inference]:
    """The rows' scores, less what they share, plus what they leave out, make the code's length."""
    for sums in _groups(_open(clues.matches, known), known):
        rows = tuple(row for each in sums for row in each.rows)
        played = shared = 0
        for each in sums:
            played, shared = played | each.claims, shared | played & each.claims
        left_out = clues.whole.claims & ~played
        excess = sum(each.total for each in sums) - clues.rules.length
        if found := _only_way(shared, left_out, excess, known):
            yield found._replace(pattern=Pattern.ADDS_UP, rows=rows)
        elif found := _only_way(left_out, shared, -excess, known):
            yield found._replace(pattern=Pattern.FALLS_SHORT, rows=rows)


def comparing(clues: Clues, known: Known) -> Iterator[Inference]:
    """The change in the score comes from the symbols that changed."""
    for sums in (clues.matches, clues.bulls):
        for old, new in permutations(_open(sums, known), 2):
            gained, lost = new.claims & ~old.claims, old.claims & ~new.claims
            if found := _only_way(gained, lost, new.total - old.total, known):
                yield found._replace(rows=old.rows + new.rows, of_bulls=old.of_bulls)


def _only_way(plus: ClaimSet, minus: ClaimSet, difference: int, known: Known) -> Inference | None:
    """Infer what follows if `plus` has as many more true claims than `minus` as it can have."""
    possible, certain = plus & ~known.no, minus & known.yes
    if possible.bit_count() - certain.bit_count() != difference:
        return None
    yes, no = plus & ~known.settled, minus & ~known.settled
    given = plus & known.no | certain
    return Inference(Pattern.COMPARE, (), False, given, yes, no, possible) if yes | no else None


def _open(sums: Sequence[Sum], known: Known) -> list[Sum]:
    return [each for each in sums if each.claims & ~known.settled]


def _groups(sums: Sequence[Sum], known: Known) -> Iterator[tuple[Sum, ...]]:
    """Yield groups of one row or two; or of three, if they share nothing that could score."""
    yield from combinations(sums, 1)
    yield from combinations(sums, 2)
    possible = ~known.no
    for (_, first), (index, second) in combinations(enumerate(sums), 2):
        if not first.claims & second.claims & possible:
            both = (first.claims | second.claims) & possible
            yield from ((first, second, s) for s in sums[index + 1 :] if not s.claims & both)
