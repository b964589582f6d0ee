"""Backing up, restoring and erasing, and the files that must not be written."""

import gzip
import os
import shutil
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from bullscows_qt.features.records.export import export_games
from bullscows_qt.game import ways
from bullscows_qt.game.moves import GiveUp
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Reason, Refusal
from bullscows_qt.storage import backup as backups
from bullscows_qt.storage import damage, store_file
from bullscows_qt.storage.backup import Counts, back_up, count_contents, read_backup
from bullscows_qt.storage.database import open_existing
from bullscows_qt.storage.paths import safety_folder
from bullscows_qt.storage.replacing import erase_games, last_act, restore, safety_copies, undo
from bullscows_qt.storage.settings import SavedSettings, load_settings
from tests.support.headless import Headless, wins_in, write_lock
from tests.support.matches import SECRET, alone, ready, refusal, won_in

pytestmark = pytest.mark.usefixtures("impatient")
unix = pytest.mark.skipif(sys.platform == "win32", reason="links, pipes and deleting open files")
writers = pytest.mark.parametrize("write", [back_up, export_games])


@pytest.fixture
def target(tmp_path):
    (tmp_path / "chosen").mkdir()
    return tmp_path / "chosen" / "file"


class Cancelled(Exception):
    pass


def cancel(done):
    raise Cancelled


def counts_in(game, path):
    backup = read_backup(game.path, path, unwatched)
    backup.copy.close()
    return backup.counts


def restore_from(game, path):
    return restore(game.store, read_backup(game.path, path, unwatched), unwatched)


def test_a_backup_says_what_it_holds_and_when_it_was_made(game, target, monkeypatch):
    game.add_list("mine", "bad\n")
    game.add_list("mine", "rad\n")
    game.win(3)
    game.start(alone(), "1234")
    game.start(alone(), "5678")
    game.start(alone())
    done = []
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: 1_700_000_000)
        back_up(game.store, target, done.append)
    assert (done[-1], list(target.parent.iterdir())) == (1, [target])
    backup = read_backup(game.path, target, unwatched)
    backup.copy.close()
    assert (backup.made, backup.counts) == (1_700_000_000, Counts(3, 2, 1))
    target.write_bytes(gzip.compress(gzip.decompress(target.read_bytes()), mtime=0))
    os.utime(target, (5, 5))
    backup = read_backup(game.path, target, unwatched)
    backup.copy.close()
    assert backup.made == 5


@pytest.mark.parametrize("freed", [False, True])
def test_a_backup_and_an_export_hold_the_games_that_the_disk_refused(game, target, freed):
    game.win()
    game.let_writes_fail()
    game.win(3)
    game.let_writes_fail(not freed)
    assert export_games(game.store, target, unwatched).games == 4
    back_up(game.store, target, unwatched)
    assert counts_in(game, target).finished == 4
    game.close()
    assert wins_in(game.path) == (4 if freed else 1)


def test_a_backup_holds_the_settings_that_the_disk_refused(game, target):
    game.let_writes_fail()
    SavedSettings(game.store).set(muted=True)
    back_up(game.store, target, unwatched)
    with closing(read_backup(game.path, target, unwatched).copy) as copy:
        assert load_settings(copy.for_profile(game.store.profile)).muted


@writers
def test_no_file_is_made_from_a_store_of_a_newer_release(game, target, write):
    game.win(3)
    with game.store.exclusive() as connection:
        connection.execute("PRAGMA user_version = 99")
    game.restart()
    game.win()
    target.write_text("old")
    with refusal(Reason.NEWER_STORE):
        write(game.store, target, unwatched)
    assert (list(target.parent.iterdir()), target.read_text()) == ([target], "old")


@writers
@pytest.mark.parametrize("log_only", [False, True])
def test_no_file_is_made_until_all_the_store_can_be_read(
    game, target, write, log_only, monkeypatch
):
    def denied(path, mode="", **options):
        if log_only and "immutable" in str(mode):
            return open_existing(path, mode)
        return open_existing(target / "missing")

    game.win(3)
    with closing(open_existing(game.path)) as other, monkeypatch.context() as patch:
        other.execute("SELECT * FROM matches").fetchall()  # It keeps the games in the log.
        patch.setattr(store_file, "connect", denied)
        patch.setattr(damage, "open_existing", denied)
        game.restart()
        game.win()
        with pytest.raises(Refusal, match=r"STORE_UNUSABLE.*unable to open"):
            write(game.store, target, unwatched)
    assert not target.exists()
    game.flush()
    back_up(game.store, target, unwatched)
    assert counts_in(game, target).finished == 4


