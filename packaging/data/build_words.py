"""This builds resources/words/ from Debian's dictionaries, wordfreq and data/words/."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from bullscows_qt.word_lists.lists import REPEATS, VERSIONS, read_folder
from data.word_building.editions import EDITIONS, Edition
from data.word_building.notices import notice
from data.word_building.spelling import LENGTHS, SHIPPED, fold, guesses_before, playable, repeats

BY_FOLDER = {edition.folder: edition for edition in EDITIONS}


def lines(words: Iterable[str]) -> str:
    return "".join(f"{word}\n" for word in sorted(words))


def build(edition: Edition) -> dict[str, str]:
    """Return the text of each file in the edition's folder."""
    files = {"copyright": notice(edition.language)}
    for name, words in (("guesses.txt", edition.guesses), ("secrets.txt", edition.secrets)):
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


def print_secrets(edition: Edition) -> None:
    """Print the candidates that no label has ruled out, the most familiar first."""
    for group in edition.candidates:
        print(*(word for word in group if fold(word, edition.language) in edition.secrets), "\n")


def print_in_use(edition: Edition) -> None:
    """Print the guesses that the spelling dictionary lacks."""
    print(*sorted(word.lower() for word in edition.guesses - edition.spelt))


def print_new_stems(edition: Edition) -> None:
    """Print the stems that had no guess in the language's previous version."""
    earlier = guesses_before(edition.folder)
    for stem, forms in sorted(edition.source.spelt.items()):
        guesses = playable(forms, edition.language) & edition.guesses
        if guesses and not guesses & earlier:
            print(stem, end=" ")


def print_counts(edition: Edition) -> None:
    """Print how many secrets and guesses each length has, without repeats and with them."""
    for twin in (False, True):
        secrets, guesses = (
            Counter(len(word) for word in words if repeats(word) == twin)
            for words in (edition.secrets, edition.guesses)
        )
        cells = " | ".join(f"{secrets[length]:,} / {guesses[length]:,}" for length in LENGTHS)
        print(f"| `{edition.folder}`{', repeats' * twin} | {cells} |")


PRINTS = {
    "secrets": print_secrets,
    "in-use": print_in_use,
    "new-stems": print_new_stems,
    "counts": print_counts,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", metavar="FOLDER", help="such as de-2; all, if none")
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    parser.add_argument("--print", choices=PRINTS, help="print these, and write nothing")
    parser.add_argument("--into", type=Path, default=SHIPPED, help="write a trial build here")
    parser.add_argument("--cache", type=Path, help="keep what the dictionaries say in this folder")
    arguments = parser.parse_args()
    known = list(BY_FOLDER)
    if unknown := set(arguments.folders) - set(known):
        parser.error(f"{', '.join(sorted(unknown))}: choose from {', '.join(known)}")
    try:
        for folder in arguments.folders or known:
            edition = replace(BY_FOLDER[folder], cache=arguments.cache)
            if arguments.print:
                PRINTS[arguments.print](edition)
                continue
            for name, text in build(edition).items():
                write(arguments.into / folder / name, text, arguments.check)
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. See docs/maintaining/word-lists.md.")
    if arguments.into == SHIPPED and not arguments.print:
        write(SHIPPED / VERSIONS, versions(), arguments.check)


if __name__ == "__main__":
    main()
