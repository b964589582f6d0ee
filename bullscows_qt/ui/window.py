"""The main window: it lays out the parts, and shows one page at a time."""

from PySide6.QtCore import QByteArray, QLocale, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from .. import APP_NAME
from ..storage.store import Store
from .actions import on
from .control.worker import Worker
from .director import Director
from .kit.motion import allow_motion
from .kit.speech import announce
from .kit.theme import apply_theme
from .kit.widgets import GAP, column, holder
from .pages.page import Page
from .parts import Parts
from .play.play_page import PlayPage
from .text.match_wording import game_name
from .top_bar import TopBar
from .watchman import Watchman


class MainWindow(QMainWindow):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._painted = False
        self._widened: tuple[int, int] | None = None
        self.parts = parts = Parts(self, store)
        self.setLocale(QLocale())  # The parts have just chosen the language.
        self._language = parts.preferences.now.language
        self.wants_reopening = False
        self.director = Director(self, parts)
        self.top_bar = TopBar(parts.commands)
        self.watchman = Watchman(self, parts)
        self.play = PlayPage(parts)
        self.page: Page | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(self.play)
        self._frame = column(
            self.top_bar, self.watchman.trouble, parts.notices, self._pages, spacing=10
        )
        self._frame.setStretchFactor(self._pages, 1)
        self.setCentralWidget(holder(self._frame))
        self.setMinimumSize(self._room(QSize(40, 31) * self.fontMetrics().height()))
        self._restore_geometry()
        # Last, because under a style sheet each widget is restyled whenever it changes parent.
        self._apply_preferences()

        on(parts.commands.quit, self.close)
        on(parts.commands.full_screen, self._toggle_full_screen)
        self.director.paged.connect(self.show_page)
        parts.controller.opened.connect(self._show_game)
        parts.controller.opened.connect(self._suit_the_game)
        parts.preferences.changed.connect(self._follow_language)
        parts.preferences.changed.connect(self._apply_preferences)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_preferences)
        self._suit_the_game()
        self.watchman.show_trouble()
        parts.adviser.refresh()
        parts.opponent.think()
        self.play.take_focus()

    def show_page(self, page: Page | None) -> None:
        """Cover the game with a page or, with None, return to it."""
        old, self.page = self.page, page
        if page:
            page.left.connect(self._show_game)
            self._pages.addWidget(page)
        self._focus_page()  # Before the old page goes, or Qt would pass the focus on audibly.
        self._pages.setCurrentWidget(page or self.play)
        self._focus_page()
        if old:
            old.stop()
            self._pages.removeWidget(old)
            old.deleteLater()
        if page:
            announce(self, page.title.text())
        self.director.set_covered(page is not None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape leaves a page, and typing in the top bar still plays the game."""
        if self.page and event.key() == Qt.Key.Key_Escape:
            self._show_game()
        elif not self.page and self.top_bar.isAncestorOf(self.focusWidget() or self):
            self.play.keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            # The first job imports NumPy, which would hold up the first picture.
            for worker in (self.parts.worker, self.parts.background):
                QTimer.singleShot(0, worker, worker.begin)
            QTimer.singleShot(0, self, self.play.narrator.greet)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # On a wide screen the page keeps its shape, in the middle.
        side = max(GAP + 2, (self.width() - max(1240, round(self.height() * 1.6))) // 2)
        self._frame.setContentsMargins(side, 4, side, GAP + 2)

    def closeEvent(self, event: QCloseEvent) -> None:
        for worker in self.findChildren(Worker):
            worker.close()
        self.parts.opponent.pause.stop()
        self.parts.controller.flush()
        self.parts.preferences.set(geometry=bytes(self.saveGeometry().toBase64().data()).decode())

    def _focus_page(self) -> None:
        if self.page:
            self.page.first.setFocus()
        else:
            self.play.take_focus()

    def _room(self, wanted: QSize) -> QSize:
        """No larger than the screen, less a title bar."""
        return wanted.boundedTo(self.screen().availableSize() - QSize(10, 40))

    def _restore_geometry(self) -> None:
        saved = self.parts.preferences.now.geometry.encode(errors="replace")
        if not self.restoreGeometry(QByteArray.fromBase64(saved)):
            self.resize(self._room(QSize(860, 690)))

    def _apply_preferences(self) -> None:
        apply_theme(self.parts.preferences.now.appearance)
        allow_motion(self.parts.preferences.now.motion)

    def _follow_language(self) -> None:
        if self.parts.preferences.now.language != self._language and not self.wants_reopening:
            self.wants_reopening = True
            QTimer.singleShot(0, self, self.close)

    def _show_game(self) -> None:
        self.show_page(None)

    def _suit_the_game(self) -> None:
        match = self.parts.controller.match
        self.setWindowTitle(" – ".join(filter(None, (game_name(match), APP_NAME))))
        if not self.isVisible() or self.windowState() != Qt.WindowState.WindowNoState:
            return
        # Two boards borrow a wider window, and give it back unless the player has resized it.
        if len(match.boards) > 1 and not self._widened:
            wide = self._room(QSize(self.fontMetrics().height() * 68, 0)).width()
            self._widened = (self.width(), max(wide, self.width()))
            self.resize(self._widened[1], self.height())
        elif len(match.boards) == 1 and self._widened:
            if self.width() == self._widened[1]:
                self.resize(self._widened[0], self.height())
            self._widened = None

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
