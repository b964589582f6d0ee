"""This draws guesses that might make good clues to one secret."""

import random
from collections.abc import Sequence
from itertools import chain, permutations

from bullscows_qt.rules import Code, Rules
from bullscows_qt.word_lists.lists import WordList

_WORDS_COMPARED = 12
_RIGHT_MOVED_OR_ANY = 6, 2, 1
_BRITISH_AND_AMERICAN = (
    "OUR/OR ISE/IZE YSE/YZE TRE/TER BRE/BER ENCE/ENSE OGUE/OG MOUL/MOL GREY/GRAY"
)
_RESPELLINGS = list(
    chain.from_iterable(permutations(pair.split("/")) for pair in _BRITISH_AND_AMERICAN.split())
)


class GuessDrawer:
    """Random guesses say little about a long code, so some are drawn close to another code."""

    def __init__(self, rules: Rules, rng: random.Random, loose_letters: bool = False) -> None:
        """With `loose_letters`, the guesses in Words are plainly not words."""
        self._rules, self._rng = rules, rng
        self._words = () if loose_letters else _clue_words(rules)

    def guess(self, secret: Code, earlier: Sequence[Code]) -> Code:
        """It may be the secret, or an earlier guess."""
        rng = self._rng
        if self._rules.words and not self._words:
            return self._loose_letters(secret)
        near = rng.choice([None, secret, rng.choice(earlier) if earlier else None])
        if near is None and self._words:
            return self._rules.read(rng.choice(self._words))
        if near is None:
            return self._rules.random_code(rng)
        if self._words:
            letters = set(self._rules.write(near))
            words = rng.choices(self._words, k=_WORDS_COMPARED)
            return self._rules.read(max(words, key=lambda word: len(letters.intersection(word))))
        for place in rng.sample(range(len(near)), rng.randint(1 + (near is secret), len(near))):
            near = self._put(near, place, rng.randrange(self._rules.symbols))
        return near

    def _loose_letters(self, secret: Code) -> Code:
        """Set a few letters among Zs, as in ZEZZZSZAZ. Any more would read as a misspelling."""
        rules, rng = self._rules, self._rng
        spare = sorted(range(rules.symbols), key=lambda letter: (letter in secret, -letter))
        row = tuple(spare[0 if rules.repeats else place] for place in range(rules.length))
        for place in rng.sample(range(rules.length), round(rules.length / 3)):
            letters = secret[place], rng.choice(secret), rng.choice(spare)
            row = self._put(row, place, rng.choices(letters, _RIGHT_MOVED_OR_ANY)[0])
        return row

    def _put(self, code: Code, place: int, symbol: int) -> Code:
        """Where it may not repeat, the symbol changes places with the one that is there."""
        changed = list(code)
        if not self._rules.repeats and symbol in code:
            changed[code.index(symbol)] = code[place]
        changed[place] = symbol
        return tuple(changed)


def takes_loose_letters(rules: Rules) -> bool:
    return bool(rules.words and rules.words.takes_any_letters(rules.length))


def _clue_words(rules: Rules) -> Sequence[str]:
    """A player's list borrows its dictionary's familiar words, if that has any of this length."""
    words = rules.words
    if words and words.dictionary and not takes_loose_letters(rules):
        familiar = words.dictionary.sorted_secrets[rules.length]
        if words.dictionary.name == "en":
            familiar = [word for word in familiar if not _may_be_respelt(word, words.dictionary)]
        return [word for word in familiar if rules.repeats or len(set(word)) == len(word)]
    return rules.sorted_secret_words


def _may_be_respelt(word: str, english: WordList) -> bool:
    """A class that learns COLOUR should not be shown COLOR. To lose FOUR as well does no harm."""
    others = (new.join(word.rsplit(old, 1)) for old, new in _RESPELLINGS if old in word)
    # FAVOURITE is too long for the dictionary to know.
    return any(english.accepts(other) or not english.secrets[len(other)] for other in others)
