"""`solve` agrees with brute force, and says when a riddle has no answer or several."""

import random
from collections import Counter

import pytest

from bullscows_qt import cli
from bullscows_qt.rules import parse_rules
from tests.support.known import every_code

LOCK = ["numbers:3", "682=1,0", "614=0,1", "206=0,2", "738=0,0", "780=0,1"]


def fits(code, clue):
    row, bulls, cows = clue.replace("=", ",").split(",")
    placed = sum(a == b for a, b in zip(code, row, strict=True))
    shared = (Counter(code) & Counter(row)).total()
    return placed == int(bulls) and cows in ("?", str(shared - placed))


def printed(capsys, *arguments):
    assert cli.main(["solve", *arguments]) == 0
    return capsys.readouterr().out.splitlines()


@pytest.mark.parametrize("notation", ["numbers:3", "numbers:3+repeats", "colours:3x5", "words:3"])
def test_any_clues_get_the_answers_of_brute_force_or_a_conflict_with_none_to_spare(ask, notation):
    rules, rng, counts = parse_rules(notation), random.Random(3), set()
    codes = [rules.write(code) for code in sorted(every_code(rules))]
    scores = ["0,0", "0,1", "1,0", "0,2", "0,?", "1,?"]
    for _ in range(15):
        rows = ("".join(rng.choices(rules.alphabet, k=3)) for _ in range(rng.randint(1, 5)))
        clues = [f"{row}={rng.choice(scores)}" for row in rows]
        wanted = [code for code in codes if all(fits(code, clue) for clue in clues)]
        found = ask("solve", notation, *clues)
        assert (found["count"], found["codes"]) == (len(wanted), wanted[:100])
        named = [clues[row - 1] for row in found["conflict"]]
        assert any(all(fits(code, clue) for clue in named) for code in codes) == bool(wanted)
        for spared in named:
            assert any(all(fits(code, c) for c in named if c != spared) for code in codes)
        counts.add(bool(wanted))
    assert counts == {True, False}


def test_the_plain_output_gives_the_answer_or_says_why_there_is_not_just_one(capsys):
    assert printed(capsys, *LOCK) == ["042"]
    assert printed(capsys, *LOCK[:2], "738=0,0", "682=1,0", "286=0,0") == [
        "No answer; these clues conflict: 682=1,0 286=0,0"
    ]
    assert printed(capsys, "numbers:3", "123=0,3") == [
        "231",
        "312",
        "More than one answer: 2 codes fit",
    ]
    assert printed(capsys, "numbers:3")[100:] == [
        "More than one answer: 720 codes fit; these are the first 100"
    ]


def test_hundreds_of_clues_are_answered(ask):
    clues = [
        f"{n:03}={sum(a == b for a, b in zip(f'{n:03}', '042', strict=True))},?" for n in range(500)
    ]
    assert ask("solve", "numbers:3", *clues)["codes"] == ["042"]
    assert ask("solve", "numbers:3", *clues, "042=0,0")["count"] == 0


@pytest.mark.parametrize(
    ("clue", "cause"),
    [
        ("12=1,0", "needs 3 digits"),
        ("123=4,?", "more than 3"),
        ("123=2,1", "no other place"),
        ("123=?,1", "is not a turn"),
    ],
)
def test_a_clue_that_cannot_be_is_refused(refused, clue, cause):
    assert cause in refused("solve", "numbers:3", clue)


def test_explain_takes_the_same_clues_and_hint_does_not(ask, refused):
    steps = ask("explain", "numbers:3", "112=0,?")["steps"]
    facts = {(fact["symbol"], fact["place"]) for step in steps for fact in step["facts"]}
    assert facts == {("1", 1), ("1", 2), ("2", 3)}
    assert "is not a turn" in refused("hint", "numbers:3", "123=1,?")
