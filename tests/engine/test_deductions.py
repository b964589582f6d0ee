"""What is certain, checked against every code that fits."""

import itertools

from hypothesis import given

from bullscows_qt.engine.deductions import certainties
from bullscows_qt.game.notes import Notes
from bullscows_qt.rules.facts import Fact
from tests.support.known import SMALL, fitting, games


@given(games([*SMALL, "words:3@es"], most=4))
def test_filled_notes_show_just_what_is_certain(game):
    rules, _, turns = game
    notes, codes = Notes(frozenset(certainties(rules, turns))), fitting(rules, turns)
    places = [None, *range(rules.length)]
    for fact in itertools.starmap(
        Fact, itertools.product(range(rules.symbols), places, (True, False))
    ):
        assert notes.shows(fact) == all(map(fact.holds, codes))
