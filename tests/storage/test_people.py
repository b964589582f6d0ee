"""Several players in one store."""

import csv
import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from bullscows_qt.features.daily.codes import daily
from bullscows_qt.features.daily.results import daily_results
from bullscows_qt.features.friends.by_message import match_of
from bullscows_qt.features.friends.links import Attempt, Link
from bullscows_qt.features.journey.record import JourneyRecord
from bullscows_qt.features.puzzles.record import Rated, TrainingRecord
from bullscows_qt.features.puzzles.slips import Slip
from bullscows_qt.features.puzzles.strength import Strength
from bullscows_qt.features.records import statistics
from bullscows_qt.features.records.export import export_games
from bullscows_qt.game import ways
from bullscows_qt.game.dealing import Pack
from bullscows_qt.game.people import Avatar, Person, Role, new_id, required_name
from bullscows_qt.game.players import Level, Player, named_players
from bullscows_qt.game.starting import solo
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Reason, parse_rules, parse_turn
from bullscows_qt.storage.backup import back_up, read_backup
from bullscows_qt.storage.game_rows import past_games
from bullscows_qt.storage.replacing import join_people, last_act
from bullscows_qt.storage.schema import OWN_TABLES
from bullscows_qt.storage.settings import SavedSettings, Settings
from bullscows_qt.text.languages import Language
from tests.make_store_fixture import STORES, contents
from tests.support.household import (
    ANN,
    BO,
    add,
    all_rows,
    become,
    duel,
    erase,
    join,
    named,
    remove,
    rename,
    restore_from,
    store_of,
    undo_last,
)
from tests.support.matches import MISSES, OTHER, SECRET, alone, arranged, code, ready, refusal
from tests.support.released import check_settings

TABLES = ("matches", *OWN_TABLES)
LEARNT = {
    "journey": "'first', 3",
    "ratings": "1.0, '2026-01-01', 1200, 100",
    "techniques": "1.0, 'sums', 1",
    "slips": "'numbers', 0, NULL",
    "rooms": "profile(), 0, '[]', '{}'",
    "room_rounds": "profile(), 0, 0, 1, 0, 0, '{}', '{}'",
}


@pytest.fixture
def game(path):
    with store_of(path) as headless:
        yield headless


def owners(game):
    query = "SELECT DISTINCT profile FROM {} WHERE profile ORDER BY 1".format
    return {table: game.column(query(table)) for table in TABLES}


def past(game, person):
    """Give the names in each of their finished games, oldest first."""
    become(game, person)
    games, _ = game.saved.load(game.read(past_games, None, 99)[::-1])
    return [" ".join(player.name for player in each.match.players) for each in games]


def duels(game):
    return {name: line.duels for name, line in game.league().items()}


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
            for table in LEARNT:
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
        restore_from(game, release / source)
    stored = json.loads((release / "contents.json").read_bytes())
    before = game.read(contents)
    (first,) = game.people.players
    check_settings(stored["settings"], before["settings"])
    assert (before["dailies"], len(before["games"])) == (stored["dailies"], len(stored["games"]))
    add(game)
    become(game, BO)
    assert (game.saved.in_progress(), game.read(statistics.played_sets)) == ([], {})
    assert game.read(past_games, None, 99) == []
    become(game, first)
    assert game.read(contents)["figures"] == before["figures"] != []


def test_dailies_and_met_ids_are_each_players_own(game):
    add(game)
    today = daily(parse_rules("numbers"), date(2026, 3, 4))
    game.flow.start_shared(today)
    game.play(today.rules.write(today.board.secret))
    become(game, BO)
    assert game.read(daily_results, "numbers") == {}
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
        rows = copy.execute("SELECT profile, value FROM settings WHERE profile ORDER BY profile")
        assert list(map(tuple, rows)) == [(1, "1"), (2, "2")]
        won = copy.execute("SELECT profile FROM matches WHERE outcome = 'won' ORDER BY id")
        assert [row[0] for row in won] == [1, 2, 2]


