"""Play the packaged program on Czech, Belgian and Russian keyboards, pressing keys by place.

Run it with .venv's Python after `bootstrap.py package`. It needs Xvfb, xdotool and setxkbmap.
"""

import sys
from pathlib import Path

from tests.end_to_end.frozen_game import X_TOOLS, Game, game_id, play, running
from tests.end_to_end.virtual_screen import Screen


def guess(game: Game, *codes: str) -> None:
    game.screen.strike(*(key for code in codes for key in (*code, "Return")))


def numbers_and_a_duel(game: Game, one: str = "shift+1") -> None:
    """Press every key of the digit row without Shift, and then 1 as the layout itself types it."""
    screen = game.screen
    game.focus()
    guess(game, "1234", "5680")
    screen.strike(*"927", one, "Return")
    game.expect_latest("numbers", "1234=1,1 5680=0,0 9271=4,0", "won")
    screen.strike("ctrl+shift+n")
    game.start_duel(screen.strike, "1680", "9753")
    guess(game, "9753")
    game.expect_latest("numbers", "9753=4,0")
    game.settle()
    guess(game, "1608")
    game.expect_latest("numbers", "9753=4,0 1608=2,2", "won")


def czech(screen: Screen, home: Path) -> None:
    """Y and Z have changed places."""
    screen.set_layout("cz")
    with running(screen, home, "--game", game_id("numbers", "9271")) as game:
        numbers_and_a_duel(game)
        game.open("colours", "RYGB")
        guess(game, "1256", "rzgb")
        game.expect_latest("colours", "RYPW=2,0 RYGB=4,0", "won")
        screen.strike("ctrl+3")
        game.expect_latest("words", "")
        screen.strike("ctrl+q")
        game.expect_exit()


def belgian(screen: Screen, home: Path) -> None:
    """A and Q have changed places, and so have W and Z."""
    screen.set_layout("be")
    with running(screen, home, "--game", game_id("numbers", "9271")) as game:
        numbers_and_a_duel(game)
        game.open("words", "WARM")
        guess(game, "zqr;")
        game.expect_latest("words", "WARM=4,0", "won")
        screen.strike("ctrl+2")
        game.expect_latest("colours", "")
        screen.strike("ctrl+a")
        game.expect_exit()


def russian(screen: Screen, home: Path) -> None:
    """There is no Latin layout beside it, which Qt would need for its shortcuts."""
    screen.set_layout("ru")
    with running(screen, home, "--game", game_id("numbers", "9271")) as game:
        numbers_and_a_duel(game, one="1")
        game.open("colours", "RYGB")
        guess(game, "pwrr", "rygb")
        game.expect_latest("colours", "PWRR=0,1 RYGB=4,0", "won")
        game.open("words@ru", "ГОРА")
        guess(game, "ujhf")
        game.expect_latest("words@ru", "ГОРА=4,0", "won")
        game.open("words", "COIN")
        guess(game, "tear")  # The Cyrillic letters show and are refused, with advice to follow.
        screen.press(*["BackSpace"] * 4)
        screen.set_layout("us")
        guess(game, "coin")
        game.expect_latest("words", "COIN=4,0", "won")
        screen.set_layout("ru")
        screen.strike("ctrl+q")
        game.expect_exit()


if __name__ == "__main__":
    sys.exit(play([czech, belgian, russian], (*X_TOOLS, "setxkbmap")))
