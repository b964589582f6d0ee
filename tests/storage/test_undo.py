"""An undo reverses one act and keeps all that was made since. The relay is never touched."""

import random
import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import date
from functools import partial

import pytest

from bullscows_qt.features.people.played import games_played
from bullscows_qt.features.records.comparing import compare
from bullscows_qt.game.draft import Draft
from bullscows_qt.game.moves import GiveUp, TakeHelp
from bullscows_qt.game.people import MOST_PLAYERS, Avatar, Person
from bullscows_qt.game.standing import category
from bullscows_qt.game.starting import solo
from bullscows_qt.game.way import Help
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Reason, parse_rules
from bullscows_qt.storage import replacing
from bullscows_qt.storage.backup import back_up, read_backup
from bullscows_qt.storage.game_rows import past_games
from bullscows_qt.storage.paths import safety_folder
from bullscows_qt.storage.replacing import last_act, undo
from bullscows_qt.storage.settings import ComputerSettings, SavedSettings, load_settings
from bullscows_qt.storage.word_lists import remove_list
from tests.make_store_fixture import STORES, contents
from tests.support.headless import Headless
from tests.support.household import (
    ANN,
    BO,
    add,
    add_from,
    all_rows,
    become,
    duel,
    erase,
    named,
    remove,
    rename,
    restore_from,
    store_of,
    undo_last,
)
from tests.support.matches import SECRET, alone, refusal

ZED = Person(26, "Zed", Avatar.BEAR)


@pytest.fixture
def game(path):
    with store_of(path) as headless:
        yield headless


def run(game, *statements):
    with game.store.exclusive() as connection:
        for statement in statements:
            connection.execute(statement)


def games_by_name(game):
    query = "SELECT count(*) FROM matches WHERE outcome NOT NULL AND profile = {}"
    return {each.name: game.column(query.format(each.id))[0] for each in game.people.players}


def endings(game):
    return [row["outcome"] for row in game.read(past_games, None, 99)][::-1]


def counted_as(game):
    """The row's column and the game that is read from it must agree."""
    rows = game.read(past_games, None, 99)[::-1]
    records = [row["record"] for row in rows]
    assert records == [category(each.match) for each in game.saved.load(rows).games]
    return records


@pytest.fixture
def pair(game):
    """Ann is playing and has one win. Bo has a win, and a duel won against Ann."""
    add(game)
    become(game, BO)
    game.win()
    duel(game, "Bo", "Ann")
    become(game, ANN)
    game.win()
    return game


@pytest.fixture
def backup(game, tmp_path):
    def make():
        back_up(game.store, tmp_path / "backup", unwatched)
        return tmp_path / "backup"

    return make


@pytest.fixture
def strangers(tmp_path):
    """This backup is from a computer where Zed and another Ann play."""
    with store_of(tmp_path / "other" / "games.sqlite3", ZED) as other:
        other.add_list("theirs", "rad\n")
        for person in (ZED, add(other, "Ann")):
            become(other, person)
            other.win(4)
        back_up(other.store, tmp_path / "strangers", unwatched)
    return tmp_path / "strangers"


@pytest.fixture(params=["erase", "removal", "restore", "addition"])
def act(request, pair, backup, strangers):
    """An act has been done, and the store's contents from before it are given."""
    path = backup()
    pair.win()
    before = pair.read(contents)
    {
        "erase": lambda: erase(pair),
        "removal": lambda: remove(pair, BO),
        "restore": lambda: restore_from(pair, path),
        "addition": lambda: add_from(pair, strangers),
    }[request.param]()
    return before


def test_an_undo_at_once_gives_back_the_same_contents(pair, act):
    undo_last(pair)
    assert (pair.read(contents), games_by_name(pair)) == (act, {"Ann": 2, "Bo": 2})


