"""A radio card is a large button for choosing one of several: a company, a rival or a way."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QLayout, QRadioButton, QSizePolicy, QWidget

from ..kit.keys import is_enter
from ..kit.painting import paint_choice, paint_chosen_tick
from ..kit.theme import px
from ..kit.widgets import column, row

T = TypeVar("T")


class RadioCard(QRadioButton):
    """The chosen one has a tick as well as a colour."""

    entered = Signal()
    """Enter was pressed on it, which starts the game as it would in a dialog."""

    def __init__(self, name: str, description: str, parts: QLayout) -> None:
        super().__init__()
        self._parts = parts
        self.setLayout(parts)
        self.setAccessibleName(name)
        self.setAccessibleDescription(description)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return self._parts.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._parts.minimumSize()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()
            self.entered.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_choice(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), self, px(2))
            if self.isChecked():
                corner = QPointF(self.width() - px(14), self.height() - px(14))
                paint_chosen_tick(painter, corner, px(16))


class RadioCards(QWidget):
    """Tab stops on the chosen card, and the arrow keys move between them."""

    chosen = Signal(object)
    entered = Signal()

    def __init__(
        self, name: str, cards: Mapping[T, RadioCard], value: T, stacked: bool = False
    ) -> None:
        super().__init__()
        self.cards = list(cards.values())
        self.setAccessibleName(name)
        lay_out = column if stacked else row
        self.setLayout(lay_out(*((card, 1) for card in self.cards), spacing=10))
        cards[value].setChecked(True)
        self._stop_tab_at_chosen()
        group = QButtonGroup(self)
        for each, card in cards.items():
            group.addButton(card)
            card.toggled.connect(partial(self._toggled, each))
            card.entered.connect(self.entered)

    def _toggled(self, value: object, checked: bool) -> None:
        if checked:
            self._stop_tab_at_chosen()
            self.chosen.emit(value)

    def _stop_tab_at_chosen(self) -> None:
        """Qt would stop at the first card, from which the arrow keys choose nothing."""
        for card in self.cards:
            stops = card.isChecked()
            card.setFocusPolicy(Qt.FocusPolicy.StrongFocus if stops else Qt.FocusPolicy.ClickFocus)
