"""Several players in one store."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest
from bullscows_qt.game.profiles import Profile
from bullscows_qt.storage.profiles import SavedProfiles, add_profile, change_profile, load_profiles

from bullscows_qt.features.daily.codes import daily
from bullscows_qt.features.daily.results import daily_results, first_attempt
from bullscows_qt.features.journey.record import JourneyRecord
from bullscows_qt.features.puzzles.record import Rated, TrainingRecord
from bullscows_qt.features.puzzles.slips import Slip
from bullscows_qt.features.puzzles.strength import Strength
from bullscows_qt.features.records import statistics
from bullscows_qt.features.records.export import export_games
from bullscows_qt.game import ways
from bullscows_qt.game.people import Avatar
from bullscows_qt.game.players import Level, Player, named_players
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Kind, Reason, Refusal, parse_rules, parse_turn
from bullscows_qt.storage.backup import back_up, read_backup
from bullscows_qt.storage.game_rows import past_games
from bullscows_qt.storage.replacing import erase_games, remove_profile, restore, undo
from bullscows_qt.storage.schema import LEARNING_TABLES, PROFILE_TABLES
from bullscows_qt.storage.settings import Language, SavedComputerSettings, SavedSettings, Settings
from tests.make_store_fixture import STORES, contents
from tests.support.matches import MISSES, OTHER, SECRET, alone, ready

ANN, BO = Profile(1, "Ann"), Profile(2, "Bo", Avatar.FROG)
LEARNT = {
    "journey": "'first', 3",
    "ratings": "1.0, '2026-01-01', 1200, 100",
    "techniques": "1.0, 'sums', 1",
    "slips": "'numbers', 0, NULL",
}


def add(game, name="Bo", by=ANN):
    with game.store.exclusive() as connection:
        return add_profile(connection, name, Avatar.FROG, by)


def rename(game, profile, name):
    with game.store.exclusive() as connection:
        change_profile(connection, profile._replace(name=name))


def become(game, profile):
    game.store.profile = profile.id
    game.flow.load(Kind.NUMBERS)


def duel(game, *names):
    """The first side wins."""
    game.start(ready(ways.DUEL_WITH_FRIEND, players=named_players(names)), SECRET, MISSES[0])


def owners(game):
    return {t: game.column(f"SELECT DISTINCT profile FROM {t} ORDER BY 1") for t in PROFILE_TABLES}


@pytest.fixture
def family(game):
    """Ann and Bo each have a row in every table, and have each won a duel in their own profile."""
    add(game)
    for profile, other in ((ANN, BO), (BO, ANN)):
        become(game, profile)
        game.win(profile.id)
        duel(game, profile.name, other.name)
        game.saved.mark_known(alone())
        SavedSettings(game.store).set(volume=profile.id)
        with game.store.exclusive() as connection:
            for table in LEARNING_TABLES:
                connection.execute(f"INSERT INTO {table} VALUES (profile(), {LEARNT[table]})")
    return game


@pytest.mark.parametrize("source", ["games.sqlite3", "backup.bcbackup"])
@pytest.mark.parametrize("release", sorted(STORES.iterdir()), ids=lambda path: path.name)
def test_what_a_release_stored_is_all_the_first_players(game, release, source):
    if source == "games.sqlite3":
        game.close()
        shutil.copyfile(release / source, game.path)
        game.open()
    else:
        restore(game.store, read_backup(game.path, release / source, unwatched), unwatched)
        game.store.accept_changes()
    stored = json.loads((release / "contents.json").read_bytes())
    before = game.read(contents)
    assert game.read(load_profiles) == [Profile(1)]
    stored["settings"].pop("has_won", None)
    assert stored["settings"].items() <= before["settings"].items()
    assert (before["dailies"], len(before["games"])) == (stored["dailies"], len(stored["games"]))
    add(game, by=Profile(1))
    become(game, BO)
    assert (game.saved.in_progress(), game.read(statistics.played_sets)) == ([], [])
    assert game.read(past_games, None, 99) == []
    become(game, ANN)
    assert game.read(contents) == before


def test_dailies_and_met_ids_are_each_players_own(game):
    add(game)
    today = daily(parse_rules("numbers"), date(2026, 3, 4))
    game.flow.start_shared(today)
    game.play(today.rules.write(today.board.secret))
    become(game, BO)
    assert game.read(daily_results, "numbers") == {}
    assert game.read(first_attempt, "numbers", date(2026, 3, 4)) == []
    assert not game.saved.is_known(today)
    become(game, ANN)
    assert game.saved.is_known(today)
    assert list(game.read(daily_results, "numbers")) == [date(2026, 3, 4)]


def test_what_is_learnt_is_each_players_own(game):
    def learnt():
        game.settle()
        learning = TrainingRecord(game)
        return learning.slips, JourneyRecord(game).stars, learning.ratings, learning.techniques

    add(game)
    rules, day = parse_rules("numbers"), date(2026, 3, 4)
    learning = TrainingRecord(game)
    learning.keep_slip(slip := Slip(rules, (parse_turn(rules, "1234=1,2"),), (5, 6, 7, 8), day))
    JourneyRecord(game).award("first", 2)
    learning.rate(rated := Rated(1.0, day, Strength()))
    learning.count_techniques(1.0, {"sums": True})
    assert learnt() == ([slip], {"first": 2}, [rated], {"sums": (1, 1)})
    become(game, BO)
    assert learnt() == ([], {}, [], {})


def test_a_new_player_has_only_the_language_of_the_first(game):
    SavedSettings(game.store).set(language=Language.SPANISH, text_size=150)
    add(game)
    become(game, BO)
    assert SavedSettings(game.store).now == Settings(language=Language.SPANISH)


def test_a_change_that_the_disk_refused_keeps_its_player(game, tmp_path):
    add(game)
    game.let_writes_fail()
    for profile in (ANN, BO):
        become(game, profile)
        SavedSettings(game.store).set(volume=profile.id)
        game.win(profile.id)
        assert not game.saved.is_known(alone())
        game.saved.mark_known(alone())
    back_up(game.store, tmp_path / "all", unwatched)
    with closing(read_backup(game.path, tmp_path / "all", unwatched).copy) as copy:
        rows = copy.execute("SELECT profile, value FROM settings ORDER BY profile")
        assert list(map(tuple, rows)) == [(1, "1"), (2, "2")]
        won = copy.execute("SELECT profile FROM matches WHERE outcome = 'won' ORDER BY id")
        assert [row[0] for row in won] == [1, 2, 2]


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" aNN ", Reason.SAME_NAME), ("\t\u200d", Reason.NO_NAME), ("x" * 21, Reason.LONG_NAME)],
)
def test_a_name_that_will_not_do_changes_nothing(game, name, reason):
    with pytest.raises(Refusal) as refused:
        add(game, name)
    assert (refused.value.reason, game.read(load_profiles)) == (reason, [Profile(1)])


def test_a_new_name_keeps_the_league_line_even_for_a_game_in_progress(family):
    family.start(ready(ways.DUEL_WITH_FRIEND, players=named_players(["ann", "Bo"])), SECRET)
    rename(family, ANN, "Anna")
    become(family, BO)
    family.play(OTHER)
    lines = {name: line.duels for name, line in family.league().items()}
    assert lines == {"Anna": (1, 1, 1), "Bo": (1, 1, 1)}


def test_a_new_name_leaves_alone_a_game_against_a_guest_of_that_name(family):
    duel(family, "Bo", "Cy")
    rename(family, BO, "Cy")
    assert family.league()["Cy"].duels == (1, 0, 2)
    (last,) = family.read(past_games, None, 1)
    assert [player[0] for player in json.loads(last["setup"])["players"]] == ["Bo", "Cy"]


def test_a_first_name_takes_over_the_line_of_you_and_no_solo_game(game):
    game.start(ready(ways.DUEL_WITH_COMPUTER, players=(Player(), Player(level=Level.FAIR))), SECRET)
    game.play(MISSES[0])
    game.start(alone(), MISSES[0])
    add(game)
    become(game, ANN)
    assert (set(game.league()), game.match.players) == ({"Ann", Level.FAIR}, (Player(),))


def test_erasing_takes_one_players_games_and_leaves_their_journey_and_settings(family):
    erase_games(family.store, unwatched)
    kept = {table: [1] for table in PROFILE_TABLES} | {"journey": [1, 2], "settings": [0, 1, 2]}
    assert owners(family) == kept
    assert family.league()["Bo"].duels == (0, 0, 1)


def test_removing_a_player_leaves_nothing_of_theirs_until_it_is_undone(family):
    before = owners(family), family.league()
    act = remove_profile(family.store, ANN.id, unwatched)
    assert owners(family) == {table: [2] for table in PROFILE_TABLES} | {"settings": [0, 2]}
    profiles = SavedProfiles(family.store, SavedComputerSettings(family.store))
    assert (profiles.players, profiles.current) == ([BO], BO)
    undo(family.store, act, unwatched)
    assert (owners(family), family.league()) == (before[0] | {"settings": [0, 1, 2]}, before[1])
    assert family.read(load_profiles) == [ANN, BO]


def test_the_export_has_the_current_players_games(family, tmp_path):
    assert export_games(family.store, tmp_path / "games.csv", unwatched).games == 3
    with (tmp_path / "games.csv").open(encoding="utf-8") as file:
        assert [line["mode"] for line in csv.DictReader(file)] == ["solo"] * 2 + ["versus"] * 2


@pytest.mark.parametrize(("lost", "names"), [("word_lists", ["Ann", "Bo"]), ("profiles", ["", ""])])
def test_damage_leaves_each_player_their_games(family, lost, names):
    family.close()
    with closing(sqlite3.connect(family.path)) as connection:
        connection.execute(f"DROP TABLE {lost}")
    family.open()
    assert family.store.take_repairs()
    assert [each.name for each in family.read(load_profiles)] == names
    assert owners(family) == {table: [1, 2] for table in PROFILE_TABLES}


def test_statistics_search_an_index_by_the_profile(family):
    def plans(connection):
        asked = []
        connection.set_trace_callback(asked.append)
        statistics.figures(connection, ways.SOLO, "numbers", None)
        past_games(connection, None, 10)
        daily_results(connection, "numbers")
        connection.set_trace_callback(None)
        return [connection.execute(f"EXPLAIN QUERY PLAN {each}").fetchone()[3] for each in asked]

    assert {"(profile=?" in plan for plan in family.read(plans)} == {True}
