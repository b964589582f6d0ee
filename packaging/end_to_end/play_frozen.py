"""Plays the packaged program on a virtual screen, and checks what it saved.

Run it with .venv's Python after `bootstrap.py package`. It needs Xvfb and xdotool.
"""

import configparser
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from bullscows_qt import APP_NAME, __version__
from end_to_end.virtual_screen import Point, Screen, virtual_screen
from freezing.debian_package import filled
from set_up.project_venv import ROOT, program

PROGRAM = ROOT / "dist" / "bullscows" / "bullscows"
SCREENSHOT = ROOT / "build" / "play_frozen.png"
TIMEOUT = 30  # seconds
PEGS = {"R": "#D7352B", "Y": "#F5C518", "G": "#1E8E4E", "B": "#2563D9", "P": "#8A44C4"}
ACCENT = "#2C6E4F"

T = TypeVar("T")


class Failure(Exception):
    """The program did not do what a player would expect."""


@dataclass(frozen=True)
class Game:
    """One run of the program."""

    process: subprocess.Popen[bytes]
    screen: Screen
    home: Path

    def wait_for(self, what: str, look: Callable[[], T | None]) -> T:
        deadline = time.monotonic() + TIMEOUT
        while not (found := look()):
            if self.process.poll() is not None:
                raise Failure(f"exit status {self.process.returncode} while waiting for {what}")
            if time.monotonic() > deadline:
                raise Failure(f"gave up waiting for {what}; the store holds {self.saved()}")
            time.sleep(0.05)
        return found

    def saved(self) -> list[tuple[str, str, str | None]]:
        store = self.home / "data" / "bullscows" / "games.sqlite3"
        try:
            with closing(sqlite3.connect(f"{store.as_uri()}?mode=ro", uri=True)) as connection:
                query = "SELECT rules, turns, outcome FROM matches WHERE turns != ''"
                return connection.execute(query).fetchall()
        except sqlite3.OperationalError:  # Not made yet.
            return []

    def expect_saved(self, rules: str, turns: str, outcome: str | None = None) -> None:
        row = (rules, turns, outcome)
        self.wait_for(f"the one saved game {row}", lambda: self.saved() == [row])

    def focus(self) -> None:
        self.wait_for("the window", lambda: self.screen.focus(APP_NAME))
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
        """The lowest peg of each colour, once they all stand in one row."""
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


@contextmanager
def running(screen: Screen, home: Path, *arguments: str) -> Iterator[Game]:
    """Start the program as a new user with no Python. Anything on its stderr is a failure."""
    environment = {
        "DISPLAY": screen.display,
        "HOME": str(home),
        "XDG_DATA_HOME": str(home / "data"),
        "XDG_RUNTIME_DIR": str(home),
        "LC_ALL": "C.UTF-8",
        "PATH": str(home),
        "QT_FORCE_STDERR_LOGGING": "1",
    }
    with (home / "stdout").open("w") as output, (home / "stderr").open("w") as errors:
        process = subprocess.Popen(
            [PROGRAM, *arguments], cwd=home, env=environment, stdout=output, stderr=errors
        )
    try:
        yield Game(process, screen, home)
    except Failure as failure:
        screen.save(SCREENSHOT)
        raise Failure(f"{failure}\nThe screen is in {SCREENSHOT}") from None
    finally:
        process.kill()
        process.wait()
        complaints = (home / "stderr").read_text(errors="replace")
        sys.stderr.write(complaints)
    if complaints:
        raise Failure("the program wrote the lines above to standard error")


def game_id(rules: str, secret: str) -> str:
    command = [program("bullscows-cli"), "id", rules, secret]
    return subprocess.check_output(command, text=True).strip()


def version_and_self_test(screen: Screen, home: Path) -> None:
    with running(screen, home, "--version") as game:
        game.expect_exit()
    if __version__ not in (said := (home / "stdout").read_text()):
        raise Failure(f"--version printed {said!r}, not {__version__}")
    with running(screen, home, "--self-test") as game:
        game.expect_exit()


def window_matches_the_desktop_entry(screen: Screen, home: Path) -> None:
    entry = configparser.ConfigParser()
    entry.read_string(filled("bullscows.desktop").decode())
    name = entry["Desktop Entry"]["StartupWMClass"]
    with running(screen, home) as game:
        game.wait_for(f"a window of class {name}", lambda: screen.has_window_of_class(name))


def numbers_by_keys_across_a_kill(screen: Screen, home: Path) -> None:
    with running(screen, home, "--game", game_id("numbers", "4271")) as game:
        game.focus()
        game.type_guess("1234")
        game.type_guess("5680")
        game.expect_saved("numbers", "1234=1,2 5680=0,0")
        game.process.kill()
    with running(screen, home) as game:
        game.focus()
        game.type_guess("4271")
        game.expect_saved("numbers", "1234=1,2 5680=0,0 4271=4,0", "won")
        game.quit()


def colours_by_clicks(screen: Screen, home: Path) -> None:
    with running(screen, home, "--game", game_id("colours", "PGGB")) as game:
        game.focus()
        game.click_guess("RYBG", game.wait_for("the palette", game.palette))
        game.expect_saved("colours", "RYBG=0,2")
        game.click_guess("PGGB", game.wait_for("the palette", game.palette))
        game.expect_saved("colours", "RYBG=0,2 PGGB=4,0", "won")
        game.quit()


SCENARIOS = (
    version_and_self_test,
    window_matches_the_desktop_entry,
    numbers_by_keys_across_a_kill,
    colours_by_clicks,
)


def main() -> int:
    if not PROGRAM.exists():
        sys.exit("Build the program first: python3 packaging/bootstrap.py package")
    if missing := [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]:
        sys.exit(f"Install {' and '.join(missing)} first.")
    for scenario in SCENARIOS:
        name = scenario.__name__.replace("_", " ")
        with tempfile.TemporaryDirectory() as home, virtual_screen(Path(home)) as screen:
            try:
                scenario(screen, Path(home))
            except Failure as failure:
                print(f"FAILED {name}: {failure}", file=sys.stderr)
                return 1
        print("ok", name, flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
