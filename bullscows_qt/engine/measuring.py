"""Judges a strategy by playing it against every secret."""

from collections import Counter
from dataclasses import dataclass

from ..rules import Rules
from ..rules.progress import Progress, unwatched
from .hints import Strategy, choose
from .position import Position


@dataclass(frozen=True)
class Measurement:
    distribution: dict[int, int]
    """Guesses taken → the number of secrets that took so many."""

    @property
    def codes(self) -> int:
        return sum(self.distribution.values())

    @property
    def total(self) -> int:
        return sum(guesses * codes for guesses, codes in self.distribution.items())

    @property
    def worst(self) -> int:
        return max(self.distribution)


def measure(
    rules: Rules, strategy: Strategy = Strategy.FAIR, *, progress: Progress = unwatched
) -> Measurement:
    """Play every code. Secrets that have had the same scores share the next guess."""
    taken: Counter[int] = Counter()

    def report(_: float) -> None:
        progress(taken.total() / rules.count)

    waiting = [Position.of(rules, ())]
    while waiting:
        report(0)
        position = waiting.pop()
        if position.count == 1:
            taken[len(position.turns) + 1] += 1
            continue
        for outcome in position.outcomes(choose(position, report).guess):
            if outcome.turns[-1].score.bulls == rules.length:
                taken[len(outcome.turns)] += 1
            else:
                waiting.append(outcome)
    return Measurement(dict(sorted(taken.items())))
