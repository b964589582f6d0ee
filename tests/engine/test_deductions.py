"""What is certain, checked against every code that fits."""

import itertools

from hypothesis import given

from bullscows_qt.engine.deductions import certainties, nudge
from bullscows_qt.game.notes import Notes
from bullscows_qt.rules.facts import Fact
from tests.support.known import SMALL, fitting, games


def follows(rules, turns, fact):
    return all(fact.holds(code) for code in fitting(rules, turns))


@given(games([*SMALL, "colours:4x4+distinct"], least=1, most=4))
def test_every_nudge_is_true_new_and_from_the_fewest_rows(game):
    rules, secret, turns = game
    notes = Notes()
    while found := nudge(rules, turns, notes.shows):
        assert found.rows
        for fact in found.facts:
            assert fact.holds(secret)
            assert not notes.shows(fact)
            assert follows(rules, [turns[row] for row in found.rows], fact)
            fewer = itertools.combinations(turns, len(found.rows) - 1)
            assert not any(follows(rules, some, fact) for some in fewer)
        notes = notes.adding(found.facts)


@given(games([*SMALL, "words:3@es"], most=4))
def test_filled_notes_show_just_what_is_certain(game):
    rules, _, turns = game
    notes, codes = Notes(frozenset(certainties(rules, turns))), fitting(rules, turns)
    places = [None, *range(rules.length)]
    for fact in itertools.starmap(
        Fact, itertools.product(range(rules.symbols), places, (True, False))
    ):
        assert notes.shows(fact) == all(map(fact.holds, codes))
