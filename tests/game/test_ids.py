import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.game.ids import game_id, open_id, seal
from bullscows_qt.game.seating import solo
from bullscows_qt.rules import Reason, Refusal
from tests.support.known import ID, NUMBERS, SMALL, games


def reason_for(text):
    with pytest.raises(Refusal) as caught:
        open_id(text)
    return caught.value.reason


def test_a_released_id_never_changes():
    assert open_id(ID) == solo(NUMBERS, (4, 2, 7, 1))
    assert game_id(open_id(ID)) == ID


@given(games([*SMALL, "numbers:10", "colours:7x10", "colours:8x7"]), st.integers(0, 30))
def test_an_id_holds_the_rules_the_limit_and_the_secret(game, limit):
    rules, secret, _ = game
    match = solo(rules, secret, limit or None)
    assert open_id(game_id(match)) == match


@pytest.mark.parametrize(
    "text",
    [
        ID.lower(),
        " BC1 3G89\r\n3MA0 –NMD5 ",
        "BCl-3G89-3MAO-NMD5",
        f"ABC said: try this!\n●○○·\n{ID}\nGood luck",
    ],
)
def test_an_id_opens_as_people_paste_it(text):
    assert open_id(text) == open_id(ID)


def test_no_slip_of_the_hand_opens_another_game():
    body = ID[2:].replace("-", "")
    digits = "0123456789ABCDEFGHJKMNPQRSTUVWXYZ"
    slips = set()
    for i in range(len(body)):
        slips |= {body[:i] + digit + body[i + 1 :] for digit in digits}
        slips.add(body[:i] + body[i + 1 :])
        slips.add(body[:i] + body[i : i + 2][::-1] + body[i + 2 :])
    for slip in slips - {body}:
        expected = Reason.MISTYPED_ID if slip[0].isdigit() else Reason.NOT_AN_ID
        assert reason_for("BC" + slip) is expected


def test_an_id_from_a_newer_release_says_so():
    assert reason_for(seal(2, 123456789)) is Reason.NEWER_ID
