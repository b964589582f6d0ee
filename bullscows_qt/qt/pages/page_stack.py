"""Shows the game, or one page in its place."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ..kit.speech import announce
from ..kit.widgets import Stack
from .page import Page


class PageStack(Stack):
    """The game's page is kept. Any other is deleted when it is left."""

    turned = Signal()
    left = Signal()
    """The page on show asks to go back."""

    def __init__(self) -> None:
        super().__init__()
        self.page: Page | None = None

    def set_game(self, game: QWidget, take_focus: Callable[[], None]) -> None:
        self._game, self._focus_game = game, take_focus
        self.parts.addWidget(game)

    def show_game(self) -> None:
        if self.page:
            self.show_page(None)

    def show_page(self, page: Page | None) -> None:
        old, self.page = self.page, page
        if page:
            page.left.connect(self.left)
            self.parts.addWidget(page)
        self._focus()  # Before the old page goes, or Qt would pass the focus on audibly.
        self.parts.setCurrentWidget(page or self._game)
        self._focus()
        if old:
            old.stop()
            self.parts.removeWidget(old)
            old.deleteLater()
        if page and page.first.accessibleName() != page.title.text():
            announce(self, page.title.text())
        self.turned.emit()

    def _focus(self) -> None:
        if self.page:
            self.page.first.setFocus()
        else:
            self._focus_game()
