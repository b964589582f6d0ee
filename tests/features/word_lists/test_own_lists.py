"""A player's lists on the command line and in the store: letters, names, twins and joining."""

import io
import string
import time
from itertools import islice, permutations

import pytest

from bullscows_qt.cli.stored_lists import open_store, read_rules
from bullscows_qt.features.friends.terms import Terms, list_parts, unpacked_list
from bullscows_qt.features.word_lists.new_list import check_sent_list, prepare_list, ready_to_store
from bullscows_qt.game.ids import open_id
from bullscows_qt.game.starting import solo
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Refusal, Rules
from bullscows_qt.storage.backup import count_contents
from bullscows_qt.storage.word_lists import (
    StoredLists,
    add_list,
    add_sent_list,
    bring_back_list,
    remove_list,
)
from bullscows_qt.word_lists import lists as shipped
from bullscows_qt.word_lists.lists import WordList
from tests.support.released_lists import add_released_list


@pytest.fixture
def source(tmp_path):
    def write(text):
        (tmp_path / "words.txt").write_text(text, "utf-8")
        return tmp_path / "words.txt"

    return write


def test_accents_can_be_optional(ask, source):
    path = source("pâte\nœuf\nniño\nёжик\nмой\nbébé\n")
    ask("import-words", path, "--name", "strict")
    ask("import-words", path, "--name", "easy", "--accents", "optional")
    assert ask("score", "words@strict", "pâte", "PATE")["bulls"] == 3
    assert ask("score", "words@easy", "pâte", "PATE")["bulls"] == 4
    assert ask("words", "words@easy", "--secrets")["words"] == [
        "BEBE",
        "NIÑO",
        "OEUF",
        "PATE",
        "ЕЖИК",
    ]
    assert ask("words", "words:3@easy", "--secrets")["words"] == ["МОЙ"]


def test_greek_capitals_need_no_accents(ask, imported, source):
    imported("ψάρι\nταΐζω\n")
    assert ask("score", "words@mine", "ψάρι", "ΨΑΡΙ")["bulls"] == 4
    assert ask("score", "words:5@mine", "ταΐζω", "ΤΑΙΖΩ")["bulls"] == 5
    ask("import-words", source("ψάρι\n"), "--name", "mine", "--accents", "matter")
    assert ask("words", "words@mine")["words"] == ["ΨΆΡΙ"]


def test_a_hebrew_final_form_is_the_same_letter(ask, imported):
    imported("לחם\nמים\nמרק\n")
    assert ask("score", "words:3@mine", "מרק", "לחם") == {"bulls": 0, "cows": 1}


def test_a_list_that_was_stored_with_final_forms_keeps_them(ask):
    with open_store() as connection:
        add_released_list(connection, "old", "לחם מרק")
    assert ask("score", "words:3@old", "מרק", "לחם") == {"bulls": 0, "cows": 0}


def test_the_version_depends_only_on_the_words(imported):
    imported("word,count\nplum,3\nnoon,2\ncafé,1\n")
    imported("café\nNOON\nplum\n", "other")
    assert read_rules("words@mine").words.version == read_rules("words@other").words.version


@pytest.mark.parametrize("name", ["İngilizce", "हिंदी", "ไทยง่าย", "واژه\u200cها", "日本語"])
def test_a_name_in_any_script(ask, imported, name):
    imported("plum\nnoon\n", name)
    rules = read_rules(f"words@{name}+repeats")
    assert read_rules(str(rules)) == rules
    assert ask("remove-words", name)


def test_a_preview_stores_nothing(ask, refused, source):
    shown = ask("import-words", source("pear,pera\nfig,higo\n"), "--preview", "--column", "2")
    assert (shown["kept"], shown["sample"], shown["column"]) == (2, ["HIGO", "PERA"], 2)
    ask("import-words", source("fig\n"), "--preview", "--name", "mine")
    assert "no word list" in refused("words", "words:3@mine")
    assert "--name" in refused("import-words", source("fig\n"))


def test_words_from_standard_input(ask, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"plum fig pear")))
    assert ask("import-words", "-", "--name", "mine")["kept"] == 3


