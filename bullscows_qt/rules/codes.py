"""This says which codes a game allows."""

import math
import random
import sys
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from ..reasons import Illegal, Malformed, Reason
from ..word_lists.letters import capitals, whole_alphabet
from ..word_lists.lists import LENGTHS, WordList

Code: TypeAlias = tuple[int, ...]
"""A code is a row of symbols, each an index into `Rules.alphabet`."""

MOST_CODES = 10_000_000
STRAY = 1_000
"""A half-typed word may have a letter that its list lacks, as this plus the code point."""
USUAL_LIST = "en"
NO_ZERO = "123456789"
"""The rules ``numbers:4x9`` use these digits."""


class Kind(StrEnum):
    """A code is made of digits, coloured pegs or the letters of a word."""

    NUMBERS = "numbers"
    COLOURS = "colours"
    WORDS = "words"


class Traits(NamedTuple):
    """Each kind of code has its own alphabet, defaults, lengths and reasons for refusals."""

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
    Kind.WORDS: Traits(
        "",
        0,
        False,
        LENGTHS,
        Reason.NOT_A_LETTER,
        Reason.WRONG_LETTER_COUNT,
        Reason.REPEATED_LETTER,
    ),
}


@dataclass(frozen=True)
class Rules:
    """This describes one game's codes. `parse_rules` makes it, and `str` gives its notation."""

    kind: Kind
    length: int
    alphabet: str
    repeats: bool
    words: WordList | None = None
    any_word: bool = False
    """With this, the secret may be any accepted word, and not only a familiar one."""

    def __post_init__(self) -> None:
        lengths = self.traits.lengths
        if self.length not in lengths:
            raise Illegal(Reason.BAD_LENGTH, least=lengths[0], most=lengths[-1], got=self.length)
        if self.words and self.repeats and not self.words.repeats:
            raise Illegal(Reason.WORDS_NEVER_REPEAT, name=self.words.name)
        if self.words and not self.count:
            raise Illegal(Reason.NO_WORDS_OF_LENGTH, name=self.words.name, length=self.length)
        if not self.repeats and self.length > self.symbols:
            raise Illegal(Reason.TOO_FEW_SYMBOLS, length=self.length, symbols=self.symbols)
        if self.count > MOST_CODES:
            raise Illegal(Reason.TOO_MANY_CODES, count=self.count, most=MOST_CODES)

    @classmethod
    def of_words(cls, length: int, words: WordList) -> "Rules":
        return cls(Kind.WORDS, length, words.alphabet, words.repeats, words)

    def __str__(self) -> str:
        text = self.kind.value
        if not self.words and self.symbols != self.traits.symbols:
            text += f":{self.length}x{self.symbols}"
        elif self.length != 4:
            text += f":{self.length}"
        if self.words and self.words.name != USUAL_LIST:
            text += f"@{self.words.name}"
        if self.repeats != (self.traits.repeats or bool(self.words and self.words.whole)):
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
        """Count the codes that could be the secret."""
        if self.words:
            return len(self.sorted_secret_words)
        if self.repeats:
            return int(self.symbols**self.length)
        return math.perm(self.symbols, self.length)

    @property
    def least_matches(self) -> int:
        """Return the fewest bulls plus cows possible. Long codes without repeats share symbols."""
        return 0 if self.repeats else max(0, 2 * self.length - self.symbols)

    @property
    def secret_words(self) -> frozenset[str]:
        if not self.words:
            return frozenset()
        return (self.words.accepted if self.any_word else self.words.secrets)[self.length]

    @property
    def sorted_secret_words(self) -> Sequence[str]:
        if not (words := self.words):
            return ()
        return (words.sorted_accepted if self.any_word else words.sorted_secrets)[self.length]

    @property
    def short_list(self) -> WordList | None:
        """This is the player's own list, if it is short enough to be gone through."""
        return self.words if self.words and self.words.can_be_gone_through else None

    @property
    def hides_own_words(self) -> bool:
        """Say whether the secret is on a player's list, be it a familiar word or a rare one."""
        words = self.words
        return bool(words and words.imported and not (self.any_word and words.dictionary))

    def is_loose_letters(self, code: Code) -> bool:
        return bool(self.words and self.write(code) not in self.words.accepted[self.length])

    def opened_up(self) -> "Rules":
        """Return these rules with any legal guess as the secret, as when a person picks it."""
        return replace(self, any_word=self.words is not None)

    def symbol(self, character: str) -> int:
        """Return the symbol that a typed character stands for."""
        plain = (
            character if character in self.alphabet else unicodedata.normalize("NFKC", character)
        )
        plain = self.words.letter(plain) if self.words and len(plain) == 1 else plain.upper()
        if len(plain) == 1:
            if plain.isdecimal():
                plain = str(unicodedata.decimal(plain))
            for keys in (self.alphabet, self.traits.number_keys[: self.symbols]):
                if plain in keys:
                    return keys.index(plain)
        unknown = Reason.NOT_ONE_TO_NINE if self.alphabet == NO_ZERO else self.traits.unknown
        raise Malformed(unknown, text=character, alphabet=" ".join(self.alphabet))

    def typed(self, character: str) -> int:
        """Return a symbol for the entry row, which shows any letter until the word is refused."""
        try:
            return self.symbol(character)
        except Malformed:
            if not (self.words and character.isalpha()):
                raise
            return STRAY + ord(capitals(character)[0])

    def character(self, symbol: int) -> str:
        return self.alphabet[symbol] if symbol < STRAY else chr(symbol - STRAY)

    def write(self, code: Code) -> str:
        return "".join(map(self.character, code))

    def read(self, written: str) -> Code:
        """Reverse `write`, for text that the game wrote itself."""
        return tuple(self.alphabet.index(character) for character in written)

    def check_repeats(self, code: Code) -> None:
        """Refuse a forbidden repeat, in a whole code or a part of one."""
        for place, symbol in enumerate(code):
            if not self.repeats and symbol in code[:place]:
                raise Illegal(self.traits.repeated, text=self.character(symbol))

    def check_script(self, code: Code) -> None:
        """Refuse a letter that is foreign to the list, in a whole word or a part of one."""
        for letter in self._strays(code):
            if letter not in whole_alphabet(set(self.alphabet)):
                raise Illegal(Reason.NOT_A_LETTER, text=letter)

    def _strays(self, code: Code) -> list[str]:
        points = (symbol - STRAY for symbol in code if self.words)
        return [chr(point) for point in points if 0 <= point <= sys.maxunicode]

    def check_row(self, code: Code) -> None:
        """Refuse what is not a full row of this game's symbols."""
        self.check_script(code)
        if self._strays(code) and all(0 <= s < self.symbols or self._strays((s,)) for s in code):
            raise Illegal(Reason.NOT_IN_LIST, text=self.write(code))
        for symbol in code:
            if not 0 <= symbol < self.symbols:
                raise Illegal(self.traits.unknown, text=symbol, alphabet=" ".join(self.alphabet))
        if len(code) != self.length:
            raise Illegal(self.traits.wrong_length, length=self.length, got=len(code))

    def check(self, code: Code) -> None:
        """Refuse a code that may not be guessed."""
        self.check_row(code)
        self.check_repeats(code)
        if self.words and not self.words.accepts(self.write(code)):
            raise Illegal(Reason.NOT_IN_LIST, text=self.write(code))

    def check_secret(self, code: Code, listed: bool = False) -> None:
        """Refuse a code that may not be hidden. The guesser must be able to find it in the list.

        With `listed`, it must be a word that the computer might hide.
        """
        self.check(code)
        if listed and self.write(code) not in self.secret_words:
            raise Illegal(Reason.NOT_A_LISTED_SECRET)
        if self.is_loose_letters(code):
            raise Illegal(Reason.CANNOT_BE_HIDDEN)

    def random_code(self, rng: random.Random | None = None) -> Code:
        """Return a secret, with every code equally likely."""
        rng = rng or random.SystemRandom()
        if self.words:
            return self.read(rng.choice(self.sorted_secret_words))
        if self.repeats:
            return tuple(rng.randrange(self.symbols) for _ in range(self.length))
        return tuple(rng.sample(range(self.symbols), self.length))
