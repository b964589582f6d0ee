"""These sentences name the dailies, and give their results."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta

from bullscows_qt.game.ways import PUZZLE
from bullscows_qt.rules import Kind
from bullscows_qt.rules.codes import USUAL_LIST
from bullscows_qt.text.joining import labelled, with_commas
from bullscows_qt.text.language import app_name, tr, tr_n
from bullscows_qt.text.match_wording import way_name
from bullscows_qt.text.wording import kind_name, list_title

from .codes import PUZZLE_SERIES, Day, daily_number


def daily_name(day: date) -> str:
    return tr("Daily {number}").format(number=daily_number(day))


def series_name(series: str) -> str:
    return way_name(PUZZLE) if series == PUZZLE_SERIES else kind_name(Kind(series.split("@")[0]))


def name_with_language(series: str) -> str:
    """Each language has another word, so a reader of another language must be told which."""
    kind, _, language = series.partition("@")
    title = list_title(language or USUAL_LIST) if kind == Kind.WORDS else ""
    return with_commas((series_name(series), title))


def finish_label(day: date, date_here: date) -> str:
    text = tr("Finish yesterday's") if (date_here - day).days == 1 else tr("Finish {daily}")
    return text.format(daily=daily_name(day))


def day_result(series: str, day: Day | None) -> str:
    if not day:
        return tr("Not played")
    if series == PUZZLE_SERIES:
        solved = tr("Solved, with help") if day.assisted else tr("Solved")
        return solved if day.won else tr("Not solved")
    if not day.won:
        return tr("Not cracked")
    if day.assisted:
        return tr_n("Cracked in {n}, with help", "Cracked in {n}, with help", day.guesses)
    return tr_n("Cracked in {n}", "Cracked in {n}", day.guesses)


def result_sign(series: str, day: Day | None) -> str:
    """Give a result in a sign or two, for where there is no room for words."""
    if not (day and day.won):
        return "×" if day else "–"
    return "✓" if series == PUZZLE_SERIES else f"✓{day.guesses}"


def result_lines(results: Mapping[str, Day | None]) -> list[str]:
    return [labelled(name_with_language(each), day_result(each, results[each])) for each in results]


def day_text(day: date, results: Mapping[str, Day | None]) -> str:
    """Write the day's results to share. It has no guess and no score, so it spoils nothing."""
    herds = (_herd(series, result) for series, result in results.items())
    lines = (f"{herd} {line}" for herd, line in zip(herds, result_lines(results), strict=True))
    return "\n".join([f"{app_name()} · {daily_name(day)}", *lines])


def _herd(series: str, result: Day | None) -> str:
    """Each guess that missed is a cow, and the one that cracked the code is a bull."""
    if not (result and result.won):
        return "❌" if result else "⬜"
    return "🧩" if series == PUZZLE_SERIES else "🐄" * (result.guesses - 1) + "🐂"


def time_to_next(moment: datetime) -> str:
    # The zone's offset may change before midnight, so midnight is placed by the system's rules.
    midnight = datetime.combine(moment.date() + timedelta(1), time())
    same_zone = moment.astimezone().utcoffset() == moment.utcoffset()
    left = (midnight.astimezone() if same_zone else midnight.replace(tzinfo=moment.tzinfo)) - moment
    hours, minutes = divmod(-(-int(left.total_seconds()) // 60), 60)
    return tr("New codes in {hours} h {minutes} min").format(hours=hours, minutes=minutes)
