"""Playing with each shipped language: its letters, its versions, its daily and its twin."""

import json
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest

from bullscows_qt import today
from bullscows_qt.features.daily import codes as daily
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.resources import resource
from bullscows_qt.rules import Refusal, Rules, parse_code, parse_rules, score
from bullscows_qt.word_lists.lists import REPEATS, SHIPPED, read_folder

each_language = pytest.mark.parametrize("language", SHIPPED.names())


@pytest.mark.parametrize(
    ("notation", "typed", "word"),
    [
        ("words@fr", "café", "CAFE"),
        ("words@fr", "CAFE", "CAFE"),
        ("words:5@fr", "cœur", "COEUR"),
        ("words:6@fr", "garçon", "GARCON"),
        ("words@pt+repeats", "ação", "ACAO"),
        ("words@ru", "ёлка", "ЕЛКА"),
        ("words:3@ru", "мой", "МОЙ"),
        ("words:3@ru", "мои", "МОИ"),
        ("words:5@de", "schön", "SCHÖN"),
        ("words:5@de", "schon", "SCHON"),
        ("words@de", "groß", "GROẞ"),
        ("words:5@de+repeats", "gross", "GROSS"),
        ("words:5@es", "árbol", "ARBOL"),
    ],
)
def test_each_language_has_its_own_rule_for_accents(notation, typed, word):
    rules = parse_rules(notation)
    assert rules.write(parse_code(rules, typed)) == word


@pytest.mark.parametrize(
    ("language", "words"), [("en", "admin intro cyber morph email"), ("es", "cose pintas")]
)
def test_everyday_words_are_accepted(language, words):
    for word in words.split():
        assert parse_code(parse_rules(f"words:{len(word)}@{language}"), word)


@pytest.mark.parametrize(
    "word", ["BAUD", "LATH", "JAMB", "HUED", "HOED", "RUED", "HIVED", "JIBED", "DIKE"]
)
def test_obscure_words_are_only_guesses(word):
    english = SHIPPED.named("en")
    assert word in english.accepted[len(word)] - english.secrets[len(word)]


def test_a_game_with_repeated_letters_is_reviewed(ask):
    rows = ask("review", "words:5+repeats", "APPLE", "LEVEL", "HAPPY", "APPLE")["rows"]
    assert rows[0]["before"] == parse_rules("words:5+repeats").count
    assert rows[0]["before"] > rows[1]["before"] >= rows[2]["before"] >= 1


def test_the_released_scores_hold_in_the_first_english_list():
    rules = Rules.of_words(4, SHIPPED.in_folder("en-1"))
    known = json.loads((Path(__file__).parents[1] / "data" / "known_answers.json").read_bytes())
    rows = [row for row in known["scores"] if row["rules"] == "words"]
    assert rows
    for row in rows:
        secret, guess = (parse_code(rules, row[part]) for part in ("secret", "guess"))
        assert score(secret, guess) == (row["bulls"], row["cows"])


def test_an_umlaut_is_not_optional():
    with pytest.raises(Refusal):
        parse_code(parse_rules("words@de"), "grun")


def test_every_shipped_list_is_found_by_its_version():
    for folder in resource("words").glob("*-*"):
        for words in filter(None, (read_folder(folder, twin) for twin in (False, True))):
            assert SHIPPED.with_version(words.version) == words
    assert SHIPPED.with_version("00000000") is None


def test_finding_a_version_reads_no_other_list():
    script = """if True:
        import pathlib, sys
        from bullscows_qt.word_lists.lists import SHIPPED
        def note(event, about):
            if event == "open" and str(about[0]).endswith("guesses.txt"):
                print(pathlib.Path(about[0]).parent.name)
        sys.addaudithook(note)
        SHIPPED.with_version("00000000"), SHIPPED.with_version(sys.argv[1])
    """
    command = [sys.executable, "-c", script, SHIPPED.in_folder("fr-1").version]
    assert subprocess.check_output(command, text=True).split() == ["fr-1"]


@each_language
@pytest.mark.parametrize("twin", ["", REPEATS])
@pytest.mark.parametrize(("length", "year"), [(5, 2026), (8, 2026), (5, 2028)])
def test_the_id_of_a_daily_opens(language, twin, length, year):
    match = daily.daily(parse_rules(f"words:{length}@{language}{twin}"), date(year, 5, 10))
    opened = open_id(game_id(match))
    assert (opened.rules, opened.boards) == (match.rules, match.boards)


@each_language
def test_todays_daily_is_recognised_from_its_id(language):
    day = today.now().date()
    sent = game_id(daily.daily(parse_rules(f"words@{language}"), day))
    assert daily.as_daily(open_id(sent)).setup.origin.daily == day
