"""Play the packaged program under Wayland, and bring it forward there and under X11.

Run it with .venv's Python after `bootstrap.py package`. It needs sway, wtype and grim; and Xvfb,
xdotool, xprop and openbox.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bullscows_qt.features.friends.links import Attempt, Link, write_link
from bullscows_qt.game.ids import open_id
from tests.end_to_end import other_program
from tests.end_to_end.frozen_game import (
    PROGRAM,
    X_TOOLS,
    Game,
    game_id,
    helper,
    play,
    running,
    wait_for,
)
from tests.end_to_end.virtual_screen import Screen
from tests.end_to_end.wayland_screen import TOOLS, wayland_screen


@contextmanager
def behind_another_program(game: Game, *link: str) -> Iterator[None]:
    """Give the keyboard to another program, in which the player is typing."""
    command = [sys.executable, other_program.__file__, *link]
    with helper(command, {**game.environment, "BROWSER": str(PROGRAM)}, game.home) as other:
        wait_for("the other program", lambda: game.screen.has_keyboard(other.pid), other)
        game.screen.press("a")
        yield


def expect_in_front(game: Game) -> None:
    game.wait_for("the window to come forward", lambda: game.screen.has_keyboard(game.process.pid))


def games_a_menu_and_a_dialog_under_wayland(screen: Screen, home: Path) -> None:
    with running(screen, home, "--game", game_id("colours", "PGGB")) as game:
        game.focus()
        game.type_guess("rybg")
        game.type_guess("pggb")
        game.expect_latest("colours", "RYBG=0,2 PGGB=4,0", "won")
        screen.press("alt+g", "o")
        game.start_duel(screen.press, "rrgg", "ywyw")
        game.type_guess("ywyw")
        game.expect_latest("colours", "YWYW=4,0")
        game.settle()
        game.type_guess("rrgb")
        game.expect_latest("colours", "YWYW=4,0 RRGB=3,0", "won")

        link = write_link(Link(open_id(game_id("numbers", "4271")), Attempt("Ann")))
        with behind_another_program(game, link):
            expect_in_front(game)
            game.expect_latest("numbers", "")
            game.settle()
            game.type_guess("4271")
            game.expect_latest("numbers", "4271=4,0", "won")
            game.quit()


def a_second_start_under_x11(screen: Screen, home: Path) -> None:
    def xprop(*arguments: str) -> str:
        return subprocess.check_output(["xprop", "-display", screen.display, *arguments], text=True)

    environment = {**screen.variables, "PATH": os.defpath, "HOME": str(home)}
    with helper(["openbox", "--sm-disable"], environment, home) as manager:
        wait_for("openbox", lambda: "_NET_ACTIVE" in xprop("-root", "_NET_SUPPORTED"), manager)
        with running(screen, home) as game:
            expect_in_front(game)
            with behind_another_program(game):
                game.open("numbers", "4271")
                expect_in_front(game)
                game.type_guess("4271")
                game.expect_latest("numbers", "4271=4,0", "won")
                game.quit()


if __name__ == "__main__":
    sys.exit(
        play([games_a_menu_and_a_dialog_under_wayland], TOOLS, wayland_screen)
        or play([a_second_start_under_x11], (*X_TOOLS, "xprop", "openbox"))
    )
