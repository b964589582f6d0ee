"""The passes over a file, in order."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from ...progress import Progress, unwatched
from ...reasons import Malformed, Reason
from .encoding import find_encoding
from .entries import Entries, entries
from .lines import lines
from .result import Imported
from .sieve import Sieve
from .source import Source, declared_encoding
from .turkic import has_marks, is_turkic


def read_words(path: Path, encoding: str | None = None, progress: Progress = unwatched) -> Imported:
    """The playable words of a file. Raises `Malformed` if it has none or cannot be read."""

    def stage(start: float, end: float) -> Progress:
        return lambda done: progress(start + (end - start) * done)

    is_dic = path.suffix.lower() == ".dic"
    with closing(Source(path)) as source:
        declared = declared_encoding(path) if is_dic else None
        codec = find_encoding(source, encoding, declared, stage(0, 0.05))

        def read(start: float, end: float) -> Iterator[Entries]:
            return entries(lines(source.text(codec, stage(start, end))), is_dic)

        # Few files have these marks, so few pay for the pass that weighs them.
        marked = any(map(has_marks, source.text(codec, stage(0.05, 0.1))))
        sieve = Sieve(turkic=marked and is_turkic(batch.cells for batch in read(0.1, 0.3)))
        for batch in read(0.3 if marked else 0.1, 0.85):
            sieve.add(batch)
    imported = sieve.finish(stage(0.85, 1))
    if not imported.words:
        raise Malformed(Reason.NO_WORDS if imported.skipped else Reason.FILE_EMPTY)
    progress(1)
    return imported
