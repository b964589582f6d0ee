"""An open room is saved whole, and its games enter the records, on a real store."""

import csv
import gzip
import sqlite3
from contextlib import closing

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bullscows_qt.features.records.comparing import compare
from bullscows_qt.features.room import admitting, playing, saved_room
from bullscows_qt.features.room.export import export_room
from bullscows_qt.features.room.past_games import list_games, read_game
from bullscows_qt.features.room.past_wording import forgotten_text
from bullscows_qt.features.room.room_wording import guest_name
from bullscows_qt.features.room.saved_room import Opener, SavedRoom
from bullscows_qt.features.room.terms import Hider, RoomWay
from bullscows_qt.features.word_lists.importing import read_words
from bullscows_qt.features.word_lists.new_list import prepare_list
from bullscows_qt.game.people import Avatar, Person, new_id
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Reason, Refusal, parse_rules
from bullscows_qt.storage import replacing
from bullscows_qt.storage.backup import back_up, read_backup
from bullscows_qt.storage.forgetting import forget_guests
from bullscows_qt.storage.word_lists import add_list
from tests.support.played_rooms import ADDRESS, PlayedRoom, small_class

NAMES = ["Wilhelmina", "Bartholomew", "Cy"]
ANIMALS = ["Cat 1", "Dog 1", "Rabbit 1"]


@pytest.fixture
def data(tmp_path):
    with closing(PlayerData(tmp_path / "home" / "games.sqlite3")) as opened:
        yield opened


@pytest.fixture
def elsewhere(tmp_path):
    with closing(PlayerData(tmp_path / "elsewhere" / "games.sqlite3")) as opened:
        yield opened


def left_open(data):
    """Ask as the next start would, if this program were killed now."""
    data.store.wait()
    with closing(PlayerData(data.store.path)) as later:
        return SavedRoom(later).left_open()


def games(data):
    def read(connection):
        return [read_game(connection, each) for each in list_games(connection, data.lists)[0]]

    return data.read_saved(read)


def names(data):
    return [[guest_name(guest) for guest in game.seated] for game in games(data)]


def exported(data, played):
    data.store.wait()
    path = data.store.path.parent.parent / "results.csv"
    export_room(data.store, played.room.id, path, unwatched)
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def cells(lines, *headings):
    return [" | ".join(line[heading] for heading in headings) for line in lines]


def act(data, how, *arguments):
    done = how(data.store, *arguments, unwatched)
    data.store.accept_changes()
    data.reload_people()
    return done


def undo(data):
    act(data, replacing.undo, replacing.last_act(data.store))


def backup_of(data):
    data.store.wait()
    path = data.store.path.parent.parent / f"{new_id()}.bcbackup"
    back_up(data.store, path, unwatched)
    return path


def take(data, how, path):
    act(data, how, read_backup(data.store.path, path, unwatched))


def tamper(data, statement):
    with data.store.exclusive() as connection:
        connection.execute(statement)


def holders(data, text):
    """List the files of the data folder that have this text anywhere in their bytes."""
    data.store.wait()
    files = [path for path in data.store.path.parent.rglob("*") if path.is_file()]
    unpack = {".bcbackup": gzip.decompress}
    return [p.name for p in files if text.encode() in unpack.get(p.suffix, bytes)(p.read_bytes())]


_CODES = st.sampled_from(["1234", "5678", "1243", "9012"])
_STEPS = st.tuples(st.integers(0, 11), st.sampled_from(NAMES), _CODES)


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(RoomWay), st.sampled_from(Hider), st.lists(_STEPS, min_size=15, max_size=40))
def test_any_room_reopens_as_it_was(data, way, hider, steps):
    played = PlayedRoom(data, *NAMES, way=way, hider=hider, rounds=2, seconds=20)
    for step, name, text in steps:
        room, guest, code = played.room, played[name], played.room.terms.rules.read(text)
        changes = [
            (playing.go_on,),
            (playing.pick, code),
            (playing.end_game,),
            (admitting.set_away, [guest], text == "5678"),
            (admitting.remove if text == "5678" else admitting.let_back, guest),
            (admitting.give_animal_names, text == "5678"),
        ]
        try:
            if step < len(changes) or not room.rounds:
                played.do(*changes[step % len(changes) if room.rounds else 0])
            elif room.round.awaits_secret:
                played.do(playing.hide, room.round.hider, code, room.round.serial)
            else:
                played.guess(name, text)
        except Refusal:
            continue
        data.store.wait()
        assert played.saved.left_open() == (played.room, *ADDRESS)


