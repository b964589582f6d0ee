"""Each player's slips from a game that was shared."""

import pytest

from bullscows_qt import today
from bullscows_qt.features.puzzles.record import TrainingRecord
from bullscows_qt.features.puzzles.shared_slips import SharedSlips
from bullscows_qt.game.moves import HandOver, TakeHelp
from bullscows_qt.game.players import named_players
from bullscows_qt.game.way import Help
from bullscows_qt.game.ways import DUEL_WITH_FRIEND, PARTY, RACE
from tests.support.family import Family
from tests.support.matches import MISSES, NUMBERS, SECRET, ready

NUDGE = TakeHelp(Help.NUDGE)
OPENING = ("1234", "5678", "2471")
WASTED = ("9035", "9036", "9038")
"""After the opening few codes are left, and each of these says nothing about them."""


@pytest.fixture
def family(tmp_path):
    family = Family(tmp_path / "games.sqlite3")
    yield family
    family.close()


def slips_of(family, name):
    family.switch_to(name)
    family.play.part(SharedSlips)
    family.settle()
    guesses = [NUMBERS.write(slip.guess) for slip in family.data.record(TrainingRecord).slips]
    return [guess for guess in guesses if guess in WASTED]


def test_each_gets_their_own_rows_of_a_party_and_a_guest_does_on_becoming_a_player(family):
    family.start(ready(PARTY, *OPENING, *WASTED, SECRET, limit=10))
    people = family.data.people
    people.make_player(people.everyone[family.id_of("Cy")])
    found = [slips_of(family, name) for name in ("Ann", "Bo", "Cy")]
    assert found == [[guess] for guess in WASTED]


def test_help_takes_away_the_later_rows_of_whoever_had_it(family):
    family.start(ready(PARTY, NUDGE, *OPENING, *WASTED, SECRET, limit=10))
    assert (slips_of(family, "Ann"), slips_of(family, "Bo")) == ([], ["9036"])


def test_a_racer_gets_the_slips_of_their_own_board_before_help(family):
    first, second = (*OPENING, "9035", SECRET), (*OPENING, "9036", NUDGE, "9038", SECRET)
    two = named_players(["Ann", "Bo"])
    family.start(ready(RACE, *first, HandOver(), *second, limit=10, players=two))
    assert (slips_of(family, "Ann"), slips_of(family, "Bo")) == (["9035"], ["9036"])


def test_a_teams_guess_is_nobodys_slip(family):
    teams = named_players(["Reds", "Blues"], [["Ann", "Bo"], ["Cy"]])
    rounds = zip((*OPENING, "9035", SECRET), MISSES, strict=False)
    moves = [move for pair in rounds for move in pair]
    family.start(ready(DUEL_WITH_FRIEND, *moves, limit=10, players=teams))
    assert (family.match.over, slips_of(family, "Ann")) == (True, [])


def test_a_game_is_studied_as_it_ends_and_never_again(family):
    family.play.part(SharedSlips)
    family.start(ready(PARTY, *OPENING, *WASTED, limit=10))
    family.enter(SECRET)
    record = family.data.record(TrainingRecord)
    (slip,) = record.slips
    record.keep_slip(slip.answered(True, today.now().date()))
    slips_of(family, "Ann")
    assert [each.times_right for each in family.data.record(TrainingRecord).slips] == [1]
