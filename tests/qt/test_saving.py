"""Nothing is lost."""

import sqlite3
import sys
from contextlib import closing

import pytest

from bullscows_qt.qt.kit.theme import DARK, theme
from bullscows_qt.storage.paths import data_folder, store_path
from bullscows_qt.storage.settings import Appearance, Settings


def test_each_kind_keeps_its_game_and_its_half_typed_row(game):
    game.start("numbers", "4271").guess("1234")
    game.type("56")
    game.start("colours", "RRYY").guess("RYGB")
    game.type("W")
    game.reopen()
    assert (game.history, game.row) == (["RYGB: 1 bull, 1 cow"], "W___")
    game.click("Numbers")
    game.type("7")
    assert (game.history, game.row) == (["1234: 1 bull, 2 cows"], "567_")


def test_the_size_and_the_settings_persist(game):
    game.window.resize(785, 600)
    game.set(appearance=Appearance.DARK)
    game.set(show_count=False)
    game.reopen()
    assert game.window.size().toTuple() == (785, 600)
    assert theme() is DARK
    assert not game.go_to("settings").fields["show_count"].isChecked()


def test_nonsense_in_the_settings_falls_back(game):
    player = game.data.profile
    game.close()
    nonsense = {"kind": '"chess"', "motion": '"no"', "appearance": "{", "x": "1"}
    nonsense |= {"text_size": "9000", "volume": "Infinity"}
    with closing(sqlite3.connect(store_path())) as connection, connection:
        rows = [(*row, player) for row in (*nonsense.items(), ("show_count", "false"))]
        connection.executemany("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", rows)
        connection.execute("UPDATE settings SET value = '[1]' WHERE name = 'geometry'")
    game.open()
    assert game.play.preferences.now == Settings(show_count=False, muted=True)


def test_a_store_from_a_newer_release_is_left_untouched(game):
    game.close()
    with closing(sqlite3.connect(store_path())) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = store_path().read_bytes()
    game.open()
    game.start("numbers", "4271").guess("1234")
    assert "newer release" in game.text()
    assert len(game.history) == 1
    game.reopen()
    assert store_path().read_bytes() == before


@pytest.mark.skipif(sys.platform != "linux", reason="XDG is a Linux convention")
def test_the_data_folder_honours_xdg(monkeypatch, tmp_path):
    monkeypatch.delenv("BULLSCOWS_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert data_folder() == tmp_path / "bullscows"
