"""Play the packaged program on a virtual screen, and check what it saved.

Run it with .venv's Python after `bootstrap.py package`. It needs Xvfb and xdotool.
"""

import configparser
import re
import shlex
import signal
import sys
from pathlib import Path

from bullscows_qt import APP_NAME, __version__
from bullscows_qt.features.friends.links import Attempt, Link, write_link
from bullscows_qt.game.ids import open_id
from bullscows_qt.word_lists.lists import SHIPPED
from freezing.debian_package import filled
from tests.end_to_end.frozen_game import Failure, game_id, play, running
from tests.end_to_end.virtual_screen import Screen


def desktop_entry(key: str) -> str:
    entry = configparser.ConfigParser(interpolation=None)
    entry.read_string(filled("bullscows.desktop").decode())
    return entry["Desktop Entry"][key]


def version_and_self_test(screen: Screen, home: Path) -> None:
    with running(screen, home, "--version") as game:
        game.expect_exit()
    if __version__ not in (said := (home / "stdout").read_text()):
        raise Failure(f"--version printed {said!r}, not {__version__}")
    with running(screen, home, "--self-test") as game:
        game.expect_exit()


def window_matches_the_desktop_entry(screen: Screen, home: Path) -> None:
    name = desktop_entry("StartupWMClass")
    with running(screen, home) as game:
        game.wait_for(f"a window of class {name}", lambda: screen.has_window_of_class(name))


def a_link_opens_by_the_desktop_entry(screen: Screen, home: Path) -> None:
    link = write_link(Link(open_id(game_id("numbers", "4271"), SHIPPED), Attempt("Ann")))
    _, *arguments = (link if word == "%u" else word for word in shlex.split(desktop_entry("Exec")))
    with running(screen, home, *arguments) as game:
        game.focus()
        game.type_guess("4271")
        game.expect_saved("numbers", "4271=4,0", "won")
        game.quit()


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


def no_key_is_lost_from_the_moment_that_the_window_shows(screen: Screen, home: Path) -> None:
    """The program is held still as its window appears, so every key comes before it is ready."""
    with running(screen, home) as game:
        game.wait_for("the window", lambda: screen.windows(game.process.pid), pause=0)
        game.process.send_signal(signal.SIGSTOP)
        game.wait_for("the keyboard", lambda: screen.focus(APP_NAME, game.process.pid))
        screen.press(*"1234", "Return", *"5678", "Return")
        game.process.send_signal(signal.SIGCONT)
        # The secret is random, and may be the first guess.
        turns = re.compile(r"1234=(4,0|\d,\d 5678=\d,\d)")
        game.wait_for("both guesses", lambda: any(turns.fullmatch(row[1]) for row in game.saved()))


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
    a_link_opens_by_the_desktop_entry,
    numbers_by_keys_across_a_kill,
    no_key_is_lost_from_the_moment_that_the_window_shows,
    colours_by_clicks,
)


if __name__ == "__main__":
    sys.exit(play(SCENARIOS))
