"""The calendar shows how each day's four went, and chooses the day that the page shows."""

from collections.abc import Mapping
from datetime import date

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QToolButton

from bullscows_qt.qt.kit.painting import CENTRE, fitted_font, paint_box, paint_text, square
from bullscows_qt.qt.kit.theme import line_height, px, scaled_font, theme
from bullscows_qt.text.language import tr

from ..codes import FIRST_DAY, Day


class Calendar(QCalendarWidget):
    """A day that was played has a mark for each daily: a tick, a cross or an empty square."""

    def __init__(self) -> None:
        super().__init__()
        self.results: Mapping[str, Mapping[date, Day]] = {}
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

    @property
    def day(self) -> date:
        return _plain(self.selectedDate())

    def choose(self, day: date) -> None:
        self.setSelectedDate(_qt(day))

    def show_results(self, results: Mapping[str, Mapping[date, Day]], today: date) -> None:
        self.results = results
        if _qt(today) != self.maximumDate():
            self.setDateRange(_qt(min(FIRST_DAY, today)), _qt(today))
        self.updateCells()

    def minimumSizeHint(self) -> QSize:
        return QSize(line_height() * 17, (line_height() + px(17)) * 8)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate | date) -> None:
        assert isinstance(day, QDate)
        colours, box = theme(), QRectF(rect).adjusted(2, 2, -2, -2)
        painter.fillRect(rect, QColor(colours.card))
        if day.month() != self.monthShown():
            return
        results = [series.get(_plain(day)) for series in self.results.values()]
        playable = self.minimumDate() <= day <= self.maximumDate()
        painter.save()
        ground = colours.active if all(results) else colours.tile if playable else None
        paint_box(painter, box, 8, ground)
        if day == self.selectedDate():
            paint_box(painter, QRectF(rect), 9, None, colours.accent, 3)
            if self.hasFocus():
                paint_box(painter, box.adjusted(2, 2, -2, -2), 5, None, colours.text, 2)
        if any(results):
            half = box.height() / 2
            _paint_marks(painter, box.adjusted(px(3), half, -px(3), -px(2)), results)
            box.setHeight(half + px(2))
        text, ink = str(day.day()), colours.text if playable else colours.muted
        font = fitted_font(scaled_font(bold=day == self.maximumDate()), text, box)
        paint_text(painter, box, text, ink, CENTRE, font)
        painter.restore()


def _paint_marks(painter: QPainter, box: QRectF, results: list[Day | None]) -> None:
    """A tick is filled in only if the win added to the streak."""
    colours, pitch = theme(), min(box.height() + px(2), box.width() / len(results))
    for index, result in enumerate(results):
        across = pitch * (index - (len(results) - 1) / 2)
        mark = square(box.center() + QPointF(across, 0), pitch - px(2))
        added = result and result.won and result.on_time and not result.assisted
        paint_box(painter, mark, px(4), colours.good if added else colours.card, colours.bar, 1)
        if result:
            sign, font = "✓" if result.won else "×", scaled_font(bold=True)
            font.setPixelSize(max(1, round(mark.height() * 0.85)))
            ink = colours.card if added else colours.good if result.won else colours.costly
            paint_text(painter, mark, sign, ink, CENTRE, font)


def _qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def _plain(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
