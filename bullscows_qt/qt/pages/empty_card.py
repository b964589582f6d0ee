"""A page shows this card while the player has nothing on it."""

from collections.abc import Callable

from bullscows_qt.text.joining import as_sentences

from ..kit.celebration import Animals
from ..kit.widgets import Button, Card, Label, column, row


class EmptyCard(Card):
    """It says what will appear here, and has the button that gets it started."""

    def __init__(self, title: str, text: str, button: str, act: Callable[[], None]) -> None:
        self.button = Button(button, act, "primary")
        self.button.setAccessibleDescription(as_sentences(title, text))
        words = Label(title, bold=True, scale=1.4), Label(text, tone="muted")
        beside = column(1, *words, row(self.button, 1), 1, spacing=12)
        super().__init__(row((Animals(), 2), (beside, 3), spacing=20))
