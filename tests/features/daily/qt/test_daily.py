"""Dailies and streaks, in the window."""

from datetime import date, timedelta

from PySide6.QtWidgets import QApplication, QPushButton

from bullscows_qt.features.daily import codes as daily
from bullscows_qt.game.ids import game_id, open_id
from tests.support.access import unnamed
from tests.support.known import NUMBERS


def open_daily(game, *keys):
    game.go_to("daily")
    if keys:
        game.window.page.calendar.setFocus()
        game.press(*keys, "Return")
    else:
        game.window.page.cards["numbers"].main.setFocus()
    game.press("Return")


def streak(game):
    game.go_to("daily")
    return game.window.page.cards["numbers"].streak.text()


def test_the_main_buttons_lead_through_the_day_to_one_text_to_share(game, clock):
    clock("2026-03-02 21:30:10")
    game.go_to("daily")
    for button in ("Numbers: Play", "Next: Colours", "Next: Words", "Next: Puzzle"):
        assert game.button(button).hasFocus()
        assert ("New codes" in game.text()) == (button == "Numbers: Play")
        game.click(button)
        game.give_up() if game.match.rules.words else game.win()
    assert "✓1\nNumbers\n✓1\nColours\n×\nWords\n✓\nPuzzle" in game.text()
    assert ("New codes in 2 h 30 min" in game.text(), unnamed(game.window)) == (True, [])
    shown = [each.text() for each in game.page.findChildren(QPushButton) if each.isVisible()]
    assert "Share" not in shown
    game.click("Share your day")
    assert "Copied your day" in game.text()
    assert QApplication.clipboard().text().startswith("Bulls and Cows · Daily 61\n🐂 Numbers")


def test_a_card_tells_of_a_daily_that_was_begun(game):
    open_daily(game)
    game.miss()
    game.press("Ctrl+N")
    assert "ends your streak" in game.question()
    game.answer("Keep playing")
    assert game.go_to("daily").cards["numbers"].status.text() == "Guess 2 of 10"
    game.click("Numbers: Carry on")
    assert len(game.history) == 1


def test_among_the_games_in_progress_a_daily_is_named_once_and_has_its_time_limit(game, clock):
    clock("2026-03-02 21:30")
    open_daily(game)
    game.miss()
    game.go_to("play")
    assert "Daily 61 · Numbers" in game.text().splitlines()
    game.click("Details ›")
    assert "only if you finish it within two days" in game.text()
    game.click("Give up")
    assert "“Daily 61 · Numbers”" in game.question()
    game.answer("Keep playing")


def test_three_days_across_a_months_end_and_a_midnight(game, clock):
    for today, finished in (("01-30", "01-30"), ("01-31", "02-01"), ("02-01", "02-01")):
        clock(f"2026-{today} 23:59")
        open_daily(game)
        clock(f"2026-{finished} 23:59")
        game.reopen()
        game.win()
    assert streak(game) == "3 days in a row"
    assert unnamed(game.window) == []


def test_after_midnight_the_streak_stands_and_yesterdays_is_offered(game, clock):
    clock("2026-03-01 12:00")
    open_daily(game)
    game.win()
    clock("2026-03-02 23:59")
    open_daily(game)
    clock("2026-03-03 00:05")
    assert (streak(game), unnamed(game.window)) == ("1 day in a row", [])
    assert game.button("Numbers: Finish yesterday's").hasFocus()
    game.press("Return")
    game.win()
    assert "Daily 61. Your Numbers streak is 2 days." in game.text()


def test_the_calendar_follows_midnight(game, clock):
    clock("2026-03-01 23:59")
    game.go_to("daily")
    clock("2026-03-02 00:00")
    game.window.page.whole_day.countdown.minute.timeout.emit()
    assert "Today's codes\nDaily 61" in game.text()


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
    assert streak(game) == "No streak yet"
    results = game.window.page.calendar.results["numbers"]
    assert [(result.won, result.on_time) for result in results.values()] == [
        (True, False),
        (False, True),
    ]


def test_a_daily_left_for_days_is_late(game, clock):
    clock("2026-03-02 12:00")
    open_daily(game)
    clock("2026-03-20 12:00")
    game.win()
    assert streak(game) == "No streak yet"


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
    assert streak(game) == "No streak yet"


def test_todays_id_from_a_friend_is_the_daily_and_other_games_wait(game, clock):
    clock("2026-03-02 12:00")
    game.start("numbers", "4271").guess("1234")
    game.play.start_shared(open_id(game_id(daily.daily(NUMBERS, date(2026, 3, 2)))))
    game.win()
    assert "Daily 61. Your Numbers streak is 1 day." in game.text()
    game.press("Ctrl+Shift+G", "Return")
    assert (len(game.history), streak(game)) == (1, "1 day in a row")
