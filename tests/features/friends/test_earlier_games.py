"""An ending that a friend was away for reaches them when the two next play."""

import time

import pytest

from bullscows_qt.features.friends.friend_line import FriendLine
from bullscows_qt.features.friends.network.events import State
from bullscows_qt.features.friends.occasion import Friends
from bullscows_qt.play.state import Task
from bullscows_qt.storage.game_rows import past_games
from tests.support.friends import terms
from tests.support.matches import OTHER, SECRET
from tests.support.person import meet


def hide(ann, bo):
    ann.enter(SECRET)
    bo.enter(OTHER)
    ann.clock.until(lambda: ann.shown.task is bo.shown.task is Task.GUESS)


def winners(person):
    person.settle()
    games, _ = person.data.games.load(person.store.read(lambda db: past_games(db, None, 9)))
    return [[game.match.players[each].name for each in game.match.winners] for game in games]


@pytest.fixture
def bo_has_left(relay, ann, bo):
    """Ann closes her window in mid-game. Bo leaves, and closes his."""
    meet(ann, bo, terms())
    hide(ann, bo)
    ann.enter("1234")
    bo.enter("5678")
    ann.clock.until(lambda: ann.match.moves == bo.match.moves == 2)
    ann.restart()
    bo.play.part(Friends).new_game()
    bo.settle()
    assert bo.ending == "Ann wins\nYou left."
    bo.restart()


def test_one_who_comes_back_to_nobody_claims_the_win(bo_has_left, ann, bo):
    line = ann.play.part(FriendLine)
    ann.enter("1235")
    ann.clock.until(lambda: line.exchange.state is State.WAITING)
    assert 290 < line.seconds_to_claim <= 300
    line.exchange._now = lambda: time.time() + 300
    line.claim()
    assert winners(ann) == winners(bo) == [["Ann"]]


@pytest.mark.parametrize(("ann_leaves_too", "result"), [(False, ["Ann"]), (True, [])])
def test_the_next_game_settles_the_last(bo_has_left, ann, bo, ann_leaves_too, result):
    if ann_leaves_too:
        ann.play.part(Friends).new_game()
        ann.restart()
        assert (winners(ann), winners(bo)) == ([["Bo"]], [["Ann"]])
    told = []
    ann.play.part(FriendLine).earlier_game_ended.connect(told.append)
    meet(ann, bo, terms())
    hide(ann, bo)
    ann.clock.until(lambda: winners(ann) == winners(bo) == [result])
    assert len(told) == 1
    for each in (ann, bo):
        each.restart()
        assert (winners(each), len(each.play.chooser.in_progress)) == ([result], 1)
