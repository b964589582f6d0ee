"""Nothing is lost and nothing false is said, whatever happens to the disk."""

import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from bullscows_qt.progress import unwatched
from bullscows_qt.storage import backup, game_rows, saved_games
from bullscows_qt.storage.paths import data_folder, store_path
from bullscows_qt.text.languages import Language
from tests.support.full_disk import full_disk, unix
from tests.support.list_dialogs import import_file

SECRETS = ("4271", "5678", "0395", "9876", "1357")


def win(game, secrets):
    for secret in secrets:
        game.start("numbers", secret).guess(secret)
    game.settle()


def wins(game):
    return game.stored("outcome").count(("won",))


def wins_in(path):
    found = backup.read_backup(store_path(), path, unwatched)
    found.copy.close()
    return found.counts.finished


def agree(game, command, answer):
    game.run(command)
    game.settle()
    game.click(answer)
    game.settle()
    game.activate()


@unix
def test_games_won_while_writes_failed_reach_the_backup_and_the_store(game, use_file, tmp_path):
    win(game, SECRETS[:1])
    with full_disk():
        win(game, SECRETS[1:4])
    use_file("back_up", tmp_path / "a.bcbackup")
    game.reopen()
    assert (wins(game), wins_in(tmp_path / "a.bcbackup")) == (4, 4)


@unix
def test_quitting_with_unsaved_games_asks(game, qtbot):
    win(game, SECRETS[:1])
    with full_disk():
        win(game, SECRETS[1:3])
        for answer in ("Stay", "Quit anyway"):
            assert game.window.isVisible()
            game.window.close()
            qtbot.waitUntil(lambda: bool(game.question()))
            assert game.question().startswith("2 games could not be saved")
            game.click(answer)
        qtbot.waitUntil(game.window.isHidden)


@unix
@pytest.mark.parametrize("suffix", ["", "-wal", "-shm"])
def test_the_stores_own_files_are_refused_and_its_locks_survive(game, use_file, suffix):
    win(game, SECRETS[:1])
    for command in ("restore", "back_up", "export"):
        use_file(command, f"{store_path()}{suffix}")
        assert "where the game keeps your saved games" in game.text()
        game.click("Dismiss")
    dialog = game.dialog(game.commands["word_lists"])
    import_file(game, f"{store_path()}{suffix}")
    assert "where the game keeps your saved games" in dialog.message.text()
    game.answer("Close")
    opens_it = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('PRAGMA user_version')"
    subprocess.run([sys.executable, "-c", opens_it, store_path()], check=True)
    assert store_path().with_name("games.sqlite3-wal").exists()


@unix
def test_a_deleted_data_folder_is_noticed_and_written_again(game):
    win(game, SECRETS[:1])
    shutil.rmtree(data_folder())
    win(game, SECRETS[1:4])
    assert "written again in full" in game.text()
    game.reopen()
    assert wins(game) == 4


def test_restoring_says_what_the_backup_holds_and_can_be_undone(game, use_file, tmp_path):
    use_file("back_up", tmp_path / "empty.bcbackup")
    win(game, SECRETS)
    use_file("restore", tmp_path / "empty.bcbackup")
    for text in ("“empty.bcbackup” was made on", "It holds 0 finished games", "lose 5 games."):
        assert text in game.text()
    game.click("Replace everything")
    game.settle()
    assert wins(game) == 0
    game.click("Undo the restore")
    game.settle()
    assert wins(game) == 5


def test_erasing_can_be_undone_even_after_a_restart(game):
    win(game, SECRETS)
    game.start("colours", "RRYY").guess("RYGB")
    agree(game, game.commands["erase"], "Erase")
    assert (wins(game), game.history) == (0, [])
    game.reopen()
    agree(game, game.commands["undo_replacing"], "Undo the erase")
    assert (wins(game), len(game.history)) == (5, 1)


def test_undo_on_the_notice_keeps_the_games_won_since(game):
    win(game, SECRETS[:2])
    agree(game, game.commands["erase"], "Erase")
    win(game, SECRETS[2:])
    game.click("Undo the erase")
    game.settle()
    assert wins(game) == 5
    assert "Everything made since then is kept." in game.text()


def test_erasing_a_store_from_a_newer_release_says_that_nothing_was_erased(game):
    game.close()
    with closing(sqlite3.connect(store_path())) as connection:
        connection.execute("PRAGMA user_version = 999")
    game.open()
    agree(game, game.commands["erase"], "Erase")
    assert "newer release" in game.shell.notices.text.text()
    assert "were erased" not in game.text()


def test_a_double_click_on_remove_takes_one_list_and_undo_brings_it_back(game, imported):
    for name in ("one", "two"):
        imported("haus\nmaus\n", name)
    game.dialog(game.commands["word_lists"])
    for _ in range(2):
        QTest.mouseClick(game.button("Remove"), Qt.LeftButton)
        game.settle()
    assert list(game.lists.imported()) == ["two"]
    game.click("Undo")
    game.settle()
    assert list(game.lists.imported()) == ["one", "two"]


