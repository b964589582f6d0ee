"""This rebuilds resources/book on all cores. It resumes from its journal in build/book."""

import json
from concurrent.futures import ProcessPoolExecutor, as_completed
from pathlib import Path

from bullscows_qt.engine.book import BOOKS, DEPTH, Canonical
from bullscows_qt.engine.perfect import Solver
from bullscows_qt.engine.position import Position
from bullscows_qt.engine.space import all_codes, code_at
from bullscows_qt.engine.symmetry import Symmetry
from bullscows_qt.resources import resource
from bullscows_qt.rules import Rules, parse_rules, parse_turn

JOURNALS = Path(__file__).resolve().parents[2] / "build" / "book"


def positions(rules: Rules) -> dict[str, int]:
    """Return the key of each position that the book must hold, with its number of codes.

    Positions with one or two codes are left out, since guessing either code is perfect play.
    """
    codes, level = all_codes(rules), [Position.of(rules, ())]
    found = {"": rules.count}
    for _ in range(DEPTH):
        deeper = []
        for position in level:
            symmetry = Symmetry.of(rules, [turn.guess for turn in position.turns])
            for index in symmetry.lowest(codes, rules.symbols).nonzero()[0].tolist():
                for outcome in position.outcomes(code_at(codes, index)):
                    if 2 < outcome.count < position.count:
                        form = Canonical.of(rules, outcome.turns)
                        if form.key(rules) not in found:
                            found[form.key(rules)] = outcome.count
                            deeper.append(outcome)
        level = deeper
    return found


def solve(name: str, key: str) -> tuple[str, int | None, str]:
    rules = parse_rules(name)
    position = Position.of(rules, [parse_turn(rules, turn) for turn in key.split()])
    choice = Solver(seconds=None, use_book=False).choose(position)
    assert choice.exact
    return key, choice.total, rules.write(choice.guess)


def build(name: str) -> None:
    wanted, journal = positions(parse_rules(name)), JOURNALS / f"{name}.jsonl"
    journal.parent.mkdir(parents=True, exist_ok=True)
    journal.touch()
    # If the last run was killed, its last line may be incomplete.
    lines = [line for line in journal.read_text().splitlines() if line.endswith("]")]
    solved = {key: entry for key, *entry in map(json.loads, lines)}
    waiting = sorted(wanted.keys() - solved.keys(), key=lambda key: -wanted[key])
    with ProcessPoolExecutor() as pool, journal.open("a") as log:
        for future in as_completed([pool.submit(solve, name, key) for key in waiting]):
            key, *entry = future.result()
            solved[key] = entry
            print("\n" + json.dumps([key, *solved[key]]), end="", file=log, flush=True)
            print(f"{name}: {len(solved)} of {len(wanted)}", flush=True)
    body = ",\n".join(f"{json.dumps(key)}: {json.dumps(solved[key])}" for key in sorted(wanted))
    resource("book").mkdir(exist_ok=True)
    resource("book", f"{name}.json").write_text(f"{{\n{body}\n}}\n", newline="\n")


if __name__ == "__main__":
    for book in sorted(BOOKS):
        build(book)
