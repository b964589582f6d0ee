"""The opening book holds perfect play up to the third guess, once for each symmetry class."""

import itertools
import json
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from ..resources import resource
from ..rules import Code, Rules, Turn
from ..rules.notation import write_turn

BOOKS = ("numbers", "colours")
DEPTH = 2


class Canonical(NamedTuple):
    """The book stores each position under its standard form.

    Positions that differ only in the order of the turns, the order of the places or the names of
    the symbols are equally hard. The one that sorts first stands for them all.
    """

    turns: tuple[Turn, ...]
    order: tuple[int, ...]
    symbols: tuple[int, ...]
    """This gives the symbol that was really played, for each symbol of the standard form."""

    @classmethod
    def of(cls, rules: Rules, turns: Sequence[Turn]) -> "Canonical":
        forms = []
        for ordered in itertools.permutations(turns):
            for order in itertools.permutations(range(rules.length)):
                seen = [turn.guess[place] for turn in ordered for place in order]
                symbols = tuple(dict.fromkeys([*seen, *range(rules.symbols)]))
                renamed = [
                    Turn(tuple(symbols.index(turn.guess[place]) for place in order), turn.score)
                    for turn in ordered
                ]
                forms.append(cls(tuple(renamed), order, symbols))
        return min(forms)

    def key(self, rules: Rules) -> str:
        return " ".join(write_turn(rules, turn) for turn in self.turns)

    def real(self, guess: Code) -> Code:
        """Translate a guess from the standard form back to the position that was played."""
        return tuple(self.symbols[guess[self.order.index(place)]] for place in range(len(guess)))


def look_up(rules: Rules, turns: Sequence[Turn]) -> tuple[int, Code] | None:
    """Return the least total and its guess, if the book has them."""
    if str(rules) not in BOOKS or len(turns) > DEPTH:
        return None
    form = Canonical.of(rules, turns)
    if not (entry := entries(str(rules)).get(form.key(rules))):
        return None
    return entry[0], form.real(rules.read(entry[1]))


@cache
def entries(name: str) -> dict[str, tuple[int, str]]:
    book: dict[str, tuple[int, str]] = json.loads(resource("book", f"{name}.json").read_bytes())
    return book