@pytest.mark.parametrize(
    ("name", "reason"), [("\t\u200d", Reason.NO_NAME), ("x" * 21, Reason.LONG_NAME)]
)
def test_a_name_that_will_not_do_is_refused(name, reason):
    with refusal(reason):
        required_name(name)


@pytest.mark.parametrize("way", [ways.DUEL_WITH_FRIEND, ways.PARTY])
def test_a_shared_game_is_in_the_past_games_of_each_who_played(game, way):
    add(game)
    cy = add(game, "Cy")
    game.start(ready(way, players=named_players(["Ann", "Bo"])), MISSES[0])
    become(game, BO)
    game.play(OTHER if way is ways.DUEL_WITH_FRIEND else SECRET)
    assert [past(game, each) for each in (ANN, BO, cy)] == [["Ann Bo"], ["Ann Bo"], []]
    assert game.outcomes() == ["won"]


def test_a_new_name_keeps_the_results_even_of_a_game_in_progress(family):
    family.start(ready(ways.DUEL_WITH_FRIEND, players=named_players(["ann", "Bo"])), SECRET)
    rename(family, ANN, "Anna")
    become(family, BO)
    family.play(OTHER)
    assert duels(family) == {"Anna": (1, 1, 1), "Bo": (1, 1, 1)}


def test_taking_a_guests_name_and_giving_it_back_merges_nothing(family):
    duel(family, "Cy", "Ann")
    before = duels(family)
    rename(family, BO, "Cy")
    rename(family, BO, "Bo")
    assert duels(family) == before == {"Ann": (1, 0, 2), "Bo": (1, 0, 1), "Cy": (1, 0, 0)}


def test_a_friend_far_away_is_not_the_player_of_that_name(family):
    before = past(family, BO)
    become(family, ANN)
    attempt = Attempt("Bo", (code(MISSES[0]), code(SECRET)))
    family.start(match_of(Link(alone(), attempt), "Ann"), SECRET)
    (friend,) = family.people.in_role(Role.FRIEND)
    assert (friend.name, past(family, ANN)[-1], past(family, BO)) == ("Bo", "Bo Ann", before)


def test_a_guest_who_becomes_a_player_keeps_their_games(game):
    duel(game, "Ann", "Gran")
    assert past(game, game.people.make_player(named(game, "Gran"))) == ["Ann Gran"]


def test_a_first_name_takes_over_the_line_of_you_and_no_solo_game(game):
    rename(game, ANN, "")
    game.start(ready(ways.DUEL_WITH_COMPUTER, players=(Player(), Player(level=Level.FAIR))), SECRET)
    game.play(MISSES[0])
    game.start(alone(), MISSES[0])
    rename(game, ANN, "Ann")
    become(game, ANN)
    assert (set(game.league()), game.match.players) == ({"Ann", Level.FAIR}, (Player(),))


def test_erasing_takes_one_players_games_and_leaves_their_journey_and_settings(family):
    erase(family)
    kept = {table: [1] for table in TABLES} | {"journey": [1, 2], "settings": [1, 2]}
    assert owners(family) == kept
    assert (past(family, BO), past(family, ANN)) == ([], ["", "Ann Bo", "Bo Ann"])
    erase(family)
    assert family.column("SELECT id FROM matches UNION SELECT match FROM seats") == []


def test_removing_a_player_takes_nothing_from_anyone_else(family):
    become(family, ANN)
    duel(family, "Gran", "Ann")
    before = owners(family), duels(family), past(family, BO)
    become(family, ANN)
    remove(family, ANN)
    assert (family.people.players, family.people.current) == ([BO], BO)
    assert owners(family) == {table: [2] for table in TABLES}
    assert (duels(family), past(family, BO)) == before[1:]
    undo_last(family)
    assert (owners(family), duels(family), family.people.players) == (*before[:2], [ANN, BO])


