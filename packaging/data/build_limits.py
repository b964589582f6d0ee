"""This rebuilds resources/guesses_needed.json: the sizes where the fair Hint needs over ten.

Up to 300,000 codes, the Hint is played against every secret. In larger games only the largest
groups of codes are played out, and two guesses are added to their worst case as a margin.
"""

import argparse
import json
from collections.abc import Iterator
from contextlib import suppress

from bullscows_qt.engine import measure
from bullscows_qt.engine.one_ply import fair
from bullscows_qt.engine.position import Position
from bullscows_qt.game.limits import USUAL_LIMIT, size_key
from bullscows_qt.resources import resource
from bullscows_qt.rules import Refusal, Rules, parse_rules
from bullscows_qt.word_lists.lists import LENGTHS, REPEATS, SHIPPED

PLAYED_WHOLE = 300_000
FOLLOWED = 12
MARGIN = 2


def sizes() -> Iterator[Rules]:
    notations = [
        f"words:{length}@{name}{twin}"
        for name in SHIPPED.names()
        for twin in ("", REPEATS)
        for length in LENGTHS
    ]
    notations += ["numbers:9x9", "numbers:9", "numbers:10"]
    notations += [
        f"colours:{length}x{colours}+{repeats}"
        for length in range(2, 9)
        for colours in range(2, 11)
        for repeats in ("repeats", "distinct")
    ]
    for notation in notations:
        with suppress(Refusal):
            yield parse_rules(notation)


def estimate(rules: Rules) -> int:
    positions, guesses = [Position.of(rules, ())], 0
    while positions:
        guesses += 1
        outcomes = [
            outcome
            for position in positions
            for outcome in position.outcomes(fair(position).guess)
            if outcome.turns[-1].score.bulls < rules.length
        ]
        outcomes.sort(key=lambda outcome: -outcome.count)
        # Small groups are quick, so many more of them are followed.
        small = not outcomes or outcomes[0].count < 500
        positions = outcomes[: FOLLOWED * 100 if small else FOLLOWED]
    return guesses + MARGIN


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="PREFIX", help="such as words; all, if none")
    only = tuple(parser.parse_args().only) or ("",)
    path = resource("guesses_needed.json")
    # The keys of earlier word lists must stay: their dailies' IDs hold the limit.
    needed = json.loads(path.read_bytes())
    for rules in (rules for rules in sizes() if str(rules).startswith(only)):
        worst = measure(rules).worst if rules.count <= PLAYED_WHOLE else estimate(rules)
        print(rules, worst, flush=True)
        if worst > USUAL_LIMIT:
            needed[size_key(rules)] = worst
        else:
            needed.pop(size_key(rules), None)
    path.write_text(json.dumps(needed, indent=1) + "\n")


if __name__ == "__main__":
    main()
