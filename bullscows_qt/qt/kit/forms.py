"""Dialogs are built from these parts."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QFormLayout,
    QSpinBox,
    QStyledItemDelegate,
    QWidget,
)

from bullscows_qt.rules import Reason, Refusal
from bullscows_qt.text.joining import without_mnemonic
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import refusal_text

from .keys import retry_as_shortcut
from .painting import paint_strokes, square
from .speech import announce, tell_old_orca
from .theme import line_height, px, theme
from .widgets import GAP, Button, Label, column, pad, row


class Dialog(QDialog):
    """A dialog deletes itself. Show it with `open()`, so that the worker's answers keep coming."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(min(line_height() * 30, parent.window().width()))
        self.message = Label()
        self.body = pad(column(spacing=GAP), 20, 20)
        self.setLayout(self.body)

    def add_foot(self, text: str, act: Callable[[], object], in_line: bool = False) -> Button:
        """Add the message, Cancel and a main button, and return that button.

        The message stands above the buttons, unless it is `in_line` with them.
        """
        main = Button(text, act, "primary")
        main.setDefault(True)
        if not in_line:
            self.body.addWidget(self.message)
        cancel = Button(tr("Cancel"), self.reject)
        self.foot = row((self.message, 1) if in_line else 1, cancel, main)
        self.body.addLayout(self.foot)
        return main

    @contextmanager
    def trying(self, *buttons: Button, unfinished: Reason | None = None) -> Iterator[None]:
        """Tell of a refusal that ends the block, and enable `buttons` only if there is none.

        The `unfinished` reason is that of an empty form, which is no mistake yet.
        """
        allowed = True
        try:
            yield
        except Refusal as refusal:
            allowed = False
            self.tell(refusal_text(refusal), "" if refusal.reason is unfinished else "costly")
        for button in buttons:
            button.setEnabled(allowed)

    def refuse(self, refusal: Refusal) -> None:
        self.tell(refusal_text(refusal), "costly")

    def tell(self, text: str, tone: str = "") -> None:
        changed = text != self.message.text()
        self.message.say(text, tone)
        if changed and self.isVisible():
            announce(self, text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not retry_as_shortcut(event):
            super().keyPressEvent(event)


class Form(QFormLayout):
    """A form labels its fields, and names each for a screen reader."""

    def __init__(self, stacked: bool = False) -> None:
        """With `stacked`, each label stands above its field."""
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self.setProperty("gap", 4 if stacked else 8)
        self.setSpacing(px(self.property("gap")))
        if stacked:
            self.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        self.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def add(self, label: str, field: QWidget) -> None:
        self.addRow(label, field)
        if label:
            caption = self.labelForField(field)
            for part in (field, caption):
                part.setAccessibleName(without_mnemonic(label))
            if self.rowWrapPolicy() != QFormLayout.RowWrapPolicy.WrapAllRows:
                # Qt would put the label level with the top of a tall field.
                caption.setMinimumHeight(line_height() + px(14))


class Choice(QComboBox):
    """This combo box keeps its values in Python, since Qt would turn an enum into a str."""

    def __init__(self, options: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__()
        self._values: list[Any] = []
        self.setItemDelegate(QStyledItemDelegate(self))  # Qt's usual one ignores the style sheet.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.offer(options)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if retry_as_shortcut(event):  # Qt would take it for the start of an item's name.
            return
        before = self.currentIndex()
        super().keyPressEvent(event)
        if self.currentIndex() != before:
            tell_old_orca(self.currentText())

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a page must not change what the pointer passes over.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _paint_arrows(self, {0.5: 1})

    def name(self, text: str) -> None:
        """On Linux a combo box's name is always its value, so the description says it too."""
        self.setAccessibleName(text)
        self.setAccessibleDescription(text)

    def offer(self, options: Iterable[tuple[str, Any]]) -> None:
        options = list(options)
        self._values = [value for _, value in options]
        self.clear()
        self.addItems([text for text, _ in options])

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def choose(self, value: object) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))


class SpinBox(QSpinBox):
    """This spin box draws its arrows in the theme's ink."""

    def __init__(self, least: int, most: int, value: int) -> None:
        super().__init__(minimum=least, maximum=most, value=value)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _paint_arrows(self, {0.3: -1, 0.7: 1})


def _paint_arrows(field: QWidget, arrows: dict[float, int]) -> None:
    """Paint arrows at a field's right. Each share of its height maps to down (1) or up (-1)."""
    with QPainter(field) as painter:
        for share, down in arrows.items():
            box = square(QPointF(field.width() - px(17), field.height() * share), px(17))
            lines = [(side, -1.2 * down, 0, 1.2 * down) for side in (-2.5, 2.5)]
            paint_strokes(painter, box, lines, theme().text)
