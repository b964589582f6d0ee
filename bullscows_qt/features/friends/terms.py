"""The terms are what the host proposes, in a form that both computers read alike."""

import re
import zlib
from base64 import b64decode, b64encode
from typing import Annotated

from msgspec import Meta, Struct

from bullscows_qt.game.limits import MOST_GUESSES
from bullscows_qt.game.live.logs import FRIEND, ME
from bullscows_qt.game.players import Player
from bullscows_qt.game.setup import LONGEST_HEAD_START, SERIES_LENGTHS, HeadStart, Setup
from bullscows_qt.game.way import Option
from bullscows_qt.game.ways import BY_NAME, LIVE
from bullscows_qt.rules import Illegal, Malformed, Reason, parse_rules
from bullscows_qt.rules.notation import rules_with_version
from bullscows_qt.word_lists import names
from bullscows_qt.word_lists.list_text import count_words
from bullscows_qt.word_lists.lists import (
    LENGTHS,
    REPEATS,
    SHIPPED,
    VERSION_DIGITS,
    ListSource,
    WordList,
)

PART_LENGTH = 39_000
"""One message holds this many characters of a packed word list."""
MOST_PARTS = 60
_LONGEST_LIST = 2_250_000
"""A list that is sent has at most this many characters. Each is at most four bytes."""
_WORDS = re.compile(
    rf"words(:(?P<length>[0-9]{{1,2}}))?(@{names.NAME_CHARACTER}{{1,{names.LONGEST_NAME}}})?"
    r"(\+repeats|\+distinct)?"
)


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """A head start is that of the host if it is positive, and of the guest if negative."""

    way: str
    rules: str
    limit: Annotated[int, Meta(ge=0, le=MOST_GUESSES)]
    best_of: int
    hints: bool
    head_start: Annotated[int, Meta(ge=-LONGEST_HEAD_START, le=LONGEST_HEAD_START)]
    list_version: Annotated[str, Meta(pattern=rf"\A([0-9a-f]{{{VERSION_DIGITS}}})?\Z")]
    list_words: Annotated[int, Meta(ge=0, le=_LONGEST_LIST * 100)]
    list_parts: Annotated[int, Meta(ge=0, le=MOST_PARTS)]
    """It takes this many messages to send the list. It is 0 if the list cannot be sent."""

    @classmethod
    def of(cls, setup: Setup) -> "Terms":
        """Return the terms of the host's set-up."""
        words, (ahead, guesses) = setup.rules.words, setup.head_start
        return cls(
            setup.way.name,
            str(setup.rules),
            setup.limit or 0,
            setup.best_of,
            setup.hints,
            -guesses if ahead else guesses,
            words.version if words else "",
            count_words(words.text) if words else 0,
            len(list_parts(words)) if words else 0,
        )

    @property
    def list_name(self) -> str:
        return self.rules.partition("@")[2].partition("+")[0]

    @property
    def repeats(self) -> bool:
        return self.rules.endswith(REPEATS)

    def check(self) -> None:
        """Refuse terms that cannot be played. Unknown ones are taken to be a newer release's."""
        try:
            has_words = self._word_length() is not None
            if not has_words:
                parse_rules(self.rules)
            (way,) = (way for way in LIVE if way.name == self.way)
        except ValueError as error:
            raise Illegal(Reason.FRIEND_IS_NEWER) from error
        if (
            self.best_of not in SERIES_LENGTHS
            or (self.head_start and Option.HEAD_START not in way.options)
            or has_words != bool(self.list_version)
        ):
            raise Malformed(Reason.BAD_MESSAGE)

    def _word_length(self) -> int | None:
        """The rules of Words are read without their list, which the guest may lack."""
        found = _WORDS.fullmatch(self.rules)
        length = int(found["length"] or 4) if found else None
        return length if length in LENGTHS else None

    def lacks_list(self, lists: ListSource) -> bool:
        return bool(self.list_version) and not lists.with_version(self.list_version)

    def guests_setup(self, guest: str, host: str, lists: ListSource) -> Setup:
        """Return the set-up as the guest has it. Any word list must be among `lists` by now."""
        length = self._word_length()
        rules = (
            rules_with_version(length, self.list_version, lists)
            if length
            else parse_rules(self.rules)
        )
        return Setup(
            rules,
            self.limit or None,
            BY_NAME[self.way],
            far_apart(guest, host),
            best_of=self.best_of,
            hints=self.hints,
            head_start=HeadStart(FRIEND if self.head_start > 0 else ME, abs(self.head_start)),
        )


def far_apart(own_name: str, friend: str) -> tuple[Player, Player]:
    return Player(own_name), Player(friend, remote=True)


def list_parts(words: WordList) -> list[str]:
    """A list has no parts if it is too long, or is shipped: a friend without it must update."""
    if len(words.text) > _LONGEST_LIST or SHIPPED.with_version(words.version):
        return []
    text = b64encode(zlib.compress(words.text.encode(), level=1)).decode()
    parts = [text[start : start + PART_LENGTH] for start in range(0, len(text), PART_LENGTH)]
    return parts if len(parts) <= MOST_PARTS else []


def unpacked_list(parts: list[str]) -> str:
    """What unpacks to more than a list can hold is cut, and then fails the list's own check."""
    try:
        packed = b64decode("".join(parts))
        return zlib.decompressobj().decompress(packed, _LONGEST_LIST * 4).decode()
    except (ValueError, zlib.error) as error:
        raise Malformed(Reason.BAD_MESSAGE) from error
