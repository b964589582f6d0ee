"""Words, with the shipped lists and the player's own."""

import pytest
from hypothesis import given, settings

from bullscows_qt.engine import hint
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import parse_code, parse_rules
from tests.support.known import GERMAN, fitting, games, groups


def test_spanish_accents_are_optional_but_enye_is_a_letter():
    rules = parse_rules("words:4@es")
    assert parse_code(rules, "café") == parse_code(rules, "cafe\u0301") == parse_code(rules, "CAFE")
    assert rules.symbol("ñ") != rules.symbol("n")
    assert rules.write(parse_code(rules, "ban\u0303o")) == "BAÑO"
    assert rules.alphabet[13:16] == "NÑO"


@settings(max_examples=8)
@given(games(["words:3", "words:5", "words:4@es"], least=1))
def test_the_hint_in_words(game):
    rules, _, turns = game
    codes = fitting(rules, turns)
    assert hint(rules, turns).remaining == len(codes)
    best = min(codes, key=lambda guess: sum(n * n for n in groups(guess, codes).values()))
    assert hint(rules, turns).guess == best


def test_a_word_that_a_person_chose_is_sought_among_all_words(ask):
    secrets = ask("words", "words", "--secrets")["words"]
    accepted = ask("words", "words")["words"]
    assert set(secrets) < set(accepted)
    assert ask("hint", "words")["remaining"] == len(secrets)
    assert ask("hint", "words", "--any-word")["remaining"] == len(accepted)
    assert open_id(ask("id", "words", "TEAL")["id"]).rules.count == len(accepted)


@given(games(["words:3", "words:6@es"]))
def test_ids_hold_words(game):
    match = solo(*game[:2])
    assert open_id(game_id(match)) == match


def test_an_imported_list_is_played_like_any_other(imported, ask):
    report = imported(GERMAN)
    assert (report["kept"], report["skipped"]) == (8, 1)
    assert ask("words", "words:3@mine", "--secrets")["words"] == ["BAD", "FUẞ", "MAẞ", "RAD", "TÜR"]
    assert ask("score", "words:3@MINE", "fuß", "maß") == {"bulls": 1, "cows": 0}


def test_turkish_keeps_its_two_letters_i(imported, ask):
    imported("kız\nbir\nkir\nkır\n")
    assert ask("score", "words:3@mine", "kir", "KIR") == {"bulls": 2, "cows": 0}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["import-words", "nowhere.txt", "--name", "x"], "cannot be read"),
        (["import-words", "nowhere.txt", "--name", "en"], "comes with the game"),
        (["import-words", "nowhere.txt", "--name", "a b"], "no spaces"),
        (["remove-words", "nothing"], "no word list called"),
        (["words", "numbers"], "Only Words"),
        (["words", "words:13"], "3 to 12"),
    ],
)
def test_refusals(refused, words, cause):
    assert cause in refused(*words)
