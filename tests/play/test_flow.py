"""Which game is on the board, and what becomes of the others."""

from dataclasses import replace
from datetime import date

import pytest

from bullscows_qt.features.daily.codes import daily
from bullscows_qt.features.daily.results import daily_results
from bullscows_qt.game import ways
from bullscows_qt.game.draft import Draft
from bullscows_qt.game.game import Game
from bullscows_qt.game.live.log_entries import Guessed
from bullscows_qt.game.match import Outcome
from bullscows_qt.game.moves import GiveUp, Guess, Hide, TakeHelp
from bullscows_qt.game.notes import Notes
from bullscows_qt.game.players import Location
from bullscows_qt.game.setup import Difficulty, Origin
from bullscows_qt.game.standing import Category, category
from bullscows_qt.game.starting import solo
from bullscows_qt.game.way import Help
from bullscows_qt.play.flow import can_give_up
from bullscows_qt.rules import Kind, Reason, parse_rules
from bullscows_qt.storage.word_lists import remove_list
from tests.support.friends import Cheat
from tests.support.matches import (
    NUMBERS,
    OTHER,
    SECRET,
    a_puzzle,
    alone,
    arranged,
    code,
    play,
    practice,
    ready,
    refusal,
    won_in,
)

NUDGE = TakeHelp(Help.NUDGE)
NOTES = Notes().cycled(1, None)
TYPED = Draft.of(4, (5, 6))
COLOURS = parse_rules("colours")


def aside(game):
    return [each.key for each in game.flow.put_aside]


def open_puzzle(game, difficulty):
    game.flow.take_up(game.flow.reserve(), a_puzzle(difficulty))
    return game.flow.game.key


def test_a_first_start_shows_the_usual_game_of_the_kind(game):
    game.restart(Kind.COLOURS)
    assert (game.match.rules, game.match.way, aside(game)) == (COLOURS, ways.SOLO, [])


def test_a_move_is_saved_unasked_and_empties_the_row(game):
    game.start(alone())
    game.flow.edit(TYPED)
    game.play("1234")
    game.restart()
    assert (game.match, game.flow.game.draft, aside(game)) == (alone("1234"), Draft.of(4), [])


def test_a_move_can_fill_the_row(game):
    game.flow.play(TakeHelp(Help.HINT), Location.HERE, TYPED)
    assert game.flow.game.draft == TYPED


@pytest.mark.parametrize("source", [Location.COMPUTER, Location.REMOTE])
def test_a_move_from_the_wrong_place_changes_nothing(game, source):
    before = game.flow.game
    with refusal(Reason.OUT_OF_TURN):
        game.flow.play(Guess(code("1234")), source)
    assert (game.flow.game, game.outcomes()) == (before, [])


@pytest.mark.parametrize("leave", ["flush", "switch"])
@pytest.mark.parametrize("edit", ["row", "notes"])
def test_the_row_and_the_notes_are_saved_by_a_flush_or_on_leaving(game, edit, leave):
    game.start(ready(ways.DUEL_WITH_FRIEND))
    if edit == "row":
        game.flow.edit(TYPED)
    else:
        game.flow.note(0, NOTES)
        game.flow.note(1, NOTES)
    game.flush() if leave == "flush" else game.flow.choose_kind(Kind.WORDS)
    game.restart()
    expected = (TYPED, {}) if edit == "row" else (Draft.of(4), {0: NOTES, 1: NOTES})
    assert (game.flow.game.draft, game.flow.game.notes) == expected


def test_a_flush_with_nothing_new_writes_nothing(game):
    game.flush()
    assert game.outcomes() == []
    game.flow.edit(TYPED)
    game.flush()
    game.flush()
    assert game.column("SELECT revision FROM matches") == [1]


def test_what_was_asked_for_starts_and_no_old_game_comes_back(game):
    first = game.start(alone(), "1234")
    medium = open_puzzle(game, Difficulty.MEDIUM)
    game.play(NUDGE)
    hard = open_puzzle(game, Difficulty.HARD)
    assert game.match == a_puzzle(Difficulty.HARD)
    game.start(alone(secret=OTHER))
    assert (game.match, aside(game)) == (alone(secret=OTHER), [hard, medium, first])
    assert game.outcomes() == [None] * 4


def test_a_new_game_that_draws_the_code_of_an_old_one_is_still_new(game):
    old = game.start(alone(), "1234")
    game.start(alone())
    assert (game.match.moves, aside(game)) == (0, [old])


def test_the_same_practice_carries_on_but_a_duel_that_looks_alike_does_not(game):
    again = practice(won_in(3), 0, 1)
    key = game.start(again, "8901")
    duel = game.start(arranged(ways.DUEL_WITH_FRIEND))
    assert game.start(arranged(ways.DUEL_WITH_FRIEND)) != duel
    assert game.start(again) == game.start(again) == key
    game.play(SECRET)
    assert game.start(again) != key


