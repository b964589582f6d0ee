"""What a release stored, to compare with what opens today."""

import gzip
import json
import sqlite3
from contextlib import closing

from bullscows_qt.game.ids import id_without_words, open_id
from tests.make_store_fixture import STORES, contents

FIRST = STORES / "0.1.0"
FAMILY = STORES.with_name("family")


def unpack(backup, path):
    """A backup is the whole store as it was, so it can stand for that too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.decompress(backup.read_bytes()))
    return path


def long_store(release, path, games):
    """Make a store of an old version, by repeating the finished games in a release's backup."""
    with closing(sqlite3.connect(unpack(release / "backup.bcbackup", path))) as old, old:
        (last,) = old.execute("SELECT max(id) FROM matches").fetchone()
        while (more := games - old.execute("SELECT count(*) FROM matches").fetchone()[0]) > 0:
            chosen = f"SELECT id FROM matches WHERE NOT resumable ORDER BY id LIMIT {more}"
            for table, key in (("results", "match"), ("matches", "id")):
                names = [column[1] for column in old.execute(f"PRAGMA table_info({table})")]
                later = (key, "sequence", "started")
                values = ", ".join(f"{name} + {last}" if name in later else name for name in names)
                rows = f"SELECT {values} FROM {table} WHERE {key} IN ({chosen})"
                old.execute(f"INSERT INTO {table} {rows}")
            last *= 2
    return path


def check_settings(stored, found):
    """A later release may have more settings, and has dropped some."""
    kept = stored.keys() - {"has_won", "checking", "show_notes", "show_best", "invites_to_race"}
    kept.discard("last_profile")  # It is the computer's, and no backup brings it.
    assert {name: found.get(name) for name in kept} == {name: stored[name] for name in kept}


def check_contents(game, release):
    expected, found = json.loads((release / "contents.json").read_bytes()), game.read(contents)
    check_settings(expected.pop("settings"), found.pop("settings"))
    if release == FIRST:
        for each in found["games"]:
            del each["helps"]
        for _, _, figures in found["figures"]:
            assert figures.pop() == 0, "games left open"
    assert sorted(found.pop("league"), key=str) == sorted(expected.pop("league"), key=str)
    assert found == expected
    for text in filter(None, (each["id"] for each in expected["games"])):
        assert id_without_words(open_id(text, game.lists)) == text
