"""A list that was renamed since a backup or a safety copy is still one list, with one record."""

from contextlib import closing
from functools import partial

import pytest

from bullscows_qt.features.records.comparing import compare
from bullscows_qt.game.people import Person
from bullscows_qt.game.starting import solo
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import parse_rules
from bullscows_qt.storage.backup import back_up, read_backup
from bullscows_qt.storage.renamed_list import new_names
from bullscows_qt.storage.word_lists import remove_list, rename_list
from tests.support.household import (
    BO,
    add,
    add_from,
    erase,
    remove,
    restore_from,
    store_of,
    undo_last,
)

RULES = "SELECT rules FROM matches WHERE outcome NOT NULL ORDER BY sequence"


def win(game, name, word):
    game.start(solo(parse_rules(f"words:3@{name}", game.lists)), word)


def rename(game, name, new_name):
    with game.store.exclusive() as connection:
        rename_list(connection, name, new_name)


def records(game):
    """Give the lists, and the list under which each win is recorded."""
    return sorted(game.lists.imported()), [each.partition("@")[2] for each in game.column(RULES)]


@pytest.fixture
def backup(game, tmp_path):
    """It has a win with the list "week", and one with "pets"."""
    for name, word in (("week", "BAD"), ("pets", "CAT")):
        game.add_list(name, word)
        win(game, name, word)
    add(game)
    back_up(game.store, tmp_path / "backup", unwatched)
    return tmp_path / "backup"


def test_adding_a_backup_doubles_nothing(game, backup):
    rename(game, "week", "may")
    add_from(game, backup)
    assert records(game) == (["may", "pets"], ["may", "pets"])


def test_the_backup_is_said_to_differ_in_nothing_and_restores_the_old_name(game, backup):
    rename(game, "week", "may")
    with closing(read_backup(game.path, backup, unwatched).copy) as copy:
        gained, lost = game.store.read(partial(compare, copy))
        assert [rules for (rules,) in copy.execute(RULES)] == ["words:3@week", "words:3@pets"]
    assert (any(gained), any(lost)) == (False, False)


@pytest.mark.parametrize("act", ["erase", "removal", "restore", "addition"])
def test_an_undo_keeps_names_that_were_swapped_since(game, backup, act):
    win(game, "week", "BAD")
    {
        "erase": lambda: erase(game),
        "removal": lambda: remove(game, BO),
        "restore": lambda: restore_from(game, backup),
        "addition": lambda: add_from(game, backup),
    }[act]()
    for names in (("week", "may"), ("pets", "week"), ("may", "pets")):
        rename(game, *names)
    undo_last(game)
    assert records(game) == (["pets", "week"], ["pets", "week", "pets"])


def test_undoing_a_restore_gives_back_the_name_that_it_replaced(game, backup):
    rename(game, "week", "may")
    restore_from(game, backup)
    undo_last(game)
    assert records(game) == (["may", "pets"], ["may", "pets"])


def test_a_stranger_keeps_their_own_name_for_the_same_words(backup, tmp_path):
    with store_of(tmp_path / "other" / "games.sqlite3", Person(26, "Zed")) as other:
        other.add_list("mine", "BAD")
        add_from(other, backup)
        assert records(other) == (["mine", "pets", "week"], ["week", "pets"])


def test_a_list_whose_name_is_taken_gets_a_free_one_and_its_records_follow(game, backup, tmp_path):
    rename(game, "pets", "week-2")
    back_up(game.store, backup, unwatched)
    with store_of(tmp_path / "other" / "games.sqlite3", Person(26, "Zed")) as other:
        other.add_list("week", "OWL")
        for _ in range(2):
            add_from(other, backup)
            assert records(other) == (["week", "week-2", "week-3"], ["week-3", "week-2"])


def test_a_renamed_list_is_not_taken_for_a_removed_copy_of_it(game, tmp_path):
    game.add_list("old", "dog\nfox\n")
    back_up(game.store, tmp_path / "backup", unwatched)
    rename(game, "old", "new")
    game.add_list("copy", "dog\nfox\n")
    with game.store.exclusive() as connection:
        remove_list(connection, "copy")
    with closing(read_backup(game.path, tmp_path / "backup", unwatched).copy) as copy:
        assert game.read(partial(new_names, copy)) == {"old": "new"}
