import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.game.ids import _checksum, game_id, open_id, seal
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import Kind, Reason, Refusal, Rules, parse_rules
from bullscows_qt.word_lists.lists import WordList
from tests.support.known import ID, NUMBERS, SMALL, games
from tests.support.matches import a_puzzle, alone, play, refusal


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


@pytest.mark.parametrize(
    "text",
    [
        "BC1-3N00-N9H1-RC0E",
        "BC1-5P8H-SEVF-A5BN-1N50-4S7P",
        "BC1-DB9K-PYMN-B58J-MEG5-C444-V31A-S2KX-3N9W-2MBM-EAC1-7DAK-1000-2TRE",
    ],
    ids=["colours without a limit", "a Spanish word", "a puzzle"],
)
def test_released_ids_of_each_layout_come_back_as_they_were(text):
    assert game_id(open_id(text)) == text


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_played_puzzle_has_the_id_of_its_clues(difficulty):
    puzzle = a_puzzle(difficulty)
    assert open_id(game_id(play(puzzle, "9035"))) == puzzle


@pytest.mark.parametrize("notation", ["numbers+repeats", "colours+distinct", "colours:3x4"])
@pytest.mark.parametrize("limit", [None, 1, 30])
def test_the_edges_of_an_ids_fields(notation, limit):
    rules = parse_rules(notation)
    match = solo(rules, (0, 1, 2, 3)[: rules.length], limit)
    assert open_id(game_id(match)) == match


def test_an_id_names_the_word_list_that_it_needs():
    words = WordList.of("mine", "BAD\nRAD\n")
    text = game_id(solo(Rules(Kind.WORDS, 3, words.alphabet, False, words)))
    assert reason_for(text) is Reason.ID_NEEDS_LIST


def value_of(text):
    digits = text.replace("-", "")[4:-4]
    return sum("0123456789ABCDEFGHJKMNPQRSTVWXYZ".index(d) << 5 * i for i, d in enumerate(digits))


@pytest.mark.parametrize(
    "value",
    [value_of(ID) + 2**40, value_of(game_id(alone(limit=31))), 0, 15],
    ids=["left over", "limit too high", "no length", "no such difficulty"],
)
def test_a_well_sealed_id_that_holds_nonsense_is_refused(value):
    assert seal(1, value_of(ID)) == ID
    with refusal(Reason.MISTYPED_ID):
        open_id(seal(1, value))


@pytest.mark.parametrize(("bits", "groups"), [(35, 3), (36, 4), (55, 4), (56, 5)])
def test_an_id_is_no_longer_than_it_must_be(bits, groups):
    assert seal(1, 2**bits - 1).count("-") == groups


def test_an_id_is_looked_for_only_near_the_start_of_a_huge_text():
    assert open_id(ID.rjust(100_000)) == open_id(ID)
    assert reason_for(ID.rjust(100_001)) is Reason.MISTYPED_ID


@pytest.mark.parametrize("head", ["13UUUUUUU", "92"])
def test_a_checksum_that_fits_does_not_excuse_a_u_or_a_wrong_length(head):
    with refusal(Reason.MISTYPED_ID):
        open_id(f"BC{head}{_checksum(head)}")
