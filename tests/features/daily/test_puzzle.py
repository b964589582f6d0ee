"""The daily puzzle is the same for everyone, has one answer, and keeps a streak of its own."""

import hashlib
from datetime import date, timedelta
from itertools import permutations

import pytest

from bullscows_qt.features.daily.codes import FIRST_DAY, daily, daily_puzzle
from bullscows_qt.features.daily.occasion import Daily
from bullscows_qt.features.puzzles.grades import grade
from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.features.puzzles.training import Training
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.ways import SOLO
from tests.support.matches import NUMBERS

TODAY = date(2026, 5, 10)


@pytest.mark.parametrize(
    ("day", "secret", "clues"),
    [
        ("2026-01-01", "7042", "5901 2890 7891 7164 0123"),
        ("2026-12-25", "3810", "0471 4597 3749 0382 1078"),
        ("2040-02-29", "6491", "8201 2936 5067 0673 2358"),
    ],
)
def test_released_puzzles_never_change(day, secret, clues):
    board = daily_puzzle(date.fromisoformat(day)).board
    assert NUMBERS.write(board.secret) == secret
    assert [NUMBERS.write(turn.guess) for turn in board.turns] == clues.split()


def test_nor_does_one_in_each_week_of_two_years():
    ids = (game_id(daily_puzzle(FIRST_DAY + timedelta(days))) for days in range(0, 730, 7))
    assert hashlib.sha256(" ".join(ids).encode()).hexdigest().startswith("8af253b5467e4015")


@pytest.mark.parametrize("days", range(0, 730, 73))
def test_one_code_fits_and_the_coach_agrees_with_the_grade(days):
    match = daily_puzzle(FIRST_DAY + timedelta(days))
    clues, codes = match.board.turns, permutations(range(10), 4)
    assert [code for code in codes if all(c.fits(code) for c in clues)] == [match.board.secret]
    assert grade(NUMBERS, clues) is match.setup.origin.difficulty


@pytest.fixture
def dailies(ann, clock):
    """Ann has opened today's puzzle from an ID that a friend sent."""
    clock(f"{TODAY} 12:00")
    dailies = ann.play.part(Daily)
    ann.play.part(Puzzles)
    ann.play.start_shared(open_id(game_id(daily_puzzle(TODAY))))
    ann.settle()
    return dailies


def test_it_has_a_streak_apart_from_numbers_and_no_rating(ann, dailies):
    training = ann.play.part(Training)
    assert ann.play.part(Puzzles).waiting == []
    ann.enter(ann.match.board.secret)
    assert "Your Puzzle streak is 1 day. Well done, and all by yourself." in ann.ending
    ann.play.start_shared(daily(NUMBERS, TODAY))
    ann.give_up()
    ann.play.chooser.play_as(SOLO)
    ann.settle()
    streaks = [dailies.streaks(each, dailies.results(each)) for each in ("puzzle", "numbers")]
    assert (streaks, list(training.record.ratings)) == ([(1, 1), (0, 0)], [])


def test_looking_at_it_and_coming_back_is_still_the_first_attempt(ann, dailies):
    ann.play.chooser.play_as(SOLO)
    ann.restart()
    ann.play.part(Daily).start("puzzle", TODAY)
    ann.enter(ann.match.board.secret)
    assert "Your Puzzle streak is 1 day." in ann.ending


def test_a_new_game_misses_it_and_is_an_everyday_one(ann, dailies):
    ann.play.occasion.new_game()
    ann.settle()
    assert (ann.match.way, dailies.results("puzzle")[TODAY].won) == (SOLO, False)
