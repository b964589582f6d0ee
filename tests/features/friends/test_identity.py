"""A friend far away is known by what their computer sends, and never taken for someone here."""

from bullscows_qt.features.friends.by_message import challenge, match_of, reply
from bullscows_qt.game.people import Avatar, Role
from bullscows_qt.game.starting import solo
from bullscows_qt.play.ending_wording import ending_title
from bullscows_qt.rules import parse_rules
from bullscows_qt.text.match_wording import player_name
from tests.support.friends import terms
from tests.support.person import Person, meet


def friend_of(person):
    return person.match.friends[0].person


def test_two_friends_with_one_name_are_two_people_and_each_is_known_again(relay, ann, bo, tmp_path):
    meet(ann, bo, terms())
    first = friend_of(ann)
    assert first not in bo.data.people.everyone
    namesake = Person(tmp_path / "namesake" / "games.sqlite3", ann.clock)
    try:
        meet(ann, namesake, terms())
    finally:
        namesake.close()
    assert friend_of(ann) != first
    bo.restart()
    meet(bo, ann, terms(), names=("Robert", "Ann"))
    assert (friend_of(ann), len(ann.data.people.in_role(Role.FRIEND))) == (first, 2)


def test_a_friend_is_never_taken_for_a_player_of_the_same_name(relay, ann, bo):
    ann.data.people.save(ann.data.people.current._replace(name="Ann"))
    for _ in range(2):
        meet(ann, bo, terms(), names=("Ann", "Ann"))
    (friend,) = ann.data.people.in_role(Role.FRIEND)
    assert (friend.name, friend.id) == ("Ann", friend_of(ann))
    assert list(map(player_name, ann.view.players)) == ["Ann", "Ann (far away)"]


def test_a_friend_keeps_their_own_face_unless_a_player_here_has_it(relay, ann, bo):
    def face_after_a_game():
        meet(ann, bo, terms())
        return people.find(friend_of(ann)).face

    people = ann.data.people
    assert people.current.face is bo.data.people.current.face
    assert face_after_a_game() is face_after_a_game() is Avatar.DOG
    bo.data.people.save(bo.data.people.current._replace(face=Avatar.PANDA))
    assert face_after_a_game() is Avatar.PANDA
    people.save(people.current._replace(face=Avatar.PANDA))
    friend = friend_of(ann)
    ann.restart()
    assert ann.data.people.find(friend).face not in (Avatar.PANDA, None)


def test_a_challenge_from_a_namesake_says_who_won_and_its_reply_keeps_their_label_here(ann, bo):
    bo.start(solo(parse_rules("numbers"), (1, 2, 3, 4)))
    bo.enter("1234")
    ann.start(match_of(challenge(bo.match, "Ann"), "Ann"))
    ann.enter("5678", "1234")
    assert ending_title(ann.view) == "Ann (far away) wins"
    assert reply(ann.match, "Ann").sender.name == ""
