"""A name is only a label."""

import pytest

from bullscows_qt.game.people import Avatar, Person, Role, joining_order
from bullscows_qt.game.players import named_players
from bullscows_qt.rules import Refusal
from bullscows_qt.text.person_wording import person_name

CAT, FROG = Person(1, "Ann", Avatar.CAT, number=1), Person(2, "Ann", Avatar.FROG, number=2)
GUEST, FRIEND = Person(3, "ann", role=Role.GUEST, number=3), Person(4, "Ann", role=Role.FRIEND)


@pytest.mark.parametrize(
    ("people", "names"),
    [
        ([GUEST], ["ann"]),
        ([CAT, GUEST, FRIEND], ["Ann", "ann (guest)", "Ann (far away)"]),
        ([CAT, FROG], ["Ann (Cat)", "Ann (Frog)"]),
        ([GUEST._replace(id=5, number=5), GUEST], ["ann (guest 2)", "ann (guest 1)"]),
    ],
)
def test_namesakes_are_told_apart(people, names):
    assert [person_name(each, people) for each in people] == names


def test_only_known_people_can_share_a_name_in_one_game():
    assert [each.person for each in named_players(["Ann"] * 3, people=[1, 2, 0])] == [1, 2, 0]
    with pytest.raises(Refusal):
        named_players(["Ann"] * 3, people=[1, 0, 0])


def test_a_join_keeps_the_chosen_name_unless_that_would_make_a_player_a_guest():
    assert joining_order(CAT, FROG) == (CAT, FROG)
    assert joining_order(GUEST, FRIEND) == (GUEST, FRIEND)
    assert joining_order(CAT, GUEST) == joining_order(GUEST, CAT) == (GUEST, CAT)