def test_replacing_a_list_can_be_undone(game, imported, tmp_path):
    imported("haus\nmaus\n")
    (tmp_path / "mine.txt").write_text("rad\n")
    game.dialog(game.commands["word_lists"])
    import_file(game, tmp_path / "mine.txt")
    game.click("Import")
    assert "Replace your list" in game.question()
    for button, words in (("Replace", 1), ("Undo", 2)):
        game.click(button)
        game.settle()
        assert game.lists.imported() == {"mine": words}


@pytest.mark.parametrize("command", ["back_up", "export"])
@pytest.mark.parametrize(
    "leave",
    [lambda game: game.window.close(), lambda game: game.set(language=Language("en"))],
    ids=["close", "language"],
)
def test_a_file_being_written_is_finished_before_the_window_goes(
    game, use_file, tmp_path, monkeypatch, qtbot, command, leave
):
    win(game, SECRETS[:1])
    release, real = threading.Event(), game.store.copy_to
    monkeypatch.setattr(game.store, "copy_to", lambda path: release.wait(30) and real(path))
    use_file(command, tmp_path / "a.file", wait=False)
    leave(game)
    qtbot.waitUntil(lambda: "Finishing what is being written" in game.text())
    release.set()
    qtbot.waitUntil(game.window.isHidden)
    assert (tmp_path / "a.file").stat().st_size > 100


@pytest.mark.parametrize("error", [TypeError, AttributeError])
def test_a_bug_in_loading_is_logged_and_shown_and_the_game_is_kept(game, home, monkeypatch, error):
    def fail(*_):
        raise error("a bug")

    game.start("numbers", "4271").guess("1234")
    game.close()
    with monkeypatch.context() as patch:
        patch.setattr(game_rows, "read_match", fail)
        game.open()
        game.settle()
    assert "A saved game could not be read" in game.text()
    assert f"{error.__name__}: a bug" in (home / "errors.log").read_text()
    game.reopen()
    assert game.history == ["1234: 1 bull, 2 cows"]


def test_another_programs_lock_is_named_and_play_goes_on(game, qtbot):
    game.start("numbers", "4271").settle()
    with closing(sqlite3.connect(store_path(), isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        game.guess("1234", "5678")
        assert len(game.history) == 2
        assert "Another program has locked" in game.text()
    qtbot.waitUntil(lambda: "locked" not in game.text(), timeout=30_000)
    assert game.stored() == [("1234=1,2 5678=1,0", None)]


@pytest.fixture
def slow_disk(game, monkeypatch):
    """Call it, and no game is saved until the event that it returns is set."""
    release, real = threading.Event(), saved_games.save_game

    def slow_down():
        monkeypatch.setattr(
            saved_games, "save_game", lambda *a, **k: release.wait(30) and real(*a, **k)
        )
        return release

    yield slow_down
    release.set()


def test_on_a_slow_disk_the_window_answers_and_a_score_waits_for_its_save(game, slow_disk, qtbot):
    game.start("numbers", "4271").settle()
    release = slow_disk()
    QTest.keyClicks(game.page.board.entry, "1234\r56")
    assert game.history == []
    qtbot.waitUntil(lambda: bool(game.history), timeout=30_000)
    assert ("not saved yet" in game.text(), game.row) == (True, "56__")
    release.set()
    game.settle()
    assert ("not saved yet" in game.text(), game.stored()) == (False, [("1234=1,2", None)])


def test_on_a_slow_disk_backspace_edits_the_next_guess_and_not_the_one_on_show(game, slow_disk):
    game.start("numbers", "4271").settle()
    release = slow_disk()
    QTest.keyClicks(game.page.board.entry, "1234\r56\b7")
    release.set()
    game.settle()
    assert game.row == "57__"


def test_on_a_slow_disk_the_last_games_keys_put_nothing_in_the_next(game, slow_disk):
    game.start("words:6", "PLANET").settle()
    game.type("PL")
    letter, release = game.button("Z"), slow_disk()
    QTest.mouseClick(game.button("Numbers"), Qt.LeftButton)
    for button in (Qt.LeftButton, Qt.RightButton):
        QTest.mouseClick(letter, button)
    QTest.keyClicks(game.page.board.entry, "12\b3")
    release.set()
    game.settle()
    assert game.row == "13__"
    assert not game.play.controller.state.notes.facts


def test_on_a_slow_disk_a_game_with_two_boards_can_be_started_from_a_page(game, slow_disk):
    start = game.lobby("duel").start
    release = slow_disk()
    QTest.mouseClick(start, Qt.LeftButton)
    release.set()
    game.settle()
    game.guess("1234")
    assert game.match.boards[1].secret == (1, 2, 3, 4)
