"""Keeps a store and a backup as this release writes them: python -m tests.make_store_fixture."""

import dataclasses
import json
import random
import shutil
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

from bullscows_qt import __version__
from bullscows_qt.game.computer import computer_guess
from bullscows_qt.game.daily import daily
from bullscows_qt.game.ids import game_id
from bullscows_qt.game.match import Outcome, Step
from bullscows_qt.game.new_list import prepare_list
from bullscows_qt.game.notes import Notes
from bullscows_qt.game.players import Level, Player, named_players
from bullscows_qt.game.puzzles import make_puzzle
from bullscows_qt.game.seating import arrange, practice, solo
from bullscows_qt.game.series import next_round, tally
from bullscows_qt.game.setup import WAYS, Difficulty, Mode, Setup
from bullscows_qt.game.standing import record
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Kind, parse_rules, score
from bullscows_qt.rules.notation import write_turn
from bullscows_qt.storage import statistics
from bullscows_qt.storage.backup import back_up
from bullscows_qt.storage.matches import Saved, replay, save_cost, save_match
from bullscows_qt.storage.settings import load_settings, save_settings
from bullscows_qt.storage.store import Store
from bullscows_qt.storage.word_lists import add_list, remove_list

STORES = Path(__file__).parent / "data" / "stores"
PLAYERS = {
    Mode.COMPUTER: (Player(level=Level.FAIR),),
    Mode.DUEL: (Player("Zoë"), Player(level=Level.BEGINNER)),
    Mode.VERSUS: named_players(["=Reds", "青"], [["A", "B"], []]),
    Mode.PARTY: named_players("ABC"),
}
SETTINGS = {
    "appearance": "dark",
    "strategy": "perfect",
    "checking": "warn",
    "show_notes": True,
    "sizes": {"colours": ["colours:5x8", None]},
}


def contents(store):
    """All that a player would miss, as plain values."""
    connection = store.connection
    rows = connection.execute("SELECT * FROM matches ORDER BY id").fetchall()
    sets = sorted(statistics.played_sets(connection))
    found = {
        "settings": dataclasses.asdict(load_settings(connection)),
        "lists": store.lists.imported(),
        "games": [game_contents(replay(row, store.lists)) for row in rows],
        "figures": [[*each, statistics.figures(connection, *each, "unaided")] for each in sets],
        "league": statistics.league(connection, None),
        "dailies": [list(statistics.daily_results(connection, kind).values()) for kind in Kind],
    }
    return json.loads(json.dumps(found, default=str))


def game_contents(saved):
    match, rules = saved.match, saved.match.rules
    return {
        "rules": [str(rules), rules.count, match.limit, match.mode],
        "id": game_id(match) if match.mode in (Mode.SOLO, Mode.PUZZLE) else None,
        "players": [[player.name, player.members, player.level] for player in match.setup.players],
        "secrets": [board.secret and rules.write(board.secret) for board in match.boards],
        "turns": [[write_turn(rules, turn) for turn in board.turns] for board in match.boards],
        "state": [match.step.name, match.outcome, record(match), tally(match)],
        "draft": saved.draft.cells,
        "notes": {board: sorted(notes.facts, key=str) for board, notes in saved.notes.items()},
    }


def played(match, steps):
    secret = match.rules.random_code()
    for _ in range(steps):
        if match.step is Step.HIDE:
            match = match.hide(secret)
        elif match.board.pending:
            match = match.answer(score(match.board.secret or secret, match.board.pending))
        elif not match.over:
            known = match.rules_of(match.seat.board), match.board.turns
            match = match.play(computer_guess(*known, Level.CAREFUL, match.seat.player))
    return match


def games(store):
    for index, mode in enumerate(WAYS):
        rules = parse_rules(list(Kind)[index % 3])
        setup = Setup(
            rules,
            12,
            mode,
            PLAYERS.get(mode, (Player(),)),
            mode is Mode.PARTY,
            3 if mode is Mode.VERSUS else 1,
        )
        yield (finished := played(arrange(setup), 40))
        yield played(next_round(finished), 3)
    numbers = parse_rules("numbers")
    yield (won := played(solo(numbers, (0, 3, 9, 5)).hinted(), 10))
    yield practice(won, 0, 1)
    yield played(solo(parse_rules("colours:5x8+distinct"), limit=None), 2).stop(Outcome.ABANDONED)
    yield played(solo(parse_rules("words:5@es")), 1).stop(Outcome.GAVE_UP)
    yield played(daily(numbers, date(2026, 12, 25)), 10)
    yield make_puzzle(parse_rules("words"), Difficulty.HARD, random.Random(1))
    yield solo(parse_rules("words:3@gone", store.lists)).helped()


def main():
    folder = STORES / __version__
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "games.sqlite3")
        with closing(Store(path)) as store:
            for name, text in (("gone", "Fuß\nMaß\nTür\n"), ("kept", "haus\nmaus\n")):
                Path(scratch, name).write_text(text, "utf-8")
                add_list(store.connection, name, prepare_list(Path(scratch, name), None, unwatched))
            for match in list(games(store)):
                saved = Saved.new(match)
                notes = {0: Notes().cycled(1, None).cycled(2, 1).cycled(2, 1)}
                saved = dataclasses.replace(saved, draft=saved.draft.move_to(1).put(0), notes=notes)
                save_cost(store.connection, save_match(store.connection, saved), 0.5)
            remove_list(store.connection, "gone")
            save_settings(store.connection, SETTINGS)
            back_up(path, folder / "backup.bcbackup", unwatched)
            text = json.dumps(contents(store), ensure_ascii=False)
            (folder / "contents.json").write_text(
                text.replace(', {"rules"', ',\n{"rules"') + "\n", "utf-8"
            )
        shutil.copy(path, folder)


if __name__ == "__main__":
    main()
