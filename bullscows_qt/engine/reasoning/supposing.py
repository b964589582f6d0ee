"""This supposes one claim and follows it until something fails, which proves the opposite."""

from collections.abc import Iterator, Sequence

from bullscows_qt.progress import Progress, unwatched

from .claims import ClaimSet, Known, each
from .steps import Consequence, Inference, Pattern
from .sums import Clues
from .techniques import SIMPLE, Finder


class _Trial:
    """This follows one supposition a round at a time. A round makes every move that is open."""

    def __init__(self, clues: Clues, known: Known, claim: ClaimSet, true: bool) -> None:
        self._clues, self._start, self.claim, self._true = clues, known, claim, true
        self.known = clues.table.learn(known, claim * true, claim * (not true))
        self._moves: list[Consequence] = []

    def disproof(self) -> Inference | None:
        """Infer the opposite of the supposition, if something has failed."""
        ways = [self._leading_to(failure) for failure in _failures(self._clues, self.known)]
        if not ways:
            return None
        moves, given = min(ways, key=len), 0
        for move in moves:
            given |= self._clues.table.essential(move.inference.given, move.before)
        rows = tuple(sorted({row for move in moves for row in move.inference.rows}))
        yes, no = (0, self.claim) if self._true else (self.claim, 0)
        given &= self._start.settled
        return Inference(Pattern.SUPPOSE, rows, False, given, yes, no, self.claim, moves=moves)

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
    clues: Clues,
    known: Known,
    among: Known,
    finders: Sequence[Finder],
    progress: Progress = unwatched,
) -> Inference | None:
    """Prove one claim of `among.yes` true, or one of `among.no` false.

    Suppositions advance together, and stop when no further round could be shorter.
    Whatever follows from a supposition that never fails cannot fail either, and is not tried. Most
    follows from supposing a claim true, so those go first.
    """
    harmless = Known()
    best: Inference | None = None
    for true in (True, False):
        claims = (among.no if true else among.yes) & ~known.settled & ~harmless.no
        trials = [_Trial(clues, known, claim, true) for claim in each(claims)]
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


def with_the_like(clues: Clues, known: Known, disproof: Inference) -> Inference:
    """Add the claims about other symbols that fail by the same moves, to say those only once."""
    table, true = clues.table, bool(disproof.no)
    kinds = table.all_copies, *table.symbols_at
    kind = next(claims for claims in kinds if claims & disproof.named)
    for claim in each(kind & ~table.later_copies & ~known.settled & ~disproof.named):
        trial = _Trial(clues, known, claim, true)
        for _ in disproof.moves:
            if (other := trial.disproof()) or not trial.advance(SIMPLE):
                break
        if other and _outline(other) == _outline(disproof):
            disproof = disproof._replace(
                given=disproof.given | other.given,
                yes=disproof.yes | other.yes,
                no=disproof.no | other.no,
            )
    return disproof


def supposing_again(clues: Clues, known: Known) -> Iterator[Inference]:
    """A supposition that has come to a stop can go on by a second one within it."""
    everything = clues.table.everything & ~clues.table.later_copies
    stopped = not any(any(finder(clues, known)) for finder in SIMPLE)
    if stopped and (inner := shortest_disproof(clues, known, Known(0, everything), SIMPLE)):
        yield inner


def _outline(disproof: Inference) -> list[tuple[Pattern, tuple[int, ...], bool]]:
    return [(move.pattern, move.rows, move.of_bulls) for move, _, _ in disproof.moves]


def _effort(clues: Clues, disproof: Inference) -> tuple[int, bool, ClaimSet]:
    """Among equally short ones, those that only rule out one place come last."""
    tells_little = bool(disproof.no & ~clues.table.all_copies)
    inner_moves = sum(len(move.inference.moves) for move in disproof.moves)
    return len(disproof.moves) + inner_moves, tells_little, disproof.named


def _failures(clues: Clues, known: Known) -> Iterator[Inference]:
    yes, no = known
    for rows, of_bulls, claims, total, _ in (*clues.of_rows, clues.whole):
        if (claims & yes).bit_count() > total:
            yield Inference(Pattern.TOO_HIGH, rows, of_bulls, claims & yes)
        elif (claims & ~no).bit_count() < total:
            yield Inference(Pattern.TOO_LOW, rows, of_bulls, claims & no, named=claims & ~no)
    for symbols in clues.table.symbols_at:
        if not symbols & ~no:
            barred = symbols & ~clues.table.places_of_those_out(known)
            yield Inference(Pattern.EMPTY_PLACE, given=symbols, named=barred)
    for copies, places in zip(clues.table.copies_of, clues.table.places_of, strict=True):
        if (copies & yes).bit_count() > (places & ~no).bit_count():
            yield Inference(Pattern.CLASH, given=copies & yes | places & no)
        elif (places & yes).bit_count() > (copies & ~no).bit_count():
            yield Inference(Pattern.CLASH, given=places & yes | copies & no)
