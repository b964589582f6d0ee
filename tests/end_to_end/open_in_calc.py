"""Exports a workbook, and checks what LibreOffice Calc makes of each cell.

apt-get install libreoffice-calc
.venv/bin/python -m tests.end_to_end.open_in_calc
"""

import csv
import subprocess
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from bullscows_qt.features.records.export import export_games
from bullscows_qt.game import ways
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Match
from bullscows_qt.game.moves import GiveUp, Guess, apply_move
from bullscows_qt.game.players import named_players
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.starting import arrange, solo
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import parse_rules
from bullscows_qt.storage.people import SavedPeople
from bullscows_qt.storage.saved_games import SavedGames
from bullscows_qt.storage.settings import SavedComputerSettings
from bullscows_qt.storage.store import Store
from bullscows_qt.storage.word_lists import StoredLists

NAMES = (
    *("May 5", "=1+1", "007", "1,5", "1.500", "WAHR", "5 de mayo", "@SUM(1)", "-2", "50%", "#N/A"),
    *('a"b', "x;=1+1", "O'Neil", "Zoë", "Иван", "李雷", "שרה", "🐄"),
)
STARTED, DAILY = datetime(2026, 5, 1, 14, 30), date(2026, 5, 1)
AS_CSV = "csv:Text - txt - csv (StarCalc):9,34,76,,,1033,true,true,true"
"""Calc then writes UTF-8 with tabs, gives cells as they are shown, and quotes text alone."""

Line = dict[str, object]


def played(match: Match, *guesses: str) -> Match:
    for guess in guesses:
        match = apply_move(match, Guess(match.rules.read(guess)))
    return match


def games(lists: StoredLists) -> list[tuple[Match, float | None, Line]]:
    """Return each game with its cost, and what its line should hold besides the usual."""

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
    lost = {"outcome": "gave up", "winner": None, "turns": "0987=1,0"}
    word = {"rules": "words", "secret": "TRUE", "turns": "TRUE=4,0"}
    long = {"rules": "numbers:10", "secret": "0123456789", "turns": "0123456789=10,0"}
    return [
        (daily, 0.412, {"daily": DAILY, "guesses": 2, "turns": "0456=1,0 0123=4,0"}),
        (apply_move(alone("numbers", "0123", "0987"), GiveUp()), None, dict(lost)),
        (alone("words", "TRUE", "TRUE"), 1.5, dict(word)),
        (alone("numbers:10", "0123456789", "0123456789"), 0, dict(long)),
        *map(party, NAMES),
    ]


def export(workbook: Path) -> list[Line]:
    """Return the lines that a spreadsheet should show."""
    usual: Line = {"started": STARTED, "rules": "numbers", "mode": "solo", "daily": None}
    usual |= {"record": "unaided", "outcome": "won", "players": "you", "winner": "you"}
    usual |= {"secret": "0123", "guesses": 1, "turns": "0123=4,0", "hints": 0}
    lines = []
    with closing(Store(workbook.with_name("games.sqlite3"))) as store:
        lists = StoredLists(store.read)
        saved = SavedGames(store, lists, SavedPeople(store, SavedComputerSettings(store)))
        for number, (match, cost, line) in enumerate(games(lists), 1):
            game = replace(Game.new(match), started=STARTED.timestamp())
            saved.save(game)
            if cost is not None:
                saved.save_cost(game, cost)
            lines.append(usual | line | {"game": number, "cost": cost})
        store.wait()
        export_games(store, workbook, unwatched)
    return lines


def open_in_calc(workbook: Path) -> list[dict[str, str]]:
    """A new profile gives Calc its defaults, and touches no copy that is running."""
    folder = workbook.parent
    profile = f"-env:UserInstallation={(folder / 'calc').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", AS_CSV, workbook.name]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    with workbook.with_suffix(".csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def as_calc_writes(value: object) -> str:
    if isinstance(value, str):
        return '"{}"'.format(value.replace('"', '""'))
    return "" if value is None else str(value)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        path = Path(name, "games.xlsx")
        pairs = list(zip(export(path), open_in_calc(path), strict=True))
    faults = [
        f"game {meant['game']}: {column} is {cell}, not {as_calc_writes(value)}"
        for meant, shown in pairs
        for column, value in meant.items()
        if (cell := shown[as_calc_writes(column)]) != as_calc_writes(value)
    ]
    print(len(pairs), "lines checked")
    sys.exit("\n".join(faults) or None)
