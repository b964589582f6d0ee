"""The rail is the strip down the left of the window, with a button for each section."""

from PySide6.QtCore import QByteArray, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QSizePolicy

from .commands import Commands
from .kit.painted_button import PaintedButton
from .kit.painting import CENTRE, paint_box, paint_text, square
from .kit.theme import px, scaled_font, theme
from .kit.widgets import column, pad, shortcut_text


class RailButton(PaintedButton):
    """It shows a picture over its name."""

    def __init__(self, text: str, action: QAction) -> None:
        super().__init__(Qt.FocusPolicy.TabFocus)
        self.setText(text)
        self.setToolTip(shortcut_text(action))
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Maximum)
        self.clicked.connect(lambda: action.trigger())

    def nextCheckState(self) -> None:
        """The page on show decides which button is checked, not the click."""

    def sizeHint(self) -> QSize:
        name = QFontMetrics(scaled_font(0.86, bold=True)).size(0, self.text())
        return QSize(max(px(64), name.width() + px(10)), name.height() + px(46))

    def minimumSizeHint(self) -> QSize:
        """In a low window the picture shrinks, so that every button still fits."""
        return self.sizeHint() - QSize(0, px(16))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box = theme(), QRectF(self.rect())
        with QPainter(self) as painter:
            fill = colours.rail_active if self.isChecked() else None
            rim = colours.rail_active if self.underMouse() else None
            paint_box(painter, box, px(13), fill, colours.rail_text if self.hasFocus() else rim, 2)
            spare = (self.height() - self.minimumSizeHint().height()) / px(16)
            foot, picture = px(2 + 4 * spare), px(28 + 8 * spare)
            centre = QPointF(box.center().x(), picture * 0.58)
            self._paint_picture(painter, square(centre, picture * 0.9))
            name = box.adjusted(0, picture, 0, -foot)
            font = scaled_font(0.86, bold=True)
            paint_text(painter, name, self._caption(), colours.rail_text, CENTRE, font)

    def _caption(self) -> str:
        return self.text()

    def _paint_picture(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError


class SectionButton(RailButton):
    """It opens the first page of a section."""

    def __init__(self, text: str, action: QAction, icon: str) -> None:
        super().__init__(text, action)
        self._icon = icon

    def _paint_picture(self, painter: QPainter, box: QRectF) -> None:
        icon = (
            f'<svg viewBox="0 0 24 24"><path d="{self._icon}" fill="none" '
            f'stroke="{theme().rail_text}" stroke-width="2" stroke-linecap="round" '
            'stroke-linejoin="round"/></svg>'
        )
        QSvgRenderer(QByteArray(icon.encode())).render(
            painter, square(box.center(), box.width() * 0.74)
        )


class Rail(QFrame):
    """A section is named after the command that opens its first page."""

    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.setObjectName("rail")
        self.buttons: dict[str, RailButton] = {}
        self._commands = commands
        self._top, self._foot = column(spacing=6), column(spacing=6)
        self.setLayout(pad(column(self._top, 1, self._foot, spacing=6), 8, 10))

    def add_section(self, command: str, name: str, icon: str, at_foot: bool = False) -> None:
        """The `icon` is an SVG path of lines, 24 units square."""
        self.add_button(command, SectionButton(name, self._commands[command], icon), at_foot)

    def add_button(self, section: str, button: RailButton, at_foot: bool) -> None:
        self.buttons[section] = button
        (self._foot if at_foot else self._top).addWidget(button)

    def show_section(self, section: str) -> None:
        for each, button in self.buttons.items():
            button.setChecked(each == section)
