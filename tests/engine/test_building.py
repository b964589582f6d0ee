"""Every group and every objection of Build a guess is checked against plain lists of codes."""

import itertools
import random
from collections import Counter

import pytest

from bullscows_qt.engine.building.builder import Builder
from bullscows_qt.engine.building.telling_apart import lookalikes
from bullscows_qt.engine.position import Position
from bullscows_qt.engine.reasoning.claims import copies, placings
from bullscows_qt.engine.reasoning.quotas import Source
from bullscows_qt.features.coach.objection_wording import objection_text
from bullscows_qt.rules import Score, Turn, parse_rules, parse_turn, score
from bullscows_qt.rules.scoring import UNTOLD
from tests.support.reasoning import holds

OPENINGS = {
    "numbers": ["1234 5678", "1234 5678 9012", "0123 1245", ""],
    "numbers:3+repeats": ["112 345", ""],
    "numbers:3": ["682 614 206", "113 455", ""],
    "colours": ["RRGG", "RYGB", "RRYY GGBB PPWW", "RRRR RYYY", ""],
    "colours:5x5+distinct": [""],
    "words": ["RATE LION", "COIN", ""],
}


def every_code(rules):
    if rules.words:
        return [rules.read(word) for word in rules.sorted_secret_words]
    if rules.repeats:
        return list(itertools.product(range(rules.symbols), repeat=rules.length))
    return list(itertools.permutations(range(rules.symbols), rules.length))


def positions(notation, rng):
    """Each opening is followed by a few guesses that fit. Some rows give only their bulls."""
    rules = parse_rules(notation)
    codes = every_code(rules)
    for opening, more in itertools.product(OPENINGS[notation], range(3)):
        secret, turns, left = rng.choice(codes), [], codes
        for written in [*opening.split(), *[""] * more]:
            guess = rules.read(written) or rng.choice(left)
            given = score(secret, guess)
            turns.append(Turn(guess, Score(given.bulls, UNTOLD) if rng.random() < 0.15 else given))
            left = [code for code in left if turns[-1].fits(code)]
        yield Builder(rules, turns), codes, left


def choices(builder, left, rng):
    """Choose symbols at random, and place those of a code that fits, rightly or not."""
    rules = builder.rules
    for size in range(1, rules.length + 1):
        draw = rng.choices if rules.repeats else rng.sample
        yield copies(draw(range(rules.symbols), k=size))
        symbols = rng.choice(left)
        cells = rng.sample(symbols, size) + [None] * (rules.length - size)
        yield copies(symbols) + placings(rng.sample(cells, len(cells)))


def having(codes, claims):
    for claim in claims:
        codes = [code for code in codes if holds(claim, code)]
    return codes


def keeps(code, quota, turns):
    if quota.source is Source.BULLS:
        return score(code, turns[quota.row].guess).bulls == turns[quota.row].score.bulls
    return sum(holds(claim, code) for claim in quota.claims) == quota.total


@pytest.mark.parametrize("notation", OPENINGS)
def test_groups_are_true_and_a_choice_is_refused_just_when_no_code_has_it(notation):
    rng, seen = random.Random(notation), Counter()
    for builder, codes, left in positions(notation, rng):
        turns, known = builder.position.turns, builder.known
        groups = [*builder.tried_groups, *filter(None, [builder.rest])]
        assert all(keeps(code, group, turns) for group in groups for code in left)
        assert all(holds(claim, code) == true for claim, true in known.items() for code in left)
        offered = {claim for group in groups for claim in group.claims}
        assert all({*copies(code)} <= offered.union(builder.untried) for code in left)
        for chosen in choices(builder, left, rng):
            objection = builder.objection(chosen)
            assert (objection is None) == bool(having(left, chosen))
            seen[objection is None] += 1
            if objection:
                check_objection(builder, codes, left, chosen, objection)
    assert min(seen[True], seen[False]) > 0


def check_objection(builder, codes, left, chosen, objection):
    """What it names is enough to rule the choice out."""
    turns, clash = builder.position.turns, objection.clash
    assert having(left, [claim for claim in chosen if claim not in objection.to_change])
    assert "{" not in objection_text(builder.rules, objection, False)
    if not clash:
        rows = turns if builder.rules.words else [turns[row] for row in objection.rows]
        assert {*objection.core} <= {*chosen}
        assert not any(all(t.fits(code) for t in rows) for code in having(codes, objection.core))
        return
    codes = having(codes, chosen)
    if all(builder.known.get(claim, True) for claim in chosen):  # The card shows what is known.
        codes = [c for c in codes if all(holds(k, c) == true for k, true in builder.known.items())]
    for quota in [*(step.quota for step in clash.chain), clash.quota]:
        if quota.source in (Source.ROW, Source.REST):
            assert all(keeps(code, quota, turns) for code in left)
        if quota.source in (Source.ROW, Source.REST, Source.BULLS):
            codes = [code for code in codes if keeps(code, quota, turns)]
    assert not codes


def found(notation, rows, guesses_left=None):
    rules = parse_rules(notation)
    position = Position.of(rules, [parse_turn(rules, row) for row in rows.split()])
    return lookalikes(position, guesses_left)


def test_a_guess_that_cannot_win_is_taught_only_when_it_does_better():
    five = found("numbers", "1234=3,0 1235=3,0")
    split = Counter(score(code, five.test) for code in five.codes).values()
    assert (len(five.codes), five.place, five.test in five.codes) == (5, 3, False)
    assert sum(size + sum(range(size + 1)) for size in split) < 1 + 2 + 3 + 4 + 5
    assert found("numbers", "1234=3,0 1235=3,0", guesses_left=1) is None
    # Three take two guesses on average either way, but only the test is sure to finish in two.
    three = "1234=3,0 1235=3,0 1236=3,0 1237=3,0"
    assert found("numbers", three) is None
    assert found("numbers", three, guesses_left=2)
    assert found("numbers", "1234=2,2") is None
