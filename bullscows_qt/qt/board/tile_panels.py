"""These panels offer tiles to choose among, such as “One of these”."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from bullscows_qt.game.notes import Mark
from bullscows_qt.rules import Kind, Rules
from bullscows_qt.text.advice import Panel, TileChoice
from bullscows_qt.text.joining import with_commas
from bullscows_qt.text.language import tr
from bullscows_qt.text.tiles import in_words
from bullscows_qt.text.wording import symbol_name

from ..kit.painted_button import SymbolButton
from ..kit.painting import (
    paint_body,
    paint_box,
    paint_chosen_tick,
    paint_fitted,
    paint_peg,
    paint_revealed,
    paint_verdict,
    square,
)
from ..kit.speech import came_by_tab
from ..kit.theme import line_height, px, scaled_font, theme
from ..kit.widgets import Label, column
from .tile_text import TileText

_MOST_ROOMY = 3
"""So many panels have room for their words above their tiles. More have them side by side."""


class ChoiceButton(SymbolButton):
    """A chosen digit or letter is filled in, and a chosen colour is ringed and ticked."""

    def __init__(self, parent: QWidget, rules: Rules) -> None:
        super().__init__(parent)
        self._rules = rules
        self.choice = TileChoice(0, False)
        self.setCheckable(True)
        self.clicked.connect(lambda: self.choice.act and self.choice.act())

    def show_choice(self, rules: Rules, choice: TileChoice) -> None:
        self._rules, self.choice = rules, choice
        times = f"×{choice.times}" if choice.times > 1 else ""
        barred = tr("ruled out here") if choice.barred else ""
        self.setAccessibleName(with_commas((symbol_name(rules, choice.symbol), times, barred)))
        self.setChecked(choice.chosen)
        self.setEnabled(bool(choice.act))
        self.show()
        self.update()

    def nextCheckState(self) -> None:
        """The entry row decides what is chosen."""

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rules, choice = theme(), self._rules, self.choice
        whole = QRectF(self.rect())
        box, size = whole.adjusted(3, 3, -3, -3), whole.width() * 0.4
        is_colour = rules.kind is Kind.COLOURS
        with QPainter(self) as painter:
            if choice.chosen:
                paint_revealed(painter, box, rules, choice.symbol)
            else:
                mark = Mark.NOT_HERE if choice.barred else None
                painter.setOpacity(0.45 if choice.barred else 1)
                paint_peg(painter, box, rules, choice.symbol, mark)
                painter.setOpacity(1)
            if self.hasFocus():
                paint_body(painter, whole, rules, None, colours.text, 3)
            elif choice.faulty or (choice.chosen and is_colour):
                ring = colours.strike if choice.faulty else colours.accent
                paint_body(painter, whole, rules, None, ring, 2.5)
            elif self.underMouse() and self.isEnabled():
                paint_body(painter, whole, rules, None, colours.bar, 2)
            corner = whole.topRight() + QPointF(-size / 2, size / 2)
            if choice.faulty:
                paint_verdict(painter, square(corner, size), fits=False)
            elif choice.chosen and is_colour:
                paint_chosen_tick(painter, corner, size)
            if choice.times > 1:
                badge = QRectF(0, 0, size * 1.2, size * 0.9)
                badge.moveBottomRight(whole.bottomRight())
                paint_box(painter, badge, size / 2, colours.text)
                font = scaled_font(0.8, bold=True)
                paint_fitted(painter, badge, f"×{choice.times}", colours.card, font)


class PanelView(QWidget):
    """Its ground and its sign both say whether the choice is right."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.title, self.caption = Label(bold=True), TileText(scale=0.88)
        self.caption.setProperty("tone", "muted")
        self.title.setParent(self)
        self.caption.setParent(self)
        self.buttons: list[ChoiceButton] = []
        self.panel = Panel("", "", ())
        self._is_roomy = True
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    @property
    def shown_buttons(self) -> list[ChoiceButton]:
        return self.buttons[: len(self.panel.choices)]

    def show_panel(self, rules: Rules, panel: Panel, is_roomy: bool) -> None:
        """The buttons are used again, so that the focus stays where it is."""
        self.panel, self._is_roomy = panel, is_roomy
        self.title.setText(panel.title)
        self.caption.show_text(rules, panel.caption)
        self.caption.setVisible(bool(panel.caption))
        self.setAccessibleName(with_commas((panel.title, in_words(rules, panel.caption))))
        while len(self.buttons) < len(panel.choices):
            self.buttons.append(ChoiceButton(self, rules))
        for button, choice in zip(self.buttons, panel.choices, strict=False):
            button.show_choice(rules, choice)
        for button in self.buttons[len(panel.choices) :]:
            button.hide()
        self.rescale()
        self.show()
        self.update()

    def rescale(self) -> None:
        title, caption, tiles = self._boxes(self.width())
        self.title.setGeometry(title)
        self.caption.setGeometry(caption)
        for button, box in zip(self.buttons, tiles, strict=False):
            button.setGeometry(box)
        self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        title, caption, tiles = self._boxes(width)
        return max(box.bottom() for box in (title, caption, *tiles)) + 1 + self._margin

    def sizeHint(self) -> QSize:
        return QSize(px(240), self.heightForWidth(px(300)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, met, size = theme(), self.panel.met, line_height()
        ground = colours.active if met else colours.hollow
        rim = {True: colours.active, False: colours.strike, None: colours.line}[met]
        is_stacked = self.buttons and self.buttons[0].y() > self.title.geometry().bottom()
        down = self._margin + size / 2 if is_stacked else self.height() / 2
        centre = QPointF(self.width() - px(8) - size / 2, down)
        with QPainter(self) as painter:
            paint_box(painter, QRectF(self.rect()), px(11), ground, rim, 2 if met is False else 1)
            if met:
                paint_chosen_tick(painter, centre, size)
            elif met is False:
                paint_verdict(painter, square(centre, size), fits=False)

    @property
    def _margin(self) -> int:
        return px(7 if self._is_roomy else 3)

    def _boxes(self, width: int) -> tuple[QRect, QRect, list[QRect]]:
        """Place the title, the caption and the tiles, and leave room for the sign."""
        count, inner = len(self.panel.choices), max(1, width - px(24) - line_height())
        pitch = max(px(44 if self._is_roomy else 38), round(line_height() * 1.6))
        least = pitch * (0.8 if self._is_roomy else 0.68)  # Tiles shrink to stay in one line.
        words = max(self._title_width, px(124 if self.panel.caption else 38))
        fits_beside = words + least * max(count, 4) <= inner
        if fits_beside and not (self._is_roomy and self.panel.caption):
            title, caption = self._words_beside(words, min(pitch, (inner - words) // max(1, count)))
            corner, room = QPoint(title.right(), self._margin), inner - words
        else:
            title, caption = self._words_above(inner)
            corner = QPoint(px(10) - 3, max(title.bottom(), caption.bottom()) + px(2))
            room = max(1, width - 2 * corner.x())
        lines = math.ceil(count / max(1, room // least))
        across = math.ceil(count / max(1, lines))
        pitch = min(pitch, room // max(1, across))
        spots = (corner + QPoint(index % across, index // across) * pitch for index in range(count))
        return title, caption, [QRect(spot, QSize(pitch, pitch)) for spot in spots]

    def _words_beside(self, width: int, pitch: int) -> tuple[QRect, QRect]:
        high, low = self.title.heightForWidth(width), self._caption_height(width)
        top = self._margin + max(0, (pitch - high - low) // 2)
        return QRect(px(10), top, width, high), QRect(px(10), top + high, width, low)

    def _words_above(self, width: int) -> tuple[QRect, QRect]:
        """The caption follows the title if it fits in that line, and else goes under it."""
        left, top, first = px(10), self._margin, min(width, self._title_width)
        high, low = self.title.heightForWidth(first), self._caption_height(width)
        if self._caption_height(max(1, width - first)) > low:
            return QRect(left, top, first, high), QRect(left, top + high, width, low)
        line = max(high, low)
        caption = QRect(left + first, top + (line - low + 1) // 2, width - first, low)
        return QRect(left, top, first, line), caption

    @property
    def _title_width(self) -> int:
        return self.title.fontMetrics().size(0, self.panel.title).width() + px(10)

    def _caption_height(self, width: int) -> int:
        return self.caption.heightForWidth(width) if self.panel.caption else 0


class TilePanels(QWidget):
    """Tab stops here once, and the arrow keys go from tile to tile."""

    left = Signal()
    """Up was pressed in the top panel."""

    def __init__(self) -> None:
        super().__init__()
        self.views: list[PanelView] = []
        self._column = column(spacing=5)
        self.setLayout(self._column)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    @property
    def _lines(self) -> list[list[ChoiceButton]]:
        lines = (view.shown_buttons for view in self.views if not view.isHidden())
        return [line for line in lines if line and line[0].isEnabled()]

    def show_panels(self, rules: Rules | None, panels: Sequence[Panel]) -> None:
        had_focus = any(button.hasFocus() for line in self._lines for button in line)
        while len(self.views) < len(panels):
            self.views.append(PanelView(self))
            self._column.addWidget(self.views[-1])
        for view, panel in zip(self.views, panels, strict=False):
            assert rules
            view.show_panel(rules, panel, len(panels) <= _MOST_ROOMY)
        for view in self.views[len(panels) :]:
            view.hide()
        self.setVisible(bool(panels))
        policy = Qt.FocusPolicy
        self.setFocusPolicy(policy.TabFocus if self._lines else policy.NoFocus)
        if had_focus and not self._focused():
            self.take_focus()

    def take_focus(self) -> None:
        if self.isVisible() and self._lines:
            self._lines[0][0].setFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if came_by_tab(event):
            self.take_focus()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Tab goes on from this widget's own place in the order, whichever tile has the focus."""
        self.setFocus(Qt.FocusReason.OtherFocusReason)
        return super().focusNextPrevChild(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {
            Qt.Key.Key_Left: (0, -1),
            Qt.Key.Key_Right: (0, 1),
            Qt.Key.Key_Up: (-1, 0),
            Qt.Key.Key_Down: (1, 0),
        }
        at, step, lines = self._focused(), steps.get(Qt.Key(event.key())), self._lines
        if not (at and step):
            event.ignore()
        elif at[0] + step[0] < 0:
            self.left.emit()
        else:
            line = lines[min(at[0] + step[0], len(lines) - 1)]
            line[(min(at[1], len(line) - 1) + step[1]) % len(line)].setFocus()

    def _focused(self) -> tuple[int, int] | None:
        for down, line in enumerate(self._lines):
            for across, button in enumerate(line):
                if button.hasFocus():
                    return down, across
        return None
