"""`explain`, checked from its own output alone."""

import random

import pytest

from bullscows_qt import cli
from bullscows_qt.rules import parse_rules
from bullscows_qt.rules.facts import Fact
from bullscows_qt.rules.notation import write_turn
from tests.support.known import fitting
from tests.support.reasoning import half_random_positions


def test_the_text_and_the_fields(ask, capsys):
    first, second = ask("explain", "numbers", "1234=0,3", "5678=1,0")["steps"][:2]
    assert (first["technique"], first["rows"], first["uses"]) == ("counting up", [1, 2], [])
    assert first["facts"][0] == {"symbol": "9", "place": None, "present": False}
    assert {"symbols": list("1234"), "count": 3} in first["groups"]
    assert second["technique"] == "no more cows"
    group = ask("explain", "numbers", "1234=0,1", "5678=0,2")["steps"][0]
    assert (group["groups"][0], group["facts"]) == ({"symbols": ["0", "9"], "count": 1}, [])
    assert cli.main(["explain", "colours", "RRYY=0,0"]) == 0
    assert capsys.readouterr().out == (
        "1. A score of nothing: Row 1 scored nothing. So R and Y are out.\n"
    )


def test_no_turns_and_turns_that_conflict(ask, refused):
    assert ask("explain", "words") == {"steps": []}
    assert "No code fits" in refused("explain", "numbers", "0123=0,0", "4567=0,0")


@pytest.mark.parametrize("notation", ["colours:4x4", "colours:5x3", "numbers:3"])
def test_a_step_follows_from_its_rows_and_the_facts_of_the_steps_that_it_uses(ask, notation):
    rules, rng = parse_rules(notation), random.Random(2)

    def facts(step):
        return [
            Fact(rules.symbol(f["symbol"]), f["place"] and f["place"] - 1, f["present"])
            for f in step["facts"]
        ]

    for turns in (turns for _ in range(4) for turns in half_random_positions(rules, rng)):
        steps = ask("explain", notation, *(write_turn(rules, turn) for turn in turns))["steps"]
        for number, step in enumerate(steps, 1):
            assert all(used < number for used in step["uses"])
            given = [fact for used in step["uses"] for fact in facts(steps[used - 1])]
            codes = fitting(rules, [turns[row - 1] for row in step["rows"]])
            codes = [code for code in codes if all(fact.holds(code) for fact in given)]
            assert all(fact.holds(code) for fact in facts(step) for code in codes)
