"""Tabs are a row of buttons of which one is chosen."""

from collections.abc import Iterable
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import Qt, Signal

from .widgets import Button, Card, row

T = TypeVar("T")


class Tabs(Card, Generic[T]):
    """Tab stops once, on the chosen one, and the arrow keys move between them."""

    chosen = Signal(object)
    """The player chose this value. `choose` does not signal."""

    def __init__(self, options: Iterable[tuple[str, T]], value: T) -> None:
        self.buttons = {each: Button(text, look="tab") for text, each in options}
        super().__init__(row(*self.buttons.values(), spacing=2), margin=3, look="tabs")
        for each, button in self.buttons.items():
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.toggled.connect(partial(self._toggled, each))
        self.value = value
        self.choose(value)

    def choose(self, value: T) -> None:
        self.value = value
        self.buttons[value].setChecked(True)
        if any(button.hasFocus() for button in self.buttons.values()):
            self.buttons[value].setFocus()  # A ring left behind would look like a second choice.
        for each, button in self.buttons.items():
            stops = each == value
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus if stops else Qt.FocusPolicy.NoFocus)

    def _toggled(self, value: T, checked: bool) -> None:
        if checked and value != self.value:
            self.choose(value)
            self.chosen.emit(value)
