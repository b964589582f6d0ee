"""Bounding many guesses at once never claims more than their parts' true reach allows."""

import numpy as np
import pytest

from bullscows_qt.engine.position import Position
from bullscows_qt.engine.reach_bounds import ReachBounds
from bullscows_qt.engine.search import perfect_trees
from bullscows_qt.engine.search_table import SearchTable
from bullscows_qt.engine.space import all_guesses
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import parse_rules, parse_turn


@pytest.mark.parametrize("guesses", [3, 40], ids=["every guess is checked", "leaders are checked"])
@pytest.mark.parametrize(
    ("notation", "turn"),
    [("colours", "RRYG=1,2"), ("numbers", "0123=2,1"), ("colours:5x4", "RRYYG=2,1")],
)
def test_no_guess_gains_more_than_its_parts_do_one_by_one(notation, turn, guesses):
    rules = parse_rules(notation)
    position = Position.of(rules, [parse_turn(rules, turn)])
    table = SearchTable(rules, position.codes, all_guesses(rules), unwatched)
    group = np.arange(1, position.count)
    floors = perfect_trees(position.count, table.width - 1, range(1, 9))
    columns = np.random.default_rng(0).choice(table.scores.shape[1], guesses, replace=False)

    def gain(part):
        return max(3 * len(part) - int(table.reach(part).max()) - floors[len(part)], 0)

    most = np.array([sum(map(gain, table.parts(group, column))) for column in columns])
    gains = ReachBounds(table, group, floors, lambda: None).gains(
        table.scores_for(group, columns), table.sizes(group, columns, lambda: None), most + 1
    )
    assert (gains <= most).all()
    assert gains.sum() > most.sum() / 2
