"""A game goes into its row and comes back the same."""

import itertools
import random
import re
from contextlib import closing
from dataclasses import replace
from datetime import date

import pytest

from bullscows_qt.game import ways
from bullscows_qt.game.draft import Draft
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Phase
from bullscows_qt.game.moves import Abandon, GiveScore, GiveUp, Guess, HandOver, Hide, TakeHelp
from bullscows_qt.game.notes import Notes
from bullscows_qt.game.players import Level, Player, named_players
from bullscows_qt.game.series import next_round
from bullscows_qt.game.setup import Setup
from bullscows_qt.game.starting import arrange, solo
from bullscows_qt.game.way import Cast, Extra, Help
from bullscows_qt.rules import Kind, parse_rules, score
from bullscows_qt.rules.facts import Group
from bullscows_qt.storage import game_rows
from bullscows_qt.storage.database import connect, open_existing
from bullscows_qt.storage.game_rows import load_games, past_games, read_game, save_game
from bullscows_qt.storage.match_format import read_match, write_setup
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.word_lists.lists import SHIPPED
from tests.make_store_fixture import STORES
from tests.support.headless import Headless
from tests.support.matches import (
    OTHER,
    PLAYERS,
    SECRET,
    a_puzzle,
    alone,
    play,
    practice,
    ready,
    won_in,
)

AWKWARD = PLAYERS | {Cast.TWO_SIDES: named_players(["'; DROP TABLE x;--", "李"], [["a", "b"], []])}


@pytest.fixture
def connection():
    with closing(connect(None)) as connection:
        yield connection


def stored(connection, game):
    save_game(connection, game)
    return connection.execute("SELECT * FROM matches ORDER BY id DESC").fetchone()


def moves_for(match, secret, rng):
    if match.phase is Phase.HIDE:
        return [Hide(secret)]
    if match.phase is Phase.SCORE:
        return [GiveScore(score(secret, match.board.pending))]
    if match.phase is Phase.HAND_OVER:
        return [HandOver()]
    if match.allows(Extra.GIVE_UP) and rng.random() < 0.1:
        return [GiveUp()]
    played = {turn.guess for turn in match.board.turns}
    right = match.board.secret or secret
    guesses = (rng.choice([right, match.rules.random_code(rng)]) for _ in itertools.count())
    helps = [TakeHelp(kind) for kind in Help if match.allows(kind) and rng.random() < 0.3]
    return [*helps, Guess(next(guess for guess in guesses if guess not in played))]


@pytest.mark.parametrize("way", ways.SET_UP_BY_PLAYERS, ids=str)
def test_any_match_is_saved_whole_at_every_step(connection, way):
    rng = random.Random(way.name)
    for kind, typed in itertools.product(Kind, (False, True)):
        rules = parse_rules(kind)
        match = arrange(Setup(rules, 3, way, AWKWARD[way.cast], typed, best_of=3))
        secret = rules.random_code(rng)
        for _ in range(12):
            match = next_round(match) if match.over else play(match, *moves_for(match, secret, rng))
            for each in (match, play(match, Abandon())):
                assert read_game(stored(connection, Game.new(each)), SHIPPED).match == each


@pytest.mark.parametrize(
    "make",
    [
        a_puzzle,
        lambda: practice(won_in(3), 0, 1),
        lambda: alone(limit=None, replayed=True),
        lambda: alone(daily=date(2026, 5, 1), on_time=True, utc_offset=-90, shared=True),
        lambda: solo(parse_rules("words:5@es").opened_up()),
        lambda: ready(
            ways.DUEL_WITH_FRIEND, "1234", players=(Player("A"), Player("B", remote=True))
        ),
        lambda: ready(ways.DUEL_WITH_COMPUTER, hints=False, round=3, wins=(2, 1), best_of=7),
        lambda: ready(ways.COMPUTER_GUESSES, "1234", players=(Player(level=Level.PERFECT),)),
        lambda: ready(ways.RACE, GiveUp(), "1234", GiveUp(), "5678", round=1),
    ],
)
def test_all_that_is_kept_beside_the_moves_comes_back(connection, make):
    match = make()
    draft = Draft.of(match.rules.length).move_to(1).put(0).move_to(3).put(2)
    game = Game(match, draft, {0: Notes().cycled(1, None), 1: Notes().cycled(2, 3).cycled(2, 3)})
    back = read_game(stored(connection, game), SHIPPED)
    assert back == replace(game, key=back.key, loaded_from=(1, 1), draft=back.draft)
    assert (back.draft.cells, back.key != game.key) == (draft.cells, True)
    # An origin's equality leaves some of its fields out.
    assert repr(back.match.setup) == repr(match.setup)


def test_the_columns_are_as_documented(connection):
    match = ready(ways.DUEL_WITH_FRIEND, "1234", TakeHelp(Help.HINT), "5678", SECRET, "1234")
    row = dict(stored(connection, Game.new(match)))
    assert row.items() >= {
        ("kind", "numbers"),
        ("mode", "versus"),
        ("turns", "1234=1,2 5678=0,1 4271=4,0 1234=1,0"),
        ("draft", "____"),
        ("record", "assisted"),
        ("hints", 1),
        ("guesses", 4),
        ("resumable", 0),
    }


