"""The window shows the board, or one page in its place."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from .kit.speech import announce
from .kit.widgets import Stack
from .page import Page


class PageStack(Stack):
    """The game's page is kept. Any other is deleted when it is left."""

    turned = Signal()

    def __init__(self, open_section: Callable[[str], None]) -> None:
        super().__init__()
        self._open_section = open_section
        self.page: Page | None = None

    @property
    def section(self) -> str:
        return self.page.section if self.page else "board"

    def set_game(self, game: QWidget, take_focus: Callable[[], None]) -> None:
        self._game, self._focus_game = game, take_focus
        self.parts.addWidget(game)

    def show_game(self) -> None:
        if self.page:
            self.show_page(None)

    def show_page(self, page: Page | None) -> None:
        section, old, self.page = self.section, self.page, page
        if page:
            page.section = page.section or section
            page.left.connect(self._go_back)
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

    def _go_back(self) -> None:
        if self.page and self.page.go_back:
            self.page.go_back()
        else:
            self._open_section(self.section if self.page and self.page.is_inner else "board")

    def _focus(self) -> None:
        if self.page:
            self.page.first.setFocus()
        else:
            self._focus_game()
