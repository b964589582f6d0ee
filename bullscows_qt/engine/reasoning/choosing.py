"""Many steps are open at once. These choose between them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from typing import TypeAlias

from .claims import ClaimSet, Known
from .groups import LARGEST_GROUP, groups_left, left_by, symbols_left
from .several_rows import adding_up, comparing_bulls
from .steps import Inference, Pattern
from .sums import Clues
from .techniques import DIRECT, SIMPLE, Finder

StepChoice: TypeAlias = Callable[[Clues, Known, Iterable[ClaimSet]], Inference | None]
"""A choice is told the groups that have been found, and returns the step to take."""

# A step earns these points for what it tells.
_PLACED, _IN, _OUT, _GROUP = 6, 5, 3, 2
_NOT_HERE, _MOST_NOT_HERE = 0.2, 8
_SMALL_GROUP = 4
_SAID_TOGETHER = (Pattern.LAST_PLACE, Pattern.LAST_SYMBOL, Pattern.NO_PLACE, Pattern.COPY_TOO_MANY)


def easiest(
    clues: Clues, known: Known, groups: Iterable[ClaimSet], finders: Sequence[Finder] = DIRECT
) -> Inference | None:
    """Puzzles are graded and solved, and lessons are set, by the easiest steps that will do."""
    for finder in finders:
        if found := _open_steps(clues, known, [finder]):
            return min(found, key=_effort)
    return None


def most_telling(clues: Clues, known: Known, groups: Iterable[ClaimSet]) -> Inference | None:
    """A player is offered the step that tells most, allowing for the rows to hold in mind."""
    found = _open_steps(clues, known, SIMPLE)
    # A score of nothing shortens every later argument. A row that only limits the copies of a
    # symbol makes a group whole, and is told only if a later step needs it.
    first = [
        s for s in found if s.rows and (s.pattern is Pattern.NOTHING or not _worth(clues, known, s))
    ]
    if first:
        return min(first, key=_effort)
    found += _open_steps(clues, known, [adding_up, comparing_bulls])
    found += _new_groups(clues, known, [claims & ~known.settled for claims in groups])
    best = min(found, key=lambda each: (-_worth(clues, known, each), _effort(each)), default=None)
    return best if _lead_somewhere(clues, known, found) else None


def _lead_somewhere(clues: Clues, known: Known, steps: list[Inference]) -> bool:
    """Long sums that only count copies are hard to follow, and worth it only if a fact follows."""
    while steps and not any(_worth(clues, known, step) for step in steps):
        for step in steps:
            known = clues.table.learn(known, step.yes, step.no)
        steps = _open_steps(clues, known, DIRECT)
    return bool(steps)


def _open_steps(clues: Clues, known: Known, finders: Iterable[Finder]) -> list[Inference]:
    """An argument that holds for several symbols at once becomes one step."""
    steps: dict[object, Inference] = {}
    for step in (step for finder in finders for step in finder(clues, known)):
        key = (step.pattern, step.rows) if step.pattern in _SAID_TOGETHER else step
        like = steps.get(key, step)
        steps[key] = step._replace(
            given=step.given | like.given,
            named=step.named | like.named,
            yes=step.yes | like.yes,
            no=step.no | like.no,
        )
    return list(steps.values())


def _new_groups(clues: Clues, known: Known, told: list[ClaimSet]) -> list[Inference]:
    """A group is news if it is small, and no row or earlier group lies inside it."""
    told = [*told, *(each.claims & ~known.settled for each in clues.matches)]
    largest = LARGEST_GROUP if len(clues.rows) == 1 else _SMALL_GROUP
    return [
        step
        for step in groups_left(clues, known)
        if (left := left_by(step, known)).total
        and 1 < symbols_left(clues, known, step) <= largest
        and not any(claims and not claims & ~left.claims for claims in told)
    ]


def _worth(clues: Clues, known: Known, step: Inference) -> float:
    table = clues.table
    if step.pattern is Pattern.GROUP_LEFT:
        return _GROUP + 1 / left_by(step, known).claims.bit_count()
    after = table.learn(known, step.yes, step.no)
    yes, no = after.yes & ~known.yes, after.no & ~known.no
    firsts = table.all_copies & ~table.later_copies
    worth = (
        _PLACED * (yes & ~table.all_copies).bit_count()
        + _IN * (yes & firsts).bit_count()
        + _OUT * (no & firsts).bit_count()
        + _NOT_HERE * min((step.no & no & ~table.all_copies).bit_count(), _MOST_NOT_HERE)
    )
    if _counts_a_tile_twice(step):
        return min(worth, _NOT_HERE / 2)
    return worth / (1 + max(0, len(step.added + step.taken) - 1) / 2)


def _counts_a_tile_twice(step: Inference) -> bool:
    """Such a sum is hard to follow, so it waits for every other direct step."""
    pairs = (*combinations(step.added, 2), *combinations(step.taken, 2))
    settled = step.yes | step.no
    return step.pattern is Pattern.GROUPS and any(a.claims & b.claims & settled for a, b in pairs)


def _effort(step: Inference) -> tuple[int, int]:
    """The fewer rows and earlier findings there are to hold in mind, the easier."""
    if step.pattern in (Pattern.NOTHING, Pattern.ALL_FOUND):
        return 0, 0
    return len(step.added + step.taken or step.rows), (step.given | step.named).bit_count()
