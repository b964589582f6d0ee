"""Play the packaged program by keyboard, knowing only what the real Orca says.

    apt-get install orca speech-dispatcher-espeak-ng openbox dbus xdotool xvfb
    .venv/bin/python -m tests.end_to_end.play_with_orca

The player here shares no code with the game and is never told the computer's secret. It cannot
win unless every score that it hears is true. Orca runs once for each user, so quit your own first.
"""

import argparse
import re
import shutil
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import permutations, product
from pathlib import Path

from bullscows_qt import APP_NAME
from set_up.project_venv import ROOT
from tests.end_to_end.frozen_game import Failure, Game, play, running
from tests.end_to_end.orca_desktop import CUT, KEY, TOOLS, Desktop, orca_desktop
from tests.end_to_end.own_relay import own_relay
from tests.end_to_end.virtual_screen import Screen

SPEECH, DEBUG = ROOT / "build" / "orca_speech.txt", ROOT / "build" / "orca_debug.txt"
LENGTH = 4
KNOWN_GAME, KNOWN_SECRET = "BC1-3G89-9MF0-PA9V", "7392"
FIRST_LOOK = 1  # second: for most of it a result's button ignores Enter, and gives no sign
SCORE = r"(\d+) bulls?, (\d+) cows?"
STRING = r'string "(.*)"'  # As dbus-monitor prints one.
NOISE = r"layered pane|\d percent|[.!?]\.(?!\.)|&\w|connection broke"

Code = tuple[str, ...]


class Player:
    """The player presses keys in one run of the program, and listens."""

    def __init__(self, game: Game, desktop: Desktop) -> None:
        self.game = game
        self.desktop = desktop
        self._said = desktop.said
        self._next = len(self._said)

    def press(self, *keys: str) -> "Player":
        self._next = len(self._said)
        self.game.screen.press(*keys)
        return self

    def hear(self, *patterns: str) -> re.Match[str]:
        """Wait for each in this order, and return the match of the last."""

        def look() -> tuple[int, re.Match[str]] | None:
            for index, text in enumerate(self._said[self._next :], self._next):
                if found := re.search(pattern, text):
                    return index, found
            return None

        for pattern in patterns:
            index, found = self.game.wait_for(f"Orca to say {pattern!r}", look)
            self._next = index + 1
        return found

    def learn(self, pattern: str) -> re.Match[str]:
        """Hear something that the player needs. It must be said only once, and not be cut off."""
        found = self.hear(pattern)
        self.desktop.needed.append(self._next - 1)
        return found

    def come_forward(self) -> "Player":
        self._said.append(KEY)
        self._next = len(self._said)
        self.game.wait_for(
            "the window", lambda: self.game.screen.focus(APP_NAME, self.game.process.pid)
        )
        return self

    def tab_to(self, pattern: str, key: str = "Tab") -> None:
        """Each stop on the way must say something."""
        for _ in range(30):
            self.press(key).hear(*[KEY] * len(key.split("+")))
            stop = self.hear(r"^(?!<|tab$|left shift$)").string
            if re.search(pattern, stop):
                return
        raise Failure(f"{key} does not reach {pattern!r}")


@contextmanager
def playing(
    screen: Screen, desktop: Desktop, home: Path, relay: str, *arguments: str
) -> Iterator[Player]:
    home.mkdir(mode=0o700)
    variables = {
        "DBUS_SESSION_BUS_ADDRESS": desktop.environment["DBUS_SESSION_BUS_ADDRESS"],
        "BULLSCOWS_RELAY": relay,
        # Qt warns of each question of Orca's that it cannot answer, and whenever Orca is slow.
        "QT_LOGGING_RULES": "qt.accessibility.atspi.warning=false;default.warning=false",
    }
    desktop.said.append(KEY)  # Like a key, opening a window rightly ends what was being said.
    with running(screen, home, *arguments, variables=variables) as game:
        player = Player(game, desktop)
        player.hear("^Your guess")
        player.learn("Guess 1 of 10. Type or click 4 different digits")
        yield player


def score(guess: Code, code: Code) -> tuple[int, int]:
    bulls = sum(a == b for a, b in zip(guess, code, strict=True))
    return bulls, (Counter(guess) & Counter(code)).total() - bulls


