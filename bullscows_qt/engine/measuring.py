"""This judges a strategy by playing it against every secret."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from ..progress import Progress, unwatched
from ..rules import Rules
from ..rules.strategy import Strategy
from .hints import chooser
from .position import Position
from .small_groups import SMALL, play_together
from .space import Codes

_GATHERED = 20_000  # Codes played together. More would make each step too long to interrupt.


@dataclass(frozen=True)
class Measurement:
    """This says how many guesses a strategy took when it was played against every secret."""

    distribution: dict[int, int]
    """This maps each number of guesses to the number of secrets that took so many."""
    exact: bool
    """The figures are exact unless a position was too large to be sure of the strategy's guess."""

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
    rules: Rules,
    strategy: Strategy = Strategy.FAIR,
    *,
    book: bool = True,
    cores: int = 1,
    progress: Progress = unwatched,
) -> Measurement:
    """Play every code. Secrets that have had the same scores share the next guess.

    With `book` false, a long search for perfect play starts up to `cores` processes. Each imports
    the calling script, so that must keep its work under `if __name__ == "__main__":`.
    """
    start = Position.of(rules, ())
    taken: Counter[int] = Counter()
    # Without the book nearly all the time goes on the first guess.
    opening = 0.0 if book else 0.95

    count = start.count

    def report(done: float) -> None:
        first = done if position is start else 1
        progress(opening * first + (1 - opening) * taken.total() / count)

    def play_small(made: int) -> None:
        for more, codes in play_together(small.pop(made), report).items():
            taken[made + more] += codes
        del gathered[made]

    # The fair Hint's small groups are set aside, by the number of guesses that led to them.
    small: dict[int, list[Codes]] = defaultdict(list)
    gathered: Counter[int] = Counter()
    choose, exact, waiting = chooser(strategy, report, book, cores), True, [start]
    while waiting:
        position = waiting.pop()
        made = len(position.turns)
        if position.count == 1:
            taken[made + 1] += 1
            continue
        if strategy == Strategy.FAIR and position.count <= SMALL:
            small[made].append(position.codes)
            gathered[made] += position.count
            if gathered[made] > _GATHERED:
                play_small(made)
            continue
        report(0)
        choice = choose(position)
        exact &= choice.exact
        if choice.total == 2 * position.count - 1:  # It wins, or leaves only one code.
            taken.update({made + 1: 1, made + 2: position.count - 1})
            continue
        for outcome in position.outcomes(choice.guess):
            if outcome.turns[-1].score.bulls == rules.length:
                taken[made + 1] += 1
            else:
                waiting.append(outcome)
    for made in list(small):
        play_small(made)
    return Measurement(dict(sorted(taken.items())), exact)
