"""This takes one step after another, and supposes only where no direct step is open."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bullscows_qt.progress import Progress, unwatched
from bullscows_qt.rules import Rules, Turn
from bullscows_qt.rules.facts import Fact

from .choosing import StepChoice, most_telling
from .claims import ClaimSet, Known, each
from .groups import in_groups, left_by
from .quotas import Quota
from .steps import Inference, Pattern, Step
from .sums import Clues, Sum
from .supposing import shortest_disproof, supposing_again, with_the_like
from .techniques import SIMPLE

_SHORT_SUPPOSITION = 4
"""Within so many moves, one that settles a symbol or a place goes before any that tells less."""
_MOST_OPEN_TO_SUPPOSE_TWICE = 48


def reason(
    rules: Rules,
    turns: Sequence[Turn],
    progress: Progress = unwatched,
    noted: Sequence[Fact] = (),
    choose: StepChoice = most_telling,
    certain: Sequence[Fact] = (),
) -> Iterator[Step]:
    """Yield every step from what is `noted`, after those that it uses. All must be consistent.

    In Words it knows only that the letters differ, not which words exist. A step that only counts
    copies gives a player nothing to mark, so it is held back until another step needs it.
    Supposing twice over is slow, so it is tried only for facts that are said to be `certain`.
    """
    reasoner, told = _Reasoner(Clues(rules, turns), noted, choose, certain), set()

    def tell(step: Step) -> Iterator[Step]:
        if step not in told:
            told.add(step)
            for earlier in step.uses:
                yield from tell(earlier)
            yield step

    while step := reasoner.next_step(progress):
        if step.facts or step.left:
            yield from tell(step)


class _Reasoner:
    """This holds what is known so far, and the step that found each claim and each group."""

    def __init__(
        self, clues: Clues, noted: Sequence[Fact], choose: StepChoice, certain: Sequence[Fact]
    ) -> None:
        self._clues, self._table, self._choose = clues, clues.table, choose
        self._known, self._certain = self._table.knowing(noted), self._table.knowing(certain)
        self._found_by: dict[ClaimSet, Step] = {}
        self._left_by: dict[ClaimSet, Step] = {}

    def next_step(self, progress: Progress) -> Step | None:
        clues, known = self._clues, self._known
        progress(known.settled.bit_count() / self._table.everything.bit_count())
        if inference := self._choose(clues, known, self._left_by):
            return [self._take(part) for part in in_groups(clues, known, inference)][-1]
        if disproof := self._suppose(progress):
            return self._take(with_the_like(clues, known, disproof))
        return None

    def _suppose(self, progress: Progress) -> Inference | None:
        clues, known, table = self._clues, self._known, self._table
        counts = table.later_copies
        facts = table.everything & ~counts
        telling = shortest_disproof(
            clues, known, Known(facts, facts & table.all_copies), SIMPLE, progress
        )
        if telling and len(telling.moves) <= _SHORT_SUPPOSITION:
            return telling
        wrong_places = Known(0, facts & ~table.all_copies)
        found = telling, shortest_disproof(clues, known, wrong_places, SIMPLE, progress)
        if any(found):
            return min(filter(None, found), key=lambda each: len(each.moves))
        if clues.rules.words:  # The word list rules out the hundreds of ways to repeat letters.
            return None
        small = (facts & ~known.settled).bit_count() <= _MOST_OPEN_TO_SUPPOSE_TWICE
        # A number of copies is supposed late, since a player has no way to note the result.
        disproof = shortest_disproof(clues, known, Known(counts, counts), SIMPLE, progress)
        if disproof or not small:
            return disproof
        return shortest_disproof(clues, known, self._certain, (*SIMPLE, supposing_again), progress)

    def _take(self, inference: Inference) -> Step:
        before = self._known
        left = left_by(inference, before).claims if inference.pattern is Pattern.GROUP_LEFT else 0
        if left in self._left_by:
            return self._left_by[left]
        after = self._known = self._table.learn(before, inference.yes, inference.no)
        given = self._table.essential(inference.given, before)
        groups = [self._left_by[s.claims] for s in inference.added + inference.taken if s.derived]
        step = replace(
            self._worded(inference, before),
            facts=self._table.new_facts(before, after),
            uses=(*self._steps_that_found(given), *groups),
            counts_from=(*self._steps_that_found(given & self._table.later_copies), *groups),
        )
        self._found_by.update(dict.fromkeys(each(after.settled & ~before.settled), step))
        if left:
            self._left_by[left] = step
        return step

    def _steps_that_found(self, claims: ClaimSet) -> tuple[Step, ...]:
        steps = (self._found_by[claim] for claim in each(claims) if claim in self._found_by)
        return tuple(dict.fromkeys(steps))

    def _worded(self, inference: Inference, known: Known, is_move: bool = False) -> Step:
        """Return the inference with claims in place of bits."""
        listed = self._table.listed

        def quota(whole: Sum) -> Quota:
            rest, besides = whole.without(known), listed(whole.claims & known.yes)
            row = whole.rows[0] if whole.rows and not whole.derived else -1
            return Quota(whole.source, listed(rest.claims), rest.total, row, besides)

        left = [left_by(inference, known)] if inference.pattern is Pattern.GROUP_LEFT else []
        sums = (*left, *inference.added, *inference.taken)
        stated = [s.without(known) for s in sums if s.rows and not s.of_bulls]
        groups = (self._table.group(s.claims, s.total, known) for s in stated)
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
            added=tuple(map(quota, inference.added)),
            taken=tuple(map(quota, inference.taken)),
            left=quota(left[0]) if left else None,
            groups=tuple(filter(None, groups)),
            moves=tuple(self._worded(move, before, True) for move, before, _ in inference.moves),
            is_move=is_move,
        )
