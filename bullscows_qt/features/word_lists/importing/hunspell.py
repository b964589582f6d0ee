"""This reads a Hunspell dictionary, and asks spylls what its `.aff` file says of the entries."""

import codecs
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from spylls.hunspell.readers import read_aff
from spylls.hunspell.readers.file_reader import BaseReader

from bullscows_qt.progress import Progress
from bullscows_qt.reasons import Malformed, Reason

from .columns import EVERY_WORD, Choices, Document, find_column
from .entries import Placed, Skip
from .rows import lines_of
from .text_file import read_bytes

# Python knows these two of Hunspell's encodings by other names.
_CODECS = {"TIS620-2533": "tis-620", "MICROSOFT-CP1251": "cp1251"}
_SETTING = re.compile(
    rb"SET|FLAG|AF|IGNORE|OCONV|FORBIDDENWORD|ONLYINCOMPOUND|NEEDAFFIX|PSEUDOROOT|CIRCUMFIX"
    rb"|WARN|FORBIDWARN"
)
# The stem ends at its flags, a tab, a frequency, a comment or a field such as po:noun.
_ENTRY = re.compile(r"(.+?)(?:/(\S*)|\t|\s(?:\d|#|[a-z]{2}:\S)|$)")
_LEADING_ZEROS = re.compile(r"\b0+(?=\d)")


class _AffReader(BaseReader):  # type: ignore[misc]
    """This reads from memory, because spylls's own `FileReader` never closes its files."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        super().__init__(self._open("latin-1"))

    def reset_encoding(self, encoding: str) -> None:
        self.reset_io(self._open(_CODECS.get(encoding.upper(), encoding)))

    def _open(self, encoding: str) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(self._data), encoding, "surrogateescape")


class Affixes:
    """This says which entries are words as they stand, and how people write them."""

    def __init__(self, path: Path) -> None:
        self._unreadable = Malformed(Reason.BAD_AFFIX_FILE, text=path.name)
        needed = _needed_lines(read_bytes(path))
        try:
            aff, self._context = read_aff(_AffReader(needed))
        except Exception as error:  # A damaged line can make spylls raise nearly anything.
            raise self._unreadable from error
        # spylls takes FLAG UTF-8 for the encoding of the words too, which Hunspell does not.
        named = re.match(r"SET\s+(\S+)", needed.decode("latin-1"))
        self.encoding = _CODECS.get(named[1].upper(), named[1]) if named else None
        if not named and aff.FLAG == "UTF-8":
            self.encoding = "utf-8"
        self._aff = aff
        # spylls does not read FORBIDWARN.
        rare = aff.WARN if b"FORBIDWARN" in needed.split() else None
        self._no_word = {aff.FORBIDDENWORD, aff.ONLYINCOMPOUND, rare} - {None}
        # An affix that changes nothing still counts as one, and so frees a stem that needs one.
        # spylls's `lookup` would find these too, but takes a hundred times as long over German.
        binding = self._no_word | {aff.NEEDAFFIX, aff.CIRCUMFIX}
        self._unchanging: dict[str, list[Any]] = {}
        for affix in chain(*aff.PFX.values(), *aff.SFX.values()):
            if binding.isdisjoint(affix.flags):
                self._unchanging.setdefault(affix.flag, []).append(affix)
        # An underscore ties a conversion to the start or the end of a word.
        self._converted = [old.replace("_", "") for old, _ in aff.OCONV.pairs] if aff.OCONV else []

    def stands_alone(self, stem: str, written_flags: str) -> bool:
        """Say whether an entry is a word as it stands. Nothing is inflected."""
        if not (self._no_word or self._aff.NEEDAFFIX):
            return True
        try:
            if self._aff.FLAG == "num":
                written_flags = _LEADING_ZEROS.sub("", written_flags)
            elif self._aff.FLAG == "UTF-8" and self.encoding:
                written_flags = written_flags.encode(self.encoding).decode(errors="replace")
            flags = self._context.parse_flags(written_flags)
        except (KeyError, ValueError) as error:  # The flags are not of the kind that was declared.
            raise self._unreadable from error
        if not self._no_word.isdisjoint(flags):
            return False
        return self._aff.NEEDAFFIX not in set(flags) or any(
            affix.cond_regexp.search(stem) and affix.replace_regexp.search(stem)
            for flag in flags
            for affix in self._unchanging.get(flag, ())
        )

    def written(self, stem: str) -> str:
        """Return the stem as people write it. A dictionary may store letters in its own way."""
        stem = stem.translate(self._aff.IGNORE.tr) if self._aff.IGNORE else stem
        for old in self._converted:
            if old in stem:  # spylls converts slowly, and few stems need it.
                return str(self._aff.OCONV(stem))
        return stem


def _needed_lines(data: bytes) -> bytes:
    """Keep the settings, and the affixes that change nothing.

    spylls compiles two patterns for each affix, which can take longer than the rest of the import.
    """
    kept, unchanging = [], defaultdict(list)
    for line in data.removeprefix(codecs.BOM_UTF8).splitlines():
        match line.split():
            case [b"PFX" | b"SFX" as side, flag, stripped, added, *_]:
                if stripped == added.partition(b"/")[0]:
                    unchanging[side, flag].append(line)
            case [name, *_] if _SETTING.fullmatch(name):
                kept.append(line)
    for (side, flag), affixes in unchanging.items():
        kept += [b"%s %s Y %d" % (side, flag, len(affixes)), *affixes]
    # spylls applies these from where they stand, and after AF it takes any number for an alias.
    kept.sort(key=lambda line: {b"SET": -2, b"FLAG": -1, b"AF": 1}.get(line.split()[0], 0))
    needed = b"\n".join(map(bytes.strip, kept))
    if re.search(rb"(?m)^FLAG\s+num", needed):  # A flag is then a number, so 007 is 7.
        return re.sub(rb"(?<=[\s,/])0+(?=\d)", b"", needed)
    return needed


def affixes_beside(dic: Path) -> Affixes | None:
    paths = (dic.with_suffix(suffix) for suffix in (".aff", ".AFF"))
    return next((Affixes(path) for path in paths if path.is_file()), None)


def read_dictionary(text: str, affixes: Affixes | None, choices: Choices) -> Document:
    def entries(progress: Progress) -> Iterator[Placed]:
        for n, line in enumerate(filter(str.strip, lines_of(text, progress))):
            # A dictionary's notes are indented, but so is a word after a stray tab.
            is_note = line[0] == "#" or (line[0] in "\t/" and len(line.split()) > 1)
            if is_note or (n == 0 and header):
                yield line.strip(), Skip.HEADER
            elif entry := _ENTRY.match(line.strip()):
                stem, flags = entry[1].rstrip(), entry[2]
                usable = not (affixes and flags) or affixes.stands_alone(stem, flags)
                yield affixes.written(stem) if affixes else stem, None if usable else Skip.FLAGGED

    counted = bool(re.match(r"[\ufeff\s]*\d+\s", text))
    header = counted if choices.header is None else choices.header
    document = Document(entries, header=header)
    if choices.column not in (None, EVERY_WORD):
        find_column(document.columns, choices.column)
    return document
