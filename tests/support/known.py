"""Right answers, and slow but plain ways to work out more of them."""

import itertools
import json
from collections import Counter
from pathlib import Path

from hypothesis import strategies as st

from bullscows_qt.rules import Turn, parse_rules, parse_turn, score

DATA = Path(__file__).parent.parent / "data"
KNOWN = json.loads((DATA / "known_answers.json").read_text())
NUMBERS, COLOURS = parse_rules("numbers"), parse_rules("colours")
ID = "BC1-3G89-3MA0-NMD5"
"""Numbers, with the secret 4271."""
GUESSES = [row["guess"] for row in KNOWN["review"]["rows"]]
"""The worked game against 4271."""
GERMAN = "Fuß\nMaß\nTür\nRad\nBad\nHaus\nMaus\nAnna\nab\n"
SMALL = ["numbers:2", "colours:3x4", "colours:3x5+distinct", "numbers:2+repeats", "colours:5x2"]


def position(case):
    rules = parse_rules(case["rules"])
    return rules, [parse_turn(rules, text) for text in case["turns"]]


def every_code(rules):
    if rules.words:
        return sorted(map(rules.read, rules.secret_words))
    if rules.repeats:
        return list(itertools.product(range(rules.symbols), repeat=rules.length))
    return list(itertools.permutations(range(rules.symbols), rules.length))


def fitting(rules, turns):
    return [c for c in every_code(rules) if all(score(c, t.guess) == t.score for t in turns)]


def groups(guess, codes):
    return Counter(score(code, guess) for code in codes)


@st.composite
def games(draw, notations=SMALL, least=0, most=3):
    """Rules, a secret, and honestly scored turns that have not cracked it."""
    rules = parse_rules(draw(st.sampled_from(notations)))
    rng = draw(st.randoms(use_true_random=True))
    secret, count = rules.random_code(rng), draw(st.integers(least, most))
    guesses = {}
    while len(guesses) < count:
        guess = rules.random_code(rng)
        if guess != secret:
            guesses[guess] = score(secret, guess)
    return rules, secret, [Turn(*pair) for pair in guesses.items()]
