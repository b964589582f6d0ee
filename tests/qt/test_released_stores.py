"""The window resumes what each release stored."""

import shutil

import pytest

from bullscows_qt.storage.paths import store_path
from tests.make_store_fixture import STORES


@pytest.mark.parametrize("release", sorted(STORES.iterdir()), ids=lambda path: path.name)
def test_the_words_game_resumes(game, release):
    game.close()
    shutil.copy(release / "games.sqlite3", store_path())
    game.open()
    game.click("Words")
    assert (str(game.match.rules), game.row[1]) == ("words:3@gone", game.match.rules.alphabet[0])
