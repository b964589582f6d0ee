"""Groups of one shape are searched once, and a shape's symmetries are true."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.engine.perfect import Solver
from bullscows_qt.engine.position import Position
from bullscows_qt.engine.search_table import SearchTable
from bullscows_qt.engine.shapes import Shape
from bullscows_qt.engine.space import as_codes
from bullscows_qt.engine.symmetry import Symmetry
from bullscows_qt.rules import parse_rules, parse_turn
from tests.support.known import NUMBERS, fitting, games


def numbers_after(*written):
    turns = [parse_turn(NUMBERS, turn) for turn in written]
    return fitting(NUMBERS, turns), Symmetry.of(NUMBERS, [turn.guess for turn in turns])


def form(codes, symbols=10):
    return Shape(as_codes(list(codes)), symbols).form


def test_the_same_turns_in_another_order_leave_one_form():
    first, _ = numbers_after("0123=0,1", "1456=0,2")
    swapped, _ = numbers_after("0123=0,2", "4056=0,1")
    other, _ = numbers_after("0123=0,1", "1456=1,1")
    assert set(first) != set(swapped)
    assert form(first) == form(swapped) != form(other)


def test_equal_counts_do_not_make_one_form():
    ring = [(0, 1), (1, 2), (2, 3), (3, 0)]
    pairs = [(0, 1), (1, 0), (2, 3), (3, 2)]
    assert form(ring, 4) != form(pairs, 4)


def test_two_guesses_with_one_score_can_change_places():
    codes, known = numbers_after("0123=0,1", "1456=0,1")
    widened = Shape(as_codes(codes), 10).widen(known)
    assert any(change.apply((0, 1, 2, 3)) == (1, 4, 5, 6) for change in widened.relabellings)


@given(games(["colours:4x4", "colours:3x6", "colours:4x6+distinct"], least=1, most=3), st.data())
def test_every_symmetry_leaves_the_group_as_it_is(game, data):
    rules, _, turns = game
    codes = fitting(rules, turns)
    codes = data.draw(st.just(codes) | st.lists(st.sampled_from(codes), min_size=1, unique=True))
    for change in Shape(as_codes(codes), rules.symbols).widen(Symmetry((), ())).relabellings:
        assert set(map(change.apply, codes)) == set(codes)


@pytest.mark.parametrize("notation", ["colours:4x5", "colours:3x8", "colours:4x6+distinct"])
def test_shapes_change_neither_the_total_nor_the_guess(notation, monkeypatch):
    start = Position.of(parse_rules(notation), ())
    with_shapes = Solver(seconds=None, use_book=False).choose(start)
    monkeypatch.setattr(SearchTable, "shape", lambda *_: None)
    assert Solver(seconds=None, use_book=False).choose(start) == with_shapes
