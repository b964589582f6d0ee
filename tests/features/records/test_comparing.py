"""A backup is compared with the store before it is restored."""

import sqlite3
from contextlib import closing
from functools import partial

from bullscows_qt.features.records.comparing import compare
from bullscows_qt.features.records.data_wording import adding_text, removal_question, replacing_text
from bullscows_qt.game.people import Role
from bullscows_qt.progress import unwatched
from bullscows_qt.storage.backup import Counts, back_up, read_backup
from bullscows_qt.storage.database import open_existing
from tests.support.played_rooms import PlayedRoom


def earn(ann, step, stars):
    with ann.store.exclusive() as connection:
        connection.execute("REPLACE INTO journey VALUES (profile(), ?, ?)", (step, stars))


def backup_of(ann, path):
    back_up(ann.store, path, unwatched)
    return closing(read_backup(ann.store.path, path, unwatched).copy)


def test_stars_count_as_something_to_add_and_something_to_lose(ann, tmp_path):
    earn(ann, "one", 3)
    with backup_of(ann, tmp_path / "a.bcbackup") as backup:
        earn(ann, "one", 2)
        earn(ann, "two", 2)
        gained, lost = ann.store.read(partial(compare, backup))
    assert adding_text(gained).endswith("brings in 1 star of the journey.")
    assert replacing_text(lost).endswith("You would lose 2 stars of the journey.")


def test_a_damaged_store_gives_no_comparison_and_no_error(ann, tmp_path):
    ann.store.copy_to(damaged := tmp_path / "damaged.sqlite3")
    with closing(sqlite3.connect(damaged)) as connection:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = connection.execute(query, ("journey",)).fetchone()
    with damaged.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    with (
        backup_of(ann, tmp_path / "a.bcbackup") as backup,
        closing(open_existing(damaged)) as store,
    ):
        assert compare(backup, store) is None


def test_only_a_rooms_game_that_has_gone_on_since_the_backup_would_be_lost(ann, tmp_path):
    played = PlayedRoom(ann.data, "Al", "Cy").begin().guess("Cy", "5678")
    with backup_of(ann, tmp_path / "a.bcbackup") as backup:
        assert [each.games for each in ann.read(partial(compare, backup))] == [0, 0]
        played.guess("Cy", "1234")
        assert [each.games for each in ann.read(partial(compare, backup))] == [0, 1]


def test_only_a_players_removal_is_said_to_take_their_journey():
    asked = {role: removal_question(Counts(2, 0, 0), "Bo", role) for role in Role}
    assert [role for role in Role if "journey" in asked[role]] == [Role.PLAYER]
