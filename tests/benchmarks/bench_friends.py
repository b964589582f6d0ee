"""Live play between two real windows, through the real relay on loopback."""

import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

from tests.support.live_duel import LiveDuel

JOINS, MOVES, DUELS, KILLS, AT_ONCE = 5, 40, 100, 2, 6
VICTIMS = ("the host", "the guest", "the relay")


@contextmanager
def new_duel():
    with tempfile.TemporaryDirectory() as folder, closing(LiveDuel(Path(folder))) as duel:
        yield duel


def speed():
    """A join is timed from the click, in a program that has not loaded the network library yet."""
    joins, moves = [], []
    for _ in range(JOINS):
        with new_duel() as duel:
            duel.begin("--rematch")
            while sum(news[2] == "guessed" for news in duel.heard) < MOVES + 2:
                duel.next("guessed")
        when = {(side, *news): at for side, at, *news in duel.heard}
        joins.append(when[1, "joined"] - when[1, "asked"])
        for (side, what, *move), at in when.items():
            if what == "guessed" and (shown := when.get((1 - side, "shown", *move))):
                moves.append(shown - at)
    print(f"Joined in {statistics.median(joins):.2f} s; the slowest of {JOINS}, {max(joins):.2f} s")
    slow = statistics.quantiles(moves, n=20)[-1] * 1000
    print(f"A move is shown on the other side in {slow:.0f} ms: 95th percentile of {len(moves)}")


def duel_with_kills(seed):
    """Each kill comes within 30 ms of a guess, when there is most to lose."""
    rng, waits = random.Random(seed), []
    with new_duel() as duel:
        duel.begin()
        for _ in range(KILLS):
            if not all(duel.next("guessed") for _ in range(rng.randint(1, 5))):
                break
            time.sleep(rng.uniform(0, 0.03))
            victim, killed = rng.randrange(3), time.time()
            duel.kill_and_restart(victim)
            while (back := duel.next("connected")) and back[1] < killed:
                pass
            waits.append((victim, (back[1] if back else killed) - killed))
        duel.next("the end")
        duel.check_records()
    return waits


def kills():
    with ThreadPoolExecutor(AT_ONCE) as pool:
        waits = [wait for each in pool.map(duel_with_kills, range(DUELS)) for wait in each]
    counts = Counter(VICTIMS[victim] for victim, _ in waits)
    seconds = [wait for _, wait in waits]
    print(f"{DUELS} duels ended with the same record on both sides, after these kills: {counts}")
    print(f"Connected again in {statistics.median(seconds):.0f} s; at worst {max(seconds):.0f} s")


for part in sys.argv[1:] or ("speed", "kills"):
    {"speed": speed, "kills": kills}[part]()
