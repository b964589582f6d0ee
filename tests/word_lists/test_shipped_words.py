"""The word lists in resources/words/, read as files, without the game or the Debian packages."""

import hashlib
import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHIPPED = ROOT / "resources" / "words"
CURATED = ROOT / "packaging" / "data" / "words"

ALPHABETS = {"en-1": "A-Z", "es-1": "A-ZÑ"}
each_list = pytest.mark.parametrize("name", ALPHABETS)

# Game IDs and the daily code pick words by position. A change belongs in a new folder.
FROZEN = {
    "en-1/guesses.txt": "62594bc7f03afe21",
    "en-1/secrets.txt": "c8b683ac4bfafe69",
    "es-1/guesses.txt": "34f0c1707094b575",
    "es-1/secrets.txt": "c18826f6489ab9fe",
}


def words(name, kind):
    return set((SHIPPED / name / f"{kind}.txt").read_text(encoding="utf-8").split())


def curated(file):
    text = (CURATED / f"{file}.txt").read_text(encoding="utf-8")
    found = set(re.sub("#.*", "", text).upper().split())
    assert found
    return found


def test_every_shipped_file_is_frozen():
    found = {
        path.relative_to(SHIPPED).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()[:16]
        for path in SHIPPED.glob("*/*.txt")
    }
    assert found == FROZEN


@each_list
@pytest.mark.parametrize("kind", ["guesses", "secrets"])
def test_format(name, kind):
    *lines, last = (SHIPPED / name / f"{kind}.txt").read_bytes().decode("utf-8").split("\n")
    assert last == ""
    assert lines == sorted(set(lines))
    assert [word for word in lines if not re.fullmatch(f"[{ALPHABETS[name]}]{{3,6}}", word)] == []
    assert [word for word in lines if len(set(word)) < len(word)] == []


@each_list
def test_every_secret_is_accepted(name):
    assert words(name, "secrets") <= words(name, "guesses")


@pytest.mark.parametrize(
    ("name", "kind", "file"),
    [
        ("en-1", "guesses", "en-blocked"),
        ("en-1", "guesses", "en-not-words"),
        ("en-1", "secrets", "en-not-secret"),
        ("es-1", "guesses", "es-blocked"),
    ],
)
def test_words_left_out_are_absent(name, kind, file):
    assert words(name, kind) & curated(file) == set()


# Each is in the source and has a playable shape, so only the curation keeps it out.
@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("en-1", "BITCH CUNT DAGO DYKE FAG FUCK FUCKED PENIS PORN RAPE SHIT SLUT WANKER WHORES"),
        ("es-1", "CABRON CHINGA CULO MIERDA ORGIA PUTA PUTO SEXO VERGA VIOLAR"),
    ],
)
def test_well_known_offensive_words_are_not_accepted(name, bad):
    assert words(name, "guesses") & set(bad.split()) == set()


@pytest.mark.parametrize(
    ("name", "secrets", "only_guesses"),
    [
        ("en-1", "HEAT PARTY COIN NEWS THIS PLUS CAFE", "EATS TEAL CATS BOXES FLIES WOLVES SMITH"),
        ("es-1", "AÑO NIÑO ARBOL LAPIZ SUEÑO YOGUR", "AÑOS GATOS LUCES MARES TENGO COGER"),
    ],
)
def test_familiar_words_are_secrets_and_their_forms_only_guesses(name, secrets, only_guesses):
    assert set(secrets.split()) <= words(name, "secrets")
    assert set(only_guesses.split()) <= words(name, "guesses") - words(name, "secrets")


def test_english_has_both_spellings_and_no_names_or_numerals():
    accepted = words("en-1", "guesses")
    assert {"GRAY", "GREY", "FAVOR", "FAVOUR", "LITER", "LITRE"} <= accepted
    assert accepted & {"PARIS", "MARY", "ETC", "DONT", "XIV"} == set()


@pytest.mark.parametrize(
    ("name", "kind", "least"),
    [
        ("en-1", "guesses", (600, 2500, 4000, 4500)),
        ("en-1", "secrets", (350, 1050, 1400, 1600)),
        ("es-1", "guesses", (300, 1200, 3000, 3600)),
        ("es-1", "secrets", (60, 250, 450, 400)),
    ],
)
def test_each_length_has_enough_words(name, kind, least):
    counts = Counter(map(len, words(name, kind)))
    for length, count in zip((3, 4, 5, 6), least, strict=True):
        assert count <= counts[length] < 2 * count, length


@pytest.mark.parametrize(
    ("name", "notice"), [("en-1", "Kevin Atkinson"), ("es-1", "Public Domain")]
)
def test_the_copyright_file_is_shipped(name, notice):
    assert notice in (SHIPPED / name / "copyright").read_text(encoding="utf-8")
