"""Which codes a game allows."""

import math
import random
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from .errors import Illegal, Malformed, Reason

Code: TypeAlias = tuple[int, ...]
"""A row of symbols, each an index into `Rules.alphabet`."""

MOST_CODES = 10_000_000


class Kind(StrEnum):
    NUMBERS = "numbers"
    COLOURS = "colours"


class Traits(NamedTuple):
    """All that differs between the kinds of code."""

    alphabet: str
    symbols: int
    repeats: bool
    lengths: range
    unknown: Reason
    wrong_length: Reason
    repeated: Reason
    number_keys: str = ""


TRAITS = {
    Kind.NUMBERS: Traits(
        "0123456789",
        10,
        False,
        range(2, 11),
        Reason.NOT_A_DIGIT,
        Reason.WRONG_DIGIT_COUNT,
        Reason.REPEATED_DIGIT,
    ),
    Kind.COLOURS: Traits(
        "RYGBPWOCMK",
        6,
        True,
        range(2, 9),
        Reason.NOT_A_COLOUR,
        Reason.WRONG_PEG_COUNT,
        Reason.REPEATED_COLOUR,
        number_keys="1234567890",
    ),
}


@dataclass(frozen=True)
class Rules:
    """The codes of one game. `parse_rules` makes these, and `str` gives the notation back."""

    kind: Kind
    length: int
    alphabet: str
    repeats: bool

    def __post_init__(self) -> None:
        lengths = self.traits.lengths
        if self.length not in lengths:
            raise Illegal(Reason.BAD_LENGTH, least=lengths[0], most=lengths[-1], got=self.length)
        if not self.repeats and self.length > self.symbols:
            raise Illegal(Reason.TOO_FEW_SYMBOLS, length=self.length, symbols=self.symbols)
        if self.count > MOST_CODES:
            raise Illegal(Reason.TOO_MANY_CODES, count=self.count, most=MOST_CODES)

    def __str__(self) -> str:
        text = self.kind.value
        if self.symbols != self.traits.symbols:
            text += f":{self.length}x{self.symbols}"
        elif self.length != 4:
            text += f":{self.length}"
        if self.repeats != self.traits.repeats:
            text += "+repeats" if self.repeats else "+distinct"
        return text

    @property
    def traits(self) -> Traits:
        return TRAITS[self.kind]

    @property
    def symbols(self) -> int:
        return len(self.alphabet)

    @property
    def count(self) -> int:
        """How many codes could be the secret."""
        if self.repeats:
            return int(self.symbols**self.length)
        return math.perm(self.symbols, self.length)

    def symbol(self, character: str) -> int:
        """The symbol that a typed character stands for."""
        plain = unicodedata.normalize("NFKC", character).upper()
        if len(plain) == 1:
            if plain.isdecimal():
                plain = str(unicodedata.decimal(plain))
            for keys in (self.alphabet, self.traits.number_keys[: self.symbols]):
                if plain in keys:
                    return keys.index(plain)
        raise Malformed(self.traits.unknown, text=character, alphabet=" ".join(self.alphabet))

    def write(self, code: Code) -> str:
        return "".join(self.alphabet[symbol] for symbol in code)

    def check_repeats(self, code: Code) -> None:
        """Refuse a forbidden repeat, in a whole code or a part of one."""
        for place, symbol in enumerate(code):
            if not self.repeats and symbol in code[:place]:
                raise Illegal(self.traits.repeated, text=self.alphabet[symbol])

    def check(self, code: Code) -> None:
        """Refuse a code that may not be guessed."""
        for symbol in code:
            if not 0 <= symbol < self.symbols:
                raise Illegal(self.traits.unknown, text=symbol, alphabet=" ".join(self.alphabet))
        if len(code) != self.length:
            raise Illegal(self.traits.wrong_length, length=self.length, got=len(code))
        self.check_repeats(code)

    def random_code(self, rng: random.Random | None = None) -> Code:
        """A secret, with every code equally likely."""
        rng = rng or random.SystemRandom()
        if self.repeats:
            return tuple(rng.randrange(self.symbols) for _ in range(self.length))
        return tuple(rng.sample(range(self.symbols), self.length))
