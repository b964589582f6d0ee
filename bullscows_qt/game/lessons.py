"""The figures that the guide teaches from."""

from typing import NamedTuple

from ..engine import Measurement, Strategy, measure
from ..engine.position import Position
from ..engine.reviewing import split_by_score
from ..engine.space import code_at
from ..engine.symmetry import openings
from ..rules import Kind, Score, parse_rules
from ..rules.progress import Progress


class Lessons(NamedTuple):
    opening: dict[Score, int]
    patterns: dict[str, float]
    """Each opening of Colours, with the codes that it leaves on average."""
    played: dict[tuple[Kind, Strategy], Measurement]


def work_out_lessons(progress: Progress) -> Lessons:
    numbers, colours = parse_rules(Kind.NUMBERS), parse_rules(Kind.COLOURS)
    patterns = {}
    for index in range(openings(colours).shape[1]):
        guess = code_at(openings(colours), index)
        sizes = split_by_score(Position.of(colours, ()), guess, progress).values()
        patterns[colours.write(guess)] = sum(size * size for size in sizes) / colours.count
    played = {
        (rules.kind, strategy): measure(rules, strategy, progress=progress)
        for rules in (numbers, colours)
        for strategy in (Strategy.FAIR, Strategy.PERFECT)
    }
    opening = split_by_score(Position.of(numbers, ()), code_at(openings(numbers), 0), progress)
    return Lessons(opening, patterns, played)
