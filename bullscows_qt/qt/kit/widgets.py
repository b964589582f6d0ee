"""Pages are built from these plain parts."""

from collections.abc import Callable
from itertools import pairwise
from typing import TYPE_CHECKING, TypeAlias, TypeVar

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QStackedLayout,
    QVBoxLayout,
    QWidget,
)

from .painting import elided, paint_box
from .theme import px, scaled_font, theme

if TYPE_CHECKING:
    from PySide6.QtWidgets import QPlainTextEdit, QTableView, QTextBrowser

GAP = 14
L = TypeVar("L", bound=QLayout)
Part: TypeAlias = QWidget | QLayout | int | tuple[QWidget | QLayout, int]
"""A layout is made of parts. A number is a stretch, and a pair is a part with its stretch."""


class Label(QLabel):
    """A label is always plain text, so that nothing a player typed is taken for markup."""

    def __init__(
        self,
        text: str = "",
        *,
        tone: str = "",
        scale: float = 1,
        bold: bool = False,
        wrap: bool = True,
        focusable: bool = False,
        centred: bool = False,
    ) -> None:
        super().__init__(text)
        self._font = self.font()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setProperty("tone", tone)
        self._scale, self._bold = scale, bold
        self.rescale()
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if focusable:  # So that a screen reader's user can reach it with Tab.
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setProperty("focusable", True)

    def set_scale(self, scale: float) -> None:
        self._scale = scale
        self.rescale()

    def rescale(self) -> None:
        self._font = scaled_font(self._scale, bold=self._bold)
        self.setFont(self._font)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # On restyling, a style sheet puts back the font that the label had when first styled.
        if self.font().pointSizeF() != self._font.pointSizeF():
            self.setFont(self._font)

    def say(self, text: str, tone: str = "") -> None:
        self.setText(text)
        restyle(self, "tone", tone)


