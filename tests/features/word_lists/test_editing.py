"""Corrections to an import, edits of a stored list, and its export."""

import random

import pytest

from bullscows_qt.features.word_lists.corrections import CorrectedWords
from bullscows_qt.features.word_lists.editing import (
    export_list,
    prepare_edit,
    read_stored,
    store_list,
)
from bullscows_qt.features.word_lists.importing import EVERY_WORD, Choices, Spelling, read_words
from bullscows_qt.features.word_lists.new_list import prepare_list
from bullscows_qt.game.starting import solo
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Reason, Refusal, parse_code, parse_rules
from bullscows_qt.storage.word_lists import remove_list
from bullscows_qt.word_lists.letters import MOST_LETTERS
from bullscows_qt.word_lists.list_text import own_words, read_list
from tests.support.spellings import keep_list

TEXTS = ["cat", "Cat", "dog", "café", "cafe", "ox", "b4", "horse", "hen"]


def as_list(words, secrets=None):
    return read_list("mine", prepare_list(words, "any", unwatched, secrets).text)


def test_the_list_is_always_just_the_words_that_are_shown_as_kept():
    def read(column):
        return read_words(table.encode(), choices=Choices(column, False, random.random() < 0.5))

    for _ in range(30):
        table = "hen\tdog\n" + "".join("\t".join(random.sample(TEXTS, 2)) + "\n" for _ in range(5))
        words = CorrectedWords()
        words.take(words.given, read("1"))
        for _ in range(15):
            place, act = random.randrange(len(words)), random.randrange(4)
            if act == 0:
                words.want(place, wanted := random.random() < 0.5)
                assert wanted or not words[place].kept
            elif act == 1:
                words.respell(place, text := random.choice(TEXTS))
                assert words[place].text == text
            else:
                reading = words.given if act == 2 else words.typed
                words.take(reading, read(random.choice(["1", "2", EVERY_WORD])))
            lines = [words[place] for place in range(len(words))]
            shown = sorted(line.word for line in lines if line.kept)
            assert shown == sorted(words.words()) == sorted(set(shown))
            assert (words.kept, words.lengths) == (len(shown), sorted(set(map(len, shown))))
            assert words.left_out() == [n for n, line in enumerate(lines) if not line.kept]
            assert all(line.word in shown for line in lines if line.skip == "duplicate")


@pytest.mark.parametrize(
    "text",
    ["WORD ZOO", "ENGLISH FRENCH WORDS", "DAS DER THE", "CAFE CAFÉ FUẞ", "IŞIK İNCİ", "ΝΕΡΟ ΣΠΙΤΙ"],
)
def test_an_exported_list_imports_as_the_same_words(tmp_path, text):
    class Lists:
        def named(self, _):
            return as_list(text.split())

    export_list(Lists(), "mine", tmp_path / "mine.txt")
    assert read_words(tmp_path / "mine.txt").words == tuple(sorted(text.split()))


@pytest.mark.parametrize(
    ("stored", "typed", "added"),
    [("İNCİ KİRAZ", "incir", "İNCİR"), ("ΝΕΡΟ", "σπίτι", "ΣΠΙΤΙ"), ("ΝΕΡΌ", "σπίτι", "ΣΠΊΤΙ")],
)
def test_added_words_are_spelt_as_the_list_is(stored, typed, added):
    words = CorrectedWords()
    words.take(words.given, read_stored(as_list(stored.split()), None, unwatched))
    words.take(words.typed, read_words(typed.encode()))
    assert set(words.words()) == {*stored.split(), added}


def test_an_edit_keeps_the_words_that_are_only_guesses():
    before = as_list(["COIN", "HEAT", "TEAL"], ["COIN", "HEAT"])
    after = read_list("", prepare_edit(before, ["HEAT", "SALT"], "own", Spelling(), unwatched).text)
    assert (own_words(after.text), after.secrets[4]) == (["HEAT", "SALT", "TEAL"], {"HEAT", "SALT"})


def test_renaming_on_the_command_line(imported, ask, refused):
    imported("heat\ncoin\n")
    imported("plum\n", "fruit")
    assert "already have" in refused("rename-words", "mine", "fruit")
    assert ask("rename-words", "mine", "Ours") == {"renamed": "ours"}
    assert ask("words", "words@ours", "--secrets")["words"] == ["COIN", "HEAT"]


def test_undoing_a_rename_leaves_a_removed_namesake_its_games(ann):
    data = ann.play.data
    for name, word in (("week", "HEAT"), ("fruit", "PLUM")):
        keep_list(data.store, [word, "COIN"], name)
        rules = parse_rules(f"words@{name}", data.lists)
        ann.start(solo(rules, parse_code(rules, word)))
        ann.enter(word)
    with data.store.exclusive() as connection:
        remove_list(connection, "week")
        store_list(connection, "fruit", "week", None).undo(connection)
        played = connection.execute("SELECT rules FROM matches WHERE outcome NOT NULL ORDER BY id")
        assert [rules.partition("@")[2] for (rules,) in played] == ["week", "fruit"]


def test_a_dictionarys_letters_count_towards_the_limit():
    words = [chr(0x5000 + n) * 3 for n in range(MOST_LETTERS)]
    assert prepare_list(words, "own", unwatched).size == MOST_LETTERS
    with pytest.raises(Refusal) as caught:
        prepare_list(words, "en", unwatched)
    assert caught.value.reason is Reason.NOT_ALPHABETIC