def test_a_room_reopens_with_the_version_of_the_list_that_it_began_with(data, tmp_path):
    def import_words(text):
        (tmp_path / "words.txt").write_text(text)
        with data.store.exclusive() as connection:
            add_list(
                connection,
                "farm",
                prepare_list(read_words(tmp_path / "words.txt").words, "own", unwatched),
            )

    before = backup_of(data)
    import_words("goat\nlamb\nduck\n")
    rules = parse_rules("words@farm", data.lists)
    played = PlayedRoom(data, "Cy", rules=rules).begin("GOAT").guess("Cy", "DUCK")
    import_words("pony\nmule\n")
    assert left_open(data).room == played.room
    take(data, replacing.restore, before)
    assert left_open(data).room.rounds == played.room.rounds


def test_done_is_called_once_the_state_is_on_the_disk_or_cannot_be(data):
    played, seen = PlayedRoom(data, "Cy"), []
    locked = admitting.lock(played.room, True)
    played.saved.save(locked, *ADDRESS, lambda: seen.append(played.saved.left_open().room.locked))
    data.store.wait()
    tamper(data, "PRAGMA query_only = 1")
    played.saved.save(played.room, *ADDRESS, lambda: seen.append("tried"))
    data.store.wait()
    assert seen == [True, "tried"]


def test_a_save_writes_only_the_round_in_play(data, monkeypatch):
    played = PlayedRoom(data, "Cy", rounds=40)
    for _ in range(5):
        played.begin().guess("Cy", "1234")
    played.begin()
    data.store.wait()
    written, write = set(), saved_room.write_round
    monkeypatch.setattr(
        saved_room, "write_round", lambda r, s: written.add(r.serial) or write(r, s)
    )
    played.guess("Cy", "5678")
    data.store.wait()
    assert written == {5}


def test_a_game_that_ends_while_the_disk_is_busy_is_still_recorded(data):
    with data.store.exclusive():
        small_class(data).do(playing.go_on).begin().guess("Cy", "1234").close()
    assert [len(game.rounds) for game in games(data)] == [2, 1]
    assert left_open(data) is None


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE open_rooms SET state = 'oops'",
        "UPDATE open_rooms SET guests = '[]'",
        "UPDATE open_rooms SET terms = replace(terms, 'numbers', 'nonsense')",
        "UPDATE open_rooms SET names = x'ff'",
        "UPDATE open_rounds SET play = replace(play, '4567', '44')",
        "DELETE FROM open_rounds WHERE serial = 0",
    ],
)
def test_a_damaged_room_is_dropped_with_a_message_and_its_results_stay(data, damage):
    small_class(data)
    tamper(data, damage)
    with pytest.raises(Refusal) as caught:
        left_open(data)
    assert caught.value.reason is Reason.ROOM_DAMAGED
    assert left_open(data) is None
    assert names(data) == [NAMES]


def test_the_command_lines_room_is_recorded_but_is_never_the_windows(data):
    own = PlayedRoom(data, "Zed")
    data.store.wait()
    with closing(PlayerData(data.store.path)) as other:
        theirs = PlayedRoom(other, "Cy", opener=Opener.COMMAND_LINE).begin().guess("Cy", "5678")
        other.store.wait()
        own.begin()
        assert left_open(data).room == own.room
        assert theirs.saved.left_open().room == theirs.room
    assert left_open(data).room == own.room
    assert cells(exported(data, theirs), "code", "result", "turns") == [
        "1234 | unfinished | 5678=0,0"
    ]


def test_the_export_has_a_line_for_each_guest_and_round(data):
    lines = exported(data, small_class(data))
    headings = "round", "code", "guest", "result", "guesses", "points", "seconds", "place"
    assert cells(lines, *headings) == [
        "1 | 0123 | Wilhelmina | cracked | 2 | 5 | 2.0 | 1",
        "1 | 0123 | Cy | cracked | 3 | 4 | 5.0 | 2",
        "1 | 0123 | Bartholomew | not cracked | 1 | 0 |  | 3",
        "2 | 5678 | Wilhelmina | cracked | 1 | 6 | 1.0 | 1",
        "2 | 5678 | Cy | did not play |  |  |  | 2",
        "2 | 5678 | Bartholomew | cracked | 4 | 3 | 5.0 | 3",
    ]
    assert lines[1]["turns"] == "4567=0,0 0132=2,2 0123=4,0"


