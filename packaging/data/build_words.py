"""Builds resources/words/ from Debian's dictionaries, wordfreq and the lists in data/words/."""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from bullscows_qt.word_lists.lists import REPEATS, VERSIONS, read_folder
from data.word_building import first_lists
from data.word_building.editions import EDITIONS, Edition
from data.word_building.notices import debian, notice
from data.word_building.spelling import repeats

SHIPPED = Path(__file__).resolve().parents[2] / "resources" / "words"
FIRST = {"en-1": ("scowl", first_lists.english), "es-1": ("wspanish", first_lists.spanish)}
LATER = {edition.folder: edition for edition in EDITIONS}


def lines(words: Iterable[str]) -> str:
    return "".join(f"{word}\n" for word in sorted(words))


def build(folder: str) -> dict[str, str]:
    """The text of each file in a folder."""
    if folder in LATER:
        return build_edition(LATER[folder])
    package, make = FIRST[folder]
    guesses, secrets = map(lines, make())
    return {"guesses.txt": guesses, "secrets.txt": secrets, "copyright": debian(package)}


def build_edition(edition: Edition) -> dict[str, str]:
    files = {"copyright": notice(edition.language)}
    for name, words in (("guesses.txt", edition.guesses), ("secrets.txt", edition.secrets())):
        files[name] = lines(word for word in words if not repeats(word))
        files[f"repeats-{name}"] = lines(filter(repeats, words))
    return files


def versions() -> str:
    """The index by which the game finds a version without reading every list."""
    index = {
        words.version: folder.name + REPEATS * twin
        for folder in sorted(SHIPPED.glob("*-*"))
        for twin in (False, True)
        if (words := read_folder(folder, twin))
    }
    return json.dumps(index, indent=1) + "\n"


def write(path: Path, text: str, check: bool) -> None:
    if path.exists() and path.read_bytes() == text.encode():
        return
    if check:
        sys.exit(f"{path} differs from a fresh build")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    print(f"Wrote {path}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", metavar="FOLDER", help="such as de-1; all, if none")
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    parser.add_argument("--candidates", action="store_true", help="print the words to read through")
    arguments = parser.parse_args()
    known = [*(() if arguments.candidates else FIRST), *LATER]
    if unknown := set(arguments.folders) - set(known):
        parser.error(f"{', '.join(sorted(unknown))}: choose from {', '.join(known)}")
    try:
        for folder in arguments.folders or known:
            if arguments.candidates:
                print(folder, *map(" ".join, LATER[folder].candidates()), sep="\n")
                continue
            for name, text in build(folder).items():
                write(SHIPPED / folder / name, text, arguments.check)
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. docs/word-sources.md says what to install.")
    if not arguments.candidates:
        write(SHIPPED / VERSIONS, versions(), arguments.check)


if __name__ == "__main__":
    main()
