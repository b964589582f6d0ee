"""A riddle is the clues that have been typed so far, and the rules by which they are read."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from bullscows_qt.game.limits import MOST_CLUES
from bullscows_qt.rules import Code, Illegal, Kind, Reason, Refusal, Rules, Score, Turn, parse_rules
from bullscows_qt.rules.notation import parse_symbols
from bullscows_qt.rules.scoring import check_clue
from bullscows_qt.word_lists.list_text import CARRIED
from bullscows_qt.word_lists.lists import ListSource


class Clue(NamedTuple):
    """A clue has no score until one has been typed."""

    row: Code
    score: Score | None = None


WrittenClue = tuple[str, Score | None]


@dataclass(frozen=True)
class Riddle:
    """It refuses to be made of clues that could not be played on a board."""

    rules: Rules
    clues: tuple[Clue, ...] = ()

    def __post_init__(self) -> None:
        if len(self.clues) > MOST_CLUES:
            raise Illegal(Reason.TOO_MANY_CLUES, most=MOST_CLUES)
        for row, score in self.clues:
            self.rules.check_row(row)
            if score:
                check_clue(self.rules, Turn(row, score))
                if score.bulls == len(row):
                    raise Illegal(Reason.CLUE_IS_THE_CODE, text=self.rules.write(row))

    @classmethod
    def read(cls, rules: Rules, written: Iterable[WrittenClue]) -> "Riddle":
        """The first clue sets the length."""
        clues = tuple(Clue(parse_symbols(rules, row), score) for row, score in written)
        for row, _ in clues:
            if len(row) != len(first := clues[0].row):
                raise Illegal(Reason.UNEVEN_CLUES, first=rules.write(first), text=rules.write(row))
        return cls(replace(rules, length=len(clues[0].row)) if clues else rules, clues)

    @property
    def written(self) -> list[WrittenClue]:
        return [(self.rules.write(row), score) for row, score in self.clues]

    @property
    def turns(self) -> dict[int, Turn]:
        """These are the clues that have a score, by their rows."""
        return {n: Turn(row, score) for n, (row, score) in enumerate(self.clues) if score}

    def ruled(self, symbols: int | str, repeats: bool, lists: ListSource) -> "Riddle":
        """Return the same clues with so many symbols, or with the word list of that name."""
        if symbols == CARRIED:  # These words came with the riddle, and have no other form.
            return self
        among = f"@{symbols}" if self.rules.kind is Kind.WORDS else f"x{symbols}"
        size = f"{self.rules.kind}:{self.rules.length}{among}"
        rules = parse_rules(f"{size}+{'repeats' if repeats else 'distinct'}", lists)
        return Riddle.read(rules, self.written)

    @property
    def symbols(self) -> int | str:
        """This is the number of symbols, or the name of the word list."""
        return self.rules.words.name if self.rules.words else self.rules.symbols

    @property
    def lengths(self) -> list[int]:
        """A first clue may have any of these."""
        allowed = []
        for length in self.rules.traits.lengths:
            with suppress(Refusal):
                allowed.append(replace(self.rules, length=length).length)
        return allowed
