"""This rebuilds resources/levels.json: each level's average over every code, as in a duel."""

import json

from bullscows_qt.engine import measure
from bullscows_qt.engine.position import Position
from bullscows_qt.game.players import Level
from bullscows_qt.play.computer import STRATEGIES, computer_guess
from bullscows_qt.resources import resource
from bullscows_qt.rules import Kind, parse_rules

SEEDS = range(5)


def total(position: Position, level: Level, seed: int) -> int:
    rules = position.rules
    outcomes = position.outcomes(computer_guess(rules, position.turns, level, seed))
    open_ones = [o for o in outcomes if o.turns[-1].score.bulls < rules.length]
    return position.count + sum(total(outcome, level, seed) for outcome in open_ones)


def average(kind: Kind, level: Level) -> float:
    rules = parse_rules(kind).opened_up()
    if level in STRATEGIES:
        return round(measure(rules, STRATEGIES[level]).total / rules.count, 2)
    totals = [total(Position.of(rules, ()), level, seed) for seed in SEEDS]
    return round(sum(totals) / len(totals) / rules.count, 2)


if __name__ == "__main__":
    averages = {kind: {level: average(kind, level) for level in Level} for kind in Kind}
    resource("levels.json").write_text(json.dumps(averages, indent=1) + "\n")
