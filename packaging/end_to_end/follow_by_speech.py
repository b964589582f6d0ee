"""Plays whole games by keys and speech alone, over a real AT-SPI bus on a private desktop.

    apt-get install at-spi2-core dbus gir1.2-atspi-2.0 python3-gi xdotool xvfb
    /usr/bin/python3 packaging/run.py end_to_end.follow_by_speech .venv/bin/bullscows
    /usr/bin/python3 packaging/run.py end_to_end.follow_by_speech dist/bullscows/bullscows

The player here shares no code with the game and is never told the computer's secret. It cannot
win unless every score that it hears is true.
"""

import argparse
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import permutations, product
from pathlib import Path
from typing import TypeVar

from end_to_end.speech_bus import (
    ANNOUNCEMENT,
    FOCUS,
    TOOLS,
    Desktop,
    Failure,
    Heard,
    desktop,
    started,
    until,
)

TITLE = "Bulls and Cows"
LENGTH = 4
SCORE = r"(\d+) bulls?, (\d+) cows?"
STRING = r'string "(.*)"'  # As dbus-monitor prints one.

T = TypeVar("T")
Code = tuple[str, ...]


@dataclass
class Player:
    """Plays one run of the program by pressing keys and waiting for what is spoken."""

    desktop: Desktop
    program: "subprocess.Popen[str]"

    def wait_for(self, what: str, look: Callable[[], T | None]) -> T:
        def listen_and_look() -> T | None:
            if self.program.poll() is not None:
                raise Failure(f"exit status {self.program.returncode} while waiting for {what}")
            self.desktop.listen()
            return look()

        return until(what, listen_and_look)

    def hear(self, kind: str, pattern: str, *keys: str) -> Heard:
        """Press keys and wait for a matching event. With no keys, earlier events count too."""
        since = len(self.desktop.heard) if keys else 0
        if keys:
            self.desktop.press(*keys)

        def look() -> Heard | None:
            news = self.desktop.heard[since:]
            return next((h for h in news if h.kind == kind and re.search(pattern, h.text)), None)

        return self.wait_for(f"{kind} {pattern!r} after the keys {list(keys)}", look)

    def turn_to(self, title: str) -> None:
        self.wait_for(f"the window {title!r}", lambda: self.desktop.activate(title))

    def announcements(self, pattern: str) -> list[str]:
        said = [heard.text for heard in self.desktop.heard if heard.kind == ANNOUNCEMENT]
        return [text for text in said if re.search(pattern, text)]

    def read_everything(self) -> None:
        """Ask for every text, hidden ones too, so that it crosses the bus and is monitored."""
        for node in self.desktop.tree():
            self.desktop.read(node)


@contextmanager
def playing(screen: Desktop, command: Sequence[str]) -> Iterator[Player]:
    screen.forget()
    with tempfile.TemporaryDirectory() as home:
        environment = {**screen.environment, "BULLSCOWS_HOME": home}
        # libatspi asks each program for a bus of its own, and Qt logs that it has none.
        environment["QT_LOGGING_RULES"] = "qt.accessibility.atspi.warning=false"
        with started(command, env=environment) as program:
            player = Player(screen, program)
            player.turn_to(TITLE)
            player.hear(FOCUS, "^Your guess")
            yield player


def score(guess: Code, code: Code) -> tuple[int, int]:
    bulls = sum(a == b for a, b in zip(guess, code, strict=True))
    return bulls, (Counter(guess) & Counter(code)).total() - bulls


