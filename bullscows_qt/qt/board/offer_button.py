"""A button shows whatever the advice offers."""

from collections.abc import Callable

from bullscows_qt.text.advice import Offer

from ..kit.widgets import Button


class OfferButton(Button):
    """It stays in its place, and keeps the focus, while its text and its work change."""

    def __init__(self, look: str = "") -> None:
        self._act: Callable[[], None] | None = None
        super().__init__("", lambda: self._act and self._act(), look)

    def show_offer(self, offer: Offer | None) -> None:
        text, self._act = offer or ("", None)
        self.setText(text)
        self.setVisible(bool(text))
