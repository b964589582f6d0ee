"""Kills, damage, a full disk, a read-only folder, a second start and unexpected errors."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication

from bullscows_qt.engine import hints
from bullscows_qt.storage import store_file
from bullscows_qt.storage.paths import store_path
from tests.support.full_disk import full_disk, unix


@unix
def test_kills_in_play_and_in_a_migration_lose_nothing(home):
    kills = int(os.environ.get("BULLSCOWS_KILLS", 24))
    command = [sys.executable, "-m", "tests.support.killed_player", str(kills)]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(
        command, env=environment, capture_output=True, text=True, timeout=8 * kills
    )
    assert done.returncode == 0, done.stderr[-2000:]
    assert "Traceback" not in done.stderr
    print(counts := json.loads(done.stdout))
    assert counts["scores"] >= kills * 0.7
    assert min(counts["scores of profile 1"], counts["scores of profile 2"]) > 0
    assert counts["kills before the migration had ended"] > 0
    assert not list(home.glob("*damaged*"))


def page_of(table):
    with closing(sqlite3.connect(store_path())) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        return (connection.execute(query, (table,)).fetchone()[0] - 1) * 4096


def scribble(data, start):
    return data[:start] + b"\xa5" * 4096 + data[start + 4096 :]


@pytest.mark.parametrize(
    ("spoil", "rows_kept"),
    [
        (lambda data: b"not a database at all" * 100, 0),
        (lambda data: data[:5000], 0),
        (lambda data: scribble(data, page_of("matches")), 0),
        (lambda data: scribble(data, page_of("settings")), 1),
        (lambda data: scribble(data, page_of("known_ids")), 1),
        (lambda data: scribble(data, page_of("by_rules")), 1),
    ],
    ids=["garbage", "cut short", "games", "settings", "a table that start-up skips", "an index"],
)
def test_a_damaged_store_is_set_aside_and_the_player_is_told(game, home, spoil, rows_kept):
    game.start("numbers", "4271").guess("1234")
    game.close()
    (home / "games.damaged-1.sqlite3").write_bytes(b"from another day")
    damaged = spoil(store_path().read_bytes())
    store_path().write_bytes(damaged)
    game.open()
    # Some damage is found only by a check in the background.
    game.qtbot.waitUntil(lambda: "was damaged. It was set aside as" in game.text(), timeout=60_000)
    game.settle()
    assert (home / "games.damaged-2.sqlite3").read_bytes() == damaged
    assert (home / "games.damaged-1.sqlite3").read_bytes() == b"from another day"
    assert len(game.history) == rows_kept
    game.start("colours", "RRYY").guess("RYGB")
    game.reopen()
    game.settle()
    assert (len(game.history), "damaged" in game.text()) == (1, False)


@unix
def test_with_a_full_disk_play_goes_on_and_is_saved_when_there_is_room(game):
    game.start("numbers", "4271").guess("1234")
    game.settle()
    with full_disk():
        game.guess("5678")
        game.click("Colours", "Numbers")
        game.settle()
        shown, told = game.history, game.text()
        game.click("Colours")
    assert len(shown) == 2
    assert "not being saved" in told
    game.guess("RYGB")
    game.settle()
    assert "not being saved" not in game.text()
    game.reopen()
    game.click("Numbers")
    assert game.history == shown


@unix
def test_in_a_read_only_folder_the_saved_game_plays_on_and_is_saved_later(game, monkeypatch):
    def as_a_user(open_store):
        """Root may write anywhere."""

        def opened(*arguments, **options):
            user = os.geteuid()
            os.seteuid(user or 65534)
            try:
                return open_store(*arguments, **options)
            finally:
                os.seteuid(user)

        return opened

    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("BULLSCOWS_HOME", folder)
        game.reopen()
        game.start("numbers", "4271").guess("1234")
        game.close()
        before = store_path().read_bytes()
        store_path().chmod(0o444)
        Path(folder).chmod(0o555)
        for name in ("connect", "read_only_copy"):
            monkeypatch.setattr(store_file, name, as_a_user(getattr(store_file, name)))
        game.open()
        game.guess("4271")
        game.settle()
        assert "not being saved" in game.text()
        assert "Cracked in 2" in game.text()
        assert store_path().read_bytes() == before
        Path(folder).chmod(0o777)
        for file in Path(folder).iterdir():
            file.chmod(0o666)
        game.qtbot.waitUntil(lambda: "not being saved" not in game.text(), timeout=30_000)
        assert game.stored() == [("1234=1,2 4271=4,0", "won")]


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_shown_and_the_game_is_kept(
    game, home, monkeypatch, qtbot
):
    monkeypatch.setattr(sys, "excepthook", game.shell.errors.catch)
    monkeypatch.setattr(hints, "hint", lambda *_, **__: 1 / 0)
    game.start("numbers", "4271").guess("1234")
    game.hint()
    qtbot.waitUntil(lambda: "Something unexpected" in game.text())
    game.click("Copy the details")
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert QApplication.clipboard().text() in (home / "errors.log").read_text()
    game.guess("4271")
    assert "Cracked in 2" in game.text()