def test_a_list_and_its_twin_come_and_go_together(ask):
    with open_store() as connection:
        add_released_list(connection, "mine", "plum noon")
    assert ask("words", "words@mine+repeats")["words"] == ["NOON", "PLUM"]
    twin = read_rules("words@mine+repeats").words
    with open_store() as connection:
        lists = StoredLists.on(connection)
        assert (lists.imported(), count_contents(connection).word_lists) == ({"mine": 1}, 1)
        before = remove_list(connection, "mine")
        assert lists.named("mine+repeats") is None
        assert lists.with_version(twin.version).repeats
        bring_back_list(connection, "mine", before)
        assert lists.named("mine+repeats") == twin
        before = add_list(connection, "mine", prepare_list(["PLUM"], "own", unwatched))
        assert ask("words", "words@mine+repeats")["words"] == ["PLUM"]
        bring_back_list(connection, "mine", before)
        assert lists.named("mine+repeats") == twin


def test_a_friends_twin_stands_alone(ask, refused, imported, monkeypatch):
    monkeypatch.setattr("bullscows_qt.storage.word_lists.MOST_CARRIED", 0)
    imported("plum\n", "farm")
    with open_store() as connection:
        for repeats, text in ((True, "NOON\nPEAR\n"), (False, "LIME\n")):
            new = ready_to_store(WordList.of("", text), unwatched)
            add_sent_list(connection, "farm", new, repeats)
        assert StoredLists.on(connection).imported() == {"farm": 1, "farm-2": 2, "farm-3": 1}
    assert ask("words", "words@farm-2+repeats")["words"] == ["NOON", "PEAR"]
    assert "needs that rule" in refused("words", "words@farm-2")
    ask("remove-words", "farm-2")
    assert "no word list" in refused("words", "words@farm-2+repeats")


def test_the_players_list_comes_before_a_newly_shipped_one(ask, refused, imported, monkeypatch):
    english = shipped._current_folders()["en"]
    monkeypatch.setattr(shipped, "_current_folders", lambda: {"en": english, "de": english})
    assert len(ask("words", "words@de")["words"]) > 100
    imported("haus\n", "de", "--guesses", "own")
    assert ask("words", "words@de")["words"] == ["HAUS"]
    assert ask("words", "words@de+repeats")["words"] == ["HAUS"]
    with open_store() as connection:
        lists = StoredLists.on(connection)
        assert lists.names() == ["en", "de"]
        assert open_id(ask("daily", "words@de")["id"], lists).rules.secret_words == {"HAUS"}
    ask("remove-words", "de")
    assert len(ask("words", "words@de")["words"]) > 100
    assert "comes with the game" in refused("remove-words", "de")


def test_joining_two_lists(ask, refused, imported):
    imported("plum\npate\nnoon\n", "one")
    imported("pâte\nplum\nbébé\n", "two")
    assert ask("join-words", "one", "two", "--name", "both")["kept"] == 5
    ask("join-words", "one", "two", "--name", "one", "--accents", "optional")
    assert ask("words", "words@one", "--secrets")["words"] == ["BEBE", "NOON", "PATE", "PLUM"]
    assert "two different" in refused("join-words", "one", "ONE", "--name", "x")
    assert "no word list" in refused("join-words", "one", "nine", "--name", "x")


def test_a_joined_list_keeps_the_familiar_secrets_and_can_be_sent(ask, imported, monkeypatch):
    monkeypatch.setattr("bullscows_qt.features.word_lists.new_list._MOST_TO_PLAY", 0)
    imported("żubr\n", "mine", "--guesses", "own")
    ask("join-words", "en", "mine", "--name", "both")
    joined, english = read_rules("words@both").words, read_rules("words+repeats").words
    assert joined.secrets[4] == english.secrets[4] | {"ŻUBR"}
    assert joined.accepted[4] == english.accepted[4] | {"ŻUBR"}
    assert check_sent_list(unpacked_list(list_parts(joined)), joined.version, False).secrets == (
        joined.secrets
    )


@pytest.mark.parametrize(("size", "fits"), [(321_428, True), (321_429, False)])
def test_a_very_long_list_is_offered_at_once_and_sent_only_if_it_fits(size, fits):
    spelt = islice(permutations(string.ascii_uppercase, 6), size)
    rules = Rules.of_words(6, WordList.of("long", "".join(f"{''.join(w)}\n" for w in spelt)))
    setup, began = solo(rules).setup, time.thread_time()
    terms = Terms.of(setup)
    assert time.thread_time() - began < 0.1
    assert (terms.list_words, 0 < terms.list_parts < 30) == (size, fits)


@pytest.mark.parametrize("secrets", ["PEAR\n", ""])
def test_a_sent_list_must_hide_some_of_its_own_words(secrets):
    with pytest.raises(Refusal):
        check_sent_list(f"PLUM\n\n{secrets}", WordList.of("", "PLUM\n", secrets).version, False)