def crack(player: Player, keys: dict[str, str], codes: list[Code], between: str) -> None:
    """Win by ear, then read the game back. `keys` gives the key for each spoken symbol."""
    turns: list[str] = []
    bulls = 0
    while bulls < LENGTH:
        if not codes:
            raise Failure(f"no code fits the scores that were announced: {turns}")
        # Tried on every secret, this choice never needs more than the ten guesses allowed.
        guess = codes[len(codes) * 5 // 11]
        pattern = f"^{re.escape(between.join(guess))}: {SCORE}"
        said = player.hear(ANNOUNCEMENT, pattern, *(keys[name] for name in guess), "Return").text
        turn, *counts = re.findall(f"({pattern})", said)[0]
        bulls, cows = map(int, counts)
        turns.append(turn)
        codes = [code for code in codes if score(guess, code) == (bulls, cows)]
    player.hear(ANNOUNCEMENT, rf"Cracked in {len(turns)}\b")
    player.hear(FOCUS, "^Play again")
    read_history(player, turns)
    # Events keep their order, so any repeat has arrived before the rows that were just read.
    for once in (*map(re.escape, turns), "Cracked in"):
        if len(times := player.announcements(once)) != 1:
            raise Failure(f"announced {len(times)} times, not once: {times}")


def read_history(player: Player, turns: list[str]) -> None:
    for _ in range(30):
        stop = player.hear(FOCUS, "", "shift+Tab").text
        if re.match(r"Guesses|Guess \d+,", stop):
            break
    else:
        raise Failure("Shift+Tab does not reach the earlier guesses")
    rows = [f"^Guess {number}, {re.escape(turn)}$" for number, turn in enumerate(turns, 1)]
    player.hear(FOCUS, rows.pop())
    while rows:
        player.hear(FOCUS, rows.pop(), "Up")


def learn_pegs(player: Player) -> dict[str, str]:
    """Change to Colours, and find what each number key places by trying it."""
    player.hear(ANNOUNCEMENT, f"{LENGTH} pegs", "ctrl+2")
    keys = {}
    for key in "123456":
        keys[player.hear(ANNOUNCEMENT, r"^\w+ \w+$", key).text] = key
        player.hear(ANNOUNCEMENT, "^Place 1: empty", "Escape", "Home")
    if len(keys) != 6:
        raise Failure(f"six pegs have only these names: {list(keys)}")
    return keys


def numbers_by_ear(player: Player) -> None:
    digits = {digit: digit for digit in "0123456789"}
    crack(player, digits, list(permutations(digits, LENGTH)), " ")


def colours_by_ear(player: Player) -> None:
    keys = learn_pegs(player)
    crack(player, keys, list(product(keys, repeat=LENGTH)), ", ")


def renamed(player: Player, node: object, old: str) -> bool:
    return player.desktop.read(node)[0] != old


def start_duel(player: Player) -> None:
    player.desktop.press("ctrl+shift+n")
    player.turn_to("New game")
    ways = player.hear(FOCUS, "^Alone").source
    while not (way := player.desktop.read(ways)[0]).startswith("Duel for two"):
        player.desktop.press("Down")
        player.wait_for(f"a duel for two below {way!r}", partial(renamed, player, ways, way))
    player.hear(ANNOUNCEMENT, "Player 1, hide a code", "Return")
    player.turn_to(TITLE)
    player.hear(FOCUS, "^Your secret code")


def a_duel_keeps_its_secrets(player: Player) -> None:
    first, second, miss = "9786", "5432", "1023"
    start_duel(player)
    for secret, then in ((first, "Player 2, hide a code"), (second, "Player 1: your turn")):
        field = [heard.source for heard in player.desktop.heard if heard.kind == FOCUS][-1]
        # This role is what stops a screen reader from echoing the keys.
        if (role := field.get_role_name()) != "password text":
            raise Failure(f"a secret is typed into a {role}, not a password field")
        type_unseen(player, field, secret)
        player.hear(ANNOUNCEMENT, then, "Return")
    player.hear(ANNOUNCEMENT, "Player 2: your turn", *miss, "Return")
    player.read_everything()
    if told := [secret for secret in (first, second) if on_the_bus(player, secret)]:
        raise Failure(f"the typed secret {told[0]} was on the bus before anyone had guessed it")
    player.hear(ANNOUNCEMENT, "Player 2 wins", *first, "Return")
    if not on_the_bus(player, first):
        raise Failure("the monitor missed a code that was announced, so it proves nothing")


def type_unseen(player: Player, field: object, secret: str) -> None:
    since = len(player.desktop.heard)
    player.desktop.press(*secret)
    player.wait_for("the secret to be typed", lambda: len(player.desktop.read(field)[-1]) == LENGTH)
    player.read_everything()
    if echoes := [h.text for h in player.desktop.heard[since:] if set(h.text) & set(secret)]:
        raise Failure(f"typing a secret was answered with {echoes}")


def on_the_bus(player: Player, secret: str) -> bool:
    """Whether the secret crossed the bus: whole, spelt out, or a character at a time as typed.

    Qt also relays every key press, in any program, for the screen reader's own shortcuts. Those
    are not counted: no program can withhold them, and in a password field they are not spoken.
    """
    traffic = player.desktop.traffic()
    # Digits in the name of a connection or the path of an object mean nothing.
    texts = [text for text in re.findall(STRING, traffic) if not text.startswith((":", "/"))]
    inserted = "".join(
        re.findall(rf'string "insert"\s+(?:int32 \d+\s+)+variant +{STRING}', traffic)
    )
    return any(re.search(r"\W*".join(secret), text) for text in (*texts, inserted))


def main() -> int:
    parser = argparse.ArgumentParser(description="Follow whole games by speech alone.")
    parser.add_argument("command", nargs=argparse.REMAINDER, help="the program, and its arguments")
    command = parser.parse_args().command
    if not command:
        parser.error("name the program to run")
    if missing := [tool for tool in (*TOOLS, command[0]) if not shutil.which(tool)]:
        sys.exit(f"Cannot find {', '.join(missing)}. See the top of {__file__}.")
    name, heard = "the private desktop", list[Heard]()
    try:
        with tempfile.TemporaryDirectory() as folder, desktop(Path(folder)) as screen:
            heard = screen.heard
            for scenario in (numbers_by_ear, colours_by_ear, a_duel_keeps_its_secrets):
                name = scenario.__name__.replace("_", " ")
                with playing(screen, command) as player:
                    scenario(player)
                print("ok", name, flush=True)
    except Failure as failure:
        last = "".join(f"\n  {each.kind} {each.text!r}" for each in heard[-12:])
        print(f"FAILED {name}: {failure}\nLast heard:{last or ' nothing'}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