def test_a_store_that_can_be_read_but_not_written_is_backed_up_whole(game, target, monkeypatch):
    def read_only(*arguments, **options):
        with closing(open_existing(game.path, "ro")) as connection:
            connection.execute("DELETE FROM matches")

    game.win(3)
    monkeypatch.setattr(store_file, "connect", read_only)
    game.restart()
    game.win()
    back_up(game.store, target, unwatched)
    assert (counts_in(game, target).finished, wins_in(game.path)) == (4, 3)


def test_a_store_that_could_never_be_created_is_backed_up_from_memory(target, tmp_path):
    (tmp_path / "no folder").touch()
    with closing(Headless(tmp_path / "no folder" / "games.sqlite3")) as game:
        game.win(2)
        back_up(game.store, target, unwatched)
        assert counts_in(game, target).finished == 2


def test_a_bug_in_one_change_does_not_prevent_a_backup_of_the_rest(game, target):
    game.store.write("bad", lambda connection: 1 / 0)
    game.win()
    game.let_writes_fail()
    game.win()
    back_up(game.store, target, unwatched)
    assert counts_in(game, target).finished == 2
    game.store.write("bad", lambda connection: None)
    game.settle()
    assert game.store.take_bugs()


@unix
def test_a_store_whose_folder_was_deleted_can_be_backed_up(game, target):
    game.win(2)
    shutil.rmtree(game.path.parent)
    back_up(game.store, target, unwatched)
    assert counts_in(game, target).finished == 2


def names_for_the_store(store, folder):
    yield from (Path(f"{store}{suffix}") for suffix in ("", "-wal", "-shm", "-journal"))
    yield store.parent / ".." / store.parent.name / store.name
    if sys.platform != "win32":
        (folder / "soft").symlink_to(store)
        (folder / "hard").hardlink_to(store)
        (folder / "log").hardlink_to(f"{store}-wal")
        (folder / "folder").symlink_to(store.parent)
        yield from (folder / name for name in ("soft", "hard", "log", f"folder/{store.name}"))


@pytest.mark.parametrize("use", ["backup", "export", "restore"])
def test_the_live_store_cannot_be_chosen_by_any_name(game, tmp_path, use):
    game.win()
    for chosen in names_for_the_store(game.path, tmp_path):
        with refusal(Reason.STORE_OWN_FILE, text=chosen.name):
            if use == "restore":
                read_backup(game.path, chosen, unwatched)
            else:
                (back_up if use == "backup" else export_games)(game.store, chosen, unwatched)
    game.win()
    assert (game.store.take_repairs(), wins_in(game.path)) == ([], 2)


def test_the_live_store_cannot_be_imported_as_a_word_list(game, tmp_path, refused):
    for chosen in names_for_the_store(game.path, tmp_path):
        assert "keeps your saved games" in refused("import-words", chosen, "--name", "mine")


@unix
def test_the_log_of_a_store_that_is_itself_a_link_cannot_be_chosen(game, tmp_path):
    game.close()
    game.path.symlink_to(game.path.rename(tmp_path / "moved"))
    game.open()
    game.win()
    with refusal(Reason.STORE_OWN_FILE):
        back_up(game.store, tmp_path / "moved-wal", unwatched)


@writers
def test_a_cancelled_file_leaves_the_old_one_and_no_litter(game, target, write):
    game.win()
    target.write_text("old")
    with pytest.raises(Cancelled):
        write(game.store, target, cancel)
    assert (list(target.parent.iterdir()), target.read_text()) == ([target], "old")


@writers
def test_a_target_that_cannot_be_written_is_refused_with_the_cause(game, target, write):
    with refusal(Reason.FILE_UNWRITABLE, text="No such file or directory"):
        write(game.store, target / "missing" / "file", unwatched)


def test_a_copy_that_sqlite_cannot_finish_is_no_backup(game, target):
    game.store.write("full", lambda connection: connection.execute("SELECT * FROM missing"))
    with pytest.raises(Refusal) as caught:
        back_up(game.store, target, unwatched)
    assert (caught.value.reason, target.exists()) == (Reason.FILE_UNWRITABLE, False)
    assert "missing" in str(caught.value.details["text"])


