"""A game needs a list's words of only one length, so each length is prepared on first use."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import TypeVar

LENGTHS = range(3, 13)

T = TypeVar("T")


class ByLength(Mapping[int, T]):
    """This has a value for each of `LENGTHS`, and makes it when it is first asked for."""

    def __init__(self, make: Callable[[int], T]) -> None:
        self._make = cache(make)

    def __getitem__(self, length: int) -> T:
        if length not in LENGTHS:
            raise KeyError(length)
        return self._make(length)

    def __iter__(self) -> Iterator[int]:
        return iter(LENGTHS)

    def __len__(self) -> int:
        return len(LENGTHS)


def grouped(words: Iterable[str]) -> dict[int, list[str]]:
    groups: dict[int, list[str]] = {length: [] for length in LENGTHS}
    for word in words:
        groups[len(word)].append(word)
    return groups


def sorted_by_length(text: str) -> Mapping[int, Sequence[str]]:
    groups = cache(lambda: grouped(text.split()))
    return ByLength(lambda length: sorted(groups()[length]))


def as_sets(groups: Mapping[int, Sequence[str]]) -> Mapping[int, frozenset[str]]:
    return ByLength(lambda length: frozenset(groups[length]))
