"""Guesses that differ only by renaming symbols or reordering places are equally good."""

import itertools
import random
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..progress import Progress, unwatched
from ..rules import Code, Rules
from .space import Codes, as_codes

# Beyond this many places there are too many orders to be worth trying at every step of a search.
MOST_PLACES = 5
_AT_ONCE = 1 << 13  # Guesses relabelled in one step, which takes under a millisecond.


class Relabelling(NamedTuple):
    """This takes the places in the given order and renames each symbol, which changes no score."""

    order: tuple[int, ...]
    names: tuple[int, ...]

    @classmethod
    def drawn(cls, rules: Rules, rng: random.Random) -> "Relabelling":
        """A shuffled word is not a word, so Words is left as it is."""
        order, names = list(range(rules.length)), list(range(rules.symbols))
        if not rules.words:
            rng.shuffle(order)
            rng.shuffle(names)
        return cls(tuple(order), tuple(names))

    def apply(self, code: Code) -> Code:
        return tuple(self.names[code[place]] for place in self.order)

    def undo(self, code: Code) -> Code:
        return tuple(self.names.index(code[self.order.index(p)]) for p in range(len(code)))


class Symmetry(NamedTuple):
    """These ways to reorder places and rename symbols leave every earlier guess unchanged.

    Two guesses that such a change turns into each other are equally good, so only one is searched.
    """

    relabellings: tuple[Relabelling, ...]
    unused: tuple[int, ...]
    """No guess has had these symbols, so they can be renamed among themselves."""

    @classmethod
    def of(
        cls, rules: Rules, guesses: Iterable[Code], most_places: int = MOST_PLACES
    ) -> "Symmetry":
        if rules.words:
            return cls((), ())
        symmetry = _at_start(rules.symbols, rules.length if rules.length <= most_places else 0)
        for guess in guesses:
            symmetry = symmetry.after(guess)
        return symmetry

    def after(self, guess: Code) -> "Symmetry":
        return _after(self, guess)

    def lowest(
        self, guesses: Codes, symbols: int, progress: Progress = unwatched
    ) -> NDArray[np.bool_]:
        """Flag the guesses that no change makes sort earlier: at least one of each alike set."""
        keep = _first_appear_in_order(guesses, self.unused)
        weights = symbols ** np.arange(len(guesses) - 1, -1, -1)
        waiting = self.relabellings
        while waiting and keep.any():
            progress(0)
            # The first few changes rule out most guesses. Then many can be tried at once.
            kept = guesses.compress(keep, axis=1)
            step = max(1, _AT_ONCE // kept.shape[1])
            moved = _in_order(_relabelled(kept, waiting[:step]), self.unused)
            least = (weights @ moved).reshape(-1, kept.shape[1]).min(axis=0)
            keep[keep] = least >= weights @ kept
            waiting = waiting[step:]
        return keep


@lru_cache(maxsize=8)
def _at_start(symbols: int, places: int) -> Symmetry:
    names = tuple(range(symbols))
    orders = itertools.permutations(range(places))
    return Symmetry(tuple(Relabelling(order, names) for order in orders)[1:], names)


@lru_cache(maxsize=64)  # The positions of one search share their earlier guesses.
def _after(symmetry: Symmetry, guess: Code) -> Symmetry:
    relabellings, unused = [], symmetry.unused
    for order, names in symmetry.relabellings:
        # A symbol that is new takes whatever name brings the guess back to itself.
        renamed = list(names)
        for place, wanted in zip(order, guess, strict=True):
            if guess[place] in unused and wanted in unused:
                renamed[guess[place]] = wanted
        if tuple(renamed[guess[place]] for place in order) == guess:
            relabellings.append(Relabelling(order, tuple(renamed)))
    return Symmetry(tuple(relabellings), tuple(s for s in unused if s not in guess))


def _relabelled(guesses: Codes, relabellings: Sequence[Relabelling]) -> Codes:
    """Return all the guesses after the first relabelling, then all after the second, and so on."""
    orders, names = (np.array(part) for part in zip(*relabellings, strict=True))
    rows = np.arange(0, names.size, names.shape[1])[:, None]
    moved: Codes = names.astype(np.uint8).take(guesses[orders.T] + rows)
    return moved.reshape(len(guesses), -1)


def _first_appear_in_order(guesses: Codes, alike: tuple[int, ...]) -> NDArray[np.bool_]:
    """Flag the guesses that `_in_order` would leave as they are."""
    keep = np.ones(guesses.shape[1], bool)
    if len(alike) > 1:
        ranks = np.zeros(256, np.uint8)
        ranks[list(alike)] = range(1, len(alike) + 1)
        highest = np.zeros(guesses.shape[1], np.uint8)
        for symbols in guesses:
            rank = ranks.take(symbols)
            keep &= rank <= highest + 1
            np.maximum(highest, rank, out=highest)
    return keep


def _in_order(guesses: Codes, alike: tuple[int, ...]) -> Codes:
    """Rename interchangeable symbols so that they first appear in order."""
    if len(alike) < 2:
        return guesses
    names = np.array([*alike, 0], np.uint8)
    is_alike = np.zeros(256, bool)
    is_alike[list(alike)] = True
    renamed, seen = guesses.copy(), np.zeros(guesses.shape[1], np.uint8)
    for place, symbols in enumerate(guesses):
        new = is_alike[symbols]
        for earlier in range(place):
            same = symbols == guesses[earlier]
            np.copyto(renamed[place], renamed[earlier], where=same)
            new &= ~same
        np.copyto(renamed[place], names[seen], where=new)
        seen += new
    return renamed


@lru_cache(maxsize=8)
def openings(rules: Rules) -> Codes:
    """Return each pattern's lowest first guess: 0000, 0001, 0011, 0012 and 0123 for four pegs."""
    longest = rules.length if rules.repeats else 1
    patterns = _patterns(rules.length, longest, 0)
    return as_codes([code for code in patterns if code[-1] < rules.symbols])


def _patterns(places: int, longest: int, symbol: int) -> Iterator[Code]:
    if places == 0:
        yield ()
    for run in range(min(places, longest), 0, -1):
        for rest in _patterns(places - run, run, symbol + 1):
            yield (symbol,) * run + rest
