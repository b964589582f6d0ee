"""Play the packaged program through a real ibus-daemon and its engines.

Run it with .venv's Python after `bootstrap.py package`. It needs Xvfb, xdotool, setxkbmap, and
Debian's dbus, ibus and ibus-m17n.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.end_to_end.frozen_game import (
    ACCENT,
    X_TOOLS,
    Failure,
    Game,
    game_id,
    helper,
    play,
    running,
    wait_for,
)
from tests.end_to_end.virtual_screen import Screen

# Where the rows' letters are, across and down.
BOARD = (range(200, 420), range(160, 470))


@contextmanager
def ibus(screen: Screen, home: Path) -> Iterator[dict[str, str]]:
    """Run IBus on a bus of its own, and yield the variables that point to it."""
    variables = {
        **screen.variables,
        "HOME": str(home),
        "XDG_RUNTIME_DIR": str(home),
        "PATH": os.defpath,  # Qt uses IBus only if it finds the daemon's program.
        "LC_ALL": "C.UTF-8",
        "GSETTINGS_BACKEND": "memory",
        "GIO_USE_VFS": "local",
        "IBUS_ADDRESS_FILE": str(home / "ibus-address"),
        "QT_IM_MODULE": "ibus",
    }
    command = ["dbus-run-session", "--", "ibus-daemon", "--single", "--emoji-extension=disable"]
    with helper([*command, f"--address=unix:path={home}/ibus"], variables, home) as daemon:
        wait_for("ibus-daemon", (home / "ibus-address").exists, daemon)
        yield variables


def choose_engine(game: Game, name: str, layout: str = "us") -> None:
    def chosen() -> bool:
        for command in (["ibus", "engine", name], ["ibus", "engine"]):
            said = subprocess.run(command, env=game.environment, capture_output=True, text=True)
        return said.stdout.strip() == name

    game.wait_for(f"the engine {name}", chosen)
    game.screen.set_layout(layout)


def enter(game: Game, rules: str, turns: str, outcome: str | None = None) -> None:
    """The Enter that confirms an engine's text must not play it, so press until one does."""

    def played() -> bool:
        if (rules, turns, outcome) in game.saved():
            return True
        game.screen.strike("Return")
        return False

    game.wait_for(f"{turns} to be played", played)


def is_composing(game: Game) -> bool:
    """Unconfirmed text stands on a patch of the accent colour."""
    return bool(game.screen.lowest(ACCENT, within=BOARD))


def words_and_numbers_through_ibus(screen: Screen, home: Path) -> None:
    spanish = "words@es"
    with (
        ibus(screen, home) as variables,
        running(screen, home, "--game", game_id(spanish, "BAÑO"), variables=variables) as game,
    ):
        game.focus()
        if "libibusplatform" not in Path(f"/proc/{game.process.pid}/maps").read_text():
            raise Failure("the program has not loaded Qt's plugin for IBus")
        # Only the engine makes Ñ of N and ~, and it holds each letter back in case a mark follows.
        choose_engine(game, "m17n:t:latn-post")
        screen.strike(*"pun")
        game.wait_for("the unconfirmed N", lambda: is_composing(game))
        screen.press("asciitilde", "o")
        enter(game, spanish, "PUÑO=2,0")
        game.wait_for("the unconfirmed text to go", lambda: not is_composing(game))
        screen.strike(*"pato")
        game.wait_for("the unconfirmed O", lambda: game.latest("draft") == "PAT_")
        game.wait_for("it to be shown", lambda: is_composing(game))
        screen.click(game.wait_for("the Guess button", lambda: screen.lowest(ACCENT)))
        game.expect_latest(spanish, "PUÑO=2,0 PATO=2,0")
        # A Spanish keyboard's dead accent, and its own Ñ.
        choose_engine(game, "xkb:es::spa", "es")
        screen.strike(*"b'a;o")
        enter(game, spanish, "PUÑO=2,0 PATO=2,0 BAÑO=4,0", "won")

        choose_engine(game, "xkb:us::eng")
        game.open("numbers", "4271")
        screen.strike(*"5680")
        enter(game, "numbers", "5680=0,0")
        screen.strike("ctrl+i")
        game.wait_for("the notes to be filled in", lambda: "5" in game.latest("notes"))
        screen.strike(*"4271")
        enter(game, "numbers", "5680=0,0 4271=4,0", "won")
        game.quit()


if __name__ == "__main__":
    tools = (*X_TOOLS, "setxkbmap", "dbus-run-session", "ibus", "ibus-daemon")
    sys.exit(play([words_and_numbers_through_ibus], tools))