def test_all_that_was_made_since_is_kept(pair, act):
    pair.start(alone(), GiveUp())
    pair.win(3)
    pair.start(alone(), "1234")
    pair.add_list("mine", "bad\n")
    pair.saved.mark_known(alone())
    SavedSettings(pair.store).set(volume=7)
    add(pair, "Cy")
    learnt = {
        "journey": "'first', 2",
        "ratings": "1.0, '2026-01-01', 1200, 100",
        "techniques": "1.0, 'sums', 1",
        "slips": "'numbers', 0, NULL",
    }
    run(pair, *(f"INSERT INTO {table} VALUES (1, {row})" for table, row in learnt.items()))
    undo_last(pair)
    assert games_by_name(pair) == {"Ann": 6, "Bo": 2, "Cy": 0}
    assert endings(pair) == ["won"] * 3 + ["gave up"] + ["won"] * 3
    assert (pair.match, pair.lists.imported()) == (alone("1234"), {"mine": 1})
    assert (pair.read(load_settings).volume, pair.saved.is_known(alone())) == (7, True)
    assert [pair.column(f"SELECT profile FROM {table}") for table in learnt] == [[1]] * 4
    assert pair.league()["Bo"].duels == (1, 0, 0)


def test_a_second_undo_of_the_same_act_is_refused(pair, act):
    done = last_act(pair.store)
    undo_last(pair)
    with refusal(Reason.NOT_THE_LAST_ACT):
        undo(pair.store, done, unwatched)
    assert (last_act(pair.store), pair.read(contents)) == (None, act)


def test_each_undo_goes_one_act_further_back(pair, strangers):
    remove(pair, BO)
    pair.win()
    erase(pair)
    pair.win()
    restore_from(pair, strangers)
    seen = []
    while last_act(pair.store):
        undo_last(pair)
        seen.append(games_by_name(pair))
    assert seen == [{"Ann": 1}, {"Ann": 3}, {"Ann": 3, "Bo": 2}]


