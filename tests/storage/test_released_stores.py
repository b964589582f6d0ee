"""What each release stored must open whole."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bullscows_qt import __version__
from bullscows_qt.game import ways
from bullscows_qt.game.match import HelpTaken, Outcome
from bullscows_qt.game.moves import GiveUp
from bullscows_qt.game.players import Level, named_players
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.standing import Category
from bullscows_qt.game.way import Help
from bullscows_qt.progress import unwatched
from bullscows_qt.storage.backup import read_backup
from bullscows_qt.storage.database import connect
from bullscows_qt.storage.migrating import version
from bullscows_qt.storage.paths import safety_folder
from bullscows_qt.storage.replacing import restore
from bullscows_qt.storage.schema import MIGRATIONS
from bullscows_qt.storage.settings import Appearance
from bullscows_qt.storage.store_file import Trouble
from bullscows_qt.text.languages import Language
from tests.make_store_fixture import STORES, contents, write_fixture
from tests.support.headless import write_lock
from tests.support.matches import SECRET, ready
from tests.support.released import FIRST, check_contents

releases = pytest.mark.parametrize("release", sorted(STORES.iterdir()), ids=lambda path: path.name)


def install(game, release, *statements):
    game.close()
    shutil.copyfile(release / "games.sqlite3", game.path)
    with closing(sqlite3.connect(game.path, isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return version(connection), list(connection.iterdump())


def test_this_release_has_its_fixture():
    assert (STORES / __version__ / "games.sqlite3").is_file()


@releases
def test_the_store_opens_whole(game, release):
    install(game, release)
    game.open()
    assert (game.store.trouble, game.store.take_repairs(), game.saved.unreadable) == (None, [], [])
    check_contents(game, release)


@releases
def test_the_backup_restores(game, release):
    restore(game.store, read_backup(game.path, release / "backup.bcbackup", unwatched), unwatched)
    game.reload()
    check_contents(game, release)


def test_a_fixture_made_now_has_every_way_of_playing_and_opens_whole(game, tmp_path):
    write_fixture(tmp_path)
    install(game, tmp_path)
    game.open()
    check_contents(game, tmp_path)
    games = game.read(contents)["games"]
    assert {each["rules"][-1] for each in games} == set(ways.BY_NAME)
    assert {each["rules"][-1] for each in games if each["helps"]} == {
        "solo",
        "versus",
        "race",
        "score to beat",
    }


def test_a_store_is_copied_aside_before_it_is_migrated_and_only_then(game):
    assert not safety_folder(game.path).exists()
    install(game, FIRST)
    before = dump(game.path)
    safety_folder(game.path).mkdir()
    game.open()
    game.restart()
    (copy,) = safety_folder(game.path).iterdir()
    assert copy.match("20??-??-??-??????-version-1.sqlite3")
    assert dump(copy) == before
    assert game.read(version) == len(MIGRATIONS)


def test_a_store_that_cannot_be_copied_aside_is_not_migrated_until_it_can(game):
    install(game, FIRST)
    before = dump(game.path)
    safety_folder(game.path).touch()
    game.open()
    assert (game.store.trouble, dump(game.path)) == (Trouble.NOT_SAVING, before)
    check_contents(game, FIRST)
    game.win()
    safety_folder(game.path).unlink()
    game.flush()
    game.restart()
    assert game.figures().won == 3


def test_a_migration_that_fails_leaves_the_store_as_it_was(game):
    install(game, FIRST, "CREATE INDEX by_writer ON matches (id)")
    before = dump(game.path)
    with pytest.raises(sqlite3.OperationalError):
        connect(game.path)
    assert (dump(game.path), list(safety_folder(game.path).iterdir())) == (before, [])


def test_waiting_to_migrate_a_locked_store_does_not_fill_the_disk_with_copies(game):
    install(game, FIRST, "PRAGMA journal_mode = WAL")
    with write_lock(game.path):
        game.open()
        game.win()
        assert game.store.trouble is Trouble.LOCKED
        assert not list(safety_folder(game.path).glob("*"))
    game.flush()
    assert (game.store.trouble, len(list(safety_folder(game.path).iterdir()))) == (None, 1)


def test_a_game_from_the_first_release_is_played_on_in_its_own_row(game):
    install(game, FIRST)
    game.open()
    game.flow.resume(next(g.key for g in game.flow.put_aside if g.loaded_from[0] == 2))
    game.play(GiveUp())
    assert (game.outcomes()[1], game.column("SELECT max(id) FROM matches")) == ("gave up", [21])
    assert (game.figures().played, game.figures().streak) == (3, 0)


def test_a_player_from_the_first_release_keeps_one_line_in_the_league(game):
    install(game, FIRST)
    game.open()
    game.start(ready(ways.DUEL_WITH_FRIEND, players=named_players(["Zoë", "B"])), SECRET, "1234")
    assert game.league()["Zoë"].duels == (1, 0, 1)


def test_help_from_the_first_release_goes_to_the_people_who_had_it(game):
    change = "json_set(setup, '$.hinted_at', json('[0, 3]'), '$.aided', mode = 'duel')"
    install(game, FIRST, f"UPDATE matches SET setup = {change} WHERE id IN (7, 11)")
    game.open()
    games = game.read(contents)["games"]
    hint, nudge = Help.HINT, Help.NUDGE
    assert [HelpTaken(*each) for each in games[6]["helps"]] == [
        (0, 0, hint),
        (0, 0, nudge),
        (1, 3, hint),
    ]
    assert [HelpTaken(*each) for each in games[10]["helps"]] == [(1, 0, hint), (2, 3, hint)]


def test_damage_to_a_store_of_the_first_release_spares_its_figures(game):
    install(game, FIRST, "DROP INDEX finished")
    game.open()
    assert [repair.damaged.name for repair in game.store.take_repairs()] == [
        "games.damaged-1.sqlite3"
    ]
    check_contents(game, FIRST)


@pytest.mark.parametrize(
    ("values", "released"),
    [
        (Outcome, "won, lost, gave up, abandoned"),
        (Difficulty, "easy, medium, hard"),
        (Category, "unaided, assisted, practice, replayed"),
        (Help, "hint, nudge, fill notes, list codes"),
        (Level, "beginner, careful, fair, perfect"),
        (Appearance, "system, light, dark"),
        (Language, "system, en, es"),
    ],
)
def test_stored_values_keep_their_spelling(values, released):
    assert set(values) >= set(released.split(", "))
