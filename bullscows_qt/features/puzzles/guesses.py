"""This draws guesses that might make good clues to one secret."""

import random
from collections.abc import Sequence

from bullscows_qt.rules import Code, Rules

_WORDS_COMPARED = 12


class GuessDrawer:
    """Random guesses say little about a long code, so some are drawn close to another code."""

    def __init__(self, rules: Rules, rng: random.Random) -> None:
        self._rules, self._rng = rules, rng
        self._words = _clue_words(rules)

    def guess(self, secret: Code, earlier: Sequence[Code]) -> Code:
        """It may be the secret, or an earlier guess."""
        rng = self._rng
        near = rng.choice([None, secret, rng.choice(earlier) if earlier else None])
        if near is None and self._words:
            return self._rules.read(rng.choice(self._words))
        near = near or (secret if self._rules.words else None)
        if near is None:
            return self._rules.random_code(rng)
        if self._words:
            letters = set(self._rules.write(near))
            words = rng.choices(self._words, k=_WORDS_COMPARED)
            return self._rules.read(max(words, key=lambda word: len(letters.intersection(word))))
        for place in rng.sample(range(len(near)), rng.randint(1 + (near is secret), len(near))):
            near = self._put(near, place, rng.randrange(self._rules.symbols))
        return near

    def _put(self, code: Code, place: int, symbol: int) -> Code:
        """Where it may not repeat, the symbol changes places with the one that is there."""
        changed = list(code)
        if not self._rules.repeats and symbol in code:
            changed[code.index(symbol)] = code[place]
        changed[place] = symbol
        return tuple(changed)


def _clue_words(rules: Rules) -> Sequence[str]:
    """A player's list borrows its dictionary's familiar words. With none, any letters will do."""
    words = rules.words
    if words and words.takes_any_letters(rules.length):
        return ()
    if words and words.dictionary:
        familiar = words.dictionary.sorted_secrets[rules.length]
        return [word for word in familiar if rules.repeats or len(set(word)) == len(word)]
    return rules.sorted_secret_words
