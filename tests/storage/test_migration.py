"""A family's store and backups from release 1.0.0 become people and their seats."""

import json
import sqlite3
import struct
from contextlib import closing
from itertools import product

import pytest

from bullscows_qt.features.daily.results import daily_results
from bullscows_qt.features.journey.record import JourneyRecord
from bullscows_qt.features.puzzles.record import TrainingRecord
from bullscows_qt.features.records import statistics
from bullscows_qt.features.records.league import Result, rivalries
from bullscows_qt.game import ways
from bullscows_qt.game.people import Role
from bullscows_qt.game.players import Level
from bullscows_qt.game.way import Help
from bullscows_qt.storage.database import connect
from bullscows_qt.storage.game_rows import past_games, read_game
from bullscows_qt.storage.match_format import write_setup
from bullscows_qt.storage.migrating import migrate
from bullscows_qt.storage.paths import safety_folder
from bullscows_qt.storage.settings import load_computer_settings, load_settings
from bullscows_qt.storage.version_3 import Provenance
from tests.support.headless import Headless
from tests.support.household import (
    add_from,
    all_rows,
    become,
    named,
    rename,
    restore_from,
    undo_last,
)
from tests.support.league import league_by_name
from tests.support.matches import arranged
from tests.support.released import FAMILY, FIRST, check_contents, long_store, unpack

REPORTED = json.loads((FAMILY / "contents.json").read_bytes())
BACKUP = FAMILY / "backup.bcbackup"


