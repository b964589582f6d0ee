"""A page shows this card while the player has nothing on it."""

from collections.abc import Callable

from ..kit.celebration import Animals
from ..kit.widgets import Button, Card, Label, column, row


class EmptyCard(Card):
    """It says what will appear here, and has the button that gets it started."""

    def __init__(self, title: str, text: str, button: str, act: Callable[[], None]) -> None:
        words = Label(title, bold=True, scale=1.4), Label(text, tone="muted", focusable=True)
        beside = column(1, *words, row(Button(button, act, "primary"), 1), 1)
        super().__init__(row((Animals(), 2), (beside, 3), spacing=20))
        self.hide()
