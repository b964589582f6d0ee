"""The word lists in resources/words/, read as files, without the game or the Debian packages."""

import hashlib
import re
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHIPPED = ROOT / "resources" / "words"
CURATED = ROOT / "packaging" / "data" / "words"

CURRENT = {
    "de-2": "A-ZÄÖÜẞ",
    "en-3": "A-Z",
    "es-3": "A-ZÑ",
    "fr-2": "A-Z",
    "pt-2": "A-Z",
    "ru-2": "А-Я",
}
LATER = {
    **CURRENT,
    "de-1": "A-ZÄÖÜẞ",
    "en-2": "A-Z",
    "es-2": "A-ZÑ",
    "fr-1": "A-Z",
    "pt-1": "A-Z",
    "ru-1": "А-Я",
}
ALPHABETS = {"en-1": "A-Z", "es-1": "A-ZÑ", **LATER}
each_list = pytest.mark.parametrize("name", ALPHABETS)

# Game IDs and the daily code pick words by position. A change belongs in a new folder.
FROZEN = {
    "en-1/guesses.txt": "62594bc7f03afe21",
    "en-1/secrets.txt": "c8b683ac4bfafe69",
    "es-1/guesses.txt": "34f0c1707094b575",
    "es-1/secrets.txt": "c18826f6489ab9fe",
    "de-1/guesses.txt": "ee57992d2a7693cd",
    "de-1/repeats-guesses.txt": "d7a9957d78efadf5",
    "de-1/repeats-secrets.txt": "2e161278933a256d",
    "de-1/secrets.txt": "e5bd7565f848baa9",
    "en-2/guesses.txt": "566b93530495281d",
    "en-2/repeats-guesses.txt": "6b34b94741429450",
    "en-2/repeats-secrets.txt": "fef73e3f94a9ae8d",
    "en-2/secrets.txt": "5ae676b56c29f9ad",
    "es-2/guesses.txt": "3d205f64ed7b6948",
    "es-2/repeats-guesses.txt": "f8e5367ffca3b416",
    "es-2/repeats-secrets.txt": "c5e0d7a928ae238e",
    "es-2/secrets.txt": "96aab7d771d3b3fe",
    "fr-1/guesses.txt": "4e5049a53c8c5ff1",
    "fr-1/repeats-guesses.txt": "d69bfbdd22c40024",
    "fr-1/repeats-secrets.txt": "156bd39242263c02",
    "fr-1/secrets.txt": "6c78383564435208",
    "pt-1/guesses.txt": "46bfe4de0d282e6f",
    "pt-1/repeats-guesses.txt": "89d06753e1a11b65",
    "pt-1/repeats-secrets.txt": "4d2da324bd454208",
    "pt-1/secrets.txt": "859744d672431417",
    "ru-1/guesses.txt": "c70c5e5ef43c7002",
    "ru-1/repeats-guesses.txt": "36103f067bd7f94d",
    "ru-1/repeats-secrets.txt": "5777ededff71dc0a",
    "ru-1/secrets.txt": "7a930da72cb2d486",
    "de-2/guesses.txt": "97420c71a3c763cc",
    "de-2/repeats-guesses.txt": "8b4aaf4b8712d667",
    "de-2/repeats-secrets.txt": "76f25ac81b9d0ba1",
    "de-2/secrets.txt": "1a61b4241a8d7b06",
    "en-3/guesses.txt": "d5d59bb54cdf7be9",
    "en-3/repeats-guesses.txt": "8d4cd152a953a2e6",
    "en-3/repeats-secrets.txt": "a376dcbca46c49f5",
    "en-3/secrets.txt": "2ba961ff4d81b128",
    "es-3/guesses.txt": "f35230f01a0a5038",
    "es-3/repeats-guesses.txt": "2405df3979d5a6d5",
    "es-3/repeats-secrets.txt": "bbcb880a19a1d3ad",
    "es-3/secrets.txt": "57db6112cd17f763",
    "fr-2/guesses.txt": "65773255ed0c9907",
    "fr-2/repeats-guesses.txt": "4783651aec64c0bb",
    "fr-2/repeats-secrets.txt": "181ea1821a8e59c0",
    "fr-2/secrets.txt": "4a3777de657398d5",
    "pt-2/guesses.txt": "1c2313617606e09d",
    "pt-2/repeats-guesses.txt": "7a4ac5e674c13ee2",
    "pt-2/repeats-secrets.txt": "bede3ae7000a1dec",
    "pt-2/secrets.txt": "efa6ce2f16f2eed4",
    "ru-2/guesses.txt": "e0c5826649ab9737",
    "ru-2/repeats-guesses.txt": "ecf5c41c9f26a23e",
    "ru-2/repeats-secrets.txt": "261dbbd4117cb202",
    "ru-2/secrets.txt": "cee1e4bf33ceedae",
}


