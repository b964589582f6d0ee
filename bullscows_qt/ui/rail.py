"""The strip down the left that reaches every page."""

from collections.abc import Mapping

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QFrame

from .kit.keys import is_enter
from .kit.painting import CENTRE, paint_box, paint_text, square
from .kit.theme import px, scaled_font, theme
from .kit.widgets import column, pad, shortcut_text
from .pages.page import Section
from .text.language import tr

# SVG paths, 24 units square.
_ICONS = {
    Section.BOARD: "M7 4l13 8-13 8z",
    Section.PLAY: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
    Section.DAILY: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
    Section.JOURNEY: "M6 21V4h13l-3 4.5 3 4.5H6",
    Section.RECORD: "M6 20v-8M12 20V4M18 20V9",
    Section.SETTINGS: "M4 8h16M4 16h16M9 5v6M15 13v6",
}


class RailButton(QAbstractButton):
    """An icon over its name."""

    def __init__(self, section: Section, text: str, action: QAction) -> None:
        super().__init__()
        self._section = section
        self.setText(text)
        self.setToolTip(shortcut_text(action))
        self.setCheckable(True)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: action.trigger())

    def nextCheckState(self) -> None:
        """The page on show decides which button is checked, not the click."""

    def sizeHint(self) -> QSize:
        name = QFontMetrics(scaled_font(0.86, bold=True)).size(0, self.text())
        return QSize(max(px(64), name.width() + px(10)), name.height() + px(46))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme(), QRectF(self.rect())
        icon = (
            f'<svg viewBox="0 0 24 24"><path d="{_ICONS[self._section]}" fill="none" '
            f'stroke="{colours.rail_text}" stroke-width="2" stroke-linecap="round" '
            'stroke-linejoin="round"/></svg>'
        )
        with QPainter(self) as painter:
            fill = colours.rail_active if self.isChecked() else None
            rim = colours.rail_active if self.underMouse() else None
            paint_box(painter, box, px(13), fill, colours.rail_text if self.hasFocus() else rim, 2)
            place = square(QPointF(box.center().x(), px(21)), px(24))
            QSvgRenderer(QByteArray(icon.encode())).render(painter, place)
            name = box.adjusted(0, px(36), 0, -px(6))
            font = scaled_font(0.86, bold=True)
            paint_text(painter, name, self.text(), colours.rail_text, CENTRE, font)


class Rail(QFrame):
    """The button of the page on show is checked."""

    def __init__(self, actions: Mapping[Section, QAction]) -> None:
        super().__init__()
        self.setObjectName("rail")
        names = {
            Section.BOARD: tr("Board"),
            Section.PLAY: tr("Play"),
            Section.DAILY: tr("Daily"),
            Section.JOURNEY: tr("Journey"),
            Section.RECORD: tr("Record"),
            Section.SETTINGS: tr("Settings"),
        }
        self.buttons = {each: RailButton(each, name, actions[each]) for each, name in names.items()}
        *upper, settings = self.buttons.values()
        self.setLayout(pad(column(*upper, 1, settings, spacing=6), 8, 10))
        self.show_section(Section.BOARD)

    def show_section(self, section: Section) -> None:
        for each, button in self.buttons.items():
            button.setChecked(each is section)
