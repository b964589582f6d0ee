"""What the host offers, in a form that both computers read alike."""

import re
from typing import NamedTuple

from bullscows_qt.game.limits import MOST_GUESSES
from bullscows_qt.game.live.log_entries import is_count, is_hex
from bullscows_qt.game.players import far_apart
from bullscows_qt.game.setup import LONGEST_HEAD_START, SERIES_LENGTHS, HeadStart, Setup
from bullscows_qt.game.way import Option
from bullscows_qt.game.ways import BY_NAME, LIVE
from bullscows_qt.rules import Illegal, Malformed, Reason, Refusal, Rules, parse_rules
from bullscows_qt.word_lists.lists import REPEATS, SHIPPED, VERSION_DIGITS, ListSource, WordList
from bullscows_qt.word_lists.names import LONGEST_NAME, NAME_CHARACTER

PART_LENGTH = 9_000
"""The characters of a word list in one message. Each takes four bytes at most."""
MOST_PARTS = 250


class Terms(NamedTuple):
    """A head start is that of the host if it is positive, and of the guest if negative."""

    way: str
    rules: str
    limit: int
    best_of: int
    hints: bool
    head_start: int
    list_version: str
    list_words: int
    list_parts: int
    """The messages that it takes to send the list. 0 if it cannot be sent."""

    @classmethod
    def of(cls, setup: Setup) -> "Terms":
        """From the host's set-up."""
        words, (ahead, guesses) = setup.rules.words, setup.head_start
        return cls(
            setup.way.name,
            str(setup.rules),
            setup.limit or 0,
            setup.best_of,
            setup.hints,
            -guesses if ahead else guesses,
            words.version if words else "",
            sum(map(len, words.accepted.values())) if words else 0,
            len(list_parts(words)) if words else 0,
        )

    @property
    def list_name(self) -> str:
        return self.rules.partition("@")[2].partition("+")[0]

    @property
    def repeats(self) -> bool:
        return self.rules.endswith(REPEATS)

    def lacks_list(self, lists: ListSource) -> bool:
        return bool(self.list_version) and not lists.with_version(self.list_version)

    def setup(self, hosting: bool, own_name: str, friend: str, lists: ListSource) -> Setup:
        ahead = (self.head_start < 0) == hosting and self.head_start != 0
        return Setup(
            self._rules(lists),
            self.limit or None,
            BY_NAME[self.way],
            far_apart(own_name, friend),
            best_of=self.best_of,
            hints=self.hints,
            head_start=HeadStart(int(ahead), abs(self.head_start)),
        )

    def _rules(self, lists: ListSource) -> Rules:
        words = lists.with_version(self.list_version) if self.list_version else None
        if self.list_version and not words:
            raise Illegal(Reason.ID_NEEDS_LIST)
        rules = parse_rules(_without_list(self.rules))
        return Rules.of_words(rules.length, words) if words else rules


def read_terms(fields: object) -> Terms:
    """Rules or a way of playing that are unknown here are taken to be from a newer release."""
    if not isinstance(fields, dict) or set(fields) != set(Terms._fields):
        raise Malformed(Reason.BAD_MESSAGE)
    terms = Terms(**fields)
    if any(type(value) is not Terms.__annotations__[name] for name, value in fields.items()):
        raise Malformed(Reason.BAD_MESSAGE)
    try:
        has_words = bool(parse_rules(_without_list(terms.rules)).words)
        (way,) = (way for way in LIVE if way.name == terms.way)
    except (Refusal, ValueError) as error:
        raise Illegal(Reason.FRIEND_IS_NEWER) from error
    if not (
        is_count(terms.limit, MOST_GUESSES)
        and terms.best_of in SERIES_LENGTHS
        and abs(terms.head_start) <= LONGEST_HEAD_START * (Option.HEAD_START in way.options)
        and is_hex(terms.list_version, VERSION_DIGITS * has_words)
        and is_count(terms.list_words, MOST_PARTS * PART_LENGTH * 100)
        and is_count(terms.list_parts, MOST_PARTS)
    ):
        raise Malformed(Reason.BAD_MESSAGE)
    return terms


def list_parts(words: WordList) -> list[str]:
    """Empty for a list that is too long, or is shipped: a friend who lacks that must update."""
    text = words.text
    if len(text) > MOST_PARTS * PART_LENGTH or SHIPPED.with_version(words.version):
        return []
    return [text[start : start + PART_LENGTH] for start in range(0, len(text), PART_LENGTH)]


def _without_list(notation: str) -> str:
    return re.sub(f"@{NAME_CHARACTER}{{1,{LONGEST_NAME}}}", "", notation, count=1)
