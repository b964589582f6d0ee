"""An ending that a friend was away for reaches them when the two next play."""

import time

import pytest

from bullscows_qt.features.friends.friend_line import FriendLine
from bullscows_qt.features.friends.friend_wording import earlier_result
from bullscows_qt.features.friends.network.events import State
from bullscows_qt.features.friends.occasion import Friends
from bullscows_qt.game.game import Game
from bullscows_qt.play.state import Task
from bullscows_qt.progress import unwatched
from bullscows_qt.storage.backup import back_up, read_backup
from bullscows_qt.storage.game_rows import past_games
from bullscows_qt.storage.replacing import add_backup
from tests.support.friends import terms
from tests.support.matches import OTHER, SECRET, alone, won_in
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
def mid_game(relay, ann, bo):
    meet(ann, bo, terms())
    hide(ann, bo)
    ann.enter("1234")
    bo.enter("5678")
    ann.clock.until(lambda: ann.match.moves == bo.match.moves == 2)


@pytest.fixture
def bo_has_left(mid_game, ann, bo):
    """Ann closes her window in mid-game. Bo leaves, and closes his."""
    ann.restart()
    bo.play.part(Friends).new_game()
    bo.settle()
    assert (
        bo.ending
        == "Ann wins, for now\nYou left. This can still change, if Ann has also ended the game."
    )
    assert bo.shown.is_good_news is False
    bo.restart()


def claim(person, guess):
    line = person.play.part(Friends).line
    person.enter(guess)
    person.clock.until(lambda: line.exchange.state is State.WAITING)
    assert 290 < line.seconds_to_claim <= 300
    line.exchange._now = lambda: time.time() + 300
    line.claim()
    person.settle()


def test_one_who_comes_back_to_nobody_claims_the_win(bo_has_left, ann, bo):
    claim(ann, "1235")
    assert (ann.shown.is_good_news, ann.shown.friend.claimed_too) == (None, False)
    assert winners(ann) == winners(bo) == [["Ann"]]


@pytest.mark.parametrize(("ann_leaves_too", "result"), [(False, ["Ann"]), (True, [])])
def test_the_next_game_settles_the_last(bo_has_left, ann, bo, ann_leaves_too, result):
    if ann_leaves_too:
        ann.play.part(Friends).new_game()
        ann.restart()
        assert (winners(ann), winners(bo)) == ([["Bo"]], [["Ann"]])
    told = []
    ann.play.part(FriendLine).earlier_game_ended.connect(lambda *news: told.append(news))
    meet(ann, bo, terms())
    hide(ann, bo)
    ann.clock.until(lambda: winners(ann) == winners(bo) == [result])
    assert [overturned for _, overturned in told] == [ann_leaves_too]
    for each in (ann, bo):
        each.restart()
        assert (winners(each), len(each.play.chooser.in_progress)) == ([result], 1)


def test_a_backup_from_before_a_result_was_corrected_adds_no_game(mid_game, ann, bo, tmp_path):
    for each in (ann, bo):
        each.restart()
    for each in (ann, bo):
        claim(each, "1235")
        each.restart()
    assert winners(ann) == [["Ann"]]
    back_up(ann.store, tmp_path / "backup", unwatched)
    meet(ann, bo, terms())
    ann.clock.until(lambda: winners(ann) == [[]])
    add_backup(ann.store, read_backup(ann.store.path, tmp_path / "backup", unwatched), unwatched)
    ann.restart()
    assert winners(ann) == [[]]


@pytest.mark.parametrize(
    ("ann_stays", "reason"),
    [
        (True, "Ann had already claimed the win while you were away. Ann wins."),
        (False, "You both claimed the win, so this game does not count."),
    ],
)
def test_a_claim_that_is_overturned_says_why(mid_game, ann, bo, ann_stays, reason):
    bo.restart()
    if not ann_stays:
        ann.restart()
    for each in (ann, bo):
        claim(each, "1235")
        assert each.ending.startswith("You win, for now")
        each.restart()
    told = []
    bo.play.part(FriendLine).earlier_game_ended.connect(lambda *news: told.append(news))
    meet(ann, bo, terms())
    ann.clock.until(lambda: told and winners(ann) == winners(bo))
    text = earlier_result(*told[0]).translate({0x2068: None, 0x2069: None})
    assert f"has a new result. {reason}" in text


def test_a_live_duel_is_judged_and_is_good_news_only_for_its_winner(mid_game, ann, bo):
    ann.enter(OTHER)
    bo.enter("5679")
    ann.clock.until(lambda: ann.play.judge.now and bo.play.judge.now)
    ann.clock.until(lambda: not (ann.shown.is_provisional or bo.shown.is_provisional))
    assert (ann.shown.is_good_news, bo.shown.is_good_news) == (True, False)


def test_games_played_alone_meanwhile_do_not_keep_an_ending_from_the_friend(bo_has_left, ann, bo):
    for _ in range(10):
        bo.start(won_in(1))
    meet(ann, bo, terms())
    ann.clock.until(lambda: winners(ann) == [["Ann"]])


def test_a_friend_is_told_at_once_when_another_game_takes_the_place_of_theirs(mid_game, ann, bo):
    bo.play.chooser.choose(lambda flow: flow.put_on_board(Game.new(alone()), replacing=True))
    ann.clock.until(lambda: winners(ann) == winners(bo) == [["Ann"]])