def test_a_party_and_together_say_who_cracked_the_shared_board(data):
    party = PlayedRoom(data, *NAMES, way=RoomWay.PARTY, hider=Hider.GUESTS).begin()
    party.guess("Bartholomew", "5678").guess("Cy", "1234")
    assert cells(exported(data, party), "guest", "result", "guesses") == [
        "Cy | cracked | 2",
        "Wilhelmina | hid the code | ",
        "Bartholomew | not cracked | 2",
    ]
    together = PlayedRoom(data, "Al", "Cy", way=RoomWay.TOGETHER).begin().guess("Al", "5678")
    together.do(playing.pick, (1, 2, 3, 4))
    assert cells(exported(data, together), "result") == ["cracked", "did not play"]


def test_each_game_has_its_own_guests_under_the_names_that_they_typed(data):
    played = small_class(data).do(admitting.give_animal_names, True).do(playing.go_on)
    played.join("Late").do(admitting.remove, played["Bartholomew"])
    played.begin().guess("Late", "1234").close()
    assert names(data) == [["Wilhelmina", "Cy"], ["Wilhelmina", "Cy", "Frog 1"]]
    assert {line["game"] for line in exported(data, played)} == {"1", "2"}
    assert not data.read_saved(lambda db: "Bartholomew" in "".join(db.iterdump()))


def test_a_round_in_play_is_not_shown_until_it_ends_or_the_room_is_closed(data):
    played = PlayedRoom(data, "Al", "Cy").begin().guess("Cy", "1234")
    assert games(data) == exported(data, played) == []
    assert cells(exported(data, played.close()), "result") == ["cracked", "did not play"]


def test_a_name_is_never_a_formula(data, tmp_path):
    played = PlayedRoom(data, "=1+1").begin("0123").guess("=1+1", "0123")
    assert cells(exported(data, played), "guest") == ["'=1+1"]
    export_room(data.store, played.room.id, tmp_path / "a.xlsx", unwatched)
    headings, line = openpyxl.load_workbook(tmp_path / "a.xlsx").active.rows
    cell = {
        heading.value: (c.value, c.data_type) for heading, c in zip(headings, line, strict=True)
    }
    assert (cell["guest"], cell["code"], cell["points"]) == (("=1+1", "s"), ("0123", "s"), (6, "n"))


@pytest.mark.parametrize("damage", ["play = '{}' WHERE serial = 0", "terms = '{}' WHERE game = 0"])
def test_a_damaged_game_is_counted_and_spares_the_others(data, tmp_path, damage):
    played = small_class(data).do(playing.go_on).begin().guess("Cy", "1234").close()
    tamper(data, f"UPDATE room_rounds SET {damage}")
    assert export_room(data.store, played.room.id, tmp_path / "a.csv", unwatched) == (1, 1)


def test_guests_are_no_people_and_their_games_are_not_the_hosts(data):
    def rest():
        lines = data.read_saved(lambda connection: list(connection.iterdump()))
        return [
            line
            for line in lines
            if not line.startswith(('INSERT INTO "room', 'INSERT INTO "open'))
        ]

    data.people.save(data.people.current._replace(name="Cy"))
    before = rest()
    small_class(data)
    assert rest() == before


@pytest.mark.parametrize("how", [replacing.restore, replacing.add_backup])
def test_a_backup_carries_the_results_but_no_open_room(data, elsewhere, how):
    played = small_class(data)
    path = backup_of(data)
    contents = gzip.decompress(path.read_bytes())
    assert b'"pin"' not in contents
    assert played.token("Cy").encode() not in contents
    with closing(read_backup(elsewhere.store.path, path, unwatched).copy) as copy:
        assert elsewhere.read_saved(lambda live: compare(copy, live))[0].games == 1
    take(elsewhere, how, path)
    assert left_open(elsewhere) is None
    elsewhere.people.choose(data.profile)
    assert games(elsewhere) == games(data)
    undo(elsewhere)
    assert exported(elsewhere, played) == []


def test_adding_keeps_the_later_state_of_a_room(data, elsewhere):
    played = PlayedRoom(data, "Al", "Cy").begin().guess("Cy", "5678")
    early = backup_of(data)
    played.guess("Cy", "1234").join("Di").close()
    late = backup_of(data)
    whole = exported(data, played)
    for path in (early, late, early, late):
        take(elsewhere, replacing.add_backup, path)
        if path is late:
            assert exported(elsewhere, played) == whole
    take(data, replacing.add_backup, early)
    assert exported(data, played) == whole


