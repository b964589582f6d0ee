"""Exports games from the packaged program, and opens them in LibreOffice Calc, in three languages.

    apt-get install libreoffice-calc libreoffice-l10n-de libreoffice-l10n-es python3-uno openbox
    .venv/bin/python -m tests.end_to_end.open_in_calc

Calc's import dialog is accepted as it comes. A picture of each sheet is left in build/.
"""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import Any, NamedTuple

from bullscows_qt.game import ways
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Match
from bullscows_qt.game.moves import GiveUp, Guess, apply_move
from bullscows_qt.game.players import named_players
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.starting import arrange, solo
from bullscows_qt.rules import parse_rules
from bullscows_qt.storage.saved_games import SavedGames
from bullscows_qt.storage.settings import SavedSettings
from bullscows_qt.storage.store import Store
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.text.languages import Language
from set_up.project_venv import ROOT
from tests.end_to_end import frozen_game
from tests.end_to_end.frozen_game import Failure, play, running
from tests.end_to_end.processes import started, until
from tests.end_to_end.virtual_screen import Screen


class Country(NamedTuple):
    """A language, and how the program and Calc look in it."""

    language: Language
    locale: str
    export_keys: str
    save_title: str
    import_title: str
    shown_cost: str


COUNTRIES = (
    Country(Language.ENGLISH, "en_US", "alt+g y e", "Export games", "Text Import", "0.412"),
    Country(Language.SPANISH, "es_ES", "alt+p t e", "Exportar", "Importa", "0,412"),
    Country(Language.GERMAN, "de_DE", "alt+s d e", "exportieren", "Textimport", "0,412"),
)
NAMES = (
    *("May 5", "=1+1", "007", "1,5", "1.500", "WAHR", "5 de mayo", "@SUM(1)", "-2", "50%"),
    *('a"b', "x;=1+1", "O'Neil", "Zoë", "Иван", "李雷", "שרה", "🐄"),
)
HEADER = (
    "game started rules mode daily record outcome players winner secret guesses turns hints cost"
)
STARTED, DAILY = datetime(2026, 5, 1, 14, 30), date(2026, 5, 1)
DAY_ZERO = date(1899, 12, 30)
UNSEEN = "\N{LEFT-TO-RIGHT MARK}"

Line = dict[str, object]


def played(match: Match, *guesses: str) -> Match:
    for guess in guesses:
        match = apply_move(match, Guess(match.rules.read(guess)))
    return match


def games(lists: StoredLists) -> list[tuple[Match, float | None, Line]]:
    """Each with its cost, and what its line should hold besides the usual."""

    def alone(notation: str, secret: str, *guesses: str) -> Match:
        rules = parse_rules(notation, lists)
        return played(solo(rules, rules.read(secret), 10), *guesses)

    def party(name: str) -> tuple[Match, None, Line]:
        numbers = parse_rules("numbers")
        match = arrange(Setup(numbers, 10, ways.PARTY, named_players([name, "Bo"])))
        match = replace(match, boards=(replace(match.boards[0], secret=(0, 1, 2, 3)),))
        line: Line = {"mode": "party", "players": f"{name}, Bo", "winner": name}
        return played(match, "0123"), None, line

    daily = alone("numbers", "0123", "0456", "0123").with_origin(daily=DAILY)
    lost = {"outcome": "gave up", "winner": "", "turns": "0987=1,0"}
    word = {"rules": "words", "secret": "TRUE", "turns": "TRUE=4,0"}
    long = {"rules": "numbers:10", "secret": "0123456789", "turns": "0123456789=10,0"}
    return [
        (daily, 0.412, {"daily": DAILY, "guesses": 2, "turns": "0456=1,0 0123=4,0"}),
        (apply_move(alone("numbers", "0123", "0987"), GiveUp()), None, dict(lost)),
        (alone("words", "TRUE", "TRUE"), 1.5, dict(word)),
        (alone("numbers:10", "0123456789", "0123456789"), 0, dict(long)),
        *map(party, NAMES),
    ]


