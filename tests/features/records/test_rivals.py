"""The head-to-head record."""

from bullscows_qt.features.records.statistics import head_to_head
from bullscows_qt.game.players import Level
from bullscows_qt.game.ways import DUEL_WITH_COMPUTER, DUEL_WITH_FRIEND
from tests.support.matches import OTHER, SECRET, ready


def test_duels_count_from_the_persons_side(game):
    for moves in [(SECRET, "1234")] * 3 + [(SECRET, OTHER)] * 2 + [("1234", OTHER)]:
        game.start(ready(DUEL_WITH_COMPUTER), *moves)
    game.start(ready(DUEL_WITH_FRIEND), SECRET, "1234")
    assert game.read(head_to_head) == dict.fromkeys(Level, (0, 0, 0)) | {"careful": (3, 2, 1)}


def test_a_duel_left_open_is_lost_once_a_later_one_ends(game):
    game.start(ready(DUEL_WITH_COMPUTER), "1234", "5678")
    assert game.read(head_to_head)[Level.CAREFUL] == (0, 0, 0)
    game.start(ready(DUEL_WITH_COMPUTER), SECRET, "1234")
    assert game.read(head_to_head)[Level.CAREFUL] == (1, 0, 1)
