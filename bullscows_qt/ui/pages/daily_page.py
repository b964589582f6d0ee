"""The calendar of daily codes."""

from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QToolButton

from ...game import daily
from ...game.daily import FIRST_DAY, Day, streaks
from ...rules import Kind, parse_rules
from ...storage.statistics import daily_results
from ...storage.store import Store
from ..kit.painting import CENTRE, paint_box, paint_text
from ..kit.speech import announce
from ..kit.theme import scaled_font, theme
from ..kit.widgets import GAP, Button, Card, Label, column, row
from ..text.language import number, tr
from ..text.match_wording import daily_name
from ..text.wording import kind_name
from .page import Page

_CLOCK_MS = 20_000


class Calendar(QCalendarWidget):
    def __init__(self) -> None:
        super().__init__()
        self.results: dict[date, Day] = {}
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        plain = QTextCharFormat()
        plain.setForeground(QColor(theme().muted))
        plain.setBackground(QColor(theme().card))
        self.setHeaderTextFormat(plain)
        for day in Qt.DayOfWeek:
            self.setWeekdayTextFormat(day, plain)
        for view in self.findChildren(QTableView):
            view.setAccessibleName(tr("Calendar"))
        for name, sign, text in (
            ("prev", "‹", tr("Month before")),
            ("next", "›", tr("Month after")),
        ):
            for button in self.findChildren(QToolButton, f"qt_calendar_{name}month"):
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
                button.setText(sign)
                button.setAccessibleName(text)

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate | date) -> None:
        assert isinstance(day, QDate)
        colours, box = theme(), QRectF(rect).adjusted(2, 2, -2, -2)
        painter.fillRect(rect, QColor(colours.card))
        if day.month() != self.monthShown():
            return
        result = self.results.get(_plain(day))
        playable = self.minimumDate() <= day <= self.maximumDate()
        streaked = result is not None and result.won and result.on_time and not result.assisted
        ink = colours.card if streaked else colours.text if playable else colours.muted
        painter.save()
        paint_box(painter, box, 8, colours.good if streaked else colours.tile if playable else None)
        if day == self.selectedDate():
            paint_box(painter, QRectF(rect), 9, None, colours.accent, 3)
        text = str(day.day())
        if result:
            text += f"\n✓ {result.guesses}" if result.won else "\n×"
        paint_text(painter, box, text, ink, CENTRE, scaled_font(bold=day == self.maximumDate()))
        painter.restore()


class DailyPage(Page):
    chosen = Signal(object)

    def __init__(self, store: Store, kind: Kind) -> None:
        self._kind = kind
        super().__init__(tr("Daily code: {kind}").format(kind=kind_name(self._kind)))
        self._store = store
        self._today: date | None = None
        self.calendar = Calendar()
        self.streak = Label(scale=2.3, bold=True)
        self.best = Label(tone="muted")
        self.day = Label(bold=True)
        self.result = Label(tone="muted")
        self.play = Button("", self._play, "primary")
        side = column(
            Card(self.day, self.result, self.play, spacing=10),
            Card(self.streak, self.best),
            1,
            spacing=GAP,
        )
        both = row(Card(self.calendar, margin=10), side, spacing=GAP)
        both.setStretch(0, 2)
        both.setStretch(1, 1)
        self.body.addLayout(both, 1)
        self.first = self.play
        self.refresh()
        self.calendar.selectionChanged.connect(self._show_day)
        self.calendar.selectionChanged.connect(
            lambda: announce(self, self.play.accessibleDescription())
        )
        self.calendar.activated.connect(self._play)
        clock = QTimer(self, interval=_CLOCK_MS)
        clock.timeout.connect(self.refresh)
        clock.start()

    def refresh(self) -> None:
        moment = daily.now()
        today = moment.date()
        if today != self._today:
            self._today = today
            self.calendar.setDateRange(_qt(min(FIRST_DAY, today)), _qt(today))
            self.calendar.setSelectedDate(_qt(today))
        self.calendar.results = self._store.read(partial(daily_results, kind=self._kind))
        self.calendar.updateCells()
        current, best = streaks(self.calendar.results.values(), moment)
        self.streak.setText(tr("%n day(s)", None, current))
        self.best.setText(tr("Your streak. The best is {best}.").format(best=number(best)))
        self._show_day()

    def _show_day(self) -> None:
        chosen = self.calendar.selectedDate()
        day = _plain(chosen)
        result = self.calendar.results.get(day)
        title = daily_name(day)
        self.day.setText(f"{title}\n{QLocale().toString(chosen, QLocale.FormatType.LongFormat)}")
        self.result.setText(_result_text(result, day == self._today))
        self.play.setText(tr("Play again") if result else tr("Play"))
        self.play.setAccessibleDescription(f"{self.day.text()}. {self.result.text()}")

    def _play(self) -> None:
        day = _plain(self.calendar.selectedDate())
        self.chosen.emit(daily.daily(parse_rules(self._kind), day))


def _result_text(result: Day | None, today: bool) -> str:
    if not result:
        if today:
            return tr("Everyone gets the same code today. Your first attempt counts.")
        return tr("Not played. A past day is for fun, and does not count for a streak.")
    sentences = [
        tr("Cracked in {number}.").format(number=result.guesses)
        if result.won
        else tr("Not cracked.")
    ]
    if result.assisted:
        sentences.append(tr("You had help, so it did not add to your streak."))
    if not result.on_time:
        sentences.append(tr("It was played on a later day."))
    return " ".join(sentences)


def _qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def _plain(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
