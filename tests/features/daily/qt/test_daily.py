"""Dailies and streaks, in the window."""

from datetime import date, timedelta

from bullscows_qt.features.daily import codes as daily
from bullscows_qt.features.daily.codes import Day
from bullscows_qt.game.ids import game_id, open_id
from tests.support.access import unnamed
from tests.support.known import NUMBERS


def open_daily(game, *keys):
    game.go_to("daily")
    if keys:
        game.window.page.calendar.days.setFocus()
    else:
        game.window.page.cards["numbers"].play.setFocus()
    game.press(*keys, "Return")


def streak(game):
    game.go_to("daily")
    return game.window.page.cards["numbers"].streak.text()


def day(number, won=True, assisted=False, on_time=True, offset=0):
    return Day(date(2026, 5, number), won, 5, assisted, on_time, offset)


def test_three_days_across_a_months_end_and_a_midnight(game, clock):
    for today, finished in (("01-30", "01-30"), ("01-31", "02-01"), ("02-01", "02-01")):
        clock(f"2026-{today} 23:59")
        open_daily(game)
        clock(f"2026-{finished} 23:59")
        game.reopen()
        game.win()
    assert streak(game) == "3 days"
    assert unnamed(game.window) == []


def test_after_midnight_the_streak_stands_and_yesterdays_is_offered(game, clock):
    clock("2026-03-01 12:00")
    open_daily(game)
    game.win()
    clock("2026-03-02 23:59")
    open_daily(game)
    clock("2026-03-03 00:05")
    assert (streak(game), unnamed(game.window)) == ("1 day", [])
    assert game.button("Numbers: Finish yesterday's").hasFocus()
    game.press("Return")
    game.win()
    assert "Daily 61. Your streak is 2 days." in game.text()


def test_the_calendar_follows_midnight(game, clock):
    clock("2026-03-01 23:59")
    game.go_to("daily")
    clock("2026-03-02 00:00")
    game.window.page.refresh()
    assert "Daily 61" in game.text()


def test_the_first_attempt_counts_and_a_past_day_mends_nothing(game, clock):
    clock("2026-03-02 12:00")
    open_daily(game)
    game.give_up()
    open_daily(game)
    game.win()
    assert "counted apart" in game.text()
    open_daily(game, "Left")
    assert "Daily 60" in game.message
    game.win()
    assert streak(game) == "0 days"
    results = game.window.page.calendar.days.results
    assert [(result.won, result.on_time) for result in results.values()] == [
        (True, False),
        (False, True),
    ]


def test_a_daily_left_for_days_is_late(game, clock):
    clock("2026-03-02 12:00")
    open_daily(game)
    clock("2026-03-20 12:00")
    game.win()
    streak(game)
    assert (streak(game), "best" in game.text()) == ("0 days", False)


def test_a_code_that_an_earlier_date_drew_too_is_no_replay(game):
    first = {}
    for day in (daily.FIRST_DAY + timedelta(days) for days in range(2000)):
        if (earlier := first.setdefault(daily.daily(NUMBERS, day).board.secret, day)) != day:
            break
    for each in (earlier, day):
        game.play.start_shared(daily.daily(NUMBERS, each))
        game.win()
    assert game.stored("record") == [("unaided",), ("unaided",)]


def test_a_daily_whose_code_was_seen_early_is_a_replay(game, clock):
    clock("2026-03-01 12:00")
    game.play.start_shared(open_id(game_id(daily.daily(NUMBERS, date(2026, 3, 2)))))
    game.give_up()
    clock("2026-03-02 12:00")
    open_daily(game)
    game.win()
    assert "counted apart" in game.text()
    assert streak(game) == "0 days"


def test_todays_id_from_a_friend_is_the_daily_and_other_games_wait(game, clock):
    clock("2026-03-02 12:00")
    game.start("numbers", "4271").guess("1234")
    game.play.start_shared(open_id(game_id(daily.daily(NUMBERS, date(2026, 3, 2)))))
    game.win()
    assert "Daily 61. Your streak is 1 day." in game.text()
    game.press("Ctrl+Shift+G", "Return")
    assert (len(game.history), streak(game)) == (1, "1 day")
