import numpy as np
import pytest
from hypothesis import given

from bullscows_qt.engine import Strategy, count_remaining, hint, measure
from bullscows_qt.engine.partition import pack, score_table
from bullscows_qt.engine.space import all_codes
from bullscows_qt.rules import parse_rules, score
from tests.support.known import KNOWN, NUMBERS, SMALL, every_code, fitting, games, groups, position


@pytest.mark.parametrize("notation", SMALL)
def test_the_arrays_agree_with_the_one_scorer(notation):
    rules = parse_rules(notation)
    codes = every_code(rules)
    assert list(map(tuple, all_codes(rules).T.tolist())) == codes
    expected = [[pack(score(code, guess), rules.length) for code in codes] for guess in codes]
    assert np.array_equal(score_table(all_codes(rules), all_codes(rules)), expected)


@pytest.mark.parametrize("case", KNOWN["positions"], ids=lambda case: case["turns"][0])
def test_known_fair_hints(case):
    rules, turns = position(case)
    found = hint(rules, turns)
    assert (rules.write(found.guess), found.remaining) == (case["fair_hint"], case["remaining"])
    assert found.exact


@given(games())
def test_the_fair_hint_is_the_lowest_fitting_code_with_the_least_squares(game):
    rules, _, turns = game
    codes = fitting(rules, turns)
    squares, best = min((sum(n * n for n in groups(g, codes).values()), g) for g in codes)
    found = hint(rules, turns)
    assert (found.guess, found.average_left) == (best, squares / len(codes))
    assert count_remaining(rules, turns) == len(codes)


@pytest.mark.parametrize("case", KNOWN["totals"], ids=lambda c: f"{c['rules']} {c['strategy']}")
def test_known_totals(case):
    rules, strategy = parse_rules(case["rules"]), Strategy(case["strategy"])
    played = measure(rules, strategy)
    assert (played.codes, played.total) == (rules.count, case["total"])
    found = {
        "distribution": list(played.distribution.values()),
        "worst": played.worst,
        "opening": rules.write(hint(rules, (), strategy).guess),
    }
    assert all(case[name] == found[name] for name in found.keys() & case.keys()), found
    assert played.exact


@given(games())
def test_knuth_takes_the_smallest_largest_group_then_a_fit_then_the_lowest(game):
    rules, _, turns = game
    codes = fitting(rules, turns)
    best = min(every_code(rules), key=lambda g: (max(groups(g, codes).values()), g not in codes))
    found = hint(rules, turns, Strategy.KNUTH)
    assert (found.guess, found.fits) == (best, best in codes)


def test_progress_can_stop_the_work():
    def stop(done):
        if done > 0.1:
            raise TimeoutError

    with pytest.raises(TimeoutError):
        measure(NUMBERS, progress=stop)
