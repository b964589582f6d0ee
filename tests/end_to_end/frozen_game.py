"""This module runs the packaged program on a virtual screen, and reads what it shows and saves."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from bullscows_qt import APP_NAME
from bullscows_qt.game import ids
from bullscows_qt.game.starting import solo
from bullscows_qt.game.ways import DUEL_WITH_FRIEND
from bullscows_qt.rules import parse_code, parse_rules
from set_up.project_venv import ROOT
from tests.end_to_end import DEAD_RELAY
from tests.end_to_end.virtual_screen import Point, Screen, virtual_screen

PROGRAM = ROOT / "dist" / "bullscows" / "bullscows"
SCREENSHOT = ROOT / "build" / "play_frozen.png"
TIMEOUT = 60  # seconds: as long as a live game may take to carry on after a kill
PAUSE = 0.05  # seconds between looks
PEGS = {"R": "#D7352B", "Y": "#F5C518", "G": "#1E8E4E", "B": "#2563D9", "P": "#8A44C4"}
ACCENT = "#2C6E4F"
X_TOOLS = ("Xvfb", "xdotool")

T = TypeVar("T")


class Failure(Exception):
    """The program did not do what a player would expect."""


@dataclass(frozen=True)
class Game:
    """This is one run of the program."""

    process: subprocess.Popen[bytes]
    screen: Screen
    home: Path
    environment: Mapping[str, str]

    def wait_for(self, what: str, look: Callable[[], T | None], pause: float = PAUSE) -> T:
        try:
            return wait_for(what, look, self.process, pause)
        except Failure as failure:
            raise Failure(f"{failure}; the store holds {self.saved()}") from None

    def rows(self, query: str) -> list[Any]:
        store = self.home / "data" / "bullscows" / "games.sqlite3"
        try:
            with closing(sqlite3.connect(f"{store.as_uri()}?mode=ro", uri=True)) as connection:
                return connection.execute(query).fetchall()
        except sqlite3.OperationalError:  # Not made yet.
            return []

    def saved(self) -> list[tuple[str, str, str | None]]:
        return self.rows("SELECT rules, turns, outcome FROM matches WHERE turns != ''")

    def expect_saved(self, rules: str, turns: str, outcome: str | None = None) -> None:
        row = (rules, turns, outcome)
        self.wait_for(f"the one saved game {row}", lambda: self.saved() == [row])

    def latest(self, column: str) -> str:
        return str(self.rows(f"SELECT {column} FROM matches ORDER BY id DESC LIMIT 1")[0][0])

    def expect_latest(self, rules: str, turns: str, outcome: str | None = None) -> None:
        query = "SELECT rules, turns, outcome FROM matches ORDER BY id DESC LIMIT 1"
        row = (rules, turns, outcome)
        self.wait_for(f"the latest game to be {row}", lambda: self.rows(query) == [row])

    def open(self, rules: str, secret: str, **variables: str) -> None:
        """Open a game by a second start, which hands it to this window."""
        command = [str(PROGRAM), "--game", game_id(rules, secret)]
        with helper(command, {**self.environment, **variables}, self.home) as second:
            self.wait_for("the second start to end", lambda: second.poll() == 0)
        self.expect_latest(rules, "")
        self.settle()

    def settle(self) -> None:
        """Wait until every thread sleeps. A move is saved a moment before the window shows it."""

        def asleep() -> bool:
            with suppress(FileNotFoundError, ProcessLookupError):  # A thread has just ended.
                # Thrice, since one thread may wake another while they are being read.
                threads = [*Path(f"/proc/{self.process.pid}/task").glob("*/stat")] * 3
                return all(each.read_text().rpartition(") ")[2][0] == "S" for each in threads)
            return False

        self.wait_for("the program to rest", asleep)

    def start_duel(self, press: Callable[..., None], *secrets: str) -> None:
        """Start a duel from the Play page, which is opening. Both players hide codes."""
        self.settle()
        press("Down", "Down", "Tab", "Tab", "Return")
        self.focus("Add someone")
        self.settle()
        press("Return")
        self.settle()
        self.focus()
        press("Tab", "Tab", "Right", "Right", "Return")
        self.wait_for("a duel", lambda: self.latest("mode") == DUEL_WITH_FRIEND.name)
        self.focus()
        for secret in secrets:
            self.settle()
            press(*secret, "Return")
            self.wait_for(f"the secret {secret}", partial(self._is_hidden, secret.upper()))
        self.settle()

    def _is_hidden(self, secret: str) -> bool:
        return secret in json.loads(self.latest("setup"))["secrets"]

    def focus(self, title: str = APP_NAME) -> None:
        self.wait_for("the window", lambda: self.screen.focus(title, self.process.pid))
        self.wait_for("the first paint", lambda: self.screen.lowest(ACCENT))

    def type_guess(self, guess: str) -> None:
        self.screen.press(*guess, "Return")

    def click_guess(self, guess: str, palette: dict[str, Point]) -> None:
        def guess_button() -> Point | None:
            point = self.screen.lowest(ACCENT)
            return point if point and point.y > palette["R"].y else None

        for letter in guess:
            self.screen.click(palette[letter])
        self.screen.click(self.wait_for("the Guess button", guess_button))

    def palette(self) -> dict[str, Point] | None:
        """Return the lowest peg of each colour, once they all stand in one row."""
        pegs = {name: point for name, fill in PEGS.items() if (point := self.screen.lowest(fill))}
        heights = [point.y for point in pegs.values()]
        return pegs if len(pegs) == len(PEGS) and max(heights) - min(heights) < 10 else None

    def expect_exit(self) -> None:
        try:
            status = self.process.wait(TIMEOUT)
        except subprocess.TimeoutExpired:
            raise Failure("the program did not exit") from None
        if status:
            raise Failure(f"exit status {status}")

    def quit(self) -> None:
        self.screen.press("ctrl+q")
        self.expect_exit()


def game_id(rules: str, secret: str) -> str:
    played = parse_rules(rules)
    return ids.game_id(solo(played, parse_code(played, secret)))


@contextmanager
def helper(
    command: list[str], environment: Mapping[str, str], folder: Path, user: int | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    """Run another program of the desktop, and end it with all that it has started."""
    log = folder / f"{Path(command[0]).name}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdout=output,
            stderr=output,
            user=user,
            group=user,
            start_new_session=True,
        )
    try:
        yield process
    except Failure:
        sys.stderr.write(log.read_text(errors="replace"))
        raise
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def wait_for(
    what: str, look: Callable[[], T | None], process: subprocess.Popen[bytes], pause: float = PAUSE
) -> T:
    """Wait until `look` finds something, so long as the process that should cause it is alive."""
    deadline = time.monotonic() + TIMEOUT
    while not (found := look()):
        if process.poll() is not None:
            raise Failure(f"exit status {process.returncode} while waiting for {what}")
        if time.monotonic() > deadline:
            raise Failure(f"gave up waiting for {what}")
        time.sleep(pause)
    return found


@contextmanager
def running(
    screen: Screen, home: Path, *arguments: str, variables: Mapping[str, str] = DEAD_RELAY
) -> Iterator[Game]:
    """Start the program as a new user with no Python. Anything on its stderr is a failure."""
    environment = {
        **screen.variables,
        "HOME": str(home),
        "XDG_DATA_HOME": str(home / "data"),
        "XDG_RUNTIME_DIR": str(home),
        "LC_ALL": "C.UTF-8",
        "PATH": str(home),
        "QT_FORCE_STDERR_LOGGING": "1",
        **DEAD_RELAY,
        **variables,
    }
    with (home / "stdout").open("w") as output, (home / "stderr").open("w") as errors:
        process = subprocess.Popen(
            [PROGRAM, *arguments], cwd=home, env=environment, stdout=output, stderr=errors
        )
    try:
        yield Game(process, screen, home, environment)
    except Failure as failure:
        if str(SCREENSHOT) in str(failure):  # Saved for another program, which has ended since.
            raise
        screen.save(SCREENSHOT)
        raise Failure(f"{failure}\nThe screen is in {SCREENSHOT}") from None
    finally:
        process.kill()
        process.wait()
        complaints = (home / "stderr").read_text(errors="replace")
        sys.stderr.write(complaints)
    if complaints:
        raise Failure("the program wrote the lines above to standard error")


def play(
    scenarios: Iterable[Callable[[Screen, Path], None]],
    tools: Iterable[str] = X_TOOLS,
    new_screen: Callable[[Path], AbstractContextManager[Screen]] = virtual_screen,
) -> int:
    """Run each check on a new screen with a new folder, and return the exit status."""
    if not PROGRAM.exists():
        sys.exit("Build the program first: python3 packaging/bootstrap.py package")
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    for scenario in scenarios:
        name = scenario.__name__.replace("_", " ")
        with tempfile.TemporaryDirectory() as home, new_screen(Path(home)) as screen:
            try:
                scenario(screen, Path(home))
            except Failure as failure:
                print(f"FAILED {name}: {failure}", file=sys.stderr)
                return 1
        print("ok", name, flush=True)
    return 0
