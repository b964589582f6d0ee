"""The grid lays cards side by side, in as many columns as there is room for."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from .theme import line_height, px
from .widgets import GAP


class CardGrid(QWidget):
    """Columns are of equal width, and at least `narrowest` lines of text wide."""

    def __init__(self, cards: Sequence[QWidget], narrowest: float, most: int = 99) -> None:
        super().__init__()
        self.cards = cards
        self._narrowest = narrowest
        self._most = min(most, len(cards))
        self._columns = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._arrange(self._most)

    def minimumSizeHint(self) -> QSize:
        """Ask for no width, or the present columns would stop the grid getting narrower."""
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.rescale()

    def rescale(self) -> None:
        widest = max(card.minimumSizeHint().width() for card in self.cards)
        pitch = max(widest, self._narrowest * line_height()) + px(GAP)
        self._grid.setSpacing(px(GAP))
        self._arrange(max(1, min(self._most, int((self.width() + px(GAP)) // pitch))))

    def _arrange(self, columns: int) -> None:
        if columns == self._columns:
            return
        self._columns = columns
        for index, card in enumerate(self.cards):
            self._grid.addWidget(card, *divmod(index, columns))
        for column in range(self._most):
            self._grid.setColumnStretch(column, column < columns)