@contextmanager
def killed_half_way(monkeypatch):
    """The safety copy is made and stays, as after a kill, but the change is not committed."""

    def die(*arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(replacing, "_note_acts", die)
        patch.setattr("pathlib.Path.unlink", lambda *arguments, **options: None)
        yield


def test_an_undo_or_a_restore_that_was_killed_leaves_the_act_to_undo(
    pair, act, strangers, monkeypatch
):
    with killed_half_way(monkeypatch):
        undo_last(pair)
    with killed_half_way(monkeypatch):
        restore_from(pair, strangers)
    pair.restart()
    undo_last(pair)
    assert pair.read(contents) == act


@pytest.mark.parametrize("act", ["erase", "removal", "restore"], indirect=True)
def test_a_safety_copy_from_release_1_is_undone_without_loss(pair, act):
    run(pair, "DELETE FROM settings WHERE name = 'undoable'")
    for path in safety_folder(pair.path).glob("*-after-*"):
        path.unlink()
    pair.start(alone(), GiveUp())
    undo_last(pair)
    assert (games_by_name(pair), last_act(pair.store)) == ({"Ann": 3, "Bo": 2}, None)
    assert endings(pair) == ["won", "won", "won", "gave up"]


@pytest.mark.parametrize("release", [STORES / "0.1.0", STORES / "1.0.0"], ids=["0.1.0", "1.0.0"])
def test_an_erase_from_before_people_had_ids_is_undone(tmp_path, release, request):
    game = Headless(tmp_path / "games.sqlite3")
    request.addfinalizer(game.close)
    run(game, "INSERT INTO sqlite_sequence VALUES ('matches', 99)")  # An erase leaves the count.
    safety_folder(game.path).mkdir()
    copy = safety_folder(game.path) / "00001-before-erase-2026-01-01.bcbackup"
    shutil.copyfile(release / "backup.bcbackup", copy)
    game.win()
    undo_last(game)
    with closing(read_backup(game.path, copy, unwatched).copy) as old:
        assert game.read(contents)["games"][:-1] == contents(old)["games"]
    assert (game.outcomes()[-1], len(game.people.players)) == ("won", 1)


def test_a_player_whose_name_and_place_were_taken_comes_back_all_the_same(pair):
    remove(pair, BO)
    newcomer, *_ = [add(pair, name) for name in ["bo", *"CDEFGH"]]
    duel(pair, "Ann", "bo")
    become(pair, newcomer)
    undo_last(pair)
    games = games_by_name(pair)
    assert (len(games), games["Bo"], games["bo"]) == (MOST_PLAYERS + 1, 2, 0)
    assert (pair.league()["Bo"].duels, pair.league()["bo"].duels) == ((1, 0, 0), (0, 0, 1))
    assert pair.people.current == newcomer


def test_names_swapped_since_reach_the_games_that_come_back(pair):
    become(pair, BO)
    erase(pair)
    rename(pair, ANN, "Bo")
    rename(pair, BO, "Ann")
    undo_last(pair)
    assert pair.people.players == [ANN._replace(name="Bo"), BO._replace(name="Ann")]
    assert {name: line.duels[0] for name, line in pair.league().items()} == {"Ann": 1, "Bo": 0}


@pytest.mark.parametrize("bring", [restore_from, add_from])
def test_a_stranger_from_a_backup_stays_only_with_what_they_played_here(pair, strangers, bring):
    bring(pair, strangers)
    become(pair, ZED)
    pair.start(solo(parse_rules("words:3@theirs", pair.lists)), "RAD")
    undo_last(pair)
    assert (games_by_name(pair), pair.lists.imported()) == ({"Ann": 1, "Bo": 2, "Zed": 1}, {})
    assert [each.id for each in pair.people.players] == [ANN.id, BO.id, ZED.id]
    assert pair.read(contents)["games"][-1]["turns"] == [["RAD=3,0"]]


def test_a_player_who_comes_back_with_a_backup_has_the_games_shared_after_it(pair, backup):
    path = backup()
    duel(pair, "Ann", "Bo")
    remove(pair, BO)
    removed = all_rows(pair)
    add_from(pair, path)
    assert pair.read(games_played) == {ANN.id: 3, BO.id: 3}
    undo_last(pair)
    assert all_rows(pair) == removed


def test_adding_a_backup_again_changes_nothing(pair, strangers, backup):
    pair.start(alone(), "1234")
    own, before = backup(), all_rows(pair)
    add_from(pair, own)
    assert all_rows(pair) == before
    add_from(pair, strangers)
    once = all_rows(pair)
    assert [(each.name, each.id > 2) for each in pair.people.players] == [
        ("Ann", False),
        ("Bo", False),
        ("Zed", True),
        ("Ann", True),
    ]
    assert (pair.outcomes().count("won"), pair.match) == (11, alone("1234"))
    for path in (strangers, own):
        add_from(pair, path)
        assert all_rows(pair) == once


def test_help_and_notes_since_the_backup_come_back_when_its_restore_is_undone(game, backup):
    game.start(alone(), "1234")
    path = backup()
    game.play(TakeHelp(Help.HINT))
    helped = game.match
    restore_from(game, path)
    undo_last(game)
    assert (game.match, game.outcomes()) == (helped, [None])


def test_games_that_come_back_take_their_old_places_among_the_shared_ones(pair):
    slow = pair.start(alone(), "1234")
    duel(pair, "Ann", "Bo")
    pair.flow.resume(slow)
    pair.play(GiveUp())
    before = endings(pair)
    erase(pair)
    undo_last(pair)
    assert endings(pair) == before == ["won", "won", "won", "gave up"]


def test_an_erased_duel_comes_back_with_its_seats(game):
    duel(game, "Ann", "Cy")
    remove(game, cy := named(game, "Cy"))  # Or the duel would stay, for Cy.
    erase(game)
    undo_last(game)
    assert game.column("SELECT person FROM seats ORDER BY place") == [ANN.id, cy.id]


def test_a_duel_of_two_others_comes_back_to_the_player_who_started_it(game):
    duel(game, "Cy", "Di")
    erase(game)
    undo_last(game)
    assert endings(game) == ["won"]


def test_a_game_that_comes_back_shares_its_number_with_none_and_is_there_once(game, tmp_path):
    game.win()
    back_up(game.store, tmp_path / "first", unwatched)
    game.win()
    with store_of(tmp_path / "other" / "games.sqlite3") as other:
        other.win()
        other.start(alone(), "1234")
        add_from(other, tmp_path / "first")
        back_up(other.store, tmp_path / "both", unwatched)
    # Ann's first win now has another number, and the game in progress has that of her second.
    restore_from(game, tmp_path / "both")
    game.play(GiveUp())
    undo_last(game)
    assert sorted(endings(game)) == ["gave up", "won", "won"]


def test_a_player_renamed_after_the_backup_is_still_one_player(pair, backup):
    path = backup()
    rename(pair, ANN, "Anna")
    restore_from(pair, path)
    pair.win()
    undo_last(pair)
    assert games_by_name(pair) == {"Anna": 2, "Bo": 2}


def test_a_game_played_on_since_is_there_once_and_a_discarded_one_stays_away(pair):
    pair.start(alone(), "1234")
    pair.start(solo(parse_rules("colours")))
    pair.flow.edit(Draft.of(4).put(1))
    pair.flush()
    remove(pair, BO)
    pair.play(SECRET)
    run(pair, "DELETE FROM matches WHERE kind = 'colours'")
    undo_last(pair)
    assert (endings(pair), pair.saved.in_progress()) == (["won"] * 3, [])


def test_a_game_that_ended_differently_since_a_restore_is_kept_both_ways(game, backup):
    game.start(alone(), "1234")
    path = backup()
    game.play(SECRET)
    restore_from(game, path)
    game.play(GiveUp())
    undo_last(game)
    assert endings(game) == ["won", "gave up"]
    assert counted_as(game) == ["unaided", "replayed"]


@pytest.mark.parametrize("bring_back", ["undo", "add"])
def test_a_daily_that_a_restore_let_be_played_again_counts_once(game, backup, tmp_path, bring_back):
    def play_daily():
        game.start(alone().with_origin(daily=date(2026, 5, 1)), SECRET)

    empty = shutil.copy(backup(), tmp_path / "empty")
    play_daily()
    with_daily = backup()
    restore_from(game, empty)
    play_daily()
    game.win()
    undo_last(game) if bring_back == "undo" else add_from(game, with_daily)
    assert (
        counted_as(game)
        == {
            "undo": ["unaided", "replayed", "unaided"],
            "add": ["replayed", "unaided", "unaided"],
        }[bring_back]
    )


def test_a_series_that_was_finished_stays_so_when_a_restore_from_its_middle_is_undone(game, backup):
    duel(game, "Ann", "Bo")
    run(game, "UPDATE matches SET resumable = 1 WHERE outcome NOT NULL")
    path = backup()
    run(game, "UPDATE matches SET resumable = 0, revision = revision + 1 WHERE outcome NOT NULL")
    restore_from(game, path)
    undo_last(game)
    assert game.column("SELECT resumable FROM matches WHERE outcome NOT NULL") == [0]


def test_adding_a_backup_brings_back_a_removed_list_but_not_a_lists_old_words(game, backup):
    game.add_list("removed", "cat\n")
    game.add_list("replaced", "bad\n")
    path = backup()
    game.add_list("replaced", "bad\nrad\n")
    with game.store.exclusive() as connection:
        remove_list(connection, "removed")
    with closing(read_backup(game.store.path, path, unwatched).copy) as copy:
        assert game.read(partial(compare, copy)).gained.word_lists == 1
    add_from(game, path)
    assert game.lists.imported() == {"removed": 1, "replaced": 2}
    undo_last(game)
    assert game.lists.imported() == {"replaced": 2}


def test_the_best_stars_and_the_latest_rating_stand(game, backup):
    path = backup()
    rate = "INSERT INTO ratings VALUES (1, {0}, '2026-01-01', {0}, 100)".format
    run(game, "INSERT INTO journey VALUES (1, 'a', 3), (1, 'b', 1)", rate(900))
    restore_from(game, path)
    run(game, "INSERT INTO journey VALUES (1, 'a', 1), (1, 'b', 2)", rate(800), rate(700))
    undo_last(game)
    assert game.column("SELECT stars FROM journey ORDER BY step") == [3, 2]
    assert game.column("SELECT rating FROM ratings ORDER BY rowid") == [900, 800, 700]


def test_lists_replaced_or_removed_since_stay_so_and_a_taken_name_loses_none(game, backup):
    for name in ("replaced", "removed"):
        game.add_list(name, "bad\n")
    path = backup()
    game.add_list("taken", "cat\n")
    restore_from(game, path)
    for name in ("replaced", "taken"):
        game.add_list(name, "bad\nrad\n")
    with game.store.exclusive() as connection:
        remove_list(connection, "removed")
    undo_last(game)
    assert game.lists.imported() == {"replaced": 2, "taken": 2, "taken-2": 1}


@pytest.mark.parametrize("seed", range(6))
def test_undoing_any_run_of_acts_leaves_every_game_once_and_in_order(pair, backup, seed):
    rng, path = random.Random(seed), backup()
    query = "SELECT started FROM matches WHERE outcome NOT NULL"
    played = set(pair.column(query))
    for _ in range(4):
        rng.choice([erase, lambda game: restore_from(game, path)])(pair)
        become(pair, rng.choice([ANN, BO]))
        pair.win(rng.randrange(3))
        played.update(pair.column(query))
    while last_act(pair.store):
        undo_last(pair)
    assert pair.column(f"{query} ORDER BY id") == sorted(played)
    for profile in (1, 2):
        own = pair.column(f"{query} AND profile = {profile} ORDER BY sequence")
        assert own == sorted(own)


def test_the_relay_is_the_same_for_every_player_and_after_a_restart(pair):
    with closing(PlayerData(pair.path)) as data:
        data.switch_to(BO.id)
        data.computer.set(relay="ws://school:4000/v1")
        data.switch_to(ANN.id)
        assert data.computer.now.relay == "ws://school:4000/v1"
        data.switch_to(BO.id)
    remove(pair, BO)
    with closing(PlayerData(pair.path)) as data:
        assert (data.profile, data.computer.now.relay) == (ANN.id, "ws://school:4000/v1")


@pytest.mark.parametrize(("then", "now"), [("", "ws://home/v1"), ("ws://elsewhere/v1", "")])
def test_no_restore_or_undo_changes_the_computers_settings(game, backup, then, now):
    def set_computer(**changes):
        game.settle()
        with closing(PlayerData(game.path)) as data:
            data.computer.set(**changes)

    def computer():
        game.settle()
        with closing(PlayerData(game.path)) as data:
            return data.computer.now

    set_computer(relay=then, geometry="then")
    path = backup()
    set_computer(relay=now, geometry="now")
    restore_from(game, path)
    assert computer() == ComputerSettings(now, "now", ANN.id)
    set_computer(relay="ws://latest/v1")
    undo_last(game)
    assert computer() == ComputerSettings("ws://latest/v1", "now", ANN.id)


def test_the_first_releases_window_keeps_its_place(path):
    path.parent.mkdir(exist_ok=True)
    shutil.copyfile(STORES / "0.1.0" / "games.sqlite3", path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("""INSERT OR REPLACE INTO settings VALUES ('geometry', '"here"')""")
    with closing(PlayerData(path)) as data:
        assert data.computer.now.geometry == "here"


def test_games_from_two_computers_are_put_in_the_order_of_play(game, tmp_path):
    with store_of(tmp_path / "other" / "games.sqlite3") as other:
        for _ in range(2):
            other.start(alone(), GiveUp())
            game.win()
        back_up(other.store, tmp_path / "backup", unwatched)
    add_from(game, tmp_path / "backup")
    assert endings(game) == ["gave up", "won"] * 2
    assert (game.figures().streak, game.figures().best_streak) == (1, 1)


def test_a_game_with_only_a_half_typed_row_comes_with_its_backup(game, backup):
    game.start(alone())
    game.flow.edit(draft := Draft.of(4).put(7))
    game.flush()
    path = backup()
    erase(game)
    add_from(game, path)
    assert draft.cells in [each.draft.cells for each in game.saved.in_progress()]


@pytest.mark.parametrize("bring", [restore_from, add_from])
def test_a_removed_player_who_came_back_and_played_outlasts_the_undo(pair, backup, bring):
    path = backup()
    remove(pair, BO)
    bring(pair, path)
    become(pair, BO)
    pair.start(alone(), GiveUp())
    undo_last(pair)
    assert (pair.people.current.name, endings(pair)) == ("Bo", ["gave up"])


def test_practice_at_a_daily_that_comes_back_is_still_practice(game):
    game.start(alone(daily=date(2026, 5, 1)), SECRET)
    erase(game)
    game.start(alone(daily=date(2026, 5, 1), practice=True), SECRET)
    undo_last(game)
    assert counted_as(game) == ["unaided", "practice"]
