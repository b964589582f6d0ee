"""The parts of a dialog."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QSpinBox, QWidget

from .speech import announce
from .widgets import GAP, Label, column


class Dialog(QDialog):
    """Opened with `open()`, so that the worker's answers keep arriving. It deletes itself."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(self.fontMetrics().height() * 30)
        self.message = Label()
        self.body = column(spacing=GAP)
        self.body.setContentsMargins(18, 18, 18, 18)
        self.setLayout(self.body)

    def tell(self, text: str, tone: str = "") -> None:
        changed = text != self.message.text()
        self.message.say(text, tone)
        if changed and self.isVisible():
            announce(self, text)


class Form(QFormLayout):
    def __init__(self) -> None:
        super().__init__()
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(8)
        self.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)

    def add(self, label: str, field: QWidget) -> None:
        if label:
            field.setAccessibleName(label.replace("&", ""))
        self.addRow(label, field)


class Choice(QComboBox):
    """A combo box that keeps its values in Python, since Qt would turn an enum into a str."""

    def __init__(self, options: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__()
        self._values: list[Any] = []
        self.offer(options)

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


def spin_box(least: int, most: int, value: int) -> QSpinBox:
    box = QSpinBox()
    box.setRange(least, most)
    box.setValue(value)
    return box
