"""Nothing is lost when the disk, another program or the player interferes with the store."""

import os
import re
import shutil
import sqlite3
import struct
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path, PureWindowsPath

import pytest

from bullscows_qt import __version__
from bullscows_qt.game import ways
from bullscows_qt.game.moves import Guess
from bullscows_qt.game.players import Location
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Reason
from bullscows_qt.storage import damage, paths, store_file
from bullscows_qt.storage.backup import back_up, count_contents, read_backup
from bullscows_qt.storage.damage import is_sound, read_only_copy, set_aside
from bullscows_qt.storage.database import connect, open_existing, transaction
from bullscows_qt.storage.error_log import log_error
from bullscows_qt.storage.replacing import erase_games, restore
from bullscows_qt.storage.settings import load_settings, save_settings
from bullscows_qt.storage.store import Store
from bullscows_qt.storage.store_file import Repair, Trouble
from tests.support.headless import (
    PATIENCE,
    Headless,
    wins_in,
    write_lock,
    write_lock_in_another_process,
)
from tests.support.matches import OTHER, SECRET, alone, code, ready, refusal

MANY_ROWS = """
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers LIMIT 20000)
    INSERT INTO settings (name, value) SELECT n, '' FROM numbers
"""
pytestmark = pytest.mark.usefixtures("impatient")
unix = pytest.mark.skipif(sys.platform == "win32", reason="Windows will not delete an open file")


def test_a_guess_is_synced_to_a_write_ahead_log(game):
    with game.store.exclusive() as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone()[0] == "wal"
        assert connection.execute("PRAGMA synchronous").fetchone()[0] == 2


def test_games_that_the_disk_refused_are_written_when_it_takes_them_again(game):
    game.win()
    game.let_writes_fail()
    game.win(3)
    game.start(alone(secret=OTHER))
    assert (game.store.trouble, game.saved.unsaved, wins_in(game.path)) == (
        Trouble.NOT_SAVING,
        3,
        1,
    )
    game.let_writes_fail(False)
    game.flush()
    assert (game.store.trouble, game.saved.unsaved, wins_in(game.path)) == (None, 0, 4)


def test_only_games_with_something_to_lose_count_as_unsaved(game):
    game.let_writes_fail()
    game.start(ready(ways.DUEL_WITH_FRIEND))
    assert game.saved.unsaved == 1
    game.flow.new_game()
    assert game.saved.unsaved == 0


def test_closing_makes_a_last_attempt(game):
    game.let_writes_fail()
    game.win()
    game.let_writes_fail(False)
    game.close()
    assert wins_in(game.path) == 1


def test_an_id_is_known_before_it_is_on_the_disk(game):
    game.let_writes_fail()
    game.store.write("a key that is no tuple", lambda connection: connection.execute("VACUUM"))
    game.saved.mark_known(alone(daily=date(2026, 5, 1)))
    game.settle()
    assert game.saved.is_known(alone(daily=date(2026, 5, 1)))
    assert not game.saved.is_known(alone(daily=date(2026, 5, 2)))
    assert not game.saved.is_known(alone(secret=OTHER))


def test_another_programs_lock_is_named_as_the_cause_and_loses_nothing(game):
    game.win()
    with write_lock_in_another_process(game.path):
        game.win()
        assert (game.store.trouble, game.figures().won) == (Trouble.LOCKED, 1)
    game.flush()
    assert (game.store.trouble, game.figures().won) == (None, 2)


def test_play_goes_on_while_the_store_waits_for_a_lock(path, monkeypatch):
    monkeypatch.setattr(store_file, "_LOCK_WAIT", PATIENCE)
    with closing(Headless(path)) as game:
        begun = threading.Event()

        def meet_the_lock(connection):
            begun.set()
            save_settings(connection, {"muted": True})

        game.settle()
        with write_lock(path):
            game.store.write("setting", meet_the_lock)
            assert begun.wait(PATIENCE)
            game.flow.start_shared(alone())
            game.flow.play(Guess(code(SECRET)), Location.HERE)
            assert not game.store.wait(0)
            assert (game.match.over, game.saved.unsaved, game.store.trouble) == (True, 1, None)
        assert game.figures().won == 1