def install(game, *statements, backup=BACKUP):
    game.close()
    unpack(backup, game.path)
    with closing(sqlite3.connect(game.path, isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)
    game.open()


def plain(value):
    return json.loads(json.dumps(value, default=str))


def roles(game):
    return sorted((each.name, each.role) for each in game.people.everyone.values())


def against(game, rival):
    results = [each.results for each in game.read(rivalries, rival).values()]
    return [sum(each[r] for each in results) for r in (Result.WON, Result.DRAWN, Result.LOST)]


def report(game, person):
    become(game, person)
    record, settings = TrainingRecord(game), game.read(load_settings)
    sets = game.read(statistics.played_sets)
    return {
        "face": person.face,
        "figures": [[*key, game.read(statistics.figures, *key, "unaided")[:-1]] for key in sets],
        "rivals": {level: against(game, level) for level in Level},
        "dailies": list(game.read(daily_results, "numbers").values()),
        "stars": JourneyRecord(game).stars,
        "ratings": [[each.started, each.day, *each.strength] for each in record.ratings],
        "techniques": record.techniques,
        "slips": [[each.guess, each.due] for each in record.slips],
        "settings": [settings.volume, settings.text_size],
        "past": [row["started"] for row in game.read(past_games, None, 99)],
        "open": [each.started for each in game.saved.in_progress() if each.has_work],
    }


def check_family(game):
    gained = {}
    for person in game.people.players:
        found, expected = plain(report(game, person)), dict(REPORTED["players"][person.name])
        lists = [(found.pop(key), expected.pop(key)) for key in ("past", "open")]
        for now, then in lists:
            assert [each for each in now if each in then] == then
        gained[person.name] = [len(now) - len(then) for now, then in lists]
        assert found == expected
    # Each now also has the games that they played in and another had started.
    assert gained == {"Ann": [3, 1], "Bob": [1, 0], "Cy": [2, 1], "Ed": [0, 0]}
    # The release showed one of a name's spellings.
    found, expected = (
        sorted(([name.lower(), *rest] for name, *rest in league), key=str)
        for league in (plain(game.read(league_by_name)), REPORTED["league"])
    )
    assert found == expected


@pytest.mark.parametrize("arrive", [install, lambda game: restore_from(game, BACKUP)])
def test_each_player_has_what_the_release_reported(game, arrive):
    arrive(game)
    check_family(game)


def test_whoever_played_last_is_playing_with_the_same_relay(game):
    install(game)
    relay = game.read(load_computer_settings).relay
    assert (game.people.current.name, relay) == ("Bob", "ws://school:4000/v1")


def test_a_name_goes_to_its_player_or_a_guest_but_a_far_friend_is_neither(game):
    install(game)
    others = [(name, role) for name, role in roles(game) if role is not Role.PLAYER]
    guests = [(name, Role.GUEST) for name in ("Blues", "Di", "Gran", "Reds")]
    assert others == sorted([*guests, ("Cy", Role.FRIEND)])


def test_the_same_store_on_two_computers_has_the_same_people_and_another_has_none(game, tmp_path):
    install(game)
    for backup, shared in ((BACKUP, len(roles(game))), (FIRST / "backup.bcbackup", 0)):
        with closing(Headless(unpack(backup, tmp_path / f"{shared}.sqlite3"))) as other:
            assert len(other.people.everyone.keys() & game.people.everyone.keys()) == shared


def test_people_of_one_name_from_two_old_stores_stay_apart(game):
    install(game, "UPDATE matches SET started = started + 1000")
    before = roles(game)
    add_from(game, BACKUP)
    assert roles(game) == sorted(before * 2)


@pytest.mark.parametrize("name", ["backup", "early"])
def test_an_old_backup_adds_nothing_to_its_own_store(game, name):
    """In the early one, Ann has no name yet, and Bob and Cy are guests."""
    install(game)
    rename(game, named(game, "Ann"), "Anna")
    before = all_rows(game)
    add_from(game, FAMILY / f"{name}.bcbackup")
    assert all_rows(game) == before


@pytest.mark.parametrize("release", [FIRST, FIRST.with_name("1.0.0")], ids=lambda path: path.name)
def test_a_releases_backup_adds_nothing_to_its_own_store(game, release):
    install(game, backup=release / "backup.bcbackup")
    before = all_rows(game)
    add_from(game, release / "backup.bcbackup")
    assert all_rows(game) == before
    check_contents(game, release)


def test_an_old_backup_gives_erased_games_back_to_the_same_player(game):
    erased = "SELECT id FROM matches WHERE profile = 1"
    install(
        game,
        f"DELETE FROM results WHERE match IN ({erased})",
        f"DELETE FROM matches WHERE id IN ({erased})",
    )
    add_from(game, BACKUP)
    check_family(game)


def test_a_player_whom_the_release_removed_comes_back_to_their_seats(game):
    install(game)
    safety_folder(game.path).joinpath("00001-before-removal-2026-01-01.bcbackup").write_bytes(
        (FAMILY / "before-removal.bcbackup").read_bytes()
    )
    undo_last(game)
    di = named(game, "Di")
    found = report(game, di)
    assert (di.role, len(found["past"]), found["stars"]) == (Role.PLAYER, 10, {"three-digits": 3})
    assert len(game.people.players) == 5


def test_a_game_that_cannot_be_read_is_left_as_it_is_and_spares_the_rest(game):
    install(game, "UPDATE matches SET setup = '{' WHERE id = 4")
    assert game.column("SELECT setup FROM matches WHERE id = 4") == ["{"]
    assert game.league()["Bob"].duels == (2, 1, 1)


def test_a_damaged_old_store_is_rescued_whole(game):
    install(game, "DROP INDEX by_rules")
    assert game.store.take_repairs()
    check_family(game)


@pytest.mark.parametrize("release", [FAMILY, FIRST], ids=["1.0.0", "0.1.0"])
def test_an_old_store_that_is_cut_short_keeps_the_games_that_are_left(game, release):
    game.close()
    whole = long_store(release, game.path, 200).read_bytes()
    game.open()
    marks = dict(game.read(lambda db: db.execute("SELECT id, started FROM matches").fetchall()))
    for pages in (1, 2, 3):
        game.close()
        game.path.write_bytes(whole[: -pages * 4096])
        game.open()
        if not game.store.take_repairs():
            game.store.recover()
        game.reload()
        left = {row for row, at in marks.items() if struct.pack(">d", at) in whole[: -pages * 4096]}
        assert set(game.column("SELECT id FROM matches")) >= left != set()
        owners = set(game.column("SELECT profile FROM matches"))
        assert owners <= {each.id for each in game.people.players}


def test_a_win_is_kept_when_an_old_store_without_games_cannot_be_migrated_at_first(game):
    safety_folder(game.path).touch()
    install(game, "DELETE FROM matches")
    game.win()
    safety_folder(game.path).unlink()
    game.flush()
    game.restart()
    (winner,) = game.column("SELECT profile FROM matches WHERE outcome = 'won'")
    assert game.people.find(winner) in game.people.players


def test_progress_only_goes_forward_and_ends_at_one(path):
    seen = []
    connect(unpack(BACKUP, path), progress=seen.append).close()
    assert (seen == sorted(seen), seen[0], seen[-1]) == (True, 0, 1)


def test_version_1s_help_is_rewritten_as_the_release_read_it_in_every_way_and_round(path):
    """Release 1.0.0 gave a hint to the seat that had the move, and a nudge to each person."""
    in_version_1 = [way for way in ways.SET_UP_BY_PLAYERS if way is not ways.RACE]
    cases = list(product(in_version_1, range(4), (False, True), (False, True)))
    expected = []
    with closing(sqlite3.connect(unpack(FIRST / "backup.bcbackup", path))) as old, old:
        for way, number, typed, aided in cases:
            typed = typed and way in (ways.PARTY, ways.COMPUTER_GUESSES)
            match = arranged(way, round=number, typed_secret=typed)
            setup = json.loads(write_setup(match)) | {"hinted_at": [0, 1, 5], "aided": aided}
            setup["players"] = [player[:3] for player in setup["players"]]
            del setup["helps"]
            old.execute(
                """INSERT INTO matches VALUES (NULL, 1, 'numbers', 'numbers', ?, ?, '', '', '{}', 1,
                0.5, 1, NULL, 'assisted', 3, 0, 0, NULL, NULL, 0, 0)""",
                (way.name, json.dumps(setup)),
            )
            seats, players = match.seats, enumerate(match.players)
            hints = {(seats[move % len(seats)].player, move, Help.HINT) for move in (0, 1, 5)}
            expected.append(
                hints | {(i, 0, Help.NUDGE) for i, p in players if aided and not p.level}
            )
    with closing(connect(path)) as connection:
        rows = connection.execute(
            "SELECT * FROM matches WHERE started = 0.5 ORDER BY id"
        ).fetchall()
        assert [read_game(row, None).match.helps for row in rows] == expected
        assert not connection.execute("SELECT 1 FROM matches WHERE setup LIKE '%aided%'").fetchall()


@pytest.mark.parametrize(("stored", "checked"), [("off", False), ("strict", True)])
def test_only_whoever_turned_the_old_warning_off_has_no_row_checks(game, stored, checked):
    install(
        game,
        f"""INSERT OR REPLACE INTO settings SELECT 'checking', '"{stored}"', id FROM profiles""",
    )
    assert game.read(load_settings).check_rows is checked


@pytest.mark.parametrize("outcome", ["outcome", "NULL"], ids=["finished", "open"])
def test_an_old_stores_people_get_the_same_ids_for_ever_once_a_game_is_begun(game, outcome):
    """Otherwise two copies that are migrated at different times would double everyone."""
    install(game, f"UPDATE matches SET outcome = {outcome} WHERE id = 1")
    assert named(game, "Ann").id == 2655446640073747938


def test_the_first_releases_backup_is_known_by_any_of_its_games(game):
    install(game, "DELETE FROM matches WHERE id = 1", backup=FIRST / "backup.bcbackup")
    players = game.people.players
    add_from(game, FIRST / "backup.bcbackup")
    assert game.people.players == players


def test_two_names_in_an_old_backup_never_become_one_person(path):
    """The player with no name may since have taken the name of a guest whom they had played."""
    with closing(sqlite3.connect(unpack(FAMILY / "early.bcbackup", path))) as old:
        old.isolation_level = None
        migrate(old, provenance=Provenance({"profile 1": 7, "guest bo": 7}))
        ids = dict(old.execute("SELECT name, id FROM people"))
    assert ids[""] == 7 != ids["Bo"]
