"""What an export holds, as CSV and as a workbook."""

import csv
from dataclasses import replace
from datetime import date, datetime

import openpyxl
import pytest

from bullscows_qt.features.records import export, table_files
from bullscows_qt.features.records.export import export_games
from bullscows_qt.game import ways
from bullscows_qt.game.game import Game
from bullscows_qt.game.moves import GiveScore, GiveUp, HandOver, TakeHelp
from bullscows_qt.game.players import Level, Player, named_players
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.starting import arrange, solo
from bullscows_qt.game.way import Help
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Score, parse_rules
from tests.support.matches import OTHER, SECRET, alone, ready, won_in


@pytest.fixture
def target(tmp_path):
    (tmp_path / "chosen").mkdir()
    return tmp_path / "chosen" / "file"


def exported(game, target, *columns):
    game.settle()
    export_games(game.store, target, unwatched)
    with target.open(encoding="utf-8", newline="") as file:
        return [[line[column] for column in columns] for line in csv.DictReader(file)]


def save_a_daily(game):
    match = alone(TakeHelp(Help.HINT), "1234", "0123", secret="0123", daily=date(2026, 5, 1))
    won = replace(Game.new(match), started=datetime(2026, 5, 1, 14, 30).timestamp())
    game.saved.save(won)
    game.saved.save_cost(won, 0.4124)


def workbook(game, target):
    game.settle()
    export_games(game.store, target.with_suffix(".XLSX"), unwatched)
    return openpyxl.load_workbook(target.with_suffix(".XLSX"))


def test_a_csv_export_byte_for_byte(game, target):
    save_a_daily(game)
    game.start(alone(), "1234")
    assert export_games(game.store, target, unwatched) == (1, [])
    assert target.read_bytes().decode().split("\r\n") == [
        "game,started,rules,mode,daily,record,outcome,players,winner,secret,guesses,turns,hints,cost",
        "1,2026-05-01 14:30:00,numbers,solo,2026-05-01,assisted,won,you,you,0123,2,"
        '"1234=0,3 0123=4,0",1,0.412',
        "",
    ]


def test_a_workbook_has_dates_numbers_and_text(game, target):
    save_a_daily(game)
    assert dict(zip(*workbook(game, target).active.values, strict=True)) == {
        "game": 1,
        "started": datetime(2026, 5, 1, 14, 30),
        "daily": datetime(2026, 5, 1),
        "rules": "numbers",
        "mode": "solo",
        "record": "assisted",
        "outcome": "won",
        "players": "you",
        "winner": "you",
        "secret": "0123",
        "turns": "1234=0,3 0123=4,0",
        "guesses": 2,
        "hints": 1,
        "cost": 0.412,
    }


def test_a_full_sheet_goes_on_in_the_next(game, target, monkeypatch):
    monkeypatch.setattr(table_files, "LINES_IN_A_SHEET", 2)
    game.win(4)
    numbers = [[line[0] for line in sheet.values] for sheet in workbook(game, target)]
    assert numbers == [["game", 1, 2], ["game", 3, 4]]


def test_an_export_has_a_line_for_each_board(game, target):
    game.start(alone(), GiveUp())
    game.start(ready(ways.HELPER), "1234", GiveScore(Score(0, 0)), OTHER, GiveScore(Score(4, 0)))
    game.start(ready(ways.HELPER, limit=1), "1234", GiveScore(Score(0, 0)))
    game.start(ready(ways.COMPUTER_GUESSES, limit=1), "1234", GiveScore(Score(0, 0)))
    game.start(
        ready(ways.DUEL_WITH_COMPUTER, players=(Player(), Player(level=Level.FAIR))), SECRET, "1234"
    )
    game.start(ready(ways.PARTY), "1234", SECRET)
    game.start(ready(ways.RACE, players=named_players("AB")), SECRET, HandOver(), SECRET)
    assert exported(
        game, target, "game", "players", "winner", "secret", "guesses", "turns", "cost"
    ) == [
        ["1", "you", "", "4271", "0", "", ""],
        ["2", "you", "you", "9035", "2", "1234=0,0 9035=4,0", ""],
        ["3", "you", "", "", "1", "1234=0,0", ""],
        ["4", "computer (fair)", "", "", "1", "1234=0,0", ""],
        ["5", "you", "you", "4271", "1", "4271=4,0", ""],
        ["5", "computer (fair)", "you", "9035", "1", "1234=1,0", ""],
        ["6", "Ann, Bo, Cy", "Bo", "4271", "2", "1234=1,2 4271=4,0", ""],
        ["7", "A", "A, B", "4271", "1", "4271=4,0", ""],
        ["7", "B", "A, B", "4271", "1", "4271=4,0", ""],
    ]


def test_games_played_alone_are_exported_without_being_replayed(game, target, monkeypatch):
    game.start(won_in(3))
    game.start(alone("1234", GiveUp()))
    monkeypatch.delattr(export, "read_game")
    assert exported(game, target, "winner", "secret", "guesses", "turns") == [
        ["you", "4271", "3", "1234=1,2 5678=1,0 4271=4,0"],
        ["", "4271", "1", "1234=1,2"],
    ]


def test_a_party_is_exported_with_words_from_an_imported_list(game, target):
    game.add_list("mine", "tür\n")
    rules = parse_rules("words:3@mine", game.lists)
    game.start(arrange(Setup(rules, 3, ways.PARTY, named_players("AB"))), "TÜR")
    assert exported(game, target, "secret") == [["TÜR"]]


def test_a_name_that_cannot_be_encoded_does_not_stop_an_export(game, target):
    game.start(ready(ways.PARTY), SECRET)
    with game.store.exclusive() as connection:
        connection.execute(r"UPDATE matches SET setup = replace(setup, 'Ann', '\ud800')")
        connection.execute("UPDATE people SET name = ''")
    assert exported(game, target, "winner") == [["?"]]
    assert workbook(game, target).active["I2"].value == "?"


def test_a_name_is_never_a_formula_and_is_otherwise_left_alone(game, target):
    names = ["=A1", "+1", "-2", "@B", "#N/A", "007", 'a"b', "李"]
    game.start(ready(ways.RACE, players=named_players(names)), *[GiveUp()] * 8)
    cells = ["'=A1", "'+1", "'-2", "'@B", *names[4:]]
    assert exported(game, target, "players") == [[cell] for cell in cells]
    players = workbook(game, target).active["H"][1:]
    assert [(cell.value, cell.data_type) for cell in players] == [(name, "s") for name in names]


def test_each_board_is_exported_with_its_own_players_outcome_and_help(game, target):
    game.start(ready(ways.RACE, players=named_players("ABC")), TakeHelp(Help.HINT))
    game.play(SECRET, HandOver(), "1234", GiveUp(), GiveUp())
    assert exported(game, target, "record", "outcome", "hints") == [
        ["assisted", "won", "1"],
        ["unaided", "lost", "0"],
        ["unaided", "lost", "0"],
    ]


def test_an_export_skips_and_reports_games_that_cannot_be_read(game, target):
    game.add_list("mine", "bad\n")
    game.win(4)
    game.start(solo(parse_rules("words:3@mine", game.lists)), "BAD")
    with game.store.exclusive() as connection:
        for number, setup in enumerate(["{", "{}", "7"], 1):
            connection.execute("UPDATE matches SET setup = ? WHERE id = ?", (setup, number))
    done = []
    games, errors = export_games(game.store, target, done.append)
    assert (games, done[-1]) == (2, 4 / 5)
    assert list(map(str, errors)) == [f"Game {number} cannot be read" for number in (1, 2, 3)]