def test_not_even_the_name_stays_of_someone_who_shared_no_game(game):
    add(game)
    remove(game, BO)
    assert not [line for line in all_rows(game) if "'Bo'" in line]
    undo_last(game)
    assert game.people.players == [ANN, BO]


def test_two_who_were_set_up_to_play_and_then_joined_do_not_get_two_seats(ann):
    people, chooser = ann.data.people, ann.play.chooser
    setup = people.seated(ready(ways.DUEL_WITH_FRIEND).setup)
    chooser.remember(setup)
    join_people(ann.store, *(player.person for player in setup.players), unwatched)
    ann.play.reload()
    chooser.play_as(ways.DUEL_WITH_FRIEND)
    assert len({people.find(player.person) for player in ann.match.players}) == 2


def test_two_who_played_each_other_cannot_be_joined(family):
    with refusal(Reason.PLAYED_TOGETHER):
        join(family, BO, ANN)
    assert (family.people.players, last_act(family.store)) == ([ANN, BO], None)


def test_the_export_has_the_current_players_games(family, tmp_path):
    assert export_games(family.store, tmp_path / "games.csv", unwatched).games == 4
    with (tmp_path / "games.csv").open(encoding="utf-8") as file:
        assert [line["mode"] for line in csv.DictReader(file)] == ["versus"] * 2 + ["solo"] * 2 + [
            "versus"
        ] * 2


@pytest.mark.parametrize(("lost", "names"), [("word_lists", ["Ann", "Bo"]), ("people", ["", ""])])
def test_damage_leaves_each_player_their_games(family, lost, names):
    family.close()
    with closing(sqlite3.connect(family.path)) as connection:
        connection.execute(f"DROP TABLE {lost}")
    family.open()
    assert family.store.take_repairs()
    assert [each.name for each in family.people.players] == names
    assert owners(family) == {table: [1, 2] for table in TABLES}


def test_statistics_search_an_index_by_the_profile(family):
    def plans(connection):
        asked = []
        connection.set_trace_callback(asked.append)
        statistics.figures(connection, ways.SOLO, "numbers", None)
        daily_results(connection, "numbers")
        connection.set_trace_callback(None)
        return [str(list(map(tuple, connection.execute(f"EXPLAIN QUERY PLAN {q}")))) for q in asked]

    assert {"(profile=?" in plan for plan in family.read(plans)} == {True}


def test_a_teams_members_have_its_game_among_their_own(game):
    add(game)
    teams = named_players(["Reds", "Blues"], [["Ann"], ["Bo"]])
    game.start(ready(ways.DUEL_WITH_FRIEND, players=teams), SECRET, MISSES[0])
    become(game, BO)
    assert [row["mode"] for row in game.read(past_games, None, 9)] == ["versus"]


def test_a_shared_game_waits_for_the_other_player_only_once_it_has_begun(game):
    add(game)
    game.start(arranged(ways.RACE, players=named_players(["Ann", "Bo"])))
    for moves, waiting in (([], []), (["1234"], [ways.RACE])):
        game.play(*moves)
        game.flush()
        game.people.choose(BO.id)
        assert [each.match.way for each in game.saved.in_progress()] == waiting
        game.people.choose(ANN.id)


def test_a_word_that_is_not_saved_yet_is_met_only_by_its_player(game):
    add(game)
    game.add_list("week", "bad\nrad\ncat\n")
    rules = parse_rules("words:3@week", game.lists)
    game.let_writes_fail()
    game.start(solo(rules, rules.read("CAT")), "CAT")
    met = [[each.word for each in game.saved.this_pass(Pack(rules), p.id)] for p in (ANN, BO)]
    assert met == [["CAT"], []]


def test_with_every_face_taken_a_friend_does_not_wear_the_current_players(game):
    for face in Avatar:
        if face is not ANN.face:
            game.people.make_player(Person(new_id(), face.value, face))
    friend = game.people.save(Person(new_id(), "Far", role=Role.FRIEND))
    game.people.give_friend_a_face(friend.id, ANN.face)
    assert named(game, "Far").face not in (ANN.face, None)