def guesses(player: Player, keys: dict[str, str], codes: list[Code], between: str) -> Iterator[str]:
    """Win by ear, giving each turn as it was heard. `keys` has the key for each spoken symbol."""
    bulls = turns = 0
    while bulls < LENGTH:
        if not codes:
            raise Failure("no code fits the scores that were heard")
        # Tried on every secret, this choice never needs more than the ten guesses allowed.
        guess = codes[len(codes) * 5 // 11]
        player.press(*(keys[name] for name in guess), "Return")
        turn = player.learn(f"^{re.escape(between.join(guess))}: {SCORE}")
        bulls, cows = map(int, turn.groups())
        codes = [code for code in codes if score(guess, code) == (bulls, cows)]
        turns += 1
        if bulls == LENGTH:
            player.learn(rf"^Cracked in {turns}\b")
            player.learn("Luck: ")
        yield turn[0]


def a_duel_keeps_its_secrets(player: Player) -> None:
    first, second, miss = "9786", "5432", "1023"
    player.press("ctrl+shift+n").hear("Just me")
    for company in ("Me and a rival", "Us, at this computer"):
        player.press("Down").hear(company)
    player.press("Tab").hear("Player 1")
    player.press("Tab").hear("Add someone")
    player.press("Return").hear("New player's name")
    player.press("Return").hear("Add someone")
    player.press("Tab").hear("Edit names")
    player.press("Tab").hear("Party")
    for way in ("Race", "Duel"):
        player.press("Right").hear(way)
    player.press("Return").hear("^Your secret code password")
    player.learn("^Player 1, hide a code")
    for secret, then in ((first, "^Player 2, hide a code"), (second, "^Player 1: your turn")):
        start = len(player.desktop.said)
        for digit in secret:
            player.press(digit).hear("•")
        player.desktop.read_everything()
        if echoes := [text for text in player.desktop.said[start:] if set(text) & set(secret)]:
            raise Failure(f"typing a secret was answered with {echoes}")
        player.press("Return").learn(then)
    player.press(*miss, "Return").learn("^Player 1 guessed 1 0 2 3: 0 bulls, 2 cows")
    player.learn("^Player 2: your turn")
    player.desktop.read_everything()
    if told := texts_with(player.desktop, first) + texts_with(player.desktop, second):
        raise Failure(f"a typed secret was on the bus before anyone guessed it: {told[0]!r}")
    player.press(*first, "Return").learn("^Player 2 wins")
    if not texts_with(player.desktop, first):
        raise Failure("the monitor missed a code that was spoken, so it proves nothing")


def texts_with(desktop: Desktop, secret: str) -> list[str]:
    """Return the texts in which it crossed the bus: whole, spelt out, or a character at a time.

    Qt also relays every key press, in any program, for the screen reader's own shortcuts. Those
    are not counted: no program can withhold them, and in a password field they are not spoken.
    """
    traffic = desktop.traffic()
    # Digits in the name of a connection or the path of an object mean nothing.
    texts = [text for text in re.findall(STRING, traffic) if not text.startswith((":", "/"))]
    inserted = "".join(
        re.findall(rf'string "insert"\s+(?:int32 \d+\s+)+variant +{STRING}', traffic)
    )
    return [text for text in (*texts, inserted) if re.search(r"\W*".join(secret), text)]


def the_coach_gives_nothing_away(player: Player) -> None:
    player.press(*"5680", "Return").learn("^5 6 8 0: 0 bulls, 0 cows")
    player.press("ctrl+u").learn("What does a score of nothing tell you")
    player.press("ctrl+u").learn("So 5, 6, 8 and 0 are out")
    player.desktop.read_everything()
    if told := texts_with(player.desktop, KNOWN_SECRET):
        raise Failure(f"the computer's secret was on the bus during the game: {told[0]!r}")
    player.press(*KNOWN_SECRET, "Return").learn("^Cracked in 2")
    player.hear("Luck: ")


def numbers_and_a_review(player: Player) -> None:
    player.press("ctrl+n").learn("Guess 1 of 10")
    for _ in range(2):  # The same words twice running.
        player.press("Return").learn("^A code needs 4 digits")
    digits = {digit: digit for digit in "0123456789"}
    turns = list(guesses(player, digits, list(permutations(digits, LENGTH)), " "))
    rows = [f"^Guess {number}, {re.escape(turn)}" for number, turn in enumerate(turns, 1)]
    player.tab_to("^Guesses", "shift+Tab")
    player.learn(rows[-1])
    for row in rows[-2:-1]:
        player.press("Up").learn(row)
    player.press("ctrl+r").learn(f"^Review: Cracked in {len(turns)}")
    if player.hear(r"^Row (\d+): the moment that mattered most")[1] != "1":
        player.press("Home").hear(r"^Row 1\.")
    for row in rows[1:3]:
        player.press("Down").learn(rf"{row}\. \w.*\. (\S+ left|Cracked)")
        player.learn(r"^Row \d.*\.$")  # Why.


def colours(player: Player) -> None:
    """What each number key places is found by trying it."""
    player.press("Escape").hear("^Play again")
    player.press("ctrl+2").learn(f"{LENGTH} pegs")
    keys = {}
    for key in "123456":
        keys[player.press(key).learn(r"^[a-z]+ [a-z]+$")[0]] = key
        player.press("Escape").learn("^empty, empty, empty, empty")
    if len(keys) != 6:
        raise Failure(f"six pegs have only these names: {list(keys)}")
    list(guesses(player, keys, list(product(keys, repeat=LENGTH)), ", "))


def a_journey_step(player: Player) -> None:
    player.tab_to("^Journey")
    player.press("Return").hear("^Play this step", "Step 1: Meet the bull", "^Journey")
    question = r"The code is (.*)\. The guess is (.*)\. How many bulls"
    for last in (False, False, True):
        asked = player.press("Return").learn(question)
        code, guess = (tuple(each.split(", ")) for each in asked.groups())
        if last:
            player.press("shift+Tab").learn(re.escape(asked[0]))
        player.press(str(score(guess, code)[0]), "Return")
        player.learn("^Right! Three stars" if last else "^Right! ")
        if not last:
            time.sleep(FIRST_LOOK)


def an_invitation(host: Player, guest: Player) -> None:
    """The code passes by ear. What happens behind a player's back is said when they return."""
    host.come_forward().hear("^Play again")
    host.press("ctrl+f").hear("^Your name", "^Who is playing")
    host.press(*"Ann").hear("^n$", "^n$")
    host.tab_to("^Invite (push )?button")
    code = host.press("Return").learn(r"Tell your friend this code\. (\d+(-[a-z]+)+)\.")[1]
    guest.come_forward().hear("^Next step")
    guest.press("ctrl+f").hear("^Your name", "^Who is playing")
    guest.press(*"Bo").hear("^o$")
    guest.tab_to("^Paste an invitation", "shift+Tab")
    guest.press(*("minus" if key == "-" else key for key in code), "Return").hear("^Accept")
    guest.learn("Ann.? invites you to play. Duel.* 10 guesses each")
    guest.press("Return").learn("^Hide a code for .?Ann")
    guest.press(*"1234", "Return").learn("^Waiting for .?Ann.? to hide")
    host.come_forward().learn("^Hide a code for .?Bo")
    host.press(*"5678", "Return").learn("^Your turn")
    host.press(*"1234", "Return").learn("^Waiting for .?Bo")
    guest.come_forward().learn("^Your turn")
    guest.press(*"5670", "Return").learn("Bo.? guessed 5 6 7 0: 3 bulls, 0 cows")
    guest.learn("Ann.? guessed 1 2 3 4: 4 bulls")
    guest.learn("Ann.? wins.* The code that you were guessing is still hidden")
    guest.hear("Luck: ")
    host.come_forward().learn("^You win")


def judge(desktop: Desktop) -> None:
    """Between one key and the next, all that was needed was said once and left to finish."""
    said = desktop.said
    keys = [-1, *(index for index, text in enumerate(said) if text == KEY), len(said)]
    for index in desktop.needed:
        start = max(key for key in keys if key < index)
        end = min(key for key in keys if key > index)
        if said[start + 1 : end].count(said[index]) > 1:
            raise Failure(f"Orca said {said[index]!r} twice")
        if CUT in said[index:end]:
            raise Failure(f"Orca cut off {said[index]!r}")
    if noise := {text for text in said if re.search(NOISE, text)}:
        raise Failure(f"Orca said what is of no use: {noise}")


def main() -> int:
    parser = argparse.ArgumentParser(description="Play by what Orca says.")
    parser.add_argument("--orca", default="orca", help="the command that starts Orca")
    orca = parser.parse_args().orca
    if missing := [tool for tool in (*TOOLS, orca) if not shutil.which(tool)]:
        sys.exit(f"Cannot find {', '.join(missing)}. See the top of {__file__}.")

    def play_with_orca(screen: Screen, folder: Path) -> None:
        with own_relay() as relay, orca_desktop(screen, folder, orca, DEBUG) as desktop:
            try:
                with playing(screen, desktop, folder / "ann", relay) as ann:
                    a_duel_keeps_its_secrets(ann)
                    with playing(screen, desktop, folder / "bo", relay, "--game", KNOWN_GAME) as bo:
                        the_coach_gives_nothing_away(bo)
                        numbers_and_a_review(bo)
                        colours(bo)
                        a_journey_step(bo)
                        an_invitation(ann, bo)
                        judge(desktop)
            except Failure as failure:
                raise Failure(f"{failure}\nLast said: {desktop.said[-12:]}") from None
            finally:
                SPEECH.write_text(" | ".join(desktop.said).replace(KEY, "\n"), encoding="utf-8")

    return play([play_with_orca])


if __name__ == "__main__":
    sys.exit(main())
