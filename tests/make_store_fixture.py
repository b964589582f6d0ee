"""Keeps a store and a backup as this release writes them: python -m tests.make_store_fixture."""

import dataclasses
import json
import random
import shutil
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path

from msgspec.structs import asdict

from bullscows_qt import __version__
from bullscows_qt.features.daily.codes import daily
from bullscows_qt.features.daily.results import daily_results
from bullscows_qt.features.friends.by_message import match_of
from bullscows_qt.features.friends.links import Attempt, Link
from bullscows_qt.features.journey.games import lesson_game
from bullscows_qt.features.journey.lessons import BY_ID
from bullscows_qt.features.puzzles.making import make_puzzle
from bullscows_qt.features.records import statistics
from bullscows_qt.features.room import past_games
from bullscows_qt.features.room.points import standings
from bullscows_qt.features.room.room_wording import guest_name
from bullscows_qt.game import ways
from bullscows_qt.game.game import Game
from bullscows_qt.game.ids import id_without_words
from bullscows_qt.game.match import Phase
from bullscows_qt.game.moves import (
    Abandon,
    GiveScore,
    GiveUp,
    Guess,
    HandOver,
    Hide,
    TakeHelp,
    apply_move,
)
from bullscows_qt.game.notes import Notes
from bullscows_qt.game.players import Level, Location, Player, named_players
from bullscows_qt.game.series import next_round, tally
from bullscows_qt.game.setup import Difficulty, Setup
from bullscows_qt.game.standing import category
from bullscows_qt.game.starting import arrange, riddle, solo
from bullscows_qt.game.way import Cast, Extra, Help, Option
from bullscows_qt.play.computer import computer_guess
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Kind, Score, Turn, parse_rules, score
from bullscows_qt.rules.notation import write_turn
from bullscows_qt.rules.scoring import UNTOLD
from bullscows_qt.storage.backup import back_up
from bullscows_qt.storage.game_rows import read_game
from bullscows_qt.storage.settings import load_computer_settings, load_settings, save_settings
from bullscows_qt.storage.word_lists import StoredLists, remove_list
from tests.support.friends import Wired, deliver, terms
from tests.support.headless import Headless
from tests.support.league import league_by_name
from tests.support.matches import practice
from tests.support.played_rooms import small_class

STORES = Path(__file__).parent / "data" / "stores"
PLAYERS = {
    Cast.ONE_PERSON: (Player(),),
    Cast.COMPUTER: (Player(level=Level.FAIR),),
    Cast.PERSON_AND_COMPUTER: (Player("Zoë"), Player(level=Level.BEGINNER)),
    Cast.TWO_SIDES: named_players(["=Reds", "青"], [["A", "B"], []]),
    Cast.GROUP: named_players("ABC"),
}
SETTINGS = {
    "appearance": "dark",
    "strategy": "perfect",
    "check_rows": False,
    "sizes": {"colours": ["colours:5x8", None]},
}


def contents(connection):
    """All that a player would miss, as plain values."""
    lists = StoredLists.on(connection)
    rows = connection.execute("SELECT * FROM matches ORDER BY id").fetchall()
    sets = sorted(statistics.played_sets(connection), key=lambda each: (each[0].name, each[1]))
    found = {
        "settings": asdict(load_settings(connection)) | asdict(load_computer_settings(connection)),
        "lists": lists.imported(),
        "games": [game_contents(read_game(row, lists)) for row in rows],
        # The last figure is the best time, which the releases' fixtures do not record.
        "figures": [[*key, statistics.figures(connection, *key, "unaided")[:-1]] for key in sets],
        "league": league_by_name(connection),
        "dailies": [list(daily_results(connection, kind).values()) for kind in Kind],
    }
    if rooms := list(room_contents(connection, lists)):
        found["rooms"] = rooms
    return json.loads(json.dumps(found, default=str))


def room_contents(connection, lists):
    for listed in past_games.list_games(connection, lists)[0]:
        game = past_games.read_game(connection, listed)
        rules, guests = game.terms.rules, game.seated
        yield {
            "rules": [str(rules), game.terms.way],
            "podium": [[guest_name(guest), *result] for guest, *result in standings(game)],
            "secrets": [rules.write(played.secret) for played in game.rounds],
            "turns": [
                [write_turn(rules, turn) for turn in past_games.part_in(game, played, guest)[1]]
                for played in game.rounds
                for guest in guests
            ],
        }


def game_contents(game):
    match, rules = game.match, game.match.rules
    return {
        "rules": [str(rules), rules.count, match.limit, match.way],
        "id": id_without_words(match) if match.allows(Extra.SHARE) else None,
        "players": [[player.name, player.members, player.level] for player in match.players],
        "secrets": [board.secret and rules.write(board.secret) for board in match.boards],
        "turns": [[write_turn(rules, turn) for turn in board.turns] for board in match.boards],
        "state": [step_name(match), match.outcome, category(match), tally(match)],
        "draft": game.draft.cells,
        "notes": {board: sorted(notes.facts, key=str) for board, notes in game.notes.items()},
        "helps": sorted(match.helps),
    }


