"""This supposes one claim and follows it until something fails, which proves the opposite."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bullscows_qt.progress import Progress

from .claims import ClaimSet, Known, each
from .steps import Inference, Pattern
from .sums import Clues
from .techniques import Finder


class Consequence(NamedTuple):
    """A supposition leads to this inference, which takes what is known from `before` to `after`."""

    inference: Inference
    before: Known
    after: Known


class Disproof(NamedTuple):
    """A supposition is disproved by the moves that lead from it to a failure."""

    claim: ClaimSet
    supposed_true: bool
    moves: tuple[Consequence, ...]


class _Trial:
    """This follows one supposition a round at a time. A round makes every move that is open."""

    def __init__(self, clues: Clues, known: Known, claim: ClaimSet, true: bool) -> None:
        self._clues, self.claim, self._true = clues, claim, true
        self.known = clues.table.learn(known, claim * true, claim * (not true))
        self._moves: list[Consequence] = []

    def disproof(self) -> Disproof | None:
        ways = [self._leading_to(failure) for failure in _failures(self._clues, self.known)]
        return Disproof(self.claim, self._true, min(ways, key=len)) if ways else None

    def advance(self, finders: Sequence[Finder]) -> bool:
        """Play one round, and say whether anything more followed."""
        start = self.known
        for finder in finders:
            for inference in finder(self._clues, start):
                after = self._clues.table.learn(self.known, inference.yes, inference.no)
                # A move that clashes with one just made shows up as a failure instead.
                if after != self.known and not after.yes & after.no:
                    self._moves.append(Consequence(inference, self.known, after))
                    self.known = after
        return self.known != start

    def _leading_to(self, failure: Inference) -> tuple[Consequence, ...]:
        """Keep only the moves that the failure needs, each cut down to what is needed of it."""
        essential = self._clues.table.essential
        kept = [Consequence(failure, self.known, self.known)]
        needed = essential(failure.given, self.known)
        for move in reversed(self._moves):
            if wanted := needed & move.after.settled & ~move.before.settled:
                kept.append(self._narrowed(move, wanted))
                needed |= essential(move.inference.given, move.before)
        return tuple(reversed(kept))

    def _narrowed(self, move: Consequence, wanted: ClaimSet) -> Consequence:
        learn, inference = self._clues.table.learn, move.inference
        no = sum(bit for bit in each(inference.no) if learn(Known(), 0, bit).no & wanted)
        return move._replace(inference=inference._replace(no=no))


def shortest_disproof(
    clues: Clues, known: Known, among: ClaimSet, finders: Sequence[Finder], progress: Progress
) -> Disproof | None:
    """Suppositions advance together, and stop when no further round could be shorter.

    Whatever follows from a supposition that never fails cannot fail either, and is not tried. Most
    follows from supposing a claim true, so those go first.
    """
    open_claims, harmless = among & ~known.settled, Known()
    best: Disproof | None = None
    for true in (True, False):
        trials = [_Trial(clues, known, claim, true) for claim in each(open_claims & ~harmless.no)]
        rounds = 0
        while trials:
            progress(known.settled.bit_count() / clues.table.everything.bit_count())
            results = [(trial, trial.disproof()) for trial in trials]
            found = [each for each in (best, *(result for _, result in results)) if each]
            best = min(found, key=lambda each: _effort(clues, each), default=None)
            rounds += 1
            if best and len(best.moves) <= rounds:
                break
            trials = []
            for trial, result in results:
                if result or trial.claim & (harmless.yes if true else harmless.no):
                    continue
                if trial.advance(finders):
                    trials.append(trial)
                else:
                    harmless = Known(harmless.yes | trial.known.yes, harmless.no | trial.known.no)
    return best


def _effort(clues: Clues, disproof: Disproof) -> tuple[int, bool, ClaimSet]:
    """Among equally short ones, those that only rule out one place come last."""
    tells_little = disproof.supposed_true and not disproof.claim & clues.table.all_copies
    return len(disproof.moves), tells_little, disproof.claim


def _failures(clues: Clues, known: Known) -> Iterator[Inference]:
    yes, no = known
    for rows, of_bulls, claims, total in (*clues.of_rows, clues.whole):
        if (claims & yes).bit_count() > total:
            yield Inference(Pattern.TOO_HIGH, rows, of_bulls, claims & yes)
        elif (claims & ~no).bit_count() < total:
            yield Inference(Pattern.TOO_LOW, rows, of_bulls, claims & no)
    for symbols in clues.table.symbols_at:
        if not symbols & ~no:
            yield Inference(Pattern.EMPTY_PLACE, given=symbols)
    for copies, places in zip(clues.table.copies_of, clues.table.places_of, strict=True):
        if (copies & yes).bit_count() > (places & ~no).bit_count():
            yield Inference(Pattern.CLASH, given=copies & yes | places & no)
        elif (places & yes).bit_count() > (copies & ~no).bit_count():
            yield Inference(Pattern.CLASH, given=places & yes | copies & no)
