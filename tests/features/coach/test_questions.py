"""Which answers a question accepts."""

from itertools import combinations

from bullscows_qt.engine.reasoning.steps import Pattern
from bullscows_qt.features.coach.questions import to_mark
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import parse_rules, parse_turn


def test_marks_are_right_only_with_none_missing_and_none_to_spare():
    rules = parse_rules("numbers:3")
    turns = (parse_turn(rules, "123=0,0"),)
    question = to_mark(rules, turns, Pattern.NOTHING, False, False, unwatched)
    every_marking = (set(marks) for size in range(11) for marks in combinations(range(10), size))
    assert list(filter(question.accepts, every_marking)) == [{1, 2, 3}]
    assert not question.accepts(None)
