"""The search alone, on one core, with no book."""

from bullscows_qt.engine.perfect import Solver
from bullscows_qt.engine.position import Position
from bullscows_qt.rules import parse_rules
from tests.benchmarks import tools

for notation, target in (("colours", 0.5), ("numbers", 100)):
    start = Position.of(parse_rules(notation), ())
    seconds, choice = tools.timed(Solver(seconds=None, use_book=False).choose, start)
    tools.report(f"{notation} from nothing, total {choice.total:,}", seconds, "s", target)