def test_a_kinds_tab_brings_back_its_latest_game(game):
    older, newer = game.start(alone(), "1234"), game.start(alone(secret=OTHER), "1234")
    game.flow.choose_kind(Kind.NUMBERS)
    assert game.flow.game.key == newer
    game.flow.choose_kind(Kind.COLOURS)
    untouched = game.flow.game
    assert (untouched.match.rules, aside(game)) == (COLOURS, [newer, older])
    game.flow.choose_kind(Kind.NUMBERS)
    assert (game.flow.game.key, aside(game)) == (newer, [older])
    game.flow.choose_kind(Kind.COLOURS)
    assert game.flow.game == untouched


def test_a_resumed_game_is_the_one_to_come_back_at_start_up(game):
    older, newer = game.start(alone(), "1234"), game.start(alone(secret=OTHER), "1234")
    game.flow.resume(older)
    game.flow.resume(older)
    assert aside(game) == [newer]
    game.restart()
    assert game.match == alone("1234")
    assert [each.match for each in game.flow.put_aside] == [alone("1234", secret=OTHER)]


def test_untouched_games_do_not_pile_up(game):
    for _ in range(3):
        game.start(solo(NUMBERS))
        game.start(solo(COLOURS))
    assert game.column("SELECT kind FROM matches ORDER BY id") == ["numbers", "colours"]


def test_a_finished_game_is_not_put_aside(game):
    game.win()
    game.flow.choose_kind(Kind.COLOURS)
    game.flow.choose_kind(Kind.NUMBERS)
    assert (game.match.moves, aside(game)) == (0, [])


def test_new_game_replaces_only_the_game_on_the_board_with_one_like_it(game):
    other = game.start(alone(), "1234")
    game.start(ready(ways.DUEL_WITH_FRIEND, limit=7, best_of=3), "1234")
    setup = game.match.setup
    game.flow.new_game()
    assert (game.match.setup, game.match.moves, aside(game)) == (setup, 0, [other])
    assert game.outcomes() == [None, "abandoned", None]
    game.flow.new_game()
    assert game.outcomes() == [None, "abandoned", None]


def test_an_abandoned_game_keeps_its_row_as_it_was_typed(game):
    game.start(alone(), "1234")
    game.flow.edit(TYPED)
    game.flow.new_game()
    assert game.column("SELECT draft FROM matches ORDER BY id") == ["56__", "____"]


def test_a_new_game_after_a_daily_is_an_ordinary_one(game):
    game.flow.start_shared(daily(parse_rules("numbers:5"), date(2026, 5, 1)))
    game.flow.new_game()
    assert (game.match.setup.origin, str(game.match.rules)) == (Origin(), "numbers:5")


def test_a_puzzle_is_replaced_only_when_the_next_is_ready(game):
    old = game.start(alone(), "1234")
    key = open_puzzle(game, Difficulty.HARD)
    game.play(NUDGE)
    reservation = game.flow.reserve(replacing=True)
    assert game.flow.game.key == key
    game.flow.take_up(reservation, a_puzzle(Difficulty.HARD))
    assert (aside(game), game.outcomes()) == ([old], [None, "abandoned", None])


def test_a_puzzle_that_was_played_on_while_waiting_is_kept(game):
    key = open_puzzle(game, Difficulty.EASY)
    reservation = game.flow.reserve(replacing=True)
    game.play(NUDGE)
    game.flow.take_up(reservation, a_puzzle())
    assert aside(game) == [key]


@pytest.mark.parametrize(
    "change_of_mind",
    [
        lambda flow: flow.choose_kind(Kind.COLOURS),
        lambda flow: flow.reserve(),
        lambda flow: flow.load(Kind.NUMBERS),
    ],
)
def test_a_puzzle_that_is_no_longer_wanted_does_not_open(game, change_of_mind):
    reservation = game.flow.reserve()
    change_of_mind(game.flow)
    game.flow.take_up(reservation, a_puzzle())
    assert game.match.way is ways.SOLO


def test_a_new_game_follows_changes_to_its_word_list(game):
    game.add_list("mine", "bad\n")
    game.start(solo(parse_rules("words:3@mine", game.lists)))
    game.add_list("mine", "rad\n")
    game.flow.new_game()
    assert game.match.rules.write(game.match.board.secret) == "RAD"
    with game.store.exclusive() as connection:
        remove_list(connection, "mine")
    game.flow.new_game()
    assert str(game.match.rules) == "words"


def test_going_on_waits_for_the_ending(game):
    key = game.start(alone(), "1234")
    game.flow.go_on()
    assert game.flow.game.key == key
    game.play(SECRET)
    game.flow.go_on()
    assert (game.match.round, game.outcomes()) == (0, ["won", None])


def test_a_series_resumes_at_its_last_ending_until_the_players_go_on(game):
    game.start(ready(ways.DUEL_WITH_FRIEND, best_of=3), SECRET, "1234")
    game.restart()
    assert game.match.winners == (0,)
    game.flow.go_on()
    game.restart()
    assert (game.match.round, game.match.wins, aside(game)) == (1, (1, 0), [])
    assert game.outcomes() == ["won", None]


