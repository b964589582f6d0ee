"""The Daily page has a card for each of a day's four, and one for the day as a whole."""

from collections.abc import Callable, Mapping
from datetime import date

from PySide6.QtCore import QDate, QLocale
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.match import Match
from bullscows_qt.qt.board.way_pictures import DAILIES, DAILY_PUZZLE, WayPicture
from bullscows_qt.qt.kit.celebration import Animals
from bullscows_qt.qt.kit.clickable_card import ClickableCard
from bullscows_qt.qt.kit.widgets import Button, Card, Label
from bullscows_qt.rules import Kind
from bullscows_qt.text.joining import as_sentences, labelled, paragraph, with_stop
from bullscows_qt.text.language import number, tr, tr_n
from bullscows_qt.text.match_wording import progress_text

from ..codes import PUZZLE_SERIES, Day, series_of
from ..daily_wording import daily_name, day_result, finish_label, series_name
from .countdown import Countdown


class DailyCard(ClickableCard):
    """It offers one of the four, and shows its result and its streak."""

    def __init__(self, series: str, play: Callable[[], None], *choices: QWidget) -> None:
        self._series, self._name = series, series_name(series)
        self.status, self.streak = Label(bold=True), Label(tone="muted", scale=0.92)
        self.main = Button("", play)
        picture = (
            WayPicture(DAILY_PUZZLE, Kind.NUMBERS, 0)
            if series == PUZZLE_SERIES
            else WayPicture(DAILIES[Kind(series)], Kind(series), 0)
        )
        title = Label(self._name, bold=True, scale=1.3)
        parts = *choices, title, self.status, self.streak, self.main
        super().__init__((picture, 1), *parts, margin=12, spacing=4)

    def show_day(self, result: Day | None, begun: Match | None, streak: tuple[int, int]) -> None:
        current, best = streak
        in_a_row = tr_n("{n} day in a row", "{n} days in a row", current)
        parts = [in_a_row if current else tr("No streak yet") if not best else ""]
        parts.append(tr("Best: {best}").format(best=number(best)) if best > current else "")
        self.streak.setText(" · ".join(filter(None, parts)))
        status = day_result(self._series, result)
        if begun and not result:
            status = tr("One try") if begun.way.one_try else progress_text(begun)
        self.status.say(status, "good" if result and result.won else "muted")
        self.main.setText(tr("Carry on") if begun else tr("Play again") if result else tr("Play"))
        self.main.setAccessibleName(f"{self._name}: {self.main.text()}")
        self.main.setAccessibleDescription(as_sentences(status, self.streak.text()))


class WholeDayCard(Card):
    """It says how far the day has come, and has the one text to share."""

    def __init__(self, finish: Callable[[], None], copy: Callable[[], None]) -> None:
        self.animals = Animals()
        self.headline = Label(bold=True, scale=1.3, centred=True)
        self.note = Label(centred=True, focusable=True)
        self.countdown = Countdown()
        self.finish, self.copy = Button("", finish), Button(tr("Copy to share"), copy)
        self.copy.setAccessibleDescription(
            tr("The text shows your results, but no guess and no code.")
        )
        top = 1, (self.animals, 4), self.headline, self.note, self.countdown, 1
        super().__init__(*top, self.finish, self.copy, margin=12, spacing=4)

    def show_day(
        self, day: date, date_here: date, results: Mapping[str, Day | None], left_over: Match | None
    ) -> None:
        played = [result for result in results.values() if result]
        done = len(played) == len(results)
        cheering = True if done and any(result.won for result in played) else None
        if cheering != self.animals.cheering:
            self.animals.react(cheering)
        some = tr("{played} of {total} played").format(played=len(played), total=len(results))
        self.headline.setText(tr("All four played!") if done else some)
        self.copy.setEnabled(bool(played))
        self.countdown.count_from(day)
        self.finish.setVisible(left_over is not None)
        if left_over and (begun_on := left_over.setup.origin.daily):
            name = series_name(series_of(left_over))
            self.finish.setText(labelled(name, finish_label(begun_on, date_here)))
            note = tr("You began it on its day, so it still counts for your streak.")
            self.note.setText(paragraph(with_stop(f"{daily_name(begun_on)} · {name}"), note))
            self.finish.setAccessibleDescription(note)
        elif done:
            self.note.setText(self.copy.accessibleDescription())
        elif day == date_here:
            self.note.setText(tr("Everyone gets the same four. Your first attempt counts."))
        else:
            self.note.setText(tr("A past day is for fun, and does not count for a streak."))


def date_text(day: date) -> str:
    no_weekday = QLocale().dateFormat().replace("dddd", "").strip(" ,")
    return QLocale().toString(QDate(day.year, day.month, day.day), no_weekday)