class ElidedLabel(Label):
    """This cuts its one line short with an ellipsis. A screen reader is given all of it."""

    def __init__(self, *, bold: bool = False, scale: float = 1, snug: bool = False) -> None:
        """A `snug` one asks for the width of its whole text. Any other takes what is left over."""
        super().__init__(wrap=False, bold=bold, scale=scale)
        across = QSizePolicy.Policy.Preferred if snug else QSizePolicy.Policy.Ignored
        self.setSizePolicy(across, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        return QSize(metrics.size(0, self.accessibleName()).width() + 3, metrics.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def say(self, text: str, tone: str = "") -> None:
        self.setAccessibleName(text)
        super().say(self._elided(), tone)
        self.updateGeometry()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setText(self._elided())

    def rescale(self) -> None:
        super().rescale()
        self.setText(self._elided())

    def _elided(self) -> str:
        return elided(self.accessibleName(), self.font(), self.width() - 1)


class Card(QFrame):
    """A card is a rounded panel. Its `look` is one that the style sheet knows."""

    def __init__(self, *parts: Part, margin: int = 16, spacing: int = 6, look: str = "") -> None:
        super().__init__()
        self.setObjectName("card")
        self.setProperty("look", look)
        self.box = pad(column(*parts, spacing=spacing), margin, margin)
        self.setLayout(self.box)


class Stack(QWidget):
    """This shows one part at a time. Orca would say "layered pane" in a QStackedWidget."""

    def __init__(self) -> None:
        super().__init__()
        self.parts = QStackedLayout(self)


class ThinBar(QProgressBar):
    """This shows how far some work has come."""

    def __init__(self, name: str) -> None:
        super().__init__(maximum=1000, textVisible=False)
        self.setAccessibleName(name)
        self.rescale()

    def rescale(self) -> None:
        self.setFixedHeight(px(9))

    def show_share(self, share: float) -> None:
        # Qt would repaint the window at once, and then again when the move is finished.
        self.setUpdatesEnabled(False)
        self.setValue(round(min(1, max(0, share)) * self.maximum()))
        self.setUpdatesEnabled(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        _paint_bar(self, self.value() / self.maximum())


class Gauge(QWidget):
    """A gauge pictures the figure beside it. Orca would read out each change of a progress bar."""

    def __init__(self) -> None:
        super().__init__()
        self._share = 0.0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.rescale()

    def rescale(self) -> None:
        self.setFixedHeight(px(9))
        self.setMinimumWidth(px(20))

    def show_share(self, share: float) -> None:
        self._share = min(1, max(0, share))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        _paint_bar(self, self._share)


def _paint_bar(bar: QWidget, share: float) -> None:
    box, colours = QRectF(bar.rect()), theme()
    with QPainter(bar) as painter:
        rim = colours.line if colours.outlined else None
        paint_box(painter, box, box.height() / 2, colours.tile, rim)
        if share > 0:
            box.setWidth(max(box.height(), box.width() * share))
            paint_box(painter, box, box.height() / 2, colours.accent)


class Button(QPushButton):
    """It asks for a generous width, but can be squeezed to that of its text."""

    _last_pressed = 0

    def __init__(self, text: str, act: Callable[[], object] | None = None, look: str = "") -> None:
        super().__init__(text)
        self.setProperty("look", look)
        # A click leaves the keyboard where it was; Enter presses a button that Tab reached.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if act:
            self.clicked.connect(lambda: act())
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        least = super().sizeHint()
        if self.property("look") not in ("", "primary"):
            return least
        return QSize(max(least.width() + px(20), px(92)), least.height())

    def minimumSizeHint(self) -> QSize:
        return QPushButton.sizeHint(self)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        Button._last_pressed = id(self)
        super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """If the first click brought this button under the pointer, the second is not for it."""
        if Button._last_pressed == id(self):
            super().mouseDoubleClickEvent(event)


class ActionButton(Button):
    """This button does what a menu item does, and is enabled when the item is."""

    def __init__(self, text: str, action: QAction, look: str = "", about: str = "") -> None:
        super().__init__(text, action.trigger, look)
        self._shortcut = shortcut_text(action)
        self.describe(about)
        self.setEnabled(action.isEnabled())
        action.enabledChanged.connect(self.setEnabled)
        if action.isCheckable():
            self.setCheckable(True)
            self.setChecked(action.isChecked())
            action.toggled.connect(self.setChecked)

    def describe(self, about: str) -> None:
        self.setToolTip(" · ".join(filter(None, (about, self._shortcut))))
        self.setAccessibleDescription(about)


def plain_table(table: "QTableView", name: str) -> None:
    """Make a table into rows to read and choose, with no grid, which Tab passes over."""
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
    """Make a text read-only but keep its caret, so that a screen reader can go line by line."""
    flag = Qt.TextInteractionFlag
    view.setAccessibleName(name)
    view.setTextInteractionFlags(flag.TextSelectableByMouse | flag.TextSelectableByKeyboard)
    view.setTabChangesFocus(True)


def shortcut_text(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def set_plain_tip(widget: QWidget, text: str) -> None:
    """Qt would take a tool tip for markup if something that a player typed looked like it."""
    is_risky = QtGui.Qt.mightBeRichText(text)
    widget.setToolTip(QtGui.Qt.convertFromPlainText(text) if is_risky else text)


def restyle(widget: QWidget, name: str, value: str) -> None:
    """Set a property that the style sheet goes by."""
    changed = value != widget.property(name)
    widget.setProperty(name, value)
    if changed and widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        if isinstance(widget, Card):  # Or it would keep the margins of its old border.
            QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
        widget.update()


def row(*parts: Part, spacing: int = 8) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, spacing)


def column(*parts: Part, spacing: int = 8) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, spacing)


def pad(layout: L, sides: int, ends: int) -> L:
    """Give a layout margins that follow the scale."""
    layout.setProperty("sides", sides)
    layout.setProperty("ends", ends)
    layout.setContentsMargins(px(sides), px(ends), px(sides), px(ends))
    return layout


def rescale(window: QWidget) -> None:
    """Apply a new scale. A widget that has sizes of its own has a `rescale` method."""
    for layout in window.findChildren(QLayout):
        if (gap := layout.property("gap")) is not None:
            layout.setSpacing(px(gap))
        if (sides := layout.property("sides")) is not None:
            pad(layout, sides, layout.property("ends"))
    for widget in window.findChildren(QWidget):
        if adjust := getattr(widget, "rescale", None):
            adjust()
        widget.updateGeometry()


def show_if(widget: QWidget, wanted: bool) -> None:
    """This is safe before the widget has a parent, when showing it would make it a window."""
    if widget.parent() or not wanted:
        widget.setVisible(wanted)


def keep_room(widget: QWidget) -> None:
    """Keep a widget's room while it is hidden, so that its neighbours do not move."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)


def tab_through(*widgets: QWidget) -> None:
    for first, second in pairwise(widgets):
        QWidget.setTabOrder(first, second)


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    """Return an area that scrolls up and down when the window is too small for the layout."""
    area, inner = QScrollArea(), holder(layout)
    inner.setObjectName("scrolled")
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.verticalScrollBar().setObjectName("outer")
    area.setWidget(inner)
    return area


def _fill(box: QBoxLayout, parts: tuple[Part, ...], spacing: int) -> QBoxLayout:
    box.setContentsMargins(0, 0, 0, 0)
    box.setProperty("gap", spacing)
    box.setSpacing(px(spacing))
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if isinstance(item, int):
            box.addStretch(item)
        elif isinstance(item, QWidget):
            box.addWidget(item, stretch)
        else:
            box.addLayout(item, stretch)
    return box
