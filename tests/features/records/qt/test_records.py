"""Statistics, and the player's own data."""

import csv
import gzip
import sqlite3
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from bullscows_qt.qt.kit.theme import DARK, theme
from bullscows_qt.storage.settings import Appearance
from tests.support.access import unnamed
from tests.support.known import GUESSES


def test_figures_count_help_apart_and_leaving_never_pays(game):
    game.start("numbers", "4271").guess(*GUESSES)
    game.start("numbers", "0395").guess("0359", "0395")
    game.start("numbers", "0123").hint()
    game.press("Return")
    assert game.figures() == {"Played": "2", "Won": "2", "Average guesses": "3.50", "Streak": "2"}
    game.start("numbers", "5678", limit=2).guess("1234")
    game.abandon()
    assert game.figures() == {
        "Played": "3",
        "Won": "2",
        "Average guesses": "6.00",
        "Best streak": "2",
    }
    game.settle()
    tab = game.window.page.stack.parts.currentWidget()
    assert "5: 1 win, perfect play 47.2%" in tab.guesses.accessibleName()
    assert tab.trend.bars[0].value == pytest.approx(93 / 216 + 8 / 72 + 9 / 18)
    assert [(bar.label, bar.picked) for bar in tab.trend.bars] == [("", False), ("Latest", True)]
    assert unnamed(game.window) == []
    assert game.figures("Assisted")["Average guesses"] == "1.00"


def test_a_past_game_opens_its_review(game, qtmodeltester):
    for _ in range(70):
        game.start("colours", "RRYY").guess("RRYY")
    game.start("numbers", "4271").guess(*GUESSES)
    assert game.table("Past games")[0][1:] == [
        "Numbers",
        "Crack the code",
        "Cracked in 5",
        "unaided",
    ]
    view = game.window.page.stack.parts.currentWidget().table
    view.scrollToBottom()
    game.settle()
    qtmodeltester.check(view.model())
    assert view.model().rowCount() == 71
    game.click("Review")
    game.settle()
    game.click("Details")
    assert "The choices added 1.04" in game.text()


@pytest.mark.parametrize(("kind", "start"), [(0, b"PK"), (1, b"game,")])
def test_the_kind_chosen_in_the_dialog_is_the_kind_exported(
    game, tmp_path, monkeypatch, kind, start
):
    def choose(parent, title, usual, kinds):
        return str(tmp_path / "mine"), kinds.split(";;")[kind]

    monkeypatch.setattr(QFileDialog, "getSaveFileName", choose)
    game.commands["export"].trigger()
    game.settle()
    assert (tmp_path / ("mine.xlsx", "mine.csv")[kind]).read_bytes().startswith(start)


def test_the_csv_keeps_zeros_and_runs_no_formula(game, use_file, tmp_path):
    game.set_up("versus", sides=["=1+1", 'Zoë "Z", Jr']).guess("1234", "0123", "0123", "5678")
    game.start("colours", "RRYY").guess("RYGB")
    use_file("export", tmp_path / "games.csv")
    assert "Exported 1 game." in game.text()
    with (tmp_path / "games.csv").open(encoding="utf-8", newline="") as file:
        one, other = csv.DictReader(file)
    assert (one["secret"], one["turns"]) == ("0123", "0123=4,0")
    assert (one["players"], one["winner"], other["players"]) == (
        "'=1+1",
        "'=1+1",
        'Zoë "Z", Jr',
    )


def test_a_file_that_cannot_be_written_says_why(game, use_file, tmp_path):
    use_file("back_up", tmp_path / "nowhere" / "backup")
    assert "cannot be written: No such file" in game.text()


def test_back_up_reset_and_restore(game, use_file, tmp_path, ask):
    (tmp_path / "list.txt").write_text("haus\nmaus\n")
    ask("import-words", tmp_path / "list.txt", "--name", "haus")
    game.start("numbers", "4271").guess("4271")
    game.start("words@haus", "haus").guess("maus")
    game.set(appearance=Appearance.DARK)
    before = game.stored("rules, setup, turns")
    use_file("back_up", tmp_path / "a.bcbackup")

    game.commands["erase"].trigger()
    game.settle()
    game.answer("Cancel")
    assert game.stored("rules, setup, turns") == before
    game.commands["erase"].trigger()
    game.settle()
    game.click("Erase")
    game.settle()
    assert (game.stored(), game.history) == ([], [])
    game.set(appearance=Appearance.LIGHT)
    ask("remove-words", "haus")

    use_file("restore", tmp_path / "a.bcbackup")
    game.click("Replace everything")
    game.settle()
    assert game.history == ["MAUS: 3 bulls, 0 cows"]
    assert theme() is DARK
    game.reopen()
    assert (game.stored("rules, setup, turns"), game.lists.imported()) == (before, {"haus": 2})


def altered(data, tmp_path, statement):
    (tmp_path / "image").write_bytes(gzip.decompress(data))
    with closing(sqlite3.connect(tmp_path / "image")) as connection:
        connection.executescript(statement)
    return gzip.compress((tmp_path / "image").read_bytes())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data, _: b"", "not a backup"),
        (lambda data, _: b"hello", "not a backup"),
        (lambda data, _: data[:-20], "damaged"),
        (lambda data, _: data[:300] + bytes(b ^ 1 for b in data[300:316]) + data[316:], "damaged"),
        (lambda data, folder: altered(data, folder, "DROP TABLE seats"), "damaged"),
        (lambda data, folder: altered(data, folder, "PRAGMA user_version = 99"), "newer release"),
    ],
)
def test_a_bad_backup_changes_nothing(game, use_file, tmp_path, spoil, cause):
    path = tmp_path / "a.bcbackup"
    use_file("back_up", path)
    path.write_bytes(spoil(path.read_bytes(), tmp_path))
    game.start("numbers", "4271").guess("1234")
    game.go_to("settings")  # The clock stops here.
    game.play.controller.flush()
    before = game.stored("*")
    use_file("restore", path)
    assert (cause in game.text(), game.question()) == (True, None)
    assert game.stored("*") == before


def test_leaving_is_worse_than_the_longest_win(game):
    game.start("numbers", "9876", limit=None).guess(
        *(f"01{a}{b}" for a in "23" for b in "456789"), "9876"
    )
    game.start("numbers", "4271", limit=None).guess("1234")
    game.abandon()
    assert game.figures()["Average guesses"] == "13.50"