def words(name, kind):
    return set((SHIPPED / name / f"{kind}.txt").read_text(encoding="utf-8").split())


def curated(file):
    text = (CURATED / f"{file}.txt").read_text(encoding="utf-8")
    found = set(re.sub("#.*", "", text).replace("ß", "ẞ").upper().split())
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
    assert [word for word in lines if not re.fullmatch(f"[{ALPHABETS[name]}]{{3,8}}", word)] == []
    assert [word for word in lines if len(set(word)) < len(word)] == []


@pytest.mark.parametrize("name", LATER)
def test_the_repeats_files_hold_only_words_with_a_repeated_letter(name):
    added = words(name, "repeats-guesses")
    assert all(re.fullmatch(f"[{LATER[name]}]{{3,8}}", word) for word in added)
    assert all(len(set(word)) < len(word) for word in added)
    assert set() < words(name, "repeats-secrets") < added


@each_list
def test_every_secret_is_accepted(name):
    assert words(name, "secrets") <= words(name, "guesses")


def with_repeats(name, kind):
    return words(name, kind) | words(name, f"repeats-{kind}")


@pytest.mark.parametrize("name", CURRENT)
@pytest.mark.parametrize("label", ["blocked", "not-words"])
def test_words_left_out_are_absent(name, label):
    assert with_repeats(name, "guesses") & curated(f"{name[:2]}/{label}") == set()


@pytest.mark.parametrize(
    ("name", "secrets", "only_guesses"),
    [
        ("en-3", "PEAR SOCK KITE RABBIT PENGUIN DINOSAUR", "CANT UNTO TOOK CATS COLDER PICTURES"),
        ("es-3", "PERA ARBOL CONEJO NARANJA ELEFANTE", "GATOS TENGO HABLAMOS"),
        ("de-2", "BIRNE SOCKE KIRSCHE FLUGZEUG", "FAND GEHST HÄUSER RAUF"),
        ("fr-2", "POIRE LAPIN CAROTTE ELEPHANT", "SONT CHATS PARLIONS"),
        ("pt-2", "PERA COELHO LARANJA ELEFANTE", "GATOS FALOU FALAMOS"),
        ("ru-2", "ГРУША НОСОК МОРКОВЬ КРОКОДИЛ", "КРАЯ СДОХ ЧИТАЛ"),
    ],
)
def test_secrets_are_familiar_dictionary_forms(name, secrets, only_guesses):
    hidden = with_repeats(name, "secrets")
    assert set(secrets.split()) <= hidden
    assert set(only_guesses.split()) <= with_repeats(name, "guesses") - hidden


@pytest.mark.parametrize(
    ("name", "loanwords", "foreign"),
    [("de-2", "EMAIL COACH RAUF", "WITH WORLD HOME"), ("pt-2", "EMAIL SITE", "GOOD WORLD HOME")],
)
def test_loanwords_are_guesses_and_foreign_words_are_not(name, loanwords, foreign):
    accepted = with_repeats(name, "guesses")
    assert set(loanwords.split()) <= accepted
    assert not set(foreign.split()) & accepted


@pytest.mark.parametrize(
    ("name", "ordinary"),
    [
        ("de-2", "ERDBEERE EISBÄR SEEHUND WASCHBÄR NAJA"),
        ("en-3", "HAHA"),
        ("es-3", "KIWI KOALA BROCOLI JUDO KARATE PUZLE LINK"),
        ("pt-2", "VAGALUME APP"),
        ("ru-2", "РЕСНИЦА РУКАВИЦА ВАТРУШКА"),
    ],
)
def test_ordinary_words_that_are_rare_in_print_or_casual_are_guesses(name, ordinary):
    assert set(ordinary.split()) <= with_repeats(name, "guesses")


