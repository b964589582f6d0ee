"""What the `.aff` file beside a Hunspell dictionary says about the dictionary's entries."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

from bullscows_qt.progress import Progress

from .text_file import TextFile, lines

_HEAD = 65536
_SET = re.compile(rb"(?:^|[\r\n])(?:\xef\xbb\xbf)?[ \t]*SET[ \t]+(?:microsoft-)?([!-~]+)")
_NEEDS_AFFIX = ("NEEDAFFIX", "PSEUDOROOT")
_NO_WORD = ("FORBIDDENWORD", "ONLYINCOMPOUND")
_CONDITION_PART = re.compile(r"\[(\^?)([^\]]+)\]|(.)")
# Real files have far fewer. Each is tried on many entries, so the limit keeps the time linear.
_MOST_RULES = 2000


class Conversion:
    """A table of replacements. Where several match, the longest wins."""

    def __init__(self, table: dict[str, str]) -> None:
        self._table = table
        longest_first = sorted(table, key=len, reverse=True)[:_MOST_RULES]
        self._matches = re.compile("|".join(map(re.escape, longest_first)))

    def apply(self, word: str) -> str:
        if not self._table:
            return word
        return self._matches.sub(lambda found: self._table[found[0]], word)


class Affixes:
    """Which entries are words as they stand, and how they are written. Nothing is inflected."""

    def __init__(self, rows: Iterable[str] = ()) -> None:
        self._settings: dict[str, str] = {}
        self._aliases: list[str] = []
        conversions: dict[str, dict[str, str]] = {"ICONV": {}, "OCONV": {}}
        unchanging: list[list[str]] = []
        for row in rows:
            match row.split():
                case ["AF", flags, *_]:
                    self._aliases.append(flags)  # The first is the count, so they number from 1.
                case ["ICONV" | "OCONV" as table, old, new, *_] if not new.startswith("#"):
                    conversions[table][old] = new
                case ["PFX" | "SFX" as side, flag, strip, added, *rest]:
                    affix, _, more = added.partition("/")
                    if affix == strip:
                        unchanging.append([side, flag, strip, more, rest[0] if rest else "."])
                case [name, value, *_]:
                    self._settings.setdefault(name, value)
        self._no_word = self._named(*_NO_WORD)
        self._needs_affix = self._named(*_NEEDS_AFFIX)
        stored = conversions["ICONV"]
        ignored = dict.fromkeys(self._settings.get("IGNORE", ""), "")
        self._to_stored = Conversion(stored)
        self._to_written = Conversion(_typed_forms(stored) | conversions["OCONV"] | ignored)
        # An affix that changes nothing still counts as one, and so frees a stem that needs one.
        self._freed_by: dict[str, list[re.Pattern[str]]] = {}
        binding = self._no_word | self._needs_affix | self._named("CIRCUMFIX")
        for end, flag, strip, more, condition in unchanging[:_MOST_RULES]:
            if not binding & self._flags(more):
                self._freed_by.setdefault(flag, []).append(_pattern(end, strip, condition))

    def stands_alone(self, stem: str, written_flags: str) -> bool:
        if not (written_flags and (self._no_word or self._needs_affix)):
            return True
        flags = self._flags(written_flags)
        if flags & self._no_word:
            return False
        return not flags & self._needs_affix or any(
            pattern.search(stem) for flag in flags for pattern in self._freed_by.get(flag, ())
        )

    def written(self, stem: str) -> str:
        """The stem as people write it. A dictionary may store letters in a form of its own."""
        return self._to_written.apply(self._to_stored.apply(stem))

    def _named(self, *names: str) -> set[str]:
        return {self._settings[name] for name in names if name in self._settings}

    def _flags(self, written: str) -> set[str]:
        if self._aliases and written.isdecimal() and len(written) < 10:
            written = "".join(self._aliases[int(written) : int(written) + 1])
        match self._settings.get("FLAG"):
            case "num":
                return set(written.split(","))
            case "long":
                return {written[n : n + 2] for n in range(0, len(written), 2)}
        return set(written)


def affix_file(dic: Path) -> Path | None:
    for suffix in (".aff", ".AFF"):
        with suppress(OSError):
            if (path := dic.with_suffix(suffix)).is_file():
                return path
    return None


def declared_encoding(aff: Path) -> str | None:
    with closing(TextFile(aff)) as file:
        found = _SET.search(file.read(count=_HEAD))
    return found[1].decode("ascii") if found else None


def read_affixes(aff: Path, codec: str, progress: Progress) -> Affixes:
    with closing(TextFile(aff)) as file:
        return Affixes(chain.from_iterable(lines(file.text(codec, progress))))


def _typed_forms(stored: dict[str, str]) -> dict[str, str]:
    """What people type for each sign that stands for one spelling only, such as ij for ĳ."""
    uses = Counter(stored.values())
    return {
        sign: typed
        for typed, sign in stored.items()
        if uses[sign] == 1 and _is_typed(typed) and not _is_typed(sign)
    }


def _is_typed(text: str) -> bool:
    """Whether it is ordinary letters, rather than a ligature or a dictionary's private sign."""
    return text.isalpha() and unicodedata.is_normalized("NFKC", text)


def _pattern(side: str, strip: str, condition: str) -> re.Pattern[str]:
    """A condition looks like a regular expression, but has only dots and sets of letters."""
    parts = "".join(
        f"[{negated}{re.escape(letters)}]" if letters else "." if one == "." else re.escape(one)
        for negated, letters, one in _CONDITION_PART.findall(condition)
    )
    end = "" if strip == "0" else re.escape(strip)
    return re.compile(f"^(?={end}){parts}" if side == "PFX" else f"{parts}$(?<={end})")
