import itertools
import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.rules import (
    Illegal,
    Malformed,
    Reason,
    Refusal,
    Score,
    parse_code,
    parse_rules,
    parse_turn,
    score,
)
from bullscows_qt.rules.scoring import Turn, check_turn
from bullscows_qt.text.refusals import explain
from tests.support.known import COLOURS, KNOWN, NUMBERS, SMALL, every_code, games, groups


@pytest.mark.parametrize(
    ("secret", "guess", "expected"),
    [(c["secret"], c["guess"], (c["bulls"], c["cows"])) for c in KNOWN["scores"]]
    + [("RYGB", "RRYY", (1, 1)), ("RGBY", "GRRW", (0, 2)), ("0395", "0359", (2, 2))],
)
def test_known_scores(secret, guess, expected):
    assert score(secret, guess) == expected


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=2, max_size=8))
def test_a_score_is_what_crossing_off_pegs_gives(pairs):
    secret, guess = zip(*pairs, strict=True)
    left = [a for a, b in pairs if a != b]
    unplaced = len(left)
    for a, b in pairs:
        if a != b and b in left:
            left.remove(b)
    expected = Score(len(pairs) - unplaced, unplaced - len(left))
    assert score(secret, guess) == score(guess, secret) == expected


@given(games([*SMALL, "colours:4x3", "colours:4x5+distinct", "colours:4x4+distinct"]))
def test_a_score_is_accepted_just_when_some_code_gives_it(game):
    rules, guess, _ = game
    accepted = set()
    for pair in itertools.product(range(-1, rules.length + 2), repeat=2):
        with suppress(Illegal):
            check_turn(rules, Turn(guess, Score(*pair)))
            accepted.add(pair)
    assert accepted == set(groups(guess, every_code(rules)))


def test_the_opening_split_of_numbers():
    split = groups((0, 1, 2, 3), every_code(NUMBERS))
    assert {f"{b},{c}": n for (b, c), n in split.items()} == KNOWN["numbers_opening_split"]


@pytest.mark.parametrize("rules", [NUMBERS, COLOURS], ids=str)
def test_secrets_are_uniform(rules):
    rng = random.Random(1)
    seen = Counter(rules.random_code(rng) for _ in range(rules.count * 20))
    assert set(seen) == set(every_code(rules))
    chi_squared = sum((n - 20) ** 2 / 20 for n in seen.values())
    assert abs(chi_squared - rules.count) < 4 * (2 * rules.count) ** 0.5


@pytest.mark.parametrize("text", ["numbers", "colours", "colours:5", "colours:4x8", *SMALL])
def test_rules_write_as_they_read(text):
    assert str(parse_rules(text)) == text


@pytest.mark.parametrize(
    ("rules", "text", "code"),
    [
        (NUMBERS, "０１２３", "0123"),
        (NUMBERS, "٠١٢٣", "0123"),
        (NUMBERS, " 0 1-2,3\n", "0123"),
        (COLOURS, "rygb", "RYGB"),
        (COLOURS, "1256", "RYPW"),
    ],
)
def test_codes_as_people_write_them(rules, text, code):
    assert rules.write(parse_code(rules, text)) == code


@pytest.mark.parametrize(
    ("rules", "text", "error", "reason"),
    [
        (NUMBERS, "395=0,0", Illegal, Reason.WRONG_DIGIT_COUNT),
        (NUMBERS, "1123=0,0", Illegal, Reason.REPEATED_DIGIT),
        (NUMBERS, "12a4=0,0", Malformed, Reason.NOT_A_DIGIT),
        (COLOURS, "RRY7=0,0", Malformed, Reason.NOT_A_COLOUR),
        (NUMBERS, "1234=3,1", Illegal, Reason.LONE_COW),
        (NUMBERS, "1234=3,2", Illegal, Reason.SCORE_TOO_HIGH),
        (NUMBERS, "1234", Malformed, Reason.BAD_TURN),
    ],
)
def test_malformed_is_told_from_illegal(rules, text, error, reason):
    with pytest.raises(error) as caught:
        parse_turn(rules, text)
    assert caught.value.reason is reason


class AnyDetails(dict):
    def items(self):
        names = (
            "text least most got symbols length count alphabet bulls cows number name turns size"
            " place example first address choices"
        )
        return [(name, 1) for name in names.split()]


@pytest.mark.parametrize("reason", Reason)
def test_every_reason_has_a_sentence(reason):
    refusal = Refusal(reason)
    refusal.details = AnyDetails()
    assert explain(refusal).endswith(".")