def test_giving_up_applies_to_the_game_that_was_asked_about(game):
    asked_about = game.start(alone(), "1234")
    puzzle = open_puzzle(game, Difficulty.EASY)
    for _ in range(2):
        game.flow.give_up(asked_about)
    assert (game.outcomes(), aside(game)) == (["abandoned", None], [])
    for _ in range(2):
        game.flow.give_up(puzzle)
    assert game.match.outcome is Outcome.GAVE_UP


def test_only_a_person_whose_turn_it_is_can_give_up():
    assert can_give_up(ready(ways.DUEL_WITH_COMPUTER))
    assert not can_give_up(ready(ways.DUEL_WITH_COMPUTER, "1234"))
    assert not can_give_up(arranged(ways.DUEL_WITH_FRIEND))
    assert not can_give_up(ready(ways.HELPER))


def test_a_daily_that_is_finished_days_later_is_late(game, clock):
    clock("2026-05-10T12:00")
    game.flow.start_shared(daily(NUMBERS, date(2026, 5, 10)))
    clock("2026-05-20T12:00")
    game.play("1234")
    assert game.match.setup.origin.on_time
    game.play(GiveUp())
    assert not game.match.setup.origin.on_time


def test_a_daily_that_was_finished_on_time_stays_so(game, clock):
    clock("2026-05-10T12:00")
    game.flow.start_shared(daily(NUMBERS, date(2026, 5, 10)))
    game.play(GiveUp())
    clock("2026-05-20T12:00")
    game.flow.new_game()
    assert game.read(daily_results, "numbers")[date(2026, 5, 10)].on_time


def replays(game, match):
    game.flow.start_shared(match)
    return category(game.match) is Category.REPLAYED


def test_a_game_from_an_id_is_a_replay_once_it_has_been_played(game):
    assert not replays(game, alone())
    game.play("1234")
    game.flow.new_game()
    game.restart()
    assert replays(game, alone())
    assert not replays(game, alone(secret=OTHER))


def test_a_game_whose_id_never_went_out_is_not_remembered(game):
    game.win()
    assert not replays(game, alone())


def test_a_code_that_the_player_gave_out_is_a_replay(game):
    game.flow.share(alone(secret=OTHER))
    game.start(alone(), "1234")
    game.flow.share(game.match)
    game.play(SECRET)
    assert replays(game, alone())
    assert replays(game, alone(secret=OTHER))


def test_two_dates_that_draw_one_code_are_two_dailies(game):
    game.flow.share(alone(daily=date(2026, 5, 1)))
    game.settle()
    assert not replays(game, alone(daily=date(2026, 5, 2)))
    assert replays(game, alone(daily=date(2026, 5, 1)))
    assert replays(game, alone())


@pytest.mark.parametrize(
    ("make", "notes", "attempted", "has_work"),
    [
        (alone, {}, False, False),
        (lambda: alone(NUDGE), {0: NOTES}, False, False),
        (lambda: alone("1234"), {}, True, True),
        (lambda: alone(GiveUp()), {}, True, False),
        (a_puzzle, {}, True, True),
        (lambda: arranged(ways.DUEL_WITH_COMPUTER), {}, False, False),
        (lambda: play(arranged(ways.DUEL_WITH_FRIEND), Hide(code(OTHER))), {}, False, True),
        (lambda: ready(ways.PARTY, wins=(0, 1, 0)), {}, False, True),
        (lambda: ready(ways.PARTY, SECRET), {}, True, True),
    ],
)
def test_what_counts_as_an_attempt_and_what_is_worth_keeping(make, notes, attempted, has_work):
    game = replace(Game.new(make()), notes=notes)
    assert (game.attempted, game.has_work) == (attempted, has_work)


def test_a_new_game_keeps_an_unusual_size(game):
    rules = parse_rules("colours:5x8+distinct")
    game.start(solo(rules))
    game.flow.new_game()
    assert game.match.rules == rules


def test_a_daily_carries_on_after_midnight_in_another_time_zone(game):
    begun = alone(daily=date(2026, 5, 10), on_time=True)
    game.flow.start_shared(begun)
    game.play("1234")
    game.flow.start_shared(begun.with_origin(on_time=False, utc_offset=60))
    assert (game.match.moves, game.match.setup.origin.on_time) == (1, True)


def test_a_replay_carries_on_when_its_id_is_opened_again(game):
    game.flow.share(alone())
    game.flow.start_shared(alone())
    game.play("1234")
    assert (replays(game, alone()), game.match.moves) == (True, 1)


def test_a_live_game_that_was_put_aside_still_waits_after_news_from_the_friend(game):
    bo = Cheat()
    game.flow.put_on_board(bo.ann.game)
    game.start(alone())
    bo.write(Guessed("0123", ()))
    game.flow.update_game_aside(bo.ann.game)
    assert [each.logs for each in game.flow.put_aside] == [bo.ann.game.logs]
