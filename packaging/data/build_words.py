"""This builds resources/words/ from Debian's dictionaries, wordfreq and data/words/."""

import argparse
import json
import sys
from collections.abc import Iterable
from pathlib import Path

from bullscows_qt.word_lists.lists import REPEATS, VERSIONS, read_folder
from data.word_building.editions import EDITIONS, Edition
from data.word_building.notices import notice
from data.word_building.spelling import SHIPPED, repeats

BY_FOLDER = {edition.folder: edition for edition in EDITIONS}


def lines(words: Iterable[str]) -> str:
    return "".join(f"{word}\n" for word in sorted(words))


def build(edition: Edition) -> dict[str, str]:
    """Return the text of each file in the edition's folder."""
    files = {"copyright": notice(edition.language)}
    for name, words in (("guesses.txt", edition.guesses), ("secrets.txt", edition.secrets())):
        files[name] = lines(word for word in words if not repeats(word))
        files[f"repeats-{name}"] = lines(filter(repeats, words))
    return files


def versions() -> str:
    """Return the index by which the game finds a version without reading every list."""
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
    known = list(BY_FOLDER)
    if unknown := set(arguments.folders) - set(known):
        parser.error(f"{', '.join(sorted(unknown))}: choose from {', '.join(known)}")
    try:
        for folder in arguments.folders or known:
            if arguments.candidates:
                print(folder, *map(" ".join, BY_FOLDER[folder].candidates()), sep="\n")
                continue
            for name, text in build(BY_FOLDER[folder]).items():
                write(SHIPPED / folder / name, text, arguments.check)
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. See docs/maintaining/word-lists.md.")
    if not arguments.candidates:
        write(SHIPPED / VERSIONS, versions(), arguments.check)


if __name__ == "__main__":
    main()
