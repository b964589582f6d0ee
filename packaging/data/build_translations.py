"""This updates packaging/translations from the source, and compiles resources/translations.

usage: packaging/run.py data.build_translations [LANGUAGE...]

A new text is added to each catalogue untranslated, and the tests fail until it is translated.
"""

import sys
from collections.abc import Iterable
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from bullscows_qt.text.language import DOMAIN
from bullscows_qt.text.languages import TRANSLATED, Language
from data.translator_notes import notes_for

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "bullscows_qt"
CATALOGUES = ROOT / "packaging" / "translations"
COMPILED = ROOT / "resources" / "translations"

# These are the places of the texts and the meaning, by the number of arguments. Babel counts one
# more for a trailing comma, and for each comma inside the count's expression.
_KEYWORDS: dict[str, Any] = {
    "tr": {1: (1,), 2: (1, (2, "c")), 3: (1, (2, "c"))},
    "tr_n": {3: (1, 2)} | dict.fromkeys(range(4, 10), (1, 2, (4, "c"))),
}


class Text(NamedTuple):
    """The source marks this text for translation. Only a text with a count has a plural."""

    english: str
    meaning: str = ""
    plural: str = ""


def texts_in(path: Path) -> set[Text]:
    return {
        Text(said, meaning or "")
        if isinstance(said, str)
        else Text(said[0], meaning or "", said[1])
        for _, said, _, meaning in extract_from_file("python", path, _KEYWORDS)
    }


def source_texts() -> list[Text]:
    """List every marked text, in an order that does not depend on where it stands."""
    return sorted({text for path in PACKAGE.rglob("*.py") for text in texts_in(path)})


def catalogue_path(language: Language) -> Path:
    return CATALOGUES / f"{language}.po"


def compiled_path(language: Language) -> Path:
    return COMPILED / language / "LC_MESSAGES" / f"{DOMAIN}.mo"


def read(language: Language) -> Catalog:
    """Read a language's catalogue, or start one with Babel's plural rule for it."""
    if not catalogue_path(language).exists():
        now = datetime.now(UTC)
        return Catalog(language.locale, project="Bulls and Cows", revision_date=now, fuzzy=False)
    with catalogue_path(language).open("rb") as file:
        return read_po(file, abort_invalid=True)


def forms(message: Message) -> list[str]:
    """List a translation's forms. It has none until all are written and it is no longer fuzzy."""
    string = message.string or ""
    written = [string] if isinstance(string, str) else list(string)
    return written if all(written) and not message.fuzzy else []


def updated(known: Catalog, texts: Iterable[Text]) -> Catalog:
    """Make a catalogue of just these texts, with the translations that are known."""
    catalogue = _with_header_of(known)
    for english, meaning, plural in texts:
        if catalogue.get(english, meaning or None):
            sys.exit(f"“{english}” has two different plurals, or one and none. Give one a meaning.")
        message = Message((english, plural) if plural else english, context=meaning or None)
        old = known.get(english, message.context)
        if old and old.pluralizable == message.pluralizable:
            message.string, message.user_comments = old.string, old.user_comments
            message.flags |= old.flags & {"fuzzy"}
        message.auto_comments = notes_for(english)
        catalogue[message.id] = message
    return catalogue


def as_po(catalogue: Catalog) -> bytes:
    write_po(file := BytesIO(), catalogue, width=100, no_location=True)
    return file.getvalue().rstrip() + b"\n"


def as_mo(catalogue: Catalog) -> bytes:
    """Compile the finished translations. The game shows the other texts in English."""
    finished = _with_header_of(catalogue)
    for message in catalogue:
        if message.id and forms(message):
            finished[message.id] = message
    write_mo(file := BytesIO(), finished)
    return file.getvalue()


def _with_header_of(catalogue: Catalog) -> Catalog:
    empty = Catalog(header_comment=catalogue.header_comment, fuzzy=False)
    empty.mime_headers = catalogue.mime_headers
    return empty


def save(language: Language, catalogue: Catalog) -> None:
    catalogue_path(language).write_bytes(as_po(catalogue))
    compiled_path(language).parent.mkdir(parents=True, exist_ok=True)
    compiled_path(language).write_bytes(as_mo(catalogue))


def main(codes: list[str]) -> None:
    if unknown := set(codes) - set(TRANSLATED):
        sys.exit(f"No translation in bullscows_qt/text/languages.py: {', '.join(sorted(unknown))}")
    texts = source_texts()
    for language in map(Language, codes or TRANSLATED):
        save(language, catalogue := updated(read(language), texts))
        left = sum(not forms(message) for message in catalogue if message.id)
        print(f"{catalogue_path(language).name}: {left} untranslated")


if __name__ == "__main__":
    main(sys.argv[1:])