def test_a_change_that_is_made_during_a_write_is_not_lost(game):
    begun, go_on = threading.Event(), threading.Event()

    def slow(connection):
        begun.set()
        go_on.wait(PATIENCE)

    game.store.write("key", slow)
    assert begun.wait(PATIENCE)
    assert not game.store.wait(0)
    game.store.write("key", lambda connection: save_settings(connection, {"muted": True}))
    go_on.set()
    assert game.read(load_settings).muted


def test_changes_are_written_in_order_of_their_latest_version_and_then_announced(game):
    written, announced = [], threading.Event()
    game.settle()
    game.store.on_written = announced.set
    with game.store.exclusive():
        for key, text in [("a", "old a"), ("b", "b"), ("a", "new a")]:
            game.store.write(key, lambda connection, text=text: written.append(text))
    assert announced.wait(PATIENCE)
    assert written == ["b", "new a"]


def test_a_bug_in_one_change_is_reported_and_holds_up_no_other(game):
    game.store.write("bad", lambda connection: 1 / 0)
    game.win()
    assert (game.store.trouble, game.store.unsaved, wins_in(game.path)) == (
        Trouble.NOT_SAVING,
        ["bad"],
        1,
    )
    assert {type(bug) for bug in game.store.take_bugs()} == {ZeroDivisionError}
    game.store.write("bad", lambda connection: None)


@unix
@pytest.mark.parametrize("lost", ["folder", "parent folder", "", "-wal", "-shm"])
def test_files_that_vanish_during_play_are_written_again_whole(tmp_path, lost):
    path = tmp_path / "data" / "home" / "games.sqlite3"
    with closing(Headless(path)) as game:
        game.win(2)
        if lost.endswith("folder"):
            shutil.rmtree(path.parent if lost == "folder" else path.parent.parent)
        else:
            Path(f"{path}{lost}").unlink()
        assert game.figures().won == 2
        game.win(3)
        assert (game.store.trouble, game.store.take_repairs()) == (None, [Repair(None)])
        assert game.store.take_repairs() == []
        game.restart()
        assert game.figures().won == 5


@unix
def test_a_file_that_was_put_in_the_stores_place_is_set_aside(game, tmp_path):
    game.win()
    (tmp_path / "other").write_text("not a store")
    (tmp_path / "other").replace(game.path)
    game.win()
    assert wins_in(game.path) == 2
    assert game.path.with_name("games.replaced-1.sqlite3").read_text() == "not a store"


@unix
def test_a_folder_that_cannot_be_made_again_loses_nothing_meanwhile(game):
    game.win()
    shutil.rmtree(game.path.parent)
    game.path.parent.touch()
    game.win()
    assert game.store.trouble is Trouble.NOT_SAVING
    with refusal(Reason.STORE_NOT_SAVING), game.store.exclusive():
        pass
    game.path.parent.unlink()
    game.flush()
    assert wins_in(game.path) == 2


def test_a_store_that_cannot_be_created_plays_on_in_memory_until_it_can(path):
    path.parent.touch()
    with closing(Headless(path)) as game:
        assert game.store.trouble is Trouble.NOT_SAVING
        game.win(2)
        assert (game.figures().won, game.saved.unsaved) == (2, 2)
        assert game.store.trouble is Trouble.NOT_SAVING
        path.parent.unlink()
        game.flush()
        assert (game.store.trouble, game.saved.unsaved, wins_in(path)) == (None, 0, 2)


def open_and_close_in_another_process(path):
    script = (
        "import sqlite3, sys; connection = sqlite3.connect(sys.argv[1]); "
        "connection.execute('PRAGMA user_version').fetchall(); connection.close()"
    )
    subprocess.run([sys.executable, "-S", "-c", script, path], check=True)


@unix
@pytest.mark.parametrize("reconnect", [True, False])
def test_games_survive_a_file_dialog_that_drops_the_locks(game, reconnect):
    game.win()
    game.path.read_bytes()
    if reconnect:
        game.store.reconnect()
        game.settle()
    open_and_close_in_another_process(game.path)
    # A recent SQLite sees that the log is in use even without the locks, and leaves it.
    log_kept = game.path.with_name(f"{game.path.name}-wal").exists()
    assert log_kept or not reconnect
    game.win()
    assert game.store.take_repairs() == ([] if log_kept else [Repair(None)])
    assert (game.store.trouble, wins_in(game.path)) == (None, 2)


