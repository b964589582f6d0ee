import os
import subprocess
import sys
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from bullscows_qt.game import daily
from bullscows_qt.game.daily import Day, streaks
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.rules import parse_rules

from .known import NUMBERS
from .test_access import unnamed


@pytest.fixture
def clock(monkeypatch):
    def set_to(text):
        monkeypatch.setattr(daily, "now", lambda: datetime.fromisoformat(text + "+00:00"))

    return set_to


def open_daily(game, *keys):
    game.click("Daily")
    if keys:
        game.window.page.calendar.setFocus()
    game.press(*keys, "Return")


def win(game):
    game.guess(game.match.rules.write(game.match.board.secret))


def streak(game):
    game.click("Daily")
    return game.window.page.streak.text()


@pytest.mark.parametrize(
    ("kind", "day", "number", "text"),
    [
        ("numbers", "2026-01-01", 1, "BC1-3G89-S540-DZJY"),
        ("numbers", "2026-12-25", 359, "BC1-3G89-1W60-SPDT"),
        ("colours", "2026-01-01", 1, "BC1-3HAS-J820-1YH5"),
        ("colours", "2026-12-25", 359, "BC1-3HAS-P000-GS2J"),
        ("words", "2026-01-01", 1, "BC1-5JCD-X9BQ-AGVD-N100-2CE4"),
        ("words", "2026-12-25", 359, "BC1-5JCD-X9BQ-A0RR-3200-BGDA"),
    ],
)
def test_released_dailies_never_change(ask, kind, day, number, text):
    assert ask("daily", kind, "--date", day) == {"id": text, "number": number, "date": day}
    assert game_id(open_id(text)) == text


def test_no_word_comes_twice_in_a_pass():
    rules = parse_rules("words:3@es")
    days = [daily.FIRST_DAY + timedelta(days) for days in range(rules.count - 1)]
    assert len({daily.daily(rules, day).board.secret for day in days}) == len(days)


@pytest.mark.skipif(sys.platform == "win32", reason="TZ is a Unix convention")
@pytest.mark.parametrize("hours", [-12, 14])
def test_today_is_the_local_date(hours):
    script = "from bullscows_qt.cli import main; main(['daily', 'numbers', '--json'])"
    zone = timezone(timedelta(hours=hours))
    before = datetime.now(zone).date()
    environment = os.environ | {"TZ": f"XXX{-hours:+}"}
    out = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert str(before) in out or str(datetime.now(zone).date()) in out


@pytest.mark.parametrize("change", ["2026-03-08", "2026-03-29", "2026-10-04"])
def test_numbers_run_on_over_a_clock_change(ask, change):
    days = [date.fromisoformat(change) + timedelta(step) for step in (-1, 0, 1)]
    first, *rest = (ask("daily", "numbers", "--date", day)["number"] for day in days)
    assert rest == [first + 1, first + 2]


def test_a_bad_date(refused):
    assert "not a date" in refused("daily", "numbers", "--date", "2026-02-30")


def day(number, won=True, assisted=False, on_time=True, offset=0):
    return Day(date(2026, 5, number), won, 5, assisted, on_time, offset)


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ([day(8), day(9)], (2, 2)),
        ([day(7), day(8)], (0, 2)),
        ([day(8), day(9), day(10, won=False)], (0, 2)),
        ([day(8), day(9, on_time=False), day(10)], (1, 1)),
        ([day(8), day(9, assisted=True), day(10)], (2, 2)),
        ([day(9), day(10), day(11)], (3, 3)),
        ([day(9), day(10), day(30)], (2, 2)),
        ([day(7, offset=-480), day(9, offset=720), day(10, offset=720)], (3, 3)),
    ],
    ids=[
        "today to come",
        "missed",
        "lost",
        "late",
        "assisted",
        "flew east",
        "wrong clock",
        "flew west",
    ],
)
def test_streaks(days, expected):
    assert streaks(days, datetime(2026, 5, 10, 12, tzinfo=UTC)) == expected


def test_three_days_across_a_months_end_and_a_midnight(game, clock):
    for today, finished in (("01-30", "01-30"), ("01-31", "02-01"), ("02-01", "02-01")):
        clock(f"2026-{today} 23:59")
        open_daily(game)
        clock(f"2026-{finished} 23:59")
        game.reopen()
        win(game)
    assert streak(game) == "3 days"
    assert unnamed(game.window) == []


def test_the_calendar_follows_midnight(game, clock):
    clock("2026-03-01 23:59")
    game.click("Daily")
    clock("2026-03-02 00:00")
    game.window.page.refresh()
    assert "Daily 61" in game.text()


def test_the_first_attempt_counts_and_a_past_day_mends_nothing(game, clock):
    clock("2026-03-02 12:00")
    open_daily(game)
    game.controller.give_up()
    open_daily(game)
    win(game)
    assert "counted apart" in game.text()
    open_daily(game, "Left")
    assert "Daily 60" in game.message
    win(game)
    assert streak(game) == "0 days"
    results = game.window.page.calendar.results
    assert [(result.won, result.on_time) for result in results.values()] == [
        (True, False),
        (False, True),
    ]


def test_a_daily_left_for_days_is_late(game, clock):
    clock("2026-03-02 12:00")
    open_daily(game)
    clock("2026-03-20 12:00")
    win(game)
    streak(game)
    assert "The best is 0" in game.text()


def test_a_code_that_an_earlier_date_drew_too_is_no_replay(game):
    first = {}
    for day in (daily.FIRST_DAY + timedelta(days) for days in range(2000)):
        if (earlier := first.setdefault(daily.daily(NUMBERS, day).board.secret, day)) != day:
            break
    for each in (earlier, day):
        game.controller.open_shared(daily.daily(NUMBERS, each))
        win(game)
    assert game.stored("record") == [("unaided",), ("unaided",)]


def test_a_daily_whose_code_was_seen_early_is_a_replay(game, clock):
    clock("2026-03-01 12:00")
    game.controller.open_shared(open_id(game_id(daily.daily(NUMBERS, date(2026, 3, 2)))))
    game.controller.give_up()
    clock("2026-03-02 12:00")
    open_daily(game)
    win(game)
    assert "counted apart" in game.text()
    assert streak(game) == "0 days"


def test_todays_id_from_a_friend_is_the_daily_and_other_games_wait(game, clock):
    clock("2026-03-02 12:00")
    game.start("numbers", "4271").guess("1234")
    game.controller.open_shared(open_id(game_id(daily.daily(NUMBERS, date(2026, 3, 2)))))
    win(game)
    assert "Daily 61. Your streak is 1 day." in game.text()
    game.click("Back to your game")
    assert (len(game.history), streak(game)) == (1, "1 day")
