"""This chooses the steps to tell: all of them, the next one, or those that crack a code."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..progress import Progress, unwatched
from ..rules import Rules, Turn
from ..rules.facts import Fact, Group
from .deductions import certain_in
from .position import Position
from .reasoning.choosing import StepChoice, easiest, most_telling
from .reasoning.claims import Claim, ClaimTable
from .reasoning.reasoner import reason
from .reasoning.steps import Pattern, Step
from .space import code_at

_LONGEST_FOR_A_PLACE = 6
_FEW_CODES = 6


class Nudge(NamedTuple):
    """A nudge shows a player the next thing that there is to see."""

    steps: tuple[Step, ...]
    """The last is the point. Any others lay ground for it that the notes do not show."""
    mistake: Fact | None
    """The last step contradicts this note."""
    wrong_group: Group | None = None
    """No code that fits agrees with this note. There are then no steps."""


def explain(
    rules: Rules,
    turns: Sequence[Turn],
    progress: Progress = unwatched,
    choose: StepChoice = most_telling,
) -> Iterator[Step]:
    """Yield the reasoner's steps, and then what only the list of codes or of words can show."""
    position = Position.of(rules, turns, progress).check(progress)
    return _steps(position, certain_in(position, progress), (), progress, choose)


def nudge(
    rules: Rules,
    turns: Sequence[Turn],
    notes: Collection[Fact | Group],
    shown: Callable[[Fact | Group], bool],
    progress: Progress = unwatched,
) -> Nudge | None:
    """Find the first step that contradicts a note, or else that finds what is not `shown`."""
    position = Position.of(rules, turns, progress).check(progress)
    for group in (note for note in notes if isinstance(note, Group)):
        counts = np.isin(position.codes, list(group.symbols)).sum(axis=0, dtype=np.uint8)
        if group.count not in counts:
            return Nudge((), None, group)
    facts = [note for note in notes if isinstance(note, Fact)]
    certain = certain_in(position, progress)
    absent = {symbol for symbol, place, present in certain if place is None and not present}
    wrong = {n for n in facts if n.opposite in certain or (n.present and n.symbol in absent)}
    # In Words a true note may rest on the word list, and a step must not do so without saying it.
    trusted = (f for f in certain if not rules.words and not any(_bears_on(f, n) for n in wrong))
    told: list[Step] = []
    for step in _steps(position, certain, list(filter(shown, trusted)), progress, most_telling):
        told.append(step)
        mistake = next((fact.opposite for fact in step.facts if fact.opposite in wrong), None)
        if mistake or not (wrong or _is_tedious(step) or all(map(shown, step.news))):
            needed = _with_uses([step], lambda used: not _is_noted(used, shown))
            return Nudge(tuple(each for each in told if each in needed), mistake)
    return None


def solution(rules: Rules, turns: Sequence[Turn], progress: Progress = unwatched) -> list[Step]:
    """Return only the steps that it takes to put symbols in their places."""
    steps = list(explain(rules, turns, progress, easiest))
    wanted = [s for s in steps if any(f.present and f.place is not None for f in s.facts)]
    if any(step.pattern is Pattern.WORD_LIST for step in wanted):
        # The letters that are in and out are what lead a person to the word.
        wanted += [s for s in steps if s.is_direct and any(f.place is None for f in s.facts)]
    needed = _with_uses(wanted, lambda _: True)
    return [step for step in steps if step in needed]


def _steps(
    position: Position,
    certain: Sequence[Fact],
    noted: Sequence[Fact],
    progress: Progress,
    choose: StepChoice,
) -> Iterator[Step]:
    rules, turns = position.rules, position.turns
    if not turns:
        return
    found = list(noted)
    for step in reason(rules, turns, progress, noted, choose, () if rules.words else certain):
        found += step.facts
        yield step
    yield from _checked(position, certain, found)


def _checked(position: Position, certain: Iterable[Fact], found: Sequence[Fact]) -> Iterator[Step]:
    """No reasoning follows these steps, or it would rest on the word list without saying so."""
    rules, rows = position.rules, tuple(range(len(position.turns)))
    table = ClaimTable(rules)
    few = range(position.count) if position.count <= _FEW_CODES else ()
    codes = tuple(code_at(position.codes, index) for index in few)

    def claims(facts: Iterable[Fact], present: bool) -> int:
        return table.set_of(Claim(f.symbol, f.place) for f in facts if f.present is present)

    def usefulness(fact: Fact) -> tuple[bool, bool]:
        """Rank a fact: placed, then in, then out, and last the wrong places."""
        return not fact.present, (fact.place is None) == fact.present

    known = table.knowing(found)
    pattern = Pattern.WORD_LIST if rules.words else Pattern.EVERY_CODE
    for _, group in groupby(sorted(certain, key=usefulness), usefulness):
        facts = list(group)
        yes, no = claims(facts, True) & ~known.yes, claims(facts, False) & ~known.no
        if yes | no:
            before, known = known, table.learn(known, yes, no)
            new = table.new_facts(before, known)
            yield Step(pattern, rows, table.listed(yes), table.listed(no), new, codes=codes)


def _bears_on(fact: Fact, note: Fact) -> bool:
    """Say whether knowing the fact could settle the note with no step to show for it."""
    return fact.symbol == note.symbol or (fact.present and fact.place == note.place)


def _is_tedious(step: Step) -> bool:
    """A wrong place is not worth a long argument, and a word list rules out dozens of them."""
    places_only = not step.found and all(claim.place is not None for claim in step.ruled_out)
    is_long = len(step.moves) > _LONGEST_FOR_A_PLACE
    return places_only and (is_long or step.pattern is Pattern.WORD_LIST)


def _is_noted(step: Step, shown: Callable[[Fact | Group], bool]) -> bool:
    return bool(step.news) and all(map(shown, step.news))


def _with_uses(steps: Iterable[Step], wanted: Callable[[Step], bool]) -> set[Step]:
    found, waiting = set(), list(steps)
    while waiting:
        if (step := waiting.pop()) not in found:
            found.add(step)
            waiting += filter(wanted, step.uses)
    return found
