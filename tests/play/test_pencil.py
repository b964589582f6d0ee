"""The pencil makes marks and groups, and lets a player pretend."""

import itertools
import random

import pytest

from bullscows_qt.game import ways
from bullscows_qt.game.notes import Mark, Notes
from bullscows_qt.game.pretending import broken_rows
from bullscows_qt.game.starting import solo
from bullscows_qt.play.state import Tool
from bullscows_qt.rules import Score, Turn, parse_code, parse_rules, score
from bullscows_qt.rules.facts import Fact, Group
from bullscows_qt.text.note_wording import miscount_text
from tests.support.matches import ready

NUMBERS = parse_rules("numbers")


@pytest.fixture
def pencil(ann):
    ann.start(solo(NUMBERS, parse_code(NUMBERS, "8950")))
    ann.enter("1234", "1567", "2589")
    return ann.play.pencil


def touch(pencil, symbols):
    for symbol in symbols:
        pencil.touch(int(symbol))


def test_marks_groups_and_pretending_are_stored_with_the_game(ann, pencil):
    pencil.take(Tool.PLACE)
    ann.play.reader.change(lambda draft: draft.move_to(3))
    touch(pencil, "00")
    pencil.next_tool(1)
    touch(pencil, "5677")
    pencil.group(2)
    touch(pencil, "65")
    pencil.group(1)
    pencil.pretend()
    touch(pencil, "8")
    ann.restart()
    groups = {Group(frozenset({5, 6}), 1)}
    assert ann.shown.notes == Notes({Fact(0, 3, True)}, groups, {Fact(8, None, False)})
    assert not ann.match.helps


def test_pretend_marks_break_a_row_and_are_wiped_or_kept(ann, pencil):
    notebook = ann.play.notebook
    notebook.cycle(2)
    real = ann.shown.notes
    pencil.pretend()
    touch(pencil, "5")
    broken = broken_rows(*ann.shown.clues, ann.shown.notes)
    assert {row: miscount_text(each) for row, each in broken.items()} == {
        2: "Needs three, but has two"
    }
    notebook.wipe_pretend_marks()
    assert ann.shown.notes == real
    notebook.undo()
    notebook.keep_pretend_marks()
    assert ann.shown.notes == real.adding([Fact(5, None, False)])


@pytest.mark.parametrize(
    ("facts", "given", "words"),
    [
        ([(1, None, True), (2, None, True)], (0, 1), "Needs one, but has two"),
        ([(1, 0, True)], (0, 1), "Needs 0 bulls, but has 1 bull"),
        ([(1, 1, True)], (1, 0), "Needs 0 cows, but has 1 cow"),
    ],
)
def test_what_a_broken_row_says(facts, given, words):
    notes = Notes(pretend=frozenset(Fact(*fact) for fact in facts))
    broken = broken_rows(NUMBERS, [Turn((1, 2, 3, 4), Score(*given))], notes)
    assert miscount_text(broken[0]) == words


@pytest.mark.parametrize("notation", ["numbers:3", "colours:4x3"])
def test_marks_that_are_true_of_the_code_never_break_a_row(notation):
    rules, rng = parse_rules(notation), random.Random(2)
    cells = list(itertools.product(range(rules.symbols), [None, *range(rules.length)]))
    for _ in range(500):
        secret, guess = rules.random_code(rng), rules.random_code(rng)
        chosen = rng.sample(cells, rng.randrange(1, len(cells)))
        facts = {Fact(*cell, Fact(*cell, True).holds(secret)) for cell in chosen}
        turns = [Turn(guess, score(secret, guess))]
        assert broken_rows(rules, turns, Notes(pretend=frozenset(facts))) == {}


def test_a_symbol_that_is_in_has_no_tick_in_a_place_that_it_cannot_have():
    notes = Notes().adding([Fact(4, None, True), Fact(4, 0, False), Fact(5, 2, True)])
    marks = [notes.mark(4, place) for place in range(3)]
    assert marks == [Mark.ELSEWHERE, Mark.IN, Mark.ELSEWHERE]


def test_the_computers_move_leaves_the_pencil_in_hand(ann):
    ann.start(ready(ways.DUEL_WITH_COMPUTER))
    ann.miss()
    ann.play.pencil.take(Tool.SYMBOL)
    ann.clock.advance(10)
    ann.settle()
    assert (ann.view.moves, ann.shown.entry.pencil) == (2, Tool.SYMBOL)


def test_symbols_picked_for_a_group_are_dropped_with_the_tool(ann, pencil):
    pencil.take(Tool.GROUP)
    touch(pencil, "56")
    pencil.take(Tool.SYMBOL)
    assert not pencil.picked


def test_only_a_mark_that_pretending_changes_is_shown_as_pretend():
    notes = Notes(frozenset({Fact(1, None, True)}), pretend=frozenset({Fact(2, None, False)}))
    assert [notes.pretend_mark(symbol) for symbol in (1, 2, 3)] == [None, Mark.OUT, None]