def step_name(match):
    """As 0.1.0 spelt it, with a step of its own for each thing that the computer does."""
    return ("COMPUTER_" if match.waits_for is Location.COMPUTER else "") + match.phase.name


def played(match, steps):
    secret = match.rules.random_code()
    for _ in range(steps):
        if match.phase is Phase.HIDE:
            match = apply_move(match, Hide(secret))
        elif match.phase is Phase.SCORE:
            given = score(match.board.secret or secret, match.board.pending)
            match = apply_move(match, GiveScore(given))
        elif match.phase is Phase.HAND_OVER:
            match = apply_move(match, HandOver())
        elif match.phase is Phase.GUESS:
            clues = match.clues(match.seat.board)
            guess = computer_guess(*clues, Level.CAREFUL, match.seat.player)
            match = apply_move(match, Guess(guess))
    return match


def matches(lists):
    for index, way in enumerate(ways.SET_UP_BY_PLAYERS):
        setup = Setup(
            parse_rules(list(Kind)[index % 3]),
            12,
            way,
            PLAYERS[way.cast],
            Option.ROTATING_HOST in way.options,
            3 if way.cast is Cast.TWO_SIDES else 1,
        )
        yield (finished := played(arrange(setup), 60))
        yield played(next_round(finished), 3)
    numbers = parse_rules("numbers")
    hint, nudge = TakeHelp(Help.HINT), TakeHelp(Help.NUDGE)
    # In a duel only the second side is helped. In a race the first gives up and the second is.
    duel = arrange(Setup(numbers, 12, ways.DUEL_WITH_FRIEND, PLAYERS[Cast.TWO_SIDES]))
    yield played(apply_move(played(duel, 3), nudge), 30)
    race = arrange(Setup(numbers, 12, ways.RACE, PLAYERS[Cast.GROUP]))
    yield (race := played(apply_move(apply_move(race, GiveUp()), hint), 1))
    yield played(race, 30)
    yield (won := played(apply_move(solo(numbers, (0, 3, 9, 5)), hint), 10))
    yield practice(won, 0, 1)
    yield apply_move(played(solo(parse_rules("colours:5x8+distinct"), limit=None), 2), Abandon())
    yield apply_move(played(solo(parse_rules("words:5@es")), 1), GiveUp())
    yield played(daily(numbers, date(2026, 12, 25)), 10)
    yield played(lesson_game(BY_ID["three-digits"], "en"), 10)
    yield make_puzzle(parse_rules("words"), Difficulty.HARD, random.Random(1))
    yield riddle(numbers, (4, 2, 7, 1), [Turn((1, 1, 7, 4), Score(1, UNTOLD))])
    yield apply_move(solo(parse_rules("words:3@gone", lists)), nudge)


def games(lists):
    yield Game.new(played(solo(parse_rules("numbers:4x9")), 2))
    yield Game.new(played(solo(parse_rules("words:5+repeats")), 2))
    for rules in ("words:8@de", "words:6@week", "words:9@week"):
        yield Game.new(played(solo(parse_rules(rules, lists)), 2))
    code = solo(parse_rules("numbers"), (4, 2, 7, 1))
    for attempt in (Attempt("Bo"), Attempt("Bo", ((0, 1, 2, 3), (4, 2, 7, 1)), True)):
        yield Game.new(played(match_of(Link(code, attempt), "Zoë"), 10))
    for way, rounds in ((ways.LIVE_DUEL, 2), (ways.LIVE_DUEL, 1), (ways.LIVE_RACE, 1)):
        setup = terms("numbers:5", way, best_of=3)
        ann, bo = Wired(setup, True), Wired(setup, False)
        for side, secret in ((ann, "12345"), (bo, "56789")) if way is ways.LIVE_DUEL else ():
            side.hide(secret)
        for guess in ("01234", "56789")[:rounds]:
            deliver(ann, bo)
            ann.guess(guess)
            bo.guess(guess)
        deliver(ann, bo)
        yield ann.game
    yield from map(Game.new, matches(lists))


def write_fixture(folder):
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "home", "games.sqlite3")
        with closing(Headless(path)) as program:
            program.add_list("gone", "Fuß\nMaß\nTür\n")
            program.add_list("kept", "haus\nmaus\n")
            program.add_list("week", "little\nfriend\nbeautiful\n", "en")
            small_class(program).close()
            for game in games(program.lists):
                notes = {0: Notes().cycled(1, None).cycled(2, 1).cycled(2, 1)}
                game = dataclasses.replace(game, draft=game.draft.move_to(1).put(0), notes=notes)
                program.saved.save(game)
                program.saved.save_cost(game, 0.5)
            with program.store.exclusive() as connection:
                remove_list(connection, "gone")
                save_settings(connection, SETTINGS)
            back_up(program.store, folder / "backup.bcbackup", unwatched)
            text = json.dumps(program.read(contents), ensure_ascii=False)
        text = text.replace(', {"rules"', ',\n{"rules"') + "\n"
        (folder / "contents.json").write_text(text, "utf-8")
        shutil.copy(path, folder)


if __name__ == "__main__":
    (STORES / __version__).mkdir(parents=True, exist_ok=True)
    write_fixture(STORES / __version__)
