"""These sentences name a daily and its result."""

from datetime import date

from bullscows_qt.text.language import tr, tr_n

from .codes import Day, daily_number


def daily_name(day: date) -> str:
    return tr("Daily {number}").format(number=daily_number(day))


def still_counts() -> str:
    return tr("You began it on its day, so it still counts for your streak.")


def day_result(day: Day) -> str:
    if not day.won:
        return tr("Not cracked")
    if day.assisted:
        return tr_n("Cracked in {n}, with help", "Cracked in {n}, with help", day.guesses)
    return tr_n("Cracked in {n}", "Cracked in {n}", day.guesses)
