"""What each release stored must open whole."""

import json
import shutil

import pytest

from bullscows_qt import __version__
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.progress import unwatched
from bullscows_qt.storage.backup import read_backup, restore
from bullscows_qt.storage.database import store_path
from tests.make_store_fixture import STORES, contents

releases = pytest.mark.parametrize("release", sorted(STORES.iterdir()), ids=lambda path: path.name)


def check(store, release):
    expected, found = json.loads((release / "contents.json").read_bytes()), contents(store)
    # A later release may have more settings.
    assert expected.pop("settings").items() <= found.pop("settings").items()
    assert found == expected
    for text in filter(None, (game["id"] for game in expected["games"])):
        assert game_id(open_id(text, store.lists)) == text


def test_this_release_has_its_fixture():
    assert (STORES / __version__ / "games.sqlite3").is_file()


@releases
def test_the_store_opens_and_its_games_resume(game, release):
    game.close()
    shutil.copy(release / "games.sqlite3", store_path())
    game.open()
    assert (game.store.trouble, game.store.set_aside) == (None, None)
    check(game.store, release)
    game.click("Words")
    assert (str(game.match.rules), game.row[1]) == ("words:3@gone", game.match.rules.alphabet[0])


@releases
def test_the_backup_restores(game, release):
    restore(game.store.connection, read_backup(release / "backup.bcbackup", unwatched))
    check(game.store, release)
