"""The daily code and its streaks."""

import os
import subprocess
import sys
import time
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from bullscows_qt import today
from bullscows_qt.features.daily import codes as daily
from bullscows_qt.features.daily.codes import Day, streaks
from bullscows_qt.features.daily.occasion import Daily
from bullscows_qt.features.daily.results import daily_results
from bullscows_qt.game.ids import game_id, open_id
from bullscows_qt.game.standing import Category, category
from bullscows_qt.game.starting import solo
from bullscows_qt.rules import Rules, parse_rules
from bullscows_qt.word_lists.lists import SHIPPED
from tests.support.known import NUMBERS
from tests.support.matches import a_puzzle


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


def test_the_spanish_daily_keeps_its_first_list(ask):
    assert ask("daily", "words@es", "--date", "2026-12-25")["id"] == "BC1-5J8H-SEVF-ANWG-Z700-DSQA"


def test_no_word_comes_twice_in_a_pass():
    rules = daily.daily(parse_rules("words:3@es"), daily.FIRST_DAY).rules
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


@pytest.fixture
def at(monkeypatch):
    """Puts the process in a time zone, at an instant. The game's own `now` still runs."""

    def go(zone, instant):
        class Stopped(datetime):
            @classmethod
            def now(cls, tz=None):
                return cls.fromtimestamp(instant.timestamp(), tz)

        patch.setenv("TZ", zone)
        patch.setattr(today, "datetime", Stopped)
        time.tzset()

    with monkeypatch.context() as patch:
        yield go
    time.tzset()


# New York, London and Sydney, spelt out so that no zone database is needed.
@pytest.mark.skipif(sys.platform == "win32", reason="TZ is a Unix convention")
@pytest.mark.parametrize(
    ("zone", "midnight", "hours", "number", "offsets"),
    [
        ("EST5EDT,M3.2.0,M11.1.0", "2026-03-08T00:00-05:00", 23, 67, [-300, -240]),
        ("EST5EDT,M3.2.0,M11.1.0", "2026-11-01T00:00-04:00", 25, 305, [-240, -300]),
        ("GMT0BST,M3.5.0/1,M10.5.0", "2026-03-29T00:00+00:00", 23, 88, [0, 60]),
        ("AEST-10AEDT,M10.1.0,M4.1.0/3", "2026-10-04T00:00+10:00", 23, 277, [600, 660]),
    ],
)
def test_the_day_of_a_clock_change_has_one_daily(ask, at, zone, midnight, hours, number, offsets):
    first, length = datetime.fromisoformat(midnight), timedelta(hours=hours)
    second, numbers, noted = timedelta(seconds=1), [], []
    for instant in (first - second, first, first + length - second, first + length):
        at(zone, instant)
        numbers.append(ask("daily", "numbers")["number"])
        origin = daily.daily(NUMBERS, first.date()).setup.origin
        noted.append((origin.on_time, origin.utc_offset))
    assert numbers == [number - 1, number, number, number + 1]
    before, after = offsets
    assert noted == [(False, before), (True, before), (True, after), (False, after)]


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
        ([day(7, offset=0), day(9, offset=719)], (1, 1)),
        ([day(7, offset=0), day(9, offset=720)], (2, 2)),
        ([day(6, offset=0), day(9, offset=720)], (1, 1)),
        ([day(8, offset=-720)], (1, 1)),
        ([day(10), day(12)], (1, 1)),
        ([day(12)], (0, 1)),
        ([day(9, assisted=True)], (0, 0)),
        ([], (0, 0)),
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
        "not far enough west",
        "just far enough west",
        "two dates skipped",
        "flew west since",
        "two days ahead",
        "only two days ahead",
        "only assisted",
        "none",
    ],
)
def test_streaks(days, expected):
    assert streaks(days, datetime(2026, 5, 10, 12, tzinfo=UTC)) == expected


@pytest.mark.parametrize(("finished", "on_time"), [("12T23:59", True), ("13T00:00", False)])
def test_a_daily_must_be_finished_within_two_days(game, clock, finished, on_time):
    clock("2026-05-10T12:00")
    game.flow.start_shared(match := daily.daily(NUMBERS, date(2026, 5, 10)))
    clock(f"2026-05-{finished}")
    game.play(NUMBERS.write(match.board.secret))
    assert game.match.setup.origin.on_time is on_time


@pytest.mark.parametrize("kind", ["numbers", "words"])
@pytest.mark.parametrize(
    ("number", "recognised", "on_time"),
    [(8, False, False), (9, True, False), (10, True, True), (11, True, True), (12, False, False)],
)
def test_the_id_of_a_daily_within_a_day_opens_as_it(clock, kind, number, recognised, on_time):
    clock("2026-05-10T12:00")
    when = date(2026, 5, number)
    origin = daily.as_daily(open_id(game_id(daily.daily(parse_rules(kind), when)))).setup.origin
    assert (origin.daily, origin.on_time) == (when if recognised else None, on_time)


