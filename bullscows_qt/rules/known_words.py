"""A game of Words is judged only by the words that people know."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from ..word_lists.lists import SHIPPED
from .codes import Code, Rules
from .scoring import Turn

_JUDGED_BY = {"055d69eb": "a1b37404", "553f6ecc": "196ca0fb"}
"""`en-1` and `es-1` hide rare words too, so the versions after them say which are familiar."""


@lru_cache(maxsize=32)
def with_known_words(rules: Rules, turns: tuple[Turn, ...], guess: Code | None = None) -> Rules:
    """Return rules in which only known words can be the code, or be suggested.

    These are the familiar words, and those that were played and could have been hidden. If none
    of them fits the scores, the code is rare, and the rare words that fit have to count too.
    """
    words = rules.words
    if not words or words.secrets is words.accepted:
        return rules
    judge = SHIPPED.with_version(_JUDGED_BY.get(words.version, "")) or words
    familiar = judge.secrets[rules.length]
    if words.dictionary:  # A person may hide any of its words, and is likeliest to hide these.
        familiar |= words.dictionary.secrets[rules.length]
    familiar &= rules.secret_words
    played = {rules.write(code) for code in (*(turn.guess for turn in turns), guess) if code}
    known = familiar | (played & rules.secret_words)
    if not any(_fitting(rules, known, turns)):
        if not (rare := set(_fitting(rules, rules.secret_words, turns))):
            return rules
        known |= rare
    sets, lists = {rules.length: known}, {rules.length: sorted(known)}
    version = " ".join((words.version, str(rules.any_word), *sorted(known - familiar)))
    words = replace(words, version=version, accepted=sets, secrets=sets)
    return replace(rules, words=replace(words, sorted_accepted=lists, sorted_secrets=lists))


def _fitting(rules: Rules, words: Iterable[str], turns: tuple[Turn, ...]) -> Iterator[str]:
    """Most words fail a count of the letters that they share with a row, which is far quicker."""
    for turn in reversed(turns):
        if turn.score.bulls_only:
            continue
        row, matches = rules.write(turn.guess), sum(turn.score)
        letters, copies = set(row), len(row) - len(set(row))
        words = [w for w in words if matches - copies <= len(letters.intersection(w)) <= matches]
    return (word for word in words if all(turn.fits(rules.read(word)) for turn in turns))
