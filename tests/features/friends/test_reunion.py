"""After one live game, two friends play again by their kept key."""

from contextlib import closing

import pytest

from bullscows_qt.features.friends.friend_line import FriendLine
from bullscows_qt.features.friends.kept_friends import KeptFriends
from bullscows_qt.features.friends.meeting import Host, Joiner
from bullscows_qt.features.friends.network.events import Received, State
from bullscows_qt.features.friends.reunion import Reunion
from bullscows_qt.game.people import Avatar, Role
from bullscows_qt.game.ways import LIVE_RACE
from bullscows_qt.play.state import Task
from bullscows_qt.progress import unwatched
from bullscows_qt.storage import replacing
from bullscows_qt.storage.backup import back_up, read_backup
from tests.support.friends import Wire, terms
from tests.support.person import Person, meet


def kept(person):
    return person.data.record(KeptFriends).by_person


def ask_to_play(person, setup):
    (friend,) = kept(person).values()
    line = person.play.part(FriendLine)
    line.play_again("Renamed", setup, friend)
    return line


@pytest.fixture
def friends(relay, ann, bo):
    meet(ann, bo, terms())
    ann.restart()
    bo.restart()


def test_whoever_is_first_chooses_the_game_and_each_game_has_its_own_key(friends, ann, bo):
    keys, (bo_to_ann,) = {ann.data.flow.game.logs.key}, kept(ann)
    for first, second in ((bo, ann), (ann, bo)):
        ask_to_play(first, terms("colours", LIVE_RACE))
        ann.clock.advance(2)
        line = ask_to_play(second, terms("numbers"))
        ann.clock.until(lambda line=line: getattr(line.meeting, "proposal", None))
        line.accept()
        ann.clock.until(lambda first=first: not first.play.part(FriendLine).meeting)
        assert [(each.match.way, each.match.rules.kind) for each in (ann, bo)] == [
            (LIVE_RACE, "colours")
        ] * 2
        assert ann.match.friends[0].person == bo_to_ann.id
        keys |= {each.data.flow.game.logs.key for each in (ann, bo)}
    assert len(keys) == 3

    bo.restart()
    bo.play.part(FriendLine).connect_now()
    ann.enter("RRGG")
    bo.enter("GGRR")
    ann.clock.until(lambda: all(each.match.moves or each.match.over for each in (ann, bo)))


def test_a_friend_wears_the_face_that_they_have_at_home(friends, ann, bo):
    assert [friend.face for friend in kept(ann)] == [Avatar.DOG]  # Both are cats at home.
    bo.data.people.save(bo.data.people.current._replace(face=Avatar.FROG))
    ask_to_play(bo, terms())
    ann.clock.advance(2)
    line = ask_to_play(ann, terms())
    ann.clock.until(lambda: getattr(line.meeting, "proposal", None))
    line.accept()
    assert [friend.face for friend in kept(ann)] == [Avatar.FROG]


def test_of_two_who_ask_at_once_only_one_proposes(friends, ann, bo):
    lines = [ask_to_play(each, terms()) for each in (ann, bo)]
    ann.clock.until(lambda: not any(isinstance(line.meeting, Reunion) for line in lines))
    assert {type(line.meeting) for line in lines} == {Host, Joiner}


def test_a_friend_who_knocks_and_vanishes_is_waited_for_again(friends, ann):
    line, wire = ann.play.part(FriendLine), Wire()
    line.new_line = lambda hosting: wire
    ask_to_play(ann, terms())
    for event in (State.CONNECTED, Received(b"nonsense"), Received(b'[0,"%b"]' % (b"0" * 32))):
        assert isinstance(line.meeting, Reunion)
        line._handle(wire, event)
    assert isinstance(line.meeting, Host)
    ann.clock.advance(30)
    assert isinstance(line.meeting, Reunion)


@pytest.mark.parametrize("bring_in", [replacing.restore, replacing.add_backup])
def test_the_key_comes_with_a_backup(friends, ann, tmp_path, bring_in):
    back_up(ann.store, path := tmp_path / "ann.bcbackup", unwatched)
    with closing(Person(tmp_path / "new" / "games.sqlite3")) as new:
        bring_in(new.store, read_backup(new.path, path, unwatched), unwatched)
        new.restart()
        new.data.switch_to(ann.data.profile)
        assert list(kept(new).values()) == list(kept(ann).values()) != []


def test_a_friend_is_one_players_own_and_stays_forgotten_until_invited(friends, ann, bo):
    (friend,), own = kept(ann), ann.data.people.current
    ann.data.switch_to(ann.data.people.make_player(own._replace(id=7, name="Cy")).id)
    assert not kept(ann)
    ann.data.switch_to(own.id)
    ann.data.record(KeptFriends).forget(friend)
    ann.restart()
    assert not kept(ann)
    assert ann.data.people.in_role(Role.FRIEND) == [friend]
    meet(bo, ann, terms())
    ann.clock.until(lambda: ann.shown.task is Task.HIDE)
    assert [kept(ann)[friend].key] == [each.key for each in kept(bo).values()]


def test_a_removed_friend_is_not_offered_a_game(friends, ann):
    (friend,) = kept(ann)
    replacing.remove_person(ann.store, friend.id, unwatched)
    ann.restart()
    assert not kept(ann)
