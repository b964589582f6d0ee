"""Build a guess, followed by a pupil that chooses at random among what it allows."""

import random
import statistics
import time

from bullscows_qt.features.coach.build_steps import RowState, judge, prepare
from bullscows_qt.game.draft import Draft
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Turn, parse_rules, score
from bullscows_qt.storage.paths import store_path
from tests.benchmarks import tools
from tests.support.person import Person
from tests.support.pupil import Pupil

GAMES = 500

rng = random.Random(1)
pupil = Pupil(Person(store_path()))
for name, target in (("numbers", 5.7), ("colours", 4.9)):
    rules, lengths, misfits = parse_rules(name), [], 0
    pupil.seconds.clear()
    for _ in range(GAMES):
        for guess, proposed in pupil.play_game(rules, rng):
            turns = pupil.person.view.board.turns
            misfits += not (proposed or all(turn.fits(guess) for turn in turns))
        lengths.append(len(pupil.person.view.board.turns))
    tools.report(f"{name}, mean", statistics.mean(lengths), "guesses", target)
    tools.report(f"{name}, its standard error", statistics.stdev(lengths) / GAMES**0.5, "guesses")
    tools.report(f"{name}, cannot be the code", misfits, "guesses")
    tools.report(f"{name}, step, p95", tools.percentile(pupil.seconds, 0.95) * 1000, "ms", 100)
pupil.person.close()

# These choose symbols from the groups and then place them, as a player who makes mistakes does.
for name in ("numbers", "colours", "words"):
    rules, rng, first_steps, refusals = parse_rules(name), random.Random(1), [], []
    for _ in range(200):
        secret = rules.random_code(rng)
        guesses = [rules.random_code(rng) for _ in range(rng.randint(1, 4))]
        turns = tuple(Turn(guess, score(secret, guess)) for guess in guesses)
        started = time.thread_time()
        builder, _ = prepare(rules, turns, None, unwatched)
        first_steps.append(time.thread_time() - started)
        offered = [s for s in range(rules.symbols) if builder.known.get((s, None, 1), True)]
        for to_place, pool in ((None, offered), (secret, secret)):
            for size in range(1, min(rules.length, len(pool)) + 1):
                draft = Draft.of(rules.length, tuple(rng.sample(pool, size)))
                step = judge(builder, draft, to_place, unwatched)
                if step.state is RowState.CANNOT_WORK:
                    refusals.append(bool(step.objection.clash))
    tools.report(f"{name}, first step, p95", tools.percentile(first_steps, 0.95) * 1000, "ms", 100)
    tools.report(f"{name}, refusals argued row by row", statistics.mean(refusals) * 100, "%")
