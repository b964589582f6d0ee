"""Build the shipped word lists from Debian's scowl and wspanish packages.

The choices of what to leave out are in packaging/words/; docs/word-sources.md explains them.
"""

import argparse
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
CURATED = HERE / "words"
SHIPPED = HERE.parent / "resources" / "words"

SCOWL = Path("/usr/share/dict/scowl")
SPANISH = Path("/usr/share/dict/spanish")
DEBIAN_DOCS = Path("/usr/share/doc")

SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
LARGEST_SECRET_SIZE = 35
SPELLINGS = ("english", "american", "british")
VARIANTS = ("british_z", "variant_1", "variant_2", "british_variant_1", "british_variant_2")


def fold(word: str) -> str:
    """Return the word in capitals without accents; Ñ is a letter, not an accented N."""
    parts = unicodedata.normalize("NFD", word.upper()).replace("N\u0303", "Ñ")
    return "".join(part for part in parts if not unicodedata.combining(part))


def playable(words: Iterable[str], alphabet: str) -> set[str]:
    shape = re.compile(f"[{alphabet}]{{3,6}}")
    return {word for word in words if shape.fullmatch(word) and len(set(word)) == len(word)}


def source_words(path: Path) -> set[str]:
    # A capital marks a name or an abbreviation.
    return {word for word in path.read_text(encoding="utf-8").split() if word.islower()}


def curated(name: str) -> set[str]:
    lines = (CURATED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def scowl(spellings: Iterable[str], largest: int) -> set[str]:
    return {
        fold(word).replace("Ñ", "N")
        for spelling in spellings
        for size in SIZES
        if size <= largest
        for word in source_words(SCOWL / f"{spelling}-words.{size}")
    }


def english() -> tuple[set[str], set[str]]:
    guesses = playable(scowl(SPELLINGS + VARIANTS, SIZES[-1]), "A-Z") - curated("en-blocked")
    familiar = scowl(SPELLINGS, LARGEST_SECRET_SIZE)
    plurals = {word + "S" for word in familiar if not word.endswith("S")}
    return guesses, (familiar & guesses) - plurals


def spanish() -> tuple[set[str], set[str]]:
    guesses = playable(map(fold, source_words(SPANISH)), "A-ZÑ") - curated("es-blocked")
    return guesses, guesses


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.parse_args()
    for name, package, build in (("en-1", "scowl", english), ("es-1", "wspanish", spanish)):
        folder = SHIPPED / name
        folder.mkdir(exist_ok=True)
        for file, words in zip(("guesses.txt", "secrets.txt"), build(), strict=True):
            (folder / file).write_bytes("".join(f"{word}\n" for word in sorted(words)).encode())
        (folder / "copyright").write_bytes((DEBIAN_DOCS / package / "copyright").read_bytes())
    sys.exit(0)


if __name__ == "__main__":
    main()