def test_the_dailys_code_with_another_limit_is_not_the_daily(clock):
    clock("2026-05-10T12:00")
    secret = daily.daily(NUMBERS, date(2026, 5, 10)).board.secret
    assert daily.as_daily(solo(NUMBERS, secret, 20)).setup.origin.daily is None


def test_a_past_daily_keeps_its_date_when_today_draws_the_same_code(clock):
    clock("2026-05-10T12:00")
    past = daily.daily(NUMBERS, date(2026, 5, 10)).with_origin(daily=date(2026, 1, 5))
    assert daily.as_daily(past).setup.origin.daily == date(2026, 1, 5)


def test_the_daily_word_is_always_a_familiar_one():
    words, when = parse_rules("words"), date(2026, 5, 10)
    assert daily.daily(words.opened_up(), when) == daily.daily(words, when)


def test_each_pass_through_the_words_has_its_own_order():
    rules = daily.daily(parse_rules("words:3@es"), daily.FIRST_DAY).rules
    days = [daily.FIRST_DAY + timedelta(days) for days in (0, rules.count)]
    assert len({daily.daily(rules, day).board.secret for day in days}) == 2


def test_a_daily_counts_after_its_id_was_copied_and_a_puzzle_played(ann, clock):
    clock("2026-05-10T12:00")
    todays = daily.daily(NUMBERS, date(2026, 5, 10))
    ann.play.part(Daily)
    ann.play.start_shared(todays)
    ann.data.flow.share(ann.match)
    ann.start(a_puzzle())
    ann.play.start_shared(open_id(game_id(todays)))
    ann.enter("1234")
    ann.start(a_puzzle())
    ann.restart()
    ann.play.start_shared(todays)
    ann.enter(todays.board.secret)
    assert (category(ann.match), ann.match.moves) == (Category.UNAIDED, 2)
    assert streaks(ann.read(daily_results, "numbers").values(), datetime(2026, 5, 10)) == (1, 1)


@pytest.mark.parametrize(
    ("rules", "text"),
    [
        ("words", "BC1-5JCD-X9BQ-A0ND-4300-Q2QX"),
        ("words@es", "BC1-5J8H-SEVF-A5YX-5100-8GG8"),
        ("words@de", "BC1-5J8N-82FX-6R2S-F000-7XC0"),
        ("words@fr", "BC1-5J89-9VS8-MD3N-C500-BMPF"),
        ("words@pt", "BC1-5J8D-R5X5-KRBS-V600-EZG0"),
        ("words@ru", "BC1-5J8D-7ZJC-QJJG-5B00-6N55"),
        ("words:5+repeats", "BC1-5P8D-NC6F-RTXR-WE50-74H8"),
        ("words:6@es+repeats", "BC1-5T8D-MY8Y-WT36-ZBQ2-ZF1C"),
        ("words:3@de+repeats", "BC1-5E8N-6K4N-G7Z7-B000-X21P"),
    ],
)
def test_the_last_day_of_the_early_lists_keeps_its_released_word(ask, rules, text):
    assert ask("daily", rules, "--date", "2027-01-31")["id"] == text


@pytest.mark.parametrize(
    ("folder", "word"),
    [
        ("en-3", "RISK"),
        ("es-3", "ONZA"),
        ("de-2", "DORF"),
        ("fr-2", "ELAN"),
        ("pt-2", "HORA"),
        ("ru-2", "КОРТ"),
    ],
)
def test_the_new_lists_begin_in_february_2027_whatever_is_newest(folder, word):
    older = Rules.of_words(4, SHIPPED.in_folder(f"{folder[:2]}-1"))
    match = daily.daily(older, date(2027, 2, 1))
    assert match.rules.words == SHIPPED.in_folder(folder)
    assert match.rules.write(match.board.secret) == word


def test_the_first_pass_of_a_new_list_has_every_word_once():
    rules = Rules.of_words(3, SHIPPED.in_folder("es-3"))
    days = [date(2027, 2, 1) + timedelta(days) for days in range(rules.count)]
    assert {rules.write(daily.daily(rules, day).board.secret) for day in days} == rules.secret_words


@pytest.mark.parametrize("series", ["words", "words@ru"])
def test_a_streak_carries_over_to_the_new_lists(game, clock, series):
    for when in ("2027-01-30", "2027-01-31", "2027-02-01", "2027-02-02"):
        clock(f"{when}T12:00")
        sent = game_id(daily.daily_in(series, date.fromisoformat(when)))
        game.flow.start_shared(match := daily.as_daily(open_id(sent)))
        game.play(match.rules.write(match.board.secret))
    assert streaks(game.read(daily_results, series).values(), datetime(2027, 2, 2)) == (4, 4)