@pytest.mark.parametrize(
    "damage",
    [
        "turns = '1234=1,2 1234=1,2'",
        "mode = 'unheard of'",
        "setup = '[]'",
        "notes = '7'",
        """notes = '{"0": {"groups": [{"symbols": [99], "count": 1}]}}'""",
        """notes = '{"0": [["a", null, true]]}'""",
        "setup = json_set(setup, '$.round', -1)",
        "setup = json_set(setup, '$.best_of', 0)",
        "setup = json_set(setup, '$.players[0][0]', 7)",
        "setup = json_set(setup, '$.secrets', json('[null]'))",
        "setup = json_set(setup, '$.secrets', json('[]'))",
        "setup = json_insert(setup, '$.secrets[1]', '1234')",
    ],
)
def test_a_game_that_cannot_be_read_is_reported_and_kept(game, damage):
    game.start(alone(), "1234")
    game.start(alone(secret=OTHER), "1234")
    with game.store.exclusive() as connection:
        connection.execute(f"UPDATE matches SET {damage} WHERE id = 2")
        before = tuple(connection.execute("SELECT * FROM matches WHERE id = 2").fetchone())
    game.restart()
    assert [str(error) for error in game.saved.unreadable] == ["Game 2 cannot be read"]
    assert game.match == alone("1234")
    game.flow.new_game()
    assert game.read(lambda db: tuple(db.execute("SELECT * FROM matches").fetchall()[1])) == before


def test_a_setup_is_written_as_release_1_wrote_it_but_for_who_the_players_are(connection):
    with closing(open_existing(STORES / "1.0.0" / "games.sqlite3", "ro&immutable=1")) as released:
        rows = released.execute("SELECT * FROM matches").fetchall()
        lists = released.execute("SELECT *, '', '' FROM word_lists")
        connection.executemany("INSERT INTO word_lists VALUES (?, ?, ?, ?, ?, ?, ?, ?)", lists)
    written = [write_setup(*read_match(row, StoredLists.on(connection))) for row in rows]
    stored = [re.sub(r',"last_played":[\d.]+', "", row["setup"]) for row in rows]  # Now unused.
    written = [text.replace(',"own_key":"","stamp":""', "") for text in written]  # Protocol 2's.
    assert [text.replace(",0,[]]", "]") for text in written] == stored
    assert len(rows) > 10


def test_a_bug_in_loading_is_passed_on_with_its_cause(connection, monkeypatch):
    row = stored(connection, Game.new(alone()))
    monkeypatch.setattr(game_rows, "read_match", lambda row, lists: (None, None))
    games, (error,) = load_games([row], SHIPPED)
    assert (games, type(error.__cause__)) == ([], AttributeError)


def test_two_windows_that_play_one_game_keep_both_versions(game):
    game.start(alone(), "1234")
    game.restart()
    with closing(Headless(game.path)) as other:
        other.play("5678")
        game.play("1256")
        other.play("8901")
        game.play(SECRET)
    assert game.column("SELECT turns FROM matches ORDER BY id") == [
        "1234=1,2 5678=1,0 8901=1,0",
        "1234=1,2 1256=1,1 4271=4,0",
    ]


def test_one_window_does_not_discard_a_game_that_another_has_played_on(game):
    game.start(alone())
    game.restart()
    with closing(Headless(game.path)) as other:
        other.play("1234")
    game.flow.new_game()
    assert game.column("SELECT guesses FROM matches ORDER BY id") == [1, 0]


def test_a_forgotten_game_leaves_nothing_behind(game):
    game.start(ready(ways.DUEL_WITH_FRIEND), GiveUp())
    game.start(ready(ways.DUEL_WITH_FRIEND), GiveUp())
    game.saved.forget(game.flow.game)
    assert game.column("SELECT id FROM matches UNION SELECT match FROM seats") == [1]


def test_games_that_are_discarded_while_writes_fail_all_go(game):
    game.start(alone())
    game.let_writes_fail()
    for _ in range(3):
        game.flow.new_game()
    assert len(game.store.unsaved) == 4
    game.let_writes_fail(False)
    game.flush()
    assert game.column("SELECT writer FROM matches") == [game.flow.game.key]


def test_the_revision_counts_the_saves(game):
    game.start(alone())
    game.play("1234")
    assert game.column("SELECT revision FROM matches") == [2]


def test_a_cost_can_be_saved_after_a_restart_and_whatever_was_saved_since(game):
    game.win(3)
    game.saved.save_cost(game.flow.game, 0.25)
    game.restart()
    _, second, first = load_games(game.read(past_games, None, 9), game.lists).games
    with game.store.exclusive() as connection:
        connection.execute("UPDATE matches SET revision = revision + 1")
    game.saved.save_cost(second, 0.5)
    game.saved.save_cost(first, 0.0)
    assert game.figures().costs == [0.0, 0.5, 0.25]


def test_a_cost_never_lands_on_another_game_with_the_same_number(game):
    game.win()
    (won,) = load_games(game.read(past_games, None, 1), game.lists).games
    game.saved.save_cost(replace(won, started=won.started - 1), 0.5)
    assert game.figures().costs == []


@pytest.mark.parametrize("count", [0, 4])
def test_a_note_that_none_or_all_of_a_row_is_in_the_code_comes_back(connection, count):
    notes = {0: Notes(groups=frozenset({Group(frozenset({1, 2, 4, 7}), count)}))}
    game = replace(Game.new(alone("1247")), notes=notes)
    assert read_game(stored(connection, game), SHIPPED).notes == notes