def test_two_first_starts_at_once_both_save(tmp_path):
    def start(path, together):
        together.wait()
        with closing(Store(path)) as store:
            return store.trouble, store.take_repairs()

    with ThreadPoolExecutor(2) as pool:
        for attempt in range(5):
            path, together = tmp_path / str(attempt) / "store", threading.Barrier(2)
            assert list(pool.map(start, [path] * 2, [together] * 2)) == [(None, [])] * 2


def test_a_first_start_waits_for_the_lock_that_another_one_holds(path, monkeypatch):
    path.parent.mkdir()
    with write_lock(path) as other:
        # SQLite refuses the switch to WAL at once. The other start ends while this one pauses.
        monkeypatch.setattr("time.sleep", lambda seconds: other.rollback())
        with closing(Headless(path)) as game:
            assert game.store.trouble is None
            game.win()
    assert wins_in(path) == 1


def test_a_lock_that_outlasts_the_wait_at_start_up_is_reported_and_later_overcome(
    path, monkeypatch
):
    monkeypatch.setattr(store_file, "connect", lambda path, *_, **__: connect(path, 0.001))
    path.parent.mkdir()
    with write_lock(path) as other, closing(Headless(path)) as game:
        assert game.store.trouble is Trouble.LOCKED
        game.win()
        assert game.store.trouble is Trouble.LOCKED
        with refusal(Reason.STORE_LOCKED), game.store.exclusive():
            pass
        other.rollback()
        game.flush()
        assert (game.store.trouble, wins_in(path)) == (None, 1)


_PLAY_UNTIL_KILLED = """
import sys
from pathlib import Path, PureWindowsPath
from bullscows_qt.game.game import Game
from bullscows_qt.game.moves import Guess, apply_move
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import parse_rules
from bullscows_qt.play.player_data import PlayerData
print("ready", flush=True)
sys.stdin.readline()
data, match = PlayerData(Path(sys.argv[1])), solo(parse_rules("numbers"))
data.games.save(Game.new(apply_move(match, Guess(match.board.secret))))
data.store.wait()
print(data.store.trouble, flush=True)
sys.stdin.readline()
"""


def test_two_processes_start_at_once_and_their_wins_survive_a_kill(path):
    command, pipe = [sys.executable, "-c", _PLAY_UNTIL_KILLED, path], subprocess.PIPE
    with (
        subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as one,
        subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as two,
    ):
        assert [player.stdout.readline() for player in (one, two)] == ["ready\n"] * 2
        for player in (one, two):
            print(file=player.stdin, flush=True)
        troubles = [player.stdout.readline() for player in (one, two)]
        for player in (one, two):
            player.kill()
    assert (troubles, wins_in(path)) == (["None\n"] * 2, 2)
    with closing(Headless(path)) as game:
        assert (len(game.people.players), game.figures().won) == (1, 2)


def test_a_store_from_a_newer_release_is_left_untouched(game):
    game.win()
    with game.store.exclusive() as connection:
        connection.execute("PRAGMA user_version = 99")
    game.close()
    before = game.path.read_bytes()
    game.open()
    game.win(2)
    game.store.recover()
    game.store.reconnect()
    assert (game.figures().won, game.store.trouble, game.saved.unsaved) == (2, Trouble.NEWER, 2)
    game.close()
    assert game.path.read_bytes() == before
    with refusal(Reason.NEWER_STORE):
        connect(game.path)


def test_a_file_that_is_no_database_is_set_aside_and_never_overwritten(game):
    for number in (1, 2):
        game.close()
        game.path.write_text(f"rubbish {number}" * 100)
        game.open()
        damaged = game.path.with_name(f"games.damaged-{number}.sqlite3")
        assert (game.store.trouble, game.store.take_repairs()) == (None, [Repair(damaged)])
        assert damaged.read_text() == f"rubbish {number}" * 100
    game.win()
    assert wins_in(game.path) == 1


def test_a_log_is_set_aside_with_its_store(tmp_path):
    for name in ("a.db", "a.db-shm", "a.db-journal"):
        (tmp_path / name).touch()
    set_aside(tmp_path / "a.db", "old")
    names = ["a.old-1.db", "a.old-1.db-journal", "a.old-1.db-shm"]
    assert sorted(path.name for path in tmp_path.iterdir()) == names