def fill_store(path: Path, language: Language) -> list[Line]:
    """Gives the lines that a spreadsheet should then show."""
    usual: Line = {"started": "2026-05-01 14:30", "rules": "numbers", "mode": "solo", "daily": ""}
    usual |= {"record": "unaided", "outcome": "won", "players": "you", "winner": "you"}
    usual |= {"secret": "0123", "guesses": 1, "turns": "0123=4,0", "hints": 0}
    lines = []
    with closing(Store(path)) as store:
        lists = StoredLists(store.read)
        saved = SavedGames(store, lists)
        SavedSettings(store).set(language=language)
        for number, (match, cost, line) in enumerate(games(lists), 1):
            game = replace(Game.new(match), started=STARTED.timestamp())
            saved.save(game)
            if cost is not None:
                saved.save_cost(game, cost)
            lines.append(usual | line | {"game": number, "cost": "" if cost is None else cost})
    return lines


def open_window(game: frozen_game.Game, key: str) -> None:
    before = game.screen.windows(game.process.pid)
    game.screen.press(key)
    game.wait_for(f"what {key} opens", lambda: game.screen.windows(game.process.pid) - before)


def export(screen: Screen, home: Path, country: Country) -> Path:
    with running(screen, home) as game:
        game.focus(title="")  # It is in the player's language, and no other window is open yet.
        for key in country.export_keys.split():
            open_window(game, key)
        game.wait_for("the file dialog", lambda: screen.focus(country.save_title, game.process.pid))
        screen.press("Return")
        return game.wait_for("the export", lambda: next(home.glob("bulls*.csv"), None))


def open_in_calc(screen: Screen, file: Path, country: Country) -> list[list[Any]]:
    """With a new profile, so that Calc has its defaults and touches no copy that is running."""
    home, pipe = file.parent, f"bullscows{os.getpid()}{country.locale}"
    environment = {
        "PATH": os.environ["PATH"],
        "DISPLAY": screen.display,
        "HOME": str(home),
        "LANG": f"{country.locale}.UTF-8",
    }

    def read() -> str:
        command = ["/usr/bin/python3", "-I", str(Path(__file__).with_name("read_open_sheet.py"))]
        return subprocess.run([*command, pipe], capture_output=True, text=True).stdout

    command = ["soffice", "--nologo", f"--accept=pipe,name={pipe};urp;", str(file)]
    with started(command, env=environment, stderr=subprocess.DEVNULL):
        try:
            until("the import dialog", lambda: screen.focus(country.import_title))
            screen.press("Return")
            until("the sheet", lambda: screen.focus(f"{file.name} . LibreOffice Calc"))
            return list(json.loads(until("the cells", read)))
        finally:
            screen.save(ROOT / "build" / f"calc_{country.language}.png")


def faults(cells: list[list[Any]], lines: list[Line]) -> list[str]:
    header, *rows = cells
    if [held for _, held in header] != HEADER.split() or len(rows) != len(lines):
        return [f"{len(rows)} lines under {header}"]
    return [
        f"game {line['game']}: {column} holds {held!r} and shows {shown!r}, not {line[column]!r}"
        for row, line in zip(rows, lines, strict=True)
        for column, (shown, held) in zip(HEADER.split(), row, strict=True)
        if not is_as_meant(line[column], shown, held)
    ]


def is_as_meant(meant: object, shown: str, held: object) -> bool:
    if isinstance(meant, str):
        return isinstance(held, str) and held.replace(UNSEEN, "") == meant and shown == held
    return held == ((meant - DAY_ZERO).days if isinstance(meant, date) else meant)


def open_exports_in_calc(screen: Screen, folder: Path) -> None:
    environment = {"PATH": os.environ["PATH"], "DISPLAY": screen.display, "HOME": str(folder)}
    with started(["openbox", "--sm-disable"], env=environment, stdout=subprocess.DEVNULL):
        for country in COUNTRIES:
            home = folder / country.locale
            home.mkdir(mode=0o700)
            lines = fill_store(home / "data" / "bullscows" / "games.sqlite3", country.language)
            cells = open_in_calc(screen, export(screen, home, country), country)
            if found := faults(cells, lines):
                raise Failure("\n".join((f"in {country.locale}", *found)))
            if (shown := cells[1][-1][0]) != country.shown_cost:
                raise Failure(f"Calc is not set to {country.locale}: it shows a cost as {shown}")
            print("ok", country.locale, sum(map(len, cells)), "cells", flush=True)


if __name__ == "__main__":
    if missing := [tool for tool in ("soffice", "openbox") if not shutil.which(tool)]:
        sys.exit(f"Cannot find {', '.join(missing)}. See the top of {__file__}.")
    sys.exit(play([open_exports_in_calc]))
