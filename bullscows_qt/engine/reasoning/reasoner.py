"""This takes the easiest step that is open, again and again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bullscows_qt.progress import Progress, unwatched
from bullscows_qt.rules import Rules, Turn
from bullscows_qt.rules.facts import Fact

from .claims import ClaimSet, Known, each
from .steps import Inference, Pattern, Step
from .sums import Clues
from .supposing import Disproof, shortest_disproof
from .techniques import DIRECT, SIMPLE


def reason(
    rules: Rules, turns: Sequence[Turn], progress: Progress = unwatched, noted: Sequence[Fact] = ()
) -> Iterator[Step]:
    """Yield every step from what is `noted`, after those that it uses. All must be consistent.

    In Words it knows only that the letters differ, not which words exist. A step that only counts
    copies gives a player nothing to mark, so it is held back until another step needs it.
    """
    reasoner, told = _Reasoner(Clues(rules, turns), noted), set()

    def tell(step: Step) -> Iterator[Step]:
        if step not in told:
            told.add(step)
            for earlier in step.uses:
                yield from tell(earlier)
            yield step

    while step := reasoner.next_step(progress):
        if step.facts:
            yield from tell(step)


class _Reasoner:
    """This holds what is known so far, and the step that found each claim."""

    def __init__(self, clues: Clues, noted: Sequence[Fact]) -> None:
        self._clues, self._table = clues, clues.table
        self._known = self._table.knowing(noted)
        self._found_by: dict[ClaimSet, Step] = {}

    def next_step(self, progress: Progress) -> Step | None:
        progress(self._known.settled.bit_count() / self._table.everything.bit_count())
        for finder in DIRECT:
            if inference := min(finder(self._clues, self._known), key=_effort, default=None):
                return self._take(inference)
        # A number of copies is supposed last, since a player has no way to note the result.
        counts = self._table.later_copies
        facts = self._table.everything & ~counts
        for among, finders in ((facts, SIMPLE), (counts, SIMPLE), (facts | counts, DIRECT)):
            if disproof := shortest_disproof(self._clues, self._known, among, finders, progress):
                return self._take_opposite(disproof)
        return None

    def _take_opposite(self, disproof: Disproof) -> Step:
        claim, true, moves = disproof
        rows = sorted({row for move in moves for row in move.inference.rows})
        given = 0
        for move in moves:
            given |= self._table.essential(move.inference.given, move.before) & self._known.settled
        opposite = Inference(
            Pattern.SUPPOSE, tuple(rows), False, given, claim * (not true), claim * true
        )
        worded = (self._worded(move.inference, move.before) for move in moves)
        return self._take(opposite, tuple(replace(move, is_move=True) for move in worded))

    def _take(self, inference: Inference, moves: tuple[Step, ...] = ()) -> Step:
        before = self._known
        after = self._known = self._table.learn(before, inference.yes, inference.no)
        given = self._table.essential(inference.given, before)
        step = replace(
            self._worded(inference, before),
            facts=self._table.new_facts(before, after),
            uses=self._steps_that_found(given),
            counts_from=self._steps_that_found(given & self._table.later_copies),
            moves=moves,
        )
        self._found_by.update(dict.fromkeys(each(after.settled & ~before.settled), step))
        return step

    def _steps_that_found(self, claims: ClaimSet) -> tuple[Step, ...]:
        steps = (self._found_by[claim] for claim in each(claims) if claim in self._found_by)
        return tuple(dict.fromkeys(steps))

    def _worded(self, inference: Inference, known: Known) -> Step:
        """Return the inference with claims in place of bits."""
        listed = self._table.listed
        return Step(
            inference.pattern,
            inference.rows,
            found=listed(inference.yes),
            ruled_out=listed(inference.no),
            facts=(),
            of_bulls=inference.of_bulls,
            given_true=listed(inference.given & known.yes),
            given_false=listed(inference.given & known.no),
            named=listed(inference.named),
        )


def _effort(inference: Inference) -> tuple[int, int]:
    """The fewer rows and earlier findings there are to hold in mind, the easier."""
    if inference.pattern in (Pattern.NOTHING, Pattern.ALL_FOUND):
        return 0, 0
    return len(inference.rows), inference.given.bit_count() + inference.named.bit_count()
