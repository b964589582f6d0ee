"""The daily code and its streaks."""

import os
import subprocess
import sys
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from bullscows_qt.game import daily
from bullscows_qt.game.daily import Day, streaks
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.rules import parse_rules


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