def tampered(game, target, *statements):
    back_up(game.store, target, unwatched)
    target.write_bytes(gzip.decompress(target.read_bytes()))
    with closing(sqlite3.connect(target, isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)
    target.write_bytes(gzip.compress(target.read_bytes(), 1))
    return target


@pytest.mark.parametrize(
    ("statements", "reason"),
    [
        (["PRAGMA application_id = 7"], Reason.BAD_BACKUP),
        (["PRAGMA user_version = 99"], Reason.NEWER_BACKUP),
        (["PRAGMA user_version = 1"], Reason.BAD_BACKUP),
        (["CREATE TRIGGER t AFTER INSERT ON matches BEGIN SELECT 1; END"], Reason.BAD_BACKUP),
        (["ALTER TABLE settings ADD COLUMN more"], Reason.BAD_BACKUP),
        (["PRAGMA ignore_check_constraints = 1", "UPDATE matches SET charged = -1"], None),
    ],
)
def test_a_backup_that_is_not_ours_or_not_sound_is_refused(game, target, statements, reason):
    game.win()
    with refusal(reason or Reason.BAD_BACKUP):
        counts_in(game, tampered(game, target, *statements))


def test_a_backup_whose_schema_is_spaced_differently_is_accepted(game, target):
    game.win()
    respace = "UPDATE sqlite_master SET sql = replace(sql, ', ', ',')"
    tampered(game, target, "PRAGMA writable_schema = 1", respace)
    assert counts_in(game, target).finished == 1


def test_other_files_are_not_backups(game, target, monkeypatch):
    with refusal(Reason.FILE_UNREADABLE, text="No such file or directory"):
        counts_in(game, target)
    with refusal(Reason.BAD_BACKUP):
        counts_in(game, target.parent)
    back_up(game.store, target, unwatched)
    whole = target.read_bytes()
    with pytest.raises(Cancelled):
        read_backup(game.path, target, cancel)
    for data in (b"", b"words", gzip.compress(b"words" * 99), whole[:-9], whole[:-8] + bytes(8)):
        target.write_bytes(data)
        with refusal(Reason.BAD_BACKUP):
            counts_in(game, target)
    target.write_bytes(whole)
    monkeypatch.setattr(backups, "_LARGEST", len(gzip.decompress(whole)) - 1)
    with refusal(Reason.BAD_BACKUP):
        counts_in(game, target)


def test_restoring_an_empty_backup_over_five_games_can_be_undone(game, target):
    back_up(game.store, target, unwatched)
    game.win(5)
    game.start(alone(), "1234")
    act = restore_from(game, target)
    game.reload()
    assert (game.outcomes(), game.match.moves) == ([], 0)
    assert safety_copies(game.path)[0].match("00001-before-restore-20??-??-??.bcbackup")
    undo(game.store, act, unwatched)
    game.reload()
    assert game.match == alone("1234")
    game.play(SECRET)
    game.restart()
    assert (game.outcomes(), game.store.take_repairs()) == (["won"] * 6, [])


def test_erasing_keeps_settings_and_lists_and_can_be_undone(game):
    game.add_list("mine", "bad\n")
    SavedSettings(game.store).set(muted=True)
    game.saved.mark_known(alone())
    game.start(ready(ways.DUEL_WITH_COMPUTER), GiveUp())
    for _ in range(20):
        game.flow.start(won_in(1))
    act = erase_games(game.store, unwatched)
    game.reload()
    assert (game.read(count_contents), game.league()) == (Counts(0, 0, 1), {})
    assert (game.saved.is_known(alone()), game.read(load_settings).muted) == (False, True)
    assert game.column("PRAGMA freelist_count") == [0]
    assert safety_copies(game.path)[0].match("00001-before-erase-*")
    undo(game.store, act, unwatched)
    assert (game.read(count_contents), list(game.league())) == (
        Counts(21, 0, 1),
        ["careful", "Ann"],
    )


def test_a_restore_leaves_nothing_in_the_log_for_the_next_save_to_wait_for(game, target):
    game.win()
    back_up(game.store, target, unwatched)
    restore(game.store, read_backup(game.path, target, unwatched), unwatched)
    assert Path(f"{game.path}-wal").stat().st_size == 0


def test_a_backup_that_one_thread_read_can_be_restored_by_another(game, target, monkeypatch):
    monkeypatch.chdir(target.parent)
    game.win()
    back_up(game.store, target, unwatched)
    game.win()
    with ThreadPoolExecutor(1) as worker:
        backup = worker.submit(read_backup, game.path, target, unwatched).result()
    restore(game.store, backup, unwatched)
    assert (game.outcomes(), list(target.parent.iterdir())) == (["won"], [target])


def test_a_large_backup_is_written_and_read_in_steps(game, target, monkeypatch):
    monkeypatch.setattr(backups, "_BLOCK", 20_000)
    written, read = [], []
    back_up(game.store, target, written.append)
    monkeypatch.setattr(backups, "_LARGEST", len(gzip.decompress(target.read_bytes())))
    read_backup(game.path, target, read.append).copy.close()
    assert len(written) > 2
    assert read == [0] * len(written)


def test_an_erase_that_cannot_shrink_the_file_has_still_erased(game):
    game.win()
    with game.store.exclusive() as connection:
        # SQLite will not vacuum while a query is open.
        unfinished = connection.execute("SELECT 1 UNION ALL SELECT 2 UNION ALL SELECT 3")
    erase_games(game.store, unwatched)
    unfinished.close()
    assert game.outcomes() == []


def test_an_old_safety_copy_that_cannot_be_deleted_does_no_harm(game):
    for number in range(1, 11):
        (safety_folder(game.path) / f"{number:05}-before-erase-.bcbackup").mkdir(parents=True)
    assert erase_games(game.store, unwatched) == last_act(game.store)


@unix
def test_a_link_that_leads_nowhere_is_refused_like_any_unreadable_file(game, target):
    target.symlink_to(target)
    with refusal(Reason.FILE_UNREADABLE):
        counts_in(game, target)


def test_the_old_game_is_not_saved_into_the_new_contents(game):
    game.start(alone(), "1234")
    erase_games(game.store, unwatched)
    game.play("5678")
    assert game.outcomes() == []
    game.reload()
    game.win()
    assert game.outcomes() == ["won"]


def test_only_the_latest_ten_safety_copies_are_kept(game):
    folder = safety_folder(game.path)
    folder.mkdir()
    for name in [
        *(f"{n:05}-before-erase-.bcbackup" for n in range(9_998, 10_008)),
        "mine.bcbackup",
    ]:
        (folder / name).touch()
    erase_games(game.store, unwatched)
    assert [int(path.name[:5]) for path in safety_copies(game.path)] == list(range(9_999, 10_009))
    assert (folder / "mine.bcbackup").exists()


@pytest.fixture(params=["erase", "restore"])
def replace_all(request, game, target):
    back_up(game.store, target, unwatched)
    game.win()
    if request.param == "erase":
        return lambda progress=unwatched: erase_games(game.store, progress)
    backup = read_backup(game.path, target, unwatched)
    return lambda progress=unwatched: restore(game.store, backup, progress)


def assert_nothing_changed(game):
    game.win()
    assert (wins_in(game.path), safety_copies(game.path)) == (2, [])


def test_nothing_is_replaced_without_a_safety_copy(game, replace_all):
    safety_folder(game.path).touch()
    with pytest.raises(OSError) as cause:
        safety_folder(game.path).mkdir()
    with refusal(Reason.NO_SAFETY_COPY, text=cause.value.strerror):
        replace_all()
    assert_nothing_changed(game)


def test_nothing_is_replaced_if_the_safety_copy_fails_half_way(game, replace_all):
    def disk_full(done):
        raise OSError(28, "No space left")

    with refusal(Reason.NO_SAFETY_COPY, text="No space left"):
        replace_all(disk_full)
    assert_nothing_changed(game)


def test_nothing_is_replaced_under_another_programs_lock(game, replace_all):
    with write_lock(game.path), refusal(Reason.STORE_LOCKED):
        replace_all()
    assert_nothing_changed(game)


def test_a_store_from_a_newer_release_is_not_said_to_be_replaced(game, replace_all):
    with game.store.exclusive() as connection:
        connection.execute("PRAGMA user_version = 99")
    game.restart()
    with refusal(Reason.NEWER_STORE):
        replace_all()
    assert wins_in(game.path) == 1


def test_an_erase_that_the_disk_refuses_says_why(game):
    game.win()
    game.let_writes_fail()
    with pytest.raises(Refusal) as caught:
        erase_games(game.store, unwatched)
    assert caught.value.reason is Reason.STORE_UNUSABLE
    assert "readonly" in str(caught.value.details["text"])
    game.let_writes_fail(False)
    assert_nothing_changed(game)


def test_a_cancelled_workbook_leaves_no_file(game, target):
    game.win()
    with pytest.raises(Cancelled):
        export_games(game.store, target.with_suffix(".xlsx"), cancel)
    assert list(target.parent.iterdir()) == []
