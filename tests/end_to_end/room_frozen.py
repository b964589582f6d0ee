"""Open a room in the packaged program, read its QR code off the screen, and play from Chromium.

Run it with .venv's Python after `bootstrap.py test` and `package`. It needs Xvfb, xdotool and
zbarimg. The room listens on loopback.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Error, Page, expect

from tests.end_to_end.frozen_game import ACCENT, TIMEOUT, X_TOOLS, Failure, Game, play, running
from tests.end_to_end.virtual_screen import Screen
from tests.support.browser import PHONE, chromium

ROOM_CARD = "#F7DCE0"
ON_LOOPBACK = {"BULLSCOWS_INTERFACE": "127.0.0.1"}


def scan(game: Game) -> str:
    picture = game.home / "screen.png"
    game.screen.save(picture)
    command = ["zbarimg", "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable", str(picture)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()


def open_room(game: Game) -> str:
    """Return the link in the QR code."""
    game.focus()
    game.screen.press("ctrl+k")
    game.screen.click(game.wait_for("the room's card", lambda: game.screen.lowest(ROOM_CARD)))
    link = game.wait_for("a QR code", lambda: scan(game), pause=0.3)
    if not re.fullmatch(r"http://127\.0\.0\.1:\d+/\?pin=\d{6}", link):
        raise Failure(f"the QR code says {link!r}")
    return link


def join_and_guess(game: Game, page: Page, link: str) -> None:
    page.goto(link)
    page.get_by_role("textbox", name="Your name").fill("Ann")
    page.get_by_role("button", name="Join").tap()
    expect(page.get_by_role("button", name="Join")).to_be_hidden()

    game.settle()
    game.screen.click(game.wait_for("the Start button", lambda: game.screen.lowest(ACCENT)))
    ((saved,),) = game.wait_for("a round", lambda: game.rows("SELECT play FROM open_rounds"))
    secret = json.loads(saved)["secret"]
    guess = secret[0] + secret[2] + secret[1] + secret[3]
    for digit in guess:
        page.locator("#pad").get_by_role("button", name=digit).tap()
    page.get_by_role("button", name="Guess", exact=True).tap()
    rows = page.get_by_role("list", name="Your guesses").get_by_role("listitem")
    expect(rows).to_have_text([f"{' '.join(guess)}: 2 bulls, 2 cows"])


def a_guest_joins_by_the_qr_code(screen: Screen, home: Path) -> None:
    expect.set_options(timeout=TIMEOUT * 1000)
    with running(screen, home, variables=ON_LOOPBACK) as game, chromium() as browser:
        link = open_room(game)
        try:
            join_and_guess(game, browser.new_page(**PHONE), link)
        except (AssertionError, Error) as error:
            raise Failure(str(error)) from None


if __name__ == "__main__":
    sys.exit(play([a_guest_joins_by_the_qr_code], (*X_TOOLS, "zbarimg")))
