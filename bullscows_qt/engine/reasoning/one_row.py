"""These techniques read one row, or the length of the code."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from .claims import Claim, Known, each
from .steps import Inference, Pattern
from .sums import Clues


def plain_scores(clues: Clues, known: Known) -> Iterator[Inference]:
    """Read the scores that need nothing else to be known. Rows that say the same go together."""
    unknown = ~known.settled
    for pattern, sums in ((Pattern.NOTHING, clues.matches), (Pattern.NO_BULLS, clues.bulls)):
        if empty := [each for each in sums if each.total == 0 and each.claims & unknown]:
            rows, claims = (each.rows[0] for each in empty), (each.claims for each in empty)
            yield Inference(pattern, tuple(rows), sums is clues.bulls, no=reduce(or_, claims))
    for whole in clues.matches:
        if whole.total == clues.rules.length and clues.whole.claims & unknown:
            others = clues.whole.claims & ~whole.claims
            yield Inference(Pattern.ALL_FOUND, whole.rows, yes=whole.claims, no=others)


def settled_sums(clues: Clues, known: Known) -> Iterator[Inference]:
    """What is found earns the whole score, or what is not ruled out is only just enough."""
    unknown = ~known.settled
    for rows, of_bulls, claims, total, _ in (clues.whole, *clues.of_rows):
        if not (open_claims := claims & unknown):
            continue
        found, possible = claims & known.yes, claims & ~known.no
        if total == 0 and not found:
            pattern = Pattern.NO_BULLS if of_bulls else Pattern.NOTHING
            yield Inference(pattern, rows, of_bulls, no=open_claims)
        elif found.bit_count() == total:
            pattern = Pattern.USED_UP if rows else Pattern.CODE_FULL
            yield Inference(pattern, rows, of_bulls, found, no=open_claims)
        elif possible.bit_count() == total:
            pattern = Pattern.REST_OF_ROW if rows else Pattern.REST_OF_ALPHABET
            yield Inference(pattern, rows, of_bulls, claims & known.no, yes=possible)


def cows(clues: Clues, known: Known) -> Iterator[Inference]:
    """A symbol that earns no cow cannot be in any other place."""
    return (_would_be_cows if clues.rules.repeats else _cows_used_up)(clues, known)


def _cows_used_up(clues: Clues, known: Known) -> Iterator[Inference]:
    table, unknown = clues.table, ~known.settled
    for (row, (guess, score)), bulls in zip(clues.rows.items(), clues.bulls, strict=True):
        given = others = elsewhere = 0
        for symbol in () if score.bulls_only else guess:
            inside = table.copies_of[symbol]
            here = table.places_of[symbol] & bulls.claims
            if inside & known.yes and here & known.no == here:
                given |= inside | here
            elif moved := table.places_of[symbol] & ~here & unknown:
                others, elsewhere = others | inside, elsewhere | moved
        if elsewhere and (given & known.yes).bit_count() == score.cows:
            yield Inference(Pattern.COWS_USED_UP, (row,), False, given, no=elsewhere, named=others)


def _would_be_cows(clues: Clues, known: Known) -> Iterator[Inference]:
    """With repeats, a symbol elsewhere earns a cow only if one of its copies is not a bull."""
    table = clues.table
    for (guess, score), bulls in zip(clues.rows.values(), clues.bulls, strict=True):
        for symbol in dict.fromkeys(guess) if score.cows == 0 else ():
            played = bulls.claims & table.places_of[symbol]
            elsewhere = table.places_of[symbol] & ~played & ~known.settled
            outnumbers = played.bit_count() > score.bulls
            if elsewhere and (outnumbers or played & known.no):
                given = 0 if outnumbers else next(each(played & known.no))
                named = table.set_of([Claim(symbol, None)])
                yield Inference(Pattern.WOULD_BE_COW, bulls.rows, False, given, 0, elsewhere, named)


def repeats(clues: Clues, known: Known) -> Iterator[Inference]:
    """A second copy needs a first, so the copies of one symbol count for more than one each."""
    if not clues.rules.repeats:
        return
    unknown = ~known.settled
    for rows, _, claims, total, _ in (*clues.matches, clues.whole):
        if not (open_claims := claims & unknown) & clues.table.later_copies:
            continue
        found = claims & known.yes
        wanted = total - found.bit_count()
        for copies in clues.table.copies_of:
            own = copies & open_claims
            if own.bit_count() < 2:
                continue
            ordered = list(each(own))
            if 0 < wanted < len(ordered):
                yield Inference(
                    Pattern.COPY_TOO_MANY, rows, False, found & ~copies, no=ordered[wanted]
                )
            lacking = wanted - (open_claims & ~own).bit_count()
            if 0 < lacking < len(ordered):
                given = claims & known.no & ~copies
                yield Inference(Pattern.COPY_NEEDED, rows, False, given, yes=ordered[lacking - 1])
