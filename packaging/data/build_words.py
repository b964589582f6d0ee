"""Builds resources/words/ from Debian's scowl and wspanish and the lists in data/words/."""

import argparse
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path

HERE = Path(__file__).resolve().parent
CURATED = HERE / "words"
SHIPPED = HERE.parents[1] / "resources" / "words"

SCOWL = Path("/usr/share/dict/scowl")
WSPANISH = Path("/usr/share/dict/spanish")
DEBIAN_DOCS = Path("/usr/share/doc")

SECRET_SIZES = (10, 20, 35)
GUESS_SIZES = (*SECRET_SIZES, 40, 50, 55, 60, 70)
SPELLINGS = ("english", "american", "british")
VARIANTS = ("british_z", "variant_1", "variant_2", "british_variant_1", "british_variant_2")


def fold(word: str) -> str:
    """The word in capitals without accents. Ñ is a letter, not an accented N."""
    parts = unicodedata.normalize("NFD", word.upper()).replace("N\u0303", "Ñ")
    return "".join(part for part in parts if not unicodedata.combining(part))


def playable(words: Iterable[str]) -> set[str]:
    return {
        word for word in words if re.fullmatch("[A-ZÑ]{3,6}", word) and len(set(word)) == len(word)
    }


def source(path: Path) -> set[str]:
    # A capital marks a name or an abbreviation.
    return {fold(word) for word in path.read_text(encoding="utf-8").split() if word.islower()}


def curated(name: str, among: set[str] | None = None) -> set[str]:
    """The words in one of our lists. Stops at a word that is no candidate: it is likely a typo."""
    lines = (CURATED / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    words = {fold(word) for line in lines for word in line.partition("#")[0].split()}
    if strays := words - (playable(words) if among is None else among):
        sys.exit(f"{name}.txt: these words have no effect: {' '.join(sorted(strays))}")
    return words


def scowl(spellings: Iterable[str], sizes: tuple[int, ...]) -> set[str]:
    return {
        word.replace("Ñ", "N")
        for spelling in spellings
        for size in sizes
        for word in source(SCOWL / f"{spelling}-words.{size}")
    }


def english_s_forms(word: str) -> set[str]:
    """The word's plural or third person, spelt in each way that its ending allows."""
    forms = {word + "S"}
    if word.endswith(("S", "X", "Z", "CH", "SH", "O")):
        forms.add(word + "ES")
    if word.endswith("Y"):
        forms.add(word[:-1] + "IES")
    if word.endswith(("F", "FE")):
        forms.add(word[: word.rindex("F")] + "VES")
    return forms


def english() -> tuple[set[str], set[str]]:
    guesses = playable(scowl(SPELLINGS + VARIANTS, GUESS_SIZES))
    guesses -= curated("en-blocked", guesses) | curated("en-not-words", guesses)
    familiar = scowl(SPELLINGS, SECRET_SIZES)
    s_forms = {form for word in familiar for form in english_s_forms(word)}
    s_forms -= curated("en-not-plural", s_forms)
    secrets = (familiar & guesses) - s_forms
    return guesses, secrets - curated("en-not-secret", secrets)


def spanish_plural(word: str) -> str:
    if word.endswith("Z"):
        return word[:-1] + "CES"
    return word + ("S" if word[-1] in "AEIOU" else "ES")


def spanish() -> tuple[set[str], set[str]]:
    guesses = playable(source(WSPANISH)) | curated("es-extra")
    guesses |= playable(map(spanish_plural, curated("es-secrets-nouns", guesses)))
    guesses -= curated("es-blocked", guesses)
    return guesses, curated("es-secrets-nouns", guesses) | curated("es-secrets-other", guesses)


def build() -> dict[Path, bytes]:
    files = {}
    for name, package, make in (("en-1", "scowl", english), ("es-1", "wspanish", spanish)):
        for file, words in zip(("guesses.txt", "secrets.txt"), make(), strict=True):
            files[SHIPPED / name / file] = "".join(f"{word}\n" for word in sorted(words)).encode()
        files[SHIPPED / name / "copyright"] = (DEBIAN_DOCS / package / "copyright").read_bytes()
    return files


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="compare, and write nothing")
    check = parser.parse_args().check
    try:
        files = build()
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing. Are Debian's scowl and wspanish installed?")
    stale = [path for path in files if not path.exists() or path.read_bytes() != files[path]]
    if check and stale:
        sys.exit("\n".join(f"{path} differs from a fresh build" for path in stale))
    for path in stale:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files[path])
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
