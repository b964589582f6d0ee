"""What a release stored, to compare with what opens today."""

import json

from bullscows_qt.game.ids import game_id, open_id
from tests.make_store_fixture import STORES, contents

FIRST = STORES / "0.1.0"


def check_contents(game, release):
    expected, found = json.loads((release / "contents.json").read_bytes()), game.read(contents)
    # A later release may have more settings, and has dropped one that nothing used.
    expected["settings"].pop("has_won", None)
    assert expected.pop("settings").items() <= found.pop("settings").items()
    if release == FIRST:
        for each in found["games"]:
            del each["helps"]
        for _, _, figures in found["figures"]:
            assert figures.pop() == 0, "games left open"
    assert sorted(found.pop("league"), key=str) == sorted(expected.pop("league"), key=str)
    assert found == expected
    for text in filter(None, (each["id"] for each in expected["games"])):
        assert game_id(open_id(text, game.lists)) == text
