"""The search alone, on one core, with no book."""

from bullscows_qt.engine.perfect import Solver
from bullscows_qt.engine.position import Position
from bullscows_qt.rules import parse_rules
from tests.benchmarks import tools

# With the published totals. That of colours:4x7 is from Ville, 2013.
GAMES = (("colours", 5_625, 0.5), ("colours:4x7", 11_228, None), ("numbers", 26_274, 100))

for notation, published, target in GAMES:
    start = Position.of(parse_rules(notation), ())
    seconds, choice = tools.timed(Solver(seconds=None, use_book=False).choose, start)
    assert choice.total == published, (notation, choice.total)
    tools.report(f"{notation} from nothing, total {choice.total:,}", seconds, "s", target)
