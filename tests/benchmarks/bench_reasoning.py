"""The reasoner in seeded games, half of them with people's openings, and in the largest games."""

import os
import random
import time
from functools import partial

from bullscows_qt.engine import count_remaining, hint
from bullscows_qt.engine.deductions import certainties
from bullscows_qt.engine.explaining import nudge
from bullscows_qt.engine.reasoning.reasoner import reason
from bullscows_qt.game.notes import Notes
from bullscows_qt.reasons import Conflict
from bullscows_qt.rules import Kind, Rules, Score, Turn, parse_rules, score
from bullscows_qt.rules.facts import Fact
from tests.benchmarks import tools
from tests.support.reasoning import (
    OPENINGS,
    groups_hold,
    half_random_positions,
    is_sound,
    positions_after,
)

GAMES = int(os.environ.get("BULLSCOWS_GAMES", 1000))
rng = random.Random(1)


def timed_steps(rules, turns, certain):
    """In processor time. The last wait is that for finding that there is no further step."""
    steps = reason(rules, turns, certain=() if rules.words else list(certain))
    while True:
        start, step = time.process_time(), next(steps, None)
        yield step, 1000 * (time.process_time() - start)
        if not step:
            return


def classic(notation):
    rules = parse_rules(notation)
    # In Words the scores alone make certain only what holds for every string of letters.
    letters = Rules(Kind.COLOURS, rules.length, rules.alphabet, False) if rules.words else rules
    certain = explained = direct = false = steps = 0
    waits, told = [], []
    for game in range(GAMES):
        opened = positions_after(OPENINGS[notation], rules, rng)
        for turns in opened if game % 2 else half_random_positions(rules, rng):
            facts, supposed = set(certainties(letters, turns)), False
            certain += len(facts)
            for step, milliseconds in timed_steps(rules, turns, facts):
                waits.append(milliseconds)
                if step:
                    told.append(step)
                    supposed = supposed or not step.is_direct
                    explained += len(facts.intersection(step.facts))
                    direct += 0 if supposed else len(facts.intersection(step.facts))
                    # Words has 358,800 strings of letters to check each step against.
                    if not rules.words or game % 100 < 2:
                        true = is_sound(rules, turns, step) and groups_hold(rules, turns, step)
                        steps, false = steps + 1, false + (not true)
    tools.report(f"{notation}: false steps among {steps:,}", false, "", 0)
    tools.report("  certain facts not explained", 100 - 100 * explained / certain, "%", 3)
    tools.report("  not reached before a supposition", 100 - 100 * direct / certain, "%", 35)
    supposing = [step for step in told if step.moves]
    tools.report("  steps that are suppositions", 100 * len(supposing) / len(told), "%", 30)
    tools.report("  a step, 95th percentile", sorted(waits)[len(waits) * 95 // 100], "ms", 100)
    tools.report("  slowest step", max(waits), "ms", 1000)


def find_conflict(rules, turns):
    try:
        hint(rules, turns)
    except Conflict:
        return
    raise AssertionError("the wrong score went unnoticed")


def is_shown(notes, news):
    return not isinstance(news, Fact) or notes.shows(news)


def largest(notation):
    rules, nudges, conflicts = parse_rules(notation), [], []
    count_remaining(rules, [])
    for rows in (3, 6, 10, 15, 30, 70):
        secret = rules.random_code(rng)
        turns = [Turn(g, score(secret, g)) for g in (rules.random_code(rng) for _ in range(rows))]
        certain = certainties(rules, turns)
        wrong = [fact.opposite for fact in certain[-1:]]
        for marks in ([], certain[::2], certain[:-1], certain, wrong):
            notes = Notes(frozenset(marks))
            shown = partial(is_shown, notes)
            nudges.append(tools.timed(nudge, rules, turns, notes.facts, shown)[0])
        for row in (0, rows - 1) if rows >= 30 else ():
            bulls, cows = turns[row].score
            wrong = Score(bulls + 1, cows - 1) if cows else Score(bulls, 1)
            mis_scored = [*turns[:row], turns[row]._replace(score=wrong), *turns[row + 1 :]]
            conflicts.append(tools.timed(find_conflict, rules, mis_scored)[0])
    tools.report(f"{notation}: slowest nudge, 3 to 70 rows, any notes", max(nudges), "s", 2)
    tools.report("  slowest wrong score, 30 and 70 rows", max(conflicts), "s", 2)


for name in ("numbers:10", "colours:7x10"):
    largest(name)
tools.report("resident", tools.peak_megabytes(), "MB", 500)
for name in ("numbers", "colours", "words"):
    classic(name)
