"""Scripted guests race at `bullscows-cli room`, with connections cut and the host killed."""

import json
import random
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import permutations

from bullscows_qt.features.room.past_games import list_games, read_game
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.rules import score
from bullscows_qt.storage.paths import store_path
from tests.support.room_guest import PATIENCE, RoomGuest

QUICK_CLI = [
    sys.executable,
    "-c",
    "import sys; from bullscows_qt.cli import main, race_host;"
    "race_host.PAUSE = 0.25; sys.exit(main())",
]
"""This is the real command, with a shorter look at each revealed code."""
_CODES = list(permutations(range(10), 3))
_CUT_CHANCE = 0.3


@dataclass
class Outcome:
    kills: int = 0
    cuts: int = 0
    shown: dict = field(default_factory=dict)
    """This gives the code and score that a guest was shown, by name, serial and row."""
    lost: list = field(default_factory=list)
    returns: list = field(default_factory=list)
    """The host took these seconds from each kill to listening again."""

    @property
    def accepted(self):
        return len(self.shown)


def _next_guess(rows, rng):
    def fits(code):
        return all(score(code, tuple(r["code"])) == (r["bulls"], r["cows"]) for r in rows)

    return next(code for code in rng.sample(_CODES, len(_CODES)) if fits(code))


def _race(guest, rng, outcome, scored):
    """As the page does, it sends a guess again after a break unless it has seen it scored."""
    unanswered, heard = None, time.monotonic()
    while not (guest.view and guest.view["stage"] == "podium"):
        try:
            if not guest.socket:
                guest.come_back() if guest.token else guest.join()
                if unanswered and guest.board.get("serial") == unanswered["serial"]:
                    guest.send("guess", **unanswered)
            board, heard = guest.board, time.monotonic()
            for row, each in enumerate(guest.rows):
                seen = tuple(each["code"]), (each["bulls"], each["cows"])
                if outcome.shown.setdefault((guest.name, board["serial"], row), seen) != seen:
                    outcome.lost.append((guest.name, board["serial"], row))
            place = {"serial": board.get("serial"), "row": len(guest.rows)}
            if unanswered and not place.items() <= unanswered.items():
                unanswered = None
                scored.release()
            if board.get("task") == "guess" and not unanswered:
                unanswered = {"code": _next_guess(guest.rows, rng), **place}
                guest.send("guess", **unanswered)
                if rng.random() < _CUT_CHANCE:
                    outcome.cuts += 1
                    raise ConnectionAbortedError
            if guest.view["stage"] != "podium":
                guest.expect("view")
        except ConnectionError:
            guest.cut()
            assert time.monotonic() < heard + PATIENCE, "the host never came back"
            time.sleep(0.02)
    guest.cut()


def race_with_mishaps(seed, guests, rounds, kills):
    """Each kill comes just after a guess was scored, while others are on their way."""
    rng, outcome, scored = random.Random(seed), Outcome(), threading.Semaphore(0)
    words = f"room numbers:3 --players {guests} --rounds {rounds} --port 0 --json"
    words += " --interface 127.0.0.1"

    def start():
        host = subprocess.Popen([*QUICK_CLI, *words.split()], stdout=subprocess.PIPE, text=True)
        return host, host.stdout.readline().strip()

    host, link = start()
    racers = [RoomGuest(link, f"Guest {number}") for number in range(guests)]
    with ThreadPoolExecutor(guests) as pool:
        try:
            races = [
                pool.submit(_race, each, random.Random(rng.random()), outcome, scored)
                for each in racers
            ]
            for _ in range(kills):
                for _ in range(rng.randint(guests, 3 * guests * rounds // kills)):
                    assert scored.acquire(timeout=PATIENCE), [each.result(0) for each in races]
                host.kill()
                host.communicate()
                outcome.kills, killed = outcome.kills + 1, time.monotonic()
                host, again = start()
                outcome.returns.append(time.monotonic() - killed)
                assert again == link
            for each in races:
                each.result()
            printed = json.loads(host.communicate(timeout=PATIENCE)[0])["players"]
        finally:
            host.kill()
            host.communicate()
    assert sorted(each["name"] for each in printed) == sorted(each.name for each in racers)
    recorded = _recorded()
    outcome.lost += [key for key, seen in outcome.shown.items() if recorded.get(key) != seen]
    return outcome


def _recorded():
    with closing(PlayerData(store_path())) as data:
        listed = data.read_saved(lambda connection: list_games(connection, data.lists))[0][-1]
        game = data.read_saved(lambda connection: read_game(connection, listed))
    return {
        (game.guests[guest].name, played.serial, row): (turn.guess, turn.score)
        for played in game.rounds
        for guest, board in played.boards.items()
        for row, turn in enumerate(board.turns)
    }
