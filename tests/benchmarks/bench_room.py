"""Scripted guests race in the real window's room, on loopback. They have their own process."""

import json
import random
import resource
import selectors
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from bullscows_qt.rules import parse_rules
from tests.support.room_guest import RoomGuest, frame

RULES, ROUNDS, MISSES = parse_rules("numbers"), 10, 5
THINKING = 0.1, 0.7
"""A guest thinks for between so many seconds, which is about twenty times quicker than people."""


def codes_of(serial):
    """The host and the guests agree on each round's misses, and on its secret, which is last."""
    rng, codes = random.Random(serial), {}
    while len(codes) <= MISSES:
        codes[RULES.random_code(rng)] = None
    return list(codes)


def guests(link, number, how):
    """Play one game, and print the milliseconds from each guess to the view that has its score."""
    everyone = [RoomGuest(link, f"Guest {each}").join() for each in range(int(number))]
    selector, rng = selectors.DefaultSelector(), random.Random(1)
    for guest in everyone:
        selector.register(guest.socket, selectors.EVENT_READ, guest)
    due, sent, waits = {}, {}, []
    while len(waits) < len(everyone) * ROUNDS * (MISSES + 1):
        for key, _ in selector.select(0.002):
            (guest := key.data).read_frame()
            while guest.unread:
                guest.read_frame()
            if guest in sent and len(guest.rows) > sent[guest][0]:
                waits.append(1000 * (time.perf_counter() - sent.pop(guest)[1]))
        now = time.perf_counter()
        ready = [g for g in everyone if g.board.get("task") == "guess" and g not in due | sent]
        if how == "thinking":
            due |= {guest: now + rng.uniform(*THINKING) for guest in ready}
        elif len(ready) == len(everyone):
            due = dict.fromkeys(ready, now + 0.3)
        for guest in [guest for guest, at in due.items() if at <= now]:
            serial, row = guest.board["serial"], len(guest.rows)
            sent[guest] = row, time.perf_counter()
            guest.send("guess", code=codes_of(serial)[row], serial=serial, row=row)
            del due[guest]
    print(json.dumps(waits))


def flooder(link):
    """A seated guest sends as fast as it can, reads nothing, and comes back whenever it is cut."""
    guest = RoomGuest(link, "Flooder", source="127.0.0.2").join()
    check = frame(json.dumps({"type": "check", "code": [1, 2, 3, 4]}).encode())
    for turn in count():
        with suppress(OSError):
            guest.connect()
            if turn % 2:
                guest.send("return", token=guest.token)
            while True:
                guest.socket.sendall(check * 100)
        time.sleep(0.001)


def start(*words):
    command = [sys.executable, "-m", __spec__.name, *map(str, words)]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def resident_megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def host_game(window, number, how, flooded=False):
    """The bench is the host: it hides each code, and goes on 0.3 s after all have cracked it."""
    from PySide6.QtCore import QEventLoop, QTimer

    from bullscows_qt.features.room import playing
    from bullscows_qt.features.room.hosting import Hosting
    from bullscows_qt.features.room.qt.room_page import RoomPage
    from bullscows_qt.features.room.terms import Hider, RoomTerms
    from tests.benchmarks import tools

    def wait(holds, every=20):
        loop = QEventLoop()
        timer = QTimer(interval=every, timeout=lambda: holds() and loop.quit())
        timer.start()
        loop.exec()
        timer.stop()

    def hide(serial, room):
        return playing.hide(playing.go_on(room), None, codes_of(serial)[-1], serial)

    hosting = window.play.part(Hosting)
    hosting.open(RoomTerms(RULES, 10, hider=Hider.HOST, rounds=ROUNDS), "127.0.0.1", 0)
    window.shell.commands.run("room")
    wait(lambda: isinstance(window.shell.pages.page, RoomPage))
    flood = start("flooder", hosting.link) if flooded else None
    try:
        with start("guests", hosting.link, number, how) as players, tools.timer_gaps() as gaps:
            wait(lambda: len(hosting.view.seated) == number + flooded)
            for serial in range(ROUNDS):
                hosting.do(partial(hide, serial))
                wait(lambda n=serial + 1: len(hosting.view.rounds) == n)
                wait(lambda: len(hosting.view.round.seconds_taken) == number)
                if flooded:
                    hosting.do(playing.end_round)
                wait(lambda: True, every=300)
            hosting.do(playing.go_on)
            wait(lambda: True, every=500)
            waits = json.load(players.stdout)
    finally:
        if flood:
            flood.kill()
            flood.communicate()
    hosting.close()
    work = f"{number} guests, {how}{', and a flooder' * flooded}"
    tools.report(f"{work}: scored, p95 of {len(waits)}", tools.percentile(waits, 0.95), "ms", 100)
    tools.report("  the timer's gap, p95", tools.percentile(gaps, 0.95), "ms", 20)
    tools.report("  the timer's longest gap", max(gaps), "ms", 100)
    tools.report("  resident afterwards", resident_megabytes(), "MB")


def in_window(*games):
    from tests.benchmarks import tools

    with tools.open_window() as window:
        window.resize(1920, 1080)
        for game in games:
            host_game(window, *game)


def mishaps():
    from tests.support.room_race import race_with_mishaps

    races = [race_with_mishaps(seed, guests=40, rounds=ROUNDS, kills=10) for seed in range(3)]
    accepted, cuts, kills = (
        sum(getattr(race, name) for race in races) for name in ("accepted", "cuts", "kills")
    )
    lost = sum(len(race.lost) for race in races)
    print(f"{lost} of {accepted} accepted guesses were lost, in {cuts} cuts and {kills} kills")
    back = statistics.median(seconds for race in races for seconds in race.returns)
    print(f"The host listened again {back:.1f} s after a kill")


PARTS = {
    "forty": partial(in_window, (40, "thinking"), (40, "all at once")),
    "flood": partial(in_window, (40, "thinking", True)),
    "hundred": partial(in_window, (100, "thinking"), (100, "all at once")),
    "memory": partial(in_window, *[(40, "all at once")] * 5),
    "mishaps": mishaps,
}

if sys.argv[1:2] in (["guests"], ["flooder"]):
    {"guests": guests, "flooder": flooder}[sys.argv[1]](*sys.argv[2:])
else:
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