def test_a_restore_leaves_the_open_room_playing_and_its_undo_brings_back_the_rest(data):
    empty = backup_of(data)
    small_class(data).close()
    played = PlayedRoom(data, "Al").begin().guess("Al", "5678")
    replacing.restore(data.store, read_backup(data.store.path, empty, unwatched), unwatched)
    assert left_open(data).room == played.room
    played.guess("Al", "1234")  # The store still refuses the player's own changes.
    assert left_open(data).room == played.room
    assert names(data) == [["Al"]]
    undo(data)
    assert sorted(names(data)) == [["Al"], NAMES]


def test_a_guess_made_during_an_erase_is_saved(data):
    played = PlayedRoom(data, "Al").begin()
    replacing.erase_games(
        data.store, lambda _: played.room.round.boards or played.guess("Al", "5678")
    )
    assert played.room.round.boards
    assert left_open(data).room == played.room


def test_rooms_go_and_come_back_with_their_host(data):
    host, other = data.people.current, data.people.make_player(Person(new_id(), "Bo", Avatar.DOG))
    small_class(data).close()
    played = games(data)
    act(data, replacing.erase_games)
    assert games(data) == []
    undo(data)
    assert games(data) == played
    data.people.choose(other.id)
    assert games(data) == []
    act(data, replacing.join_people, host.id, other.id)
    assert games(data) == played
    act(data, replacing.remove_person, other.id)
    assert not data.read_saved(lambda db: "Wilhelmina" in "".join(db.iterdump()))
    undo(data)
    data.people.choose(other.id)
    assert games(data) == played


def test_a_room_whose_host_is_removed_passes_to_the_next_player(data):
    data.people.make_player(Person(new_id(), "Bo", Avatar.DOG))
    played = PlayedRoom(data, "Al").begin().guess("Al", "5678")
    replacing.remove_person(data.store, data.profile, unwatched)
    played.guess("Al", "9012")
    data.store.wait()
    data.store.accept_changes()
    data.reload_people()
    played.guess("Al", "1234")
    assert names(data) == [["Al"]]


def test_a_rescue_keeps_the_open_room_the_results_and_what_was_forgotten(data):
    forget_guests(data.store, small_class(data).close().room.id, unwatched)
    played = small_class(data)
    before = games(data)
    data.store.recover()
    assert (games(data), left_open(data).room) == (before, played.room)
    (damaged,) = forget_guests(data.store, played.room.id, unwatched)
    assert damaged.name == "games.damaged-1.sqlite3"
    assert damaged.name in forgotten_text([damaged])


def test_forgetting_leaves_no_name_in_any_file_and_nothing_brings_one_back(data):
    other = PlayedRoom(data, "Zebedee").begin().guess("Zebedee", "1234").close()
    played = small_class(data)
    outside, points = backup_of(data), cells(exported(data, played), "points", "turns")
    take(data, replacing.add_backup, outside)
    act(data, replacing.erase_games)
    played.do(admitting.lock, True)
    assert len(holders(data, "Wilhelmina")) >= 4
    dates = {path: path.stat().st_mtime for path in replacing.safety_copies(data.store.path)}

    assert forget_guests(data.store, played.room.id, unwatched) == []
    assert holders(data, "Wilhelmina") == []
    assert dates == {path: pytest.approx(path.stat().st_mtime, abs=1e-3) for path in dates}
    played.do(admitting.lock, False)
    assert [guest_name(guest) for guest in left_open(data).room.seated] == ANIMALS
    undo(data)
    act(data, replacing.erase_games)
    take(data, replacing.add_backup, outside)
    assert sorted(names(data)) == [ANIMALS, ["Zebedee"]]
    take(data, replacing.restore, outside)
    played.close()
    assert holders(data, "Wilhelmina") == []
    assert cells(exported(data, played), "points", "turns") == points
    assert cells(exported(data, other), "guest") == ["Zebedee"]


def test_forgetting_says_so_if_another_program_keeps_the_log_from_being_emptied(data, monkeypatch):
    monkeypatch.setattr("bullscows_qt.storage.database._LOCK_WAIT", 0.01)
    played = small_class(data)
    data.store.wait()
    with closing(sqlite3.connect(data.store.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM rooms").fetchall()
        with pytest.raises(Refusal) as caught:
            forget_guests(data.store, played.room.id, unwatched)
    assert caught.value.reason is Reason.STORE_LOCKED
    forget_guests(data.store, played.room.id, unwatched)
    assert holders(data, "Wilhelmina") == []