def wreck(game, name, child=None):
    """Overwrites the root page of a table or an index, or one of that page's children."""
    (page,) = game.column(f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    game.close()
    data = bytearray(game.path.read_bytes())
    start = (page - 1) * 4096
    if child is not None:
        cell = start + int.from_bytes(data[start + 12 + 2 * child :][:2])
        start = (int.from_bytes(data[cell : cell + 4]) - 1) * 4096
    data[start : start + 4096] = b"\xff" * 4096
    game.path.write_bytes(data)


def fill(game):
    game.add_list("mine", "bad\n")
    game.store.write("setting", lambda connection: save_settings(connection, {"muted": True}))
    game.saved.mark_known(alone())
    game.start(ready(ways.DUEL_WITH_FRIEND), SECRET, "1234")
    game.win()


def assert_filled(game):
    assert (game.lists.imported(), game.read(load_settings).muted) == ({"mine": 1}, True)
    assert (game.saved.is_known(alone()), list(game.league())) == (True, ["Ann", "Bo"])
    assert game.read(is_sound, unwatched)


@pytest.mark.parametrize(("index", "at_once"), [("in_progress", True), ("by_rules", False)])
def test_damage_is_repaired_at_start_up_or_by_the_write_that_meets_it(game, index, at_once):
    fill(game)
    wreck(game, index)
    game.open()
    repairs = [game.store.take_repairs()]
    game.win()
    repairs.append(game.store.take_repairs())
    assert list(map(len, repairs)) == [at_once, not at_once]
    assert (game.store.trouble, game.figures().won) == (None, 2)
    assert_filled(game)


@pytest.mark.parametrize("table", ["settings", "word_lists"])
def test_a_wrecked_table_is_noticed_at_start_up_and_spares_the_games(game, table):
    fill(game)
    wreck(game, table)
    game.open()
    assert (len(game.store.take_repairs()), game.figures().won) == (1, 1)


def test_a_check_finds_deep_damage_and_recovery_keeps_the_games_on_both_sides_of_it(game):
    fill(game)
    for _ in range(40):
        game.flow.start(alone(SECRET))
    game.start(alone(), "1234")
    game.start(alone(secret=OTHER), "1234")
    wreck(game, "matches", child=1)
    game.open()
    assert (game.store.take_repairs(), game.read(is_sound, unwatched)) == ([], False)
    game.store.recover()
    kept = game.column("SELECT id FROM matches ORDER BY id")
    assert (kept[0], kept[-1], 25 < len(kept) < 44) == (1, 44, True)
    assert_filled(game)


def test_a_damaged_store_is_neither_backed_up_nor_erased_but_can_be_restored_over(game, tmp_path):
    game.win()
    back_up(game.store, tmp_path / "sound", unwatched)
    game.win()
    wreck(game, "journey")
    game.open()
    with refusal(Reason.STORE_DAMAGED):
        back_up(game.store, tmp_path / "sound", unwatched)
    with refusal(Reason.STORE_DAMAGED):
        erase_games(game.store, unwatched)
    assert game.outcomes() == ["won"] * 2
    restore(game.store, read_backup(game.path, tmp_path / "sound", unwatched), unwatched)
    assert (game.outcomes(), game.read(is_sound, unwatched)) == (["won"], True)


def test_a_store_whose_last_page_is_cut_off_gives_back_every_game(game):
    game.win(56)
    # This fills the last page, so that the cut takes no game's own bytes.
    game.store.write("long", lambda db: save_settings(db, {"print_folder": "x" * 8_000}))
    game.close()
    os.truncate(game.path, game.path.stat().st_size - 4096)
    game.open()
    game.store.recover()
    assert game.figures().won == 56


def test_any_cut_spares_every_game_that_is_still_in_the_file(game):
    game.win(56)
    marks = dict(game.read(lambda db: db.execute("SELECT id, started FROM matches").fetchall()))
    game.close()
    whole = game.path.read_bytes()
    for cut in (1, 100, 2_000, 4_096, 4_097, 8_192, 10_000, 12_288, 20_480, len(whole) - 50):
        game.path.write_bytes(whole[:-cut])
        whole_pages = whole[: (len(whole) - cut) // 4096 * 4096]
        # The empty notes come just before the time in a game's row, and not in an index.
        left = {row for row, at in marks.items() if b"{}" + struct.pack(">d", at) in whole_pages}
        assert left or cut > 10_000
        game.open()
        if not game.store.take_repairs():
            game.store.recover()
        assert set(game.column("SELECT id FROM matches")) >= left, cut
        assert game.read(is_sound, unwatched)
        game.close()
    game.open()


_DIE_WHILE_WRITING = """
import os, pathlib, sys
from bullscows_qt.storage.whole_file import written_whole
with written_whole(pathlib.Path(sys.argv[1])) as scratch:
    pathlib.Path(f"{scratch}-journal").touch()
    os._exit(0)
"""


@pytest.mark.parametrize("inner", ["", "safety-copies"])
def test_scratch_files_that_a_kill_left_are_cleared_once_they_are_a_day_old(game, inner):
    folder = game.path.parent / inner
    folder.mkdir(exist_ok=True)
    subprocess.run([sys.executable, "-c", _DIE_WHILE_WRITING, folder / "copy"], check=True)
    (folder / "mine.part").touch()

    def left_after(hours):
        for path in folder.glob("*.part*"):
            os.utime(path, (time.time() - hours * 3600,) * 2)
        game.restart()
        game.flush()
        return [path.name for path in folder.glob("*.part*")]

    assert len(left_after(23)) == 3
    assert left_after(25) == ["mine.part"]


def test_games_in_progress_that_the_store_has_lost_are_saved_again(game):
    game.start(alone(), "1234")
    game.start(alone(secret=OTHER), "1234")
    with game.store.exclusive() as connection:
        connection.execute("DELETE FROM matches")
    game.flow.save_all()
    game.restart()
    assert [game.match, game.flow.put_aside[0].match] == [
        alone("1234", secret=OTHER),
        alone("1234"),
    ]


def test_a_check_can_be_cancelled_and_leaves_the_connection_usable():
    calls = []

    def cancel(done):
        calls.append(done)
        raise KeyboardInterrupt

    with closing(connect(None)) as connection:
        connection.execute(MANY_ROWS)
        with pytest.raises(KeyboardInterrupt):
            is_sound(connection, cancel)
        assert calls == [0, 0]
        assert connection.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
        assert is_sound(connection, unwatched)


def test_a_check_that_is_not_cancelled_runs_to_the_end(game):
    with game.store.exclusive() as connection:
        connection.execute(MANY_ROWS)
    done = []
    assert game.read(is_sound, done.append)
    assert (set(done), len(done) > 2) == ({0}, True)


def test_a_check_tells_damage_from_a_lock(tmp_path):
    (tmp_path / "rubbish").write_text("rubbish" * 100)
    with closing(sqlite3.connect(tmp_path / "rubbish")) as connection:
        assert not is_sound(connection, unwatched)
    with write_lock(tmp_path / "locked") as other:
        other.executescript("CREATE TABLE t (c); BEGIN EXCLUSIVE")
        with closing(sqlite3.connect(tmp_path / "locked", timeout=0)) as connection:
            assert is_sound(connection, unwatched)


def test_a_mistake_in_a_query_is_not_taken_for_damage(game):
    game.store.write("bad", lambda connection: connection.execute("SELECT * FROM missing"))
    game.settle()
    assert (game.store.trouble, game.store.take_repairs()) == (Trouble.NOT_SAVING, [])


def test_a_store_that_cannot_be_written_is_read_with_its_log_or_failing_that_without(game):
    game.win()
    game.restart()
    game.win()
    with closing(read_only_copy(game.path)[0]) as copy:
        assert count_contents(copy).finished == 2
    game.close()
    # SQLite cannot open a log that is a folder, just as it cannot make one on a read-only disk.
    Path(f"{game.path}-wal").mkdir()
    with closing(read_only_copy(game.path)[0]) as copy:
        assert count_contents(copy).finished == 2


def test_a_reader_never_creates_a_store(tmp_path):
    with pytest.raises(sqlite3.OperationalError):
        open_existing(tmp_path / "missing")


def test_a_folder_may_have_any_name(tmp_path):
    with closing(Headless(tmp_path / "50% #1 día" / "games.sqlite3")) as game:
        game.win()
        assert game.figures().won == 1


def test_a_windows_share_keeps_its_server_in_the_path():
    assert paths.sqlite_uri(PureWindowsPath(r"\\server\share\a b")) == "file:////server/share/a%20b"
    assert paths.sqlite_uri(PureWindowsPath(r"C:\a?b")) == "file:///C:/a%3Fb"


def test_where_the_data_is(home, monkeypatch):
    assert paths.store_path() == home / "games.sqlite3"
    assert paths.safety_folder(paths.store_path()) == home / "safety-copies"
    monkeypatch.delenv("BULLSCOWS_HOME")
    assert paths.data_folder().name == "bullscows"


def test_errors_are_logged_if_the_disk_allows_and_the_log_stays_small(home):
    assert "ValueError: nowhere to write" in log_error(ValueError("nowhere to write"))
    home.mkdir()
    first, second = log_error(ValueError("100% día")), log_error(KeyError())
    assert first.startswith(f"Bulls and Cows {__version__},")
    text = (home / "errors.log").read_text("utf-8")
    assert re.match(r"\d{4}-\d\d-\d\d ", text)
    assert 0 < text.index(first) < text.index(second)
    for _ in range(3):
        log_error(ValueError("x" * 150_000))
    assert sorted(path.name for path in home.iterdir()) == ["errors.log", "errors.log.1"]


def test_a_store_that_is_never_closed_does_not_keep_the_program_running(path):
    before = set(threading.enumerate())
    with closing(Store(path)):
        assert [thread.daemon for thread in set(threading.enumerate()) - before] == [True]


def test_a_reconnection_happens_once(game):
    game.store.reconnect()
    game.settle()
    with game.store.exclusive() as first, game.store.exclusive() as second:
        assert first is second


def test_a_disk_that_damages_each_new_file_is_not_filled_with_them(game, tmp_path):
    def meets_damage(connection):
        with closing(sqlite3.connect(tmp_path / "rubbish")) as other:
            other.execute("PRAGMA user_version")

    (tmp_path / "rubbish").write_text("rubbish" * 100)
    game.store.write("key", meets_damage)
    game.settle()
    assert (game.store.trouble, len(game.store.take_repairs())) == (Trouble.NOT_SAVING, 1)


def test_a_store_that_cannot_be_opened_again_plays_on_in_memory(game):
    game.win()
    with game.store.exclusive() as connection:
        connection.execute("PRAGMA user_version = 99")
    game.store.reconnect()
    game.settle()
    game.win()
    assert (game.store.trouble, game.figures().won, wins_in(game.path)) == (Trouble.NEWER, 2, 1)


LONGEST_NAME = "x" * 247
"""It leaves room for SQLite's suffixes, but not for that of a file that is set aside."""


@unix
def test_a_damaged_store_that_cannot_be_set_aside_is_read_into_memory(home):
    with closing(Headless(home / LONGEST_NAME)) as game:
        game.win()
        wreck(game, "settings")
        game.open()
        game.win()
        assert (game.store.trouble, game.figures().won) == (Trouble.NOT_SAVING, 2)
        assert (game.saved.unsaved, game.store.take_repairs()) == (1, [])


@unix
def test_a_store_that_lost_its_log_is_written_again_even_if_it_cannot_be_set_aside(home):
    with closing(Headless(home / LONGEST_NAME)) as game:
        game.win()
        Path(f"{game.path}-wal").unlink()
        game.win()
        assert (game.store.trouble, wins_in(game.path)) == (None, 2)


def test_a_rescue_goes_on_past_any_gap_while_the_tables_end_is_known(path, monkeypatch):
    monkeypatch.setattr(damage, "_WIDEST_GAP", 2)
    with closing(connect(path)) as connection, transaction(connection):
        rows = [(f"row {number}", f"<{number}>" * 100) for number in range(60)]
        connection.executemany("INSERT INTO settings VALUES (?, ?, 0)", rows)
    with path.open("r+b") as file:
        file.seek(file.read().index(b"<30>") // 4096 * 4096)
        file.write(b"\xff" * 4096)
    with closing(connect(None)) as rescued:
        damage.salvage(path, rescued)
        names = {name for (name,) in rescued.execute("SELECT name FROM settings")}
    assert names & {"row 0", "row 30", "row 59"} == {"row 0", "row 59"}
