"""What each way of playing remembers."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.game import ways
from bullscows_qt.game.people import Person
from bullscows_qt.game.players import Level, Player, named_players
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.starting import arrange
from bullscows_qt.rules import parse_rules
from bullscows_qt.storage.remembered import recall, remember
from bullscows_qt.word_lists.lists import SHIPPED
from tests.support.known import COLOURS, NUMBERS

BIG = parse_rules("colours:5x8")
SETUPS = [
    Setup(BIG, 7, ways.PARTY, named_players("ABC"), True, hints=False, laps=3),
    Setup(BIG, None, ways.DUEL_WITH_COMPUTER, (Player("Zoë"), Player(level=Level.FAIR)), best_of=3),
    Setup(BIG, 30, ways.DUEL_WITH_FRIEND, named_players("AB", [["x", "y"], []])),
    Setup(BIG, None, ways.COMPUTER_GUESSES, (Player(level=Level.PERFECT),), True),
]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 40) | st.sampled_from(["", "fair", "numbers", "A"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["numbers", "sizes"]), inner)
    ),
)


def recalled(stored, way, rules):
    return recall(json.loads(json.dumps(stored)), way, Setup(rules, 10), SHIPPED, "P{}".format)


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: setup.way.name)
def test_a_way_keeps_its_players_for_every_kind_and_its_size_for_each(setup):
    stored = remember({}, setup)
    assert recalled(stored, setup.way, COLOURS) == setup
    other = recalled(stored, setup.way, NUMBERS)
    assert (other.rules, other.players) == (NUMBERS, setup.players)
    assert recalled(remember(stored, other), setup.way, COLOURS) == setup


def test_what_is_remembered_keeps_its_stored_form():
    assert json.loads(json.dumps(remember({}, SETUPS[1]))) == {
        "duel": {
            "sizes": {"colours": ["colours:5x8", None]},
            "players": [["Zoë", [], None, 0, []], ["", [], "fair", 0, []]],
            "options": [False, 3, True],
            "head_start": [0, 0],
            "laps": 0,
            "list_laps": 0,
        }
    }


def test_a_group_begins_as_three_who_each_go_first_once():
    setup = recalled(remember({}, SETUPS[0]), ways.RACE, NUMBERS)
    assert setup == Setup(NUMBERS, 10, ways.RACE, named_players(["P1", "P2", "P3"]), laps=1)


@pytest.mark.parametrize(("best_of", "laps"), [(1, 0), (5, 1)])
def test_a_groups_remembered_number_of_wins_becomes_a_lap(best_of, laps):
    stored = remember({}, Setup(NUMBERS, 7, ways.RACE, named_players("AB"), best_of=best_of))
    del stored["race"]["laps"]
    setup = recalled(stored, ways.RACE, NUMBERS)
    assert (setup.best_of, setup.laps) == (1, laps)


@given(
    st.sampled_from(SETUPS), st.sampled_from(["players", "options", "sizes", "head_start"]), VALUES
)
def test_nonsense_still_gives_a_game_of_the_kind_asked_for(setup, name, value):
    stored = remember({}, setup)
    stored[setup.way.name][name] = value
    match = arrange(recalled(stored, setup.way, NUMBERS))
    assert (match.way, match.rules.kind, match.over) == (setup.way, "numbers", False)


def test_an_option_that_a_way_lacks_is_not_recalled():
    stored = remember({}, setup := Setup(NUMBERS, 7, ways.RACE, named_players("AB"), laps=1))
    stored["race"] |= {"options": [True, 1, True], "head_start": [0, 2]}
    assert recalled(stored, ways.RACE, NUMBERS) == setup


def test_a_duel_with_a_rival_is_recalled_for_whoever_is_playing_now():
    stored, usual = remember({}, SETUPS[1]), Setup(NUMBERS, 10)
    setup = recall(stored, ways.DUEL_WITH_COMPUTER, usual, SHIPPED, str, [Person(2, "Bo")])
    assert setup.players == (Player("Bo", person=2), Player(level=Level.FAIR))
