"""The calendar shows how each daily went, and offers those of earlier days."""

from collections.abc import Callable, Container, Mapping
from datetime import date

from PySide6.QtCore import QDate, QLocale, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QToolButton

from bullscows_qt.qt.kit.painting import CENTRE, fitted_font, paint_box, paint_text
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.tabs import Tabs
from bullscows_qt.qt.kit.theme import line_height, px, scaled_font, theme
from bullscows_qt.qt.kit.widgets import Button, Card, Label, column, row
from bullscows_qt.rules import Kind
from bullscows_qt.text.joining import paragraph, with_stop
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import kind_name

from ..codes import FIRST_DAY, Day
from ..daily_wording import daily_name, day_result, still_counts


class Calendar(QCalendarWidget):
    """Each day that was played shows a tick and its guesses, or a cross."""

    def __init__(self) -> None:
        super().__init__()
        self.results: Mapping[date, Day] = {}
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

    def minimumSizeHint(self) -> QSize:
        return QSize(line_height() * 17, (line_height() + px(14)) * 8)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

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
            text += f" ✓{result.guesses}" if result.won else " ×"
        font = fitted_font(scaled_font(bold=day == self.maximumDate()), text, box)
        paint_text(painter, box, text, ink, CENTRE, font)
        painter.restore()


class CalendarCard(Card):
    """Any past day can be played from here."""

    def __init__(self, kind: Kind, play: Callable[[Kind, date], None]) -> None:
        self._results: Mapping[Kind, Mapping[date, Day]] = {}
        self._begun: Mapping[Kind, Container[date]] = {}
        self._today: date | None = None
        self.days = Calendar()
        self.kinds = Tabs(((kind_name(each), each) for each in Kind), kind)
        self.day, self.result = Label(bold=True), Label(tone="muted")
        self.play = Button(
            tr("Play this day"), lambda: play(self.kinds.value, _plain(self.days.selectedDate()))
        )
        title = Label(tr("Earlier days"), bold=True, scale=1.3)
        side = column(title, self.kinds, self.day, self.result, 1, self.play)
        super().__init__(row((self.days, 2), (side, 1), spacing=20), margin=12)
        self.kinds.chosen.connect(self._show_day)
        self.days.selectionChanged.connect(self._show_day)
        self.days.selectionChanged.connect(self._say_day)
        self.days.activated.connect(self.play.click)

    def show_results(
        self,
        results: Mapping[Kind, Mapping[date, Day]],
        begun: Mapping[Kind, Container[date]],
        today: date,
    ) -> None:
        self._results, self._begun = results, begun
        if today != self._today:
            self._today = today
            self.days.setDateRange(_qt(min(FIRST_DAY, today)), _qt(today))
            self.days.setSelectedDate(_qt(today))
        self._show_day()

    def _show_day(self) -> None:
        self.days.results = self._results[self.kinds.value]
        self.days.updateCells()
        chosen = self.days.selectedDate()
        day = _plain(chosen)
        no_weekday = QLocale().dateFormat().replace("dddd", "").strip(" ,")
        self.day.setText(f"{daily_name(day)} · {QLocale().toString(chosen, no_weekday)}")
        begun = day in self._begun[self.kinds.value]
        self.result.setText(_result_text(self.days.results.get(day), day == self._today, begun))
        self.play.setAccessibleDescription(
            paragraph(with_stop(self.day.text()), self.result.text())
        )

    def _say_day(self) -> None:
        if self.isVisible():
            announce(self, self.play.accessibleDescription())


def _result_text(result: Day | None, today: bool, begun: bool) -> str:
    if not result and today:
        return tr("Everyone gets the same code today. Your first attempt counts.")
    if not result and begun:
        return still_counts()
    if not result:
        return tr("Not played. A past day is for fun, and does not count for a streak.")
    sentences = [with_stop(day_result(result))]
    if result.assisted and result.won:
        sentences.append(tr("You had help, so it did not add to your streak."))
    if not result.on_time:
        sentences.append(tr("It was played on a later day."))
    return paragraph(*sentences)


def _qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def _plain(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
