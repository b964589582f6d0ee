"""The guide teaches from these figures, and the statistics compare the player with them."""

from typing import NamedTuple

from bullscows_qt.engine import Measurement, Strategy, measure
from bullscows_qt.engine.book import BOOKS
from bullscows_qt.engine.position import Position
from bullscows_qt.engine.space import code_at
from bullscows_qt.engine.symmetry import openings
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Kind, Rules, Score, parse_rules

_QUICK_TO_PROVE = 1_000
_measured: dict[tuple[Rules, Strategy], Measurement] = {}


class GuideFigures(NamedTuple):
    """The engine works these out, so that the guide states no figure of its own."""

    opening: dict[Score, int]
    patterns: dict[str, float]
    """Each opening of Colours leaves this many codes on average."""
    played: dict[tuple[Kind, Strategy], Measurement]


def perfect_shares(notation: str, progress: Progress) -> dict[int, float]:
    """Return the share of codes that perfect play cracks in each number of guesses, if known."""
    if notation.startswith(Kind.WORDS):
        return {}
    rules = parse_rules(notation)
    if notation not in BOOKS and rules.count > _QUICK_TO_PROVE:
        return {}
    played = _played(rules, Strategy.PERFECT, progress)
    shares = {taken: codes / played.codes for taken, codes in played.distribution.items()}
    return shares if played.exact else {}


def _played(rules: Rules, strategy: Strategy, progress: Progress) -> Measurement:
    if (rules, strategy) not in _measured:
        _measured[rules, strategy] = measure(rules, strategy, progress=progress)
    return _measured[rules, strategy]


def work_out_guide(progress: Progress) -> GuideFigures:
    numbers, colours = parse_rules(Kind.NUMBERS), parse_rules(Kind.COLOURS)
    patterns = {}
    for index in range(openings(colours).shape[1]):
        guess = code_at(openings(colours), index)
        sizes = Position.of(colours, ()).split(guess, progress).values()
        patterns[colours.write(guess)] = sum(size * size for size in sizes) / colours.count
    played = {
        (rules.kind, strategy): _played(rules, strategy, progress)
        for rules in (numbers, colours)
        for strategy in (Strategy.FAIR, Strategy.PERFECT)
    }
    opening = Position.of(numbers, ()).split(code_at(openings(numbers), 0), progress)
    return GuideFigures(opening, patterns, played)
