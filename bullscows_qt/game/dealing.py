"""The computer deals words as if from a pack of cards, so that none comes twice in a pass.

The pack is never stored. It is worked out from the words that earlier games had.
"""

import random
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..rules import Rules

COMES_BACK_AFTER = 3
"""A missed word waits for so many others, while there are others to play."""


class Place(NamedTuple):
    """This says how far through its pack a game is. A word that was missed has not been passed."""

    number: int
    total: int
    opens_pass: bool


class MetWord(NamedTuple):
    """An earlier game had this word as its secret."""

    word: str
    cracked: bool
    opens_pass: bool = False


class Dealt(NamedTuple):
    """This is the next secret, with the rules for its length."""

    word: str
    rules: Rules
    place: Place


@dataclass(frozen=True)
class Pack:
    """It has the secrets of one length or, with `whole_list`, of every length.

    Only in going through a whole list does a missed word come back.
    """

    rules: Rules
    whole_list: bool = False

    @property
    def words(self) -> Sequence[str]:
        assert self.rules.words
        words = self.rules.words
        return words.all_secrets if self.whole_list else words.sorted_secrets[self.rules.length]

    def this_pass(self, history: Iterable[MetWord]) -> list[MetWord]:
        """Read back through a history, latest first. A pass that is complete leaves nothing."""
        assert self.rules.words
        found, passed, total = [], set(), len(self.words)
        for met in history:
            fits = self.whole_list or len(met.word) == self.rules.length
            if fits and met.word in self.rules.words.secrets.get(len(met.word), ()):
                found.append(met)
                if met.cracked or not self.whole_list:
                    passed.add(met.word)
            if len(passed) == total:
                return []
            if met.opens_pass:
                break
        return found

    def deal(
        self, this_pass: Sequence[MetWord], avoiding: Collection[str] = (), new_first: bool = False
    ) -> Dealt:
        """The words in `avoiding` wait until no other new one is left.

        With `new_first`, so do the missed ones.
        """
        assert self.rules.words
        seen = {met.word for met in this_pass}
        passed = {met.word for met in this_pass if met.cracked} if self.whole_list else seen
        latest_first = [met.word for met in this_pass]
        missed = [word for word in dict.fromkeys(latest_first) if word not in passed]
        is_due = missed and not new_first and missed[-1] not in latest_first[:COMES_BACK_AFTER]
        if is_due or len(seen) == len(self.words):
            word = missed[-1]
        else:
            word = self._any_but({*seen, *avoiding}) or self._any_but(seen)
        place = Place(len(passed) + 1, len(self.words), not this_pass)
        rules = Rules.of_words(len(word), self.rules.words) if self.whole_list else self.rules
        return Dealt(word, rules, place)

    def _any_but(self, unwanted: set[str]) -> str:
        """Of any words that outnumber the unwanted ones, at least one is wanted."""
        drawn = random.sample(self.words, min(len(self.words), len(unwanted) + 1))
        return next((word for word in drawn if word not in unwanted), "")
