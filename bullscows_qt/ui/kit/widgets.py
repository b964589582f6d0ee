"""The plain parts that pages are built from."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from .theme import scaled_font

if TYPE_CHECKING:
    from PySide6.QtWidgets import QPlainTextEdit, QTableView, QTextBrowser

GAP = 12


class Label(QLabel):
    """Always plain text, so that nothing a player typed is taken for markup."""

    def __init__(
        self,
        text: str = "",
        *,
        tone: str = "",
        scale: float = 1,
        bold: bool = False,
        wrap: bool = True,
        focusable: bool = False,
    ) -> None:
        super().__init__(text)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("tone", tone)
        self.setFont(scaled_font(scale, bold=bold))
        if focusable:  # So that a screen reader's user can reach it with Tab.
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def say(self, text: str, tone: str = "") -> None:
        self.setText(text)
        if tone != self.property("tone"):
            self.setProperty("tone", tone)
            self.style().polish(self)


class Card(QFrame):
    def __init__(self, *parts: QWidget | QLayout | int, margin: int = 14, spacing: int = 6) -> None:
        super().__init__()
        self.setObjectName("card")
        self.box = column(*parts, spacing=spacing)
        self.box.setContentsMargins(margin, margin, margin, margin)
        self.setLayout(self.box)


class ThinBar(QProgressBar):
    def __init__(self, name: str) -> None:
        super().__init__(maximum=1000, textVisible=False)
        self.setAccessibleName(name)
        self.setFixedHeight(6)

    def show_share(self, share: float) -> None:
        # Qt would repaint the window at once, and then again when the move is finished.
        self.setUpdatesEnabled(False)
        self.setValue(round(share * self.maximum()))
        self.setUpdatesEnabled(True)


class Button(QPushButton):
    def __init__(self, text: str, act: Callable[[], object] | None = None, look: str = "") -> None:
        super().__init__(text)
        self.setProperty("look", look)
        # A click leaves the keyboard where it was; Enter presses a button that Tab reached.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if act:
            self.clicked.connect(lambda: act())


class ActionButton(Button):
    """A button that does what a menu item does, when the menu item can."""

    def __init__(self, text: str, action: QAction, look: str = "") -> None:
        super().__init__(text, action.trigger, look)
        self.setToolTip(action.shortcut().toString(action.shortcut().SequenceFormat.NativeText))
        self.setEnabled(action.isEnabled())
        action.enabledChanged.connect(self.setEnabled)


def plain_table(table: "QTableView", name: str) -> None:
    """Rows to read and choose, with no grid, that Tab passes over."""
    table.setAccessibleName(name)
    table.setShowGrid(False)
    table.setTabKeyNavigation(False)
    table.setSelectionBehavior(table.SelectionBehavior.SelectRows)
    table.setSelectionMode(table.SelectionMode.SingleSelection)
    table.verticalHeader().hide()
    header = table.horizontalHeader()
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
    header.setSectionsClickable(False)
    header.setHighlightSections(False)
    header.setMinimumSectionSize(1)


def readable(view: "QPlainTextEdit | QTextBrowser", name: str) -> None:
    """Read-only, but with a caret, so that a screen reader can go through it line by line."""
    flag = Qt.TextInteractionFlag
    view.setAccessibleName(name)
    view.setTextInteractionFlags(flag.TextSelectableByMouse | flag.TextSelectableByKeyboard)
    view.setTabChangesFocus(True)


def rule() -> QFrame:
    line = QFrame()
    line.setObjectName("rule")
    line.setFixedHeight(1)
    return line


def row(*parts: QWidget | QLayout | int, spacing: int = 8) -> QBoxLayout:
    """Parts side by side. A number is a stretch."""
    return _fill(QHBoxLayout(), parts, spacing)


def column(*parts: QWidget | QLayout | int, spacing: int = 8) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    """Scrolls up and down when the window is too small for what it holds."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(holder(layout))
    return area


def _fill(box: QBoxLayout, parts: tuple[QWidget | QLayout | int, ...], spacing: int) -> QBoxLayout:
    box.setContentsMargins(0, 0, 0, 0)
    box.setSpacing(spacing)
    for part in parts:
        if isinstance(part, int):
            box.addStretch(part)
        elif isinstance(part, QWidget):
            box.addWidget(part)
        else:
            box.addLayout(part)
    return box
