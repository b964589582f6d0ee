"""The calendar's results, from dailies played through the flow."""

from datetime import date, datetime

from bullscows_qt.features.daily.codes import Day, daily, streaks
from bullscows_qt.features.daily.results import daily_results
from bullscows_qt.game.moves import GiveUp, Guess, TakeHelp
from bullscows_qt.game.way import Help
from tests.support.matches import NUMBERS, alone, won_in


def test_the_calendar_has_the_first_attempt_at_each_date(game, clock):
    days = [date(2026, 5, number) for number in (8, 9, 10)]
    for day, moves in zip(days, ([], [TakeHelp(Help.NUDGE)], ["1234"]), strict=True):
        clock(f"{day}T12:00")
        game.flow.start_shared(daily(NUMBERS, day))
        game.play(*moves, Guess(game.match.board.secret))
        game.flow.start_shared(daily(NUMBERS, day))
        game.play(GiveUp())
    game.start(alone(daily=days[0]), GiveUp())
    game.start(alone(daily=date(2026, 5, 1), utc_offset=60), GiveUp())
    found = game.read(daily_results, "numbers")
    assert found == {
        date(2026, 5, 1): Day(date(2026, 5, 1), False, 0, False, False, 60),
        days[0]: Day(days[0], True, 1, False, True, 0),
        days[1]: Day(days[1], True, 1, True, True, 0),
        days[2]: Day(days[2], True, 2, False, True, 0),
    }
    assert streaks(found.values(), datetime(2026, 5, 10)) == (2, 2)
    assert game.read(daily_results, "colours") == {}


def test_a_garbled_date_spares_the_rest_of_the_calendar(game):
    for number in (1, 2, 3):
        game.start(won_in(1, daily=date(2026, 5, number)))
    with game.store.exclusive() as connection:
        connection.execute("UPDATE matches SET daily = 'May' WHERE id = 1")
        connection.execute("UPDATE matches SET daily = x'00' WHERE id = 2")
    assert list(game.read(daily_results, "numbers")) == [date(2026, 5, 3)]
