"""Play a whole duel between two packaged programs, through a private relay on loopback.

Run it with .venv's Python after `bootstrap.py package`. It needs Xvfb and xdotool.
"""

import json
import sys
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any

from tests.end_to_end.frozen_game import ACCENT, Failure, Game, play, running
from tests.end_to_end.own_relay import own_relay, tls_front
from tests.end_to_end.virtual_screen import HEIGHT, WIDTH, Point, Screen

# Where across the screen each page has its main button.
FRIENDS_PAGE, MEETING_PAGE = range(1000, WIDTH), range(600, 900)
RIGHT_OF_THE_CARDS = range(600, WIDTH), range(HEIGHT)  # The chosen card's tick has the same colour.
# Compiled parts of Twisted's and magic-wormhole's libraries, as a process's memory map names them.
LIVE_PLAY = ("/zope/", "/nacl/", "/cryptography/")
SIDES = ("own", "friends")
QUERY = "SELECT setup, turns FROM matches WHERE mode = 'live duel'"


def main_button(game: Game, name: str, across: range) -> Point:
    def look() -> Point | None:
        point = game.screen.lowest(ACCENT, RIGHT_OF_THE_CARDS)
        return point if point and point.x in across else None

    return game.wait_for(f"the button {name}", look)


def expect_loaded(game: Game, expected: tuple[str, ...], when: str) -> None:
    memory = Path(f"/proc/{game.process.pid}/maps").read_text()
    if (loaded := tuple(part for part in LIVE_PLAY if part in memory)) != expected:
        raise Failure(f"{when}, the program has loaded {loaded}, not {expected}")


def logs(game: Game) -> dict[str, Any]:
    rows = game.rows(QUERY)
    return dict(json.loads(rows[0][0])["logs"]) if rows else {}


def open_friends_page(game: Game, name: str) -> Point:
    game.focus()
    game.screen.press("ctrl+f")
    button = main_button(game, "Invite", FRIENDS_PAGE)
    game.screen.press(*name)
    expect_loaded(game, (), "before any invitation")
    return button


def meet(host: Game, guest: Game) -> None:
    """The invitation travels by the screen's clipboard."""
    screen = host.screen
    guest.focus()  # Or its window could open over the host's.
    screen.click(open_friends_page(host, "Ann"))
    screen.click(main_button(host, "Copy the invitation", MEETING_PAGE))
    expect_loaded(host, LIVE_PLAY, "with an invitation")
    open_friends_page(guest, "Bo")
    screen.press("ctrl+f", "ctrl+v", "Return")  # With a name, the page opens at its box.
    screen.click(main_button(guest, "Accept", MEETING_PAGE))
    for game in (host, guest):
        game.wait_for("the duel to begin", partial(logs, game))


def enter(game: Game, code: str) -> None:
    """Hide or guess the code, and wait until that is saved."""

    def saved() -> bool:
        found = logs(game)
        return any(code in entry for entry in (*found["own"], found["hidden"] or ()))

    game.focus()
    game.type_guess(code)
    game.wait_for(f"{code} to be saved", saved)


def expect_both(kind: str, count: int, *games: Game) -> None:
    """Wait until each store has this many such entries from each side."""
    for game in games:
        game.wait_for(f"{count} of {kind} from each side", partial(has_entries, game, kind, count))


def has_entries(game: Game, kind: str, count: int) -> bool:
    saved = logs(game)
    return all([entry[0] for entry in saved[side]].count(kind) == count for side in SIDES)


def expect_record(game: Game, secrets: list[str], turns: str) -> None:
    found = [(json.loads(setup)["secrets"], *rest) for setup, *rest in game.rows(QUERY)]
    if found != [(secrets, turns)] or logs(game)["foul"]:
        raise Failure(f"the {game.home.name}'s store holds {game.rows(QUERY)}")
    query = "SELECT role, points FROM seats JOIN people ON people.id = person ORDER BY points DESC"
    league = game.rows(query)
    roles = ("player", "friend") if game.home.name == "host" else ("friend", "player")
    if league != list(zip(roles, (2, 0), strict=True)):
        raise Failure(f"the {game.home.name}'s league holds {league}, not a win for the host")


def a_duel_across_a_kill(screen: Screen, folder: Path) -> None:
    """The host reaches the relay by ws://, and the guest by wss://."""
    certificate = folder / "relay.pem"

    def start(name: str, relay: str) -> AbstractContextManager[Game]:
        home = folder / name
        home.mkdir(mode=0o700, exist_ok=True)
        variables = {
            "BULLSCOWS_HOME": str(home / "data" / "bullscows"),
            "BULLSCOWS_RELAY": relay,
            "SSL_CERT_FILE": str(certificate),
        }
        return running(screen, home, variables=variables)

    with (
        own_relay() as plain,
        tls_front(plain, certificate) as secure,
        start("host", plain) as host,
    ):
        with start("guest", secure) as guest:
            meet(host, guest)
            enter(host, "1234")
            enter(guest, "5678")
            expect_both("sealed", 1, host, guest)
            enter(host, "5670")
            enter(guest, "4321")
            expect_both("scored", 1, host, guest)
            guest.process.kill()
        enter(host, "5678")
        with start("guest", secure) as guest:
            enter(guest, "1243")
            expect_both("revealed", 1, host, guest)
            if [logs(host)[side] for side in SIDES] != [logs(guest)[side] for side in SIDES[::-1]]:
                raise Failure(f"the two stores differ:\n{logs(host)}\n{logs(guest)}")
            expect_record(host, ["5678", "1234"], "5670=3,0 4321=0,4 5678=4,0 1243=2,2")
            expect_record(guest, ["1234", "5678"], "4321=0,4 5670=3,0 1243=2,2 5678=4,0")
            for game in (guest, host):
                game.focus()
                game.quit()


if __name__ == "__main__":
    sys.exit(play([a_duel_across_a_kill]))