def test_english_has_enough_secrets_of_four_and_five_letters():
    counts = Counter(map(len, words("en-3", "secrets")))
    assert counts[4] >= 800
    assert counts[5] >= 900


# Each is in the source and has a playable shape, so only the curation keeps it out.
@pytest.mark.parametrize(
    ("name", "bad"),
    [
        ("en-1", "BITCH CUNT DAGO DYKE FAG FUCK FUCKED PENIS PORN RAPE SHIT SLUT WANKER WHORES"),
        ("es-1", "CABRON CHINGA CULO MIERDA ORGIA PUTA PUTO SEXO VERGA VIOLAR"),
        ("en-2", "ASS FAGGOT FUCK NIGGER PISS PUSSY SHIT"),
        ("es-2", "COÑO FOLLAR FOLLAN JODER JODIDO MIERDA PUTA PUTAS"),
        ("de-1", "ARSCH FICKEN FICKT FOTZE HURE HUREN NEGER NEGERN"),
        ("fr-1", "ENCULE MERDE MERDES NEGRE PUTAIN PUTE PUTES SALOPE"),
        ("pt-1", "BUCETA FODA FODER MERDA PORRA PUTA PUTAS"),
        ("ru-1", "ГОВНО ЖИД ЖИДЫ ЖОПА СУКА СУКОЙ ШЛЮХА"),
        ("en-3", "ASSHOLE BASTARD BULLSHIT FUCK FUCKING NIGGERS WANKERS"),
        ("es-3", "CABRONES FOLLAR FOLLANDO MARICON MIERDAS PUTA"),
        ("de-2", "ARSCH GEFICKT SCHEISSE SCHLAMPE WICHSER"),
        ("fr-2", "CONNARD ENCULER MERDE PUTAINS SALOPES"),
        ("pt-2", "BUCETAS CARALHO FODENDO MERDA PUTARIA"),
        ("ru-2", "ГОВНО ЖОПА МУДАКИ ПИДОРАС ШЛЮХАМИ"),
    ],
)
def test_well_known_offensive_words_are_not_accepted(name, bad):
    added = words(name, "repeats-guesses") if name in LATER else set()
    assert (words(name, "guesses") | added) & set(bad.split()) == set()


@pytest.mark.parametrize(
    ("name", "secrets", "only_guesses"),
    [
        ("en-1", "HEAT PARTY COIN NEWS THIS PLUS CAFE", "EATS TEAL CATS BOXES FLIES WOLVES SMITH"),
        ("es-1", "AÑO NIÑO ARBOL LAPIZ SUEÑO YOGUR", "AÑOS GATOS LUCES MARES TENGO COGER"),
        ("en-2", "HEAT PARTY COIN", "CATS BAKED BLOGS"),
        ("es-2", "AÑO ARBOL SUEÑO", "GATOS TENGO CANTE HABLO"),
        ("de-1", "HAUS GRÜN FUẞ KÄSE", "HÄUSER GEHST WURDE"),
        ("fr-1", "CAFE COEUR GARCON", "CHATS PARLEZ SONT"),
        ("pt-1", "GATO LIMAO BRACO", "GATOS FALOU TENHO"),
        ("ru-1", "РУКА ЧАЙ ЕЛКА", "РУКОЙ ЧИТАЛ ДОМА"),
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
    ("name", "notice"),
    [
        ("en-1", "Kevin Atkinson"),
        ("es-1", "Public Domain"),
        ("en-2", "Kevin Atkinson"),
        ("es-2", "Santiago Bosio"),
        ("de-1", "Björn Jacke"),
        ("fr-1", "Dicollecte"),
        ("pt-1", "Raimundo Santos Moura"),
        ("ru-1", "Alexander I. Lebedev"),
        ("en-3", "Kevin Atkinson"),
        ("es-3", "Santiago Bosio"),
        ("de-2", "Franz Michael Baumann"),
        ("fr-2", "Dicollecte"),
        ("pt-2", "Raimundo Santos Moura"),
        ("ru-2", "Alexander I. Lebedev"),
    ],
)
def test_the_copyright_file_is_shipped(name, notice):
    assert notice in (SHIPPED / name / "copyright").read_text(encoding="utf-8")
