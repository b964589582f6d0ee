"""The main window. It makes each part, hands it what it uses, and lays out the result."""

from PySide6.QtCore import QByteArray, QLocale, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from .. import APP_NAME
from ..game.match import Outcome
from .close_guard import CloseGuard
from .commands.data_files import DataFiles
from .commands.game_chooser import GameChooser
from .commands.menus import Commands
from .commands.page_opener import PageOpener
from .commands.sharing import Sharing
from .control.adviser import Adviser
from .control.computer_player import ComputerPlayer
from .control.controller import Controller
from .control.cost_recorder import CostRecorder
from .control.move_reader import MoveReader
from .control.notebook import Notebook
from .control.player_data import PlayerData
from .control.preferences import Preferences
from .control.worker import Worker, Workers
from .error_reporter import ErrorReporter
from .kit.motion import allow_motion
from .kit.theme import apply_theme
from .kit.widgets import GAP, column, holder
from .notices import Notices
from .pages.page import Page
from .pages.page_stack import PageStack
from .play.narrator import Narrator
from .play.play_page import PlayPage
from .play_state import Change
from .saving_status import SavingStatus
from .text.language import install_language
from .text.match_wording import game_name
from .top_bar import TopBar


class MainWindow(QMainWindow):
    """Shows one page at a time, under the menus and the top bar."""

    def __init__(self, data: PlayerData) -> None:
        super().__init__()
        self._painted = False
        self._widened: tuple[int, int] | None = None
        self._language = data.settings.now.language
        self.wants_reopening = False
        install_language(self._language)
        self.setLocale(QLocale())
        self._make_controls(data)
        self._make_commands(data)
        self._make_widgets(data)
        self.setMinimumSize(self._room(QSize(40, 31) * self.fontMetrics().height()))
        self._restore_geometry()
        # Last, because under a style sheet each widget is restyled whenever it changes parent.
        self._apply_preferences()

        self.controller.changed.connect(self._follow_game)
        self.preferences.changed.connect(self._follow_language)
        self.preferences.changed.connect(self._apply_preferences)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_preferences)
        self._suit_the_game()
        self._saving.refresh()
        self.adviser.refresh()
        self.play.take_focus()

    @property
    def page(self) -> Page | None:
        """The page that covers the game, if any."""
        return self._stack.page

    def _make_controls(self, data: PlayerData) -> None:
        self.workers = workers = Workers(self)
        self.preferences = preferences = Preferences(self, data.settings)
        self.controller = controller = Controller(self, data.flow, data.store)
        self.reader = MoveReader(self, controller, preferences)
        self.notebook = Notebook(self, controller)
        self.adviser = Adviser(
            self, controller, self.reader, self.notebook, preferences, workers.game
        )
        self.computer = ComputerPlayer(self, controller, workers.game, preferences)
        self.reader.hurried.connect(self.computer.hurry)
        self.notices = Notices()
        self.errors = ErrorReporter(self, self.notices)
        self._saving = SavingStatus(
            data.store, data.games, controller, workers.chores, self.notices, self.errors.report
        )
        self.errors.reported.connect(controller.flush)
        self.errors.found_damage.connect(self._saving.recover)
        CostRecorder(self, controller, workers.chores, data.store, data.games, data.lists)
        self._close_guard = CloseGuard(
            self, controller, data.store, data.games, workers.files, self.notices
        )

    def _make_commands(self, data: PlayerData) -> None:
        controller, preferences, workers = self.controller, self.preferences, self.workers
        self._stack = PageStack()
        self.chooser = GameChooser(
            self, data.flow, controller, preferences, data.lists, workers.game
        )
        self.chooser.chosen.connect(self._stack.show_game)
        sharing = Sharing(self, data.flow, data.lists, self.notices)
        pages = PageOpener(
            self._stack,
            controller=controller,
            preferences=preferences,
            store=data.store,
            lists=data.lists,
            workers=workers,
            chooser=self.chooser,
            sharing=sharing,
            report=self.errors.report,
        )
        files = DataFiles(
            self,
            store=data.store,
            lists=data.lists,
            controller=controller,
            preferences=preferences,
            worker=workers.files,
            notices=self.notices,
            report=self.errors.report,
        )
        files.replaced.connect(self._stack.show_game)
        files.replaced.connect(self._saving.refresh)
        self.commands = Commands(
            self,
            preferences=preferences,
            controller=controller,
            reader=self.reader,
            notebook=self.notebook,
            adviser=self.adviser,
            chooser=self.chooser,
            sharing=sharing,
            pages=pages,
            files=files,
        )
        for signal in (preferences.changed, self._stack.turned):
            signal.connect(lambda: self.commands.refresh())

    def _make_widgets(self, data: PlayerData) -> None:
        self.top_bar = TopBar(self.commands)
        self.play = PlayPage(
            controller=self.controller,
            reader=self.reader,
            notebook=self.notebook,
            adviser=self.adviser,
            preferences=self.preferences,
            commands=self.commands,
            store=data.store,
        )
        self.play.went_on.connect(self.chooser.go_on)
        self._narrator = Narrator(self, self.controller, self.notebook, self.commands, data.store)
        self._stack.set_game(self.play, self.play.take_focus)
        self._frame = column(self.top_bar, self._saving, self.notices, self._stack, spacing=10)
        self._frame.setStretchFactor(self._stack, 1)
        self.setCentralWidget(holder(self._frame))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape leaves a page, and typing in the top bar still plays the game."""
        if self.page and event.key() == Qt.Key.Key_Escape:
            self._stack.show_game()
        elif not self.page and self.top_bar.isAncestorOf(self.focusWidget() or self):
            self.play.keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            # The first job imports NumPy, which would hold up the first picture.
            QTimer.singleShot(0, self, self.workers.begin)
            QTimer.singleShot(0, self, self._narrator.greet)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # On a wide screen the page keeps its shape, in the middle.
        side = max(GAP + 2, (self.width() - max(1240, round(self.height() * 1.6))) // 2)
        self._frame.setContentsMargins(side, 4, side, GAP + 2)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._close_guard.may_close(quitting=not self.wants_reopening):
            self.shut_down()
        else:
            event.ignore()

    def shut_down(self) -> None:
        """Stop all work, with no questions. The store has one more try when it is closed."""
        for worker in self.findChildren(Worker):
            worker.close()
        self.computer.pause.stop()
        self.controller.detach()
        self.preferences.remember(geometry=bytes(self.saveGeometry().toBase64().data()).decode())

    def _room(self, wanted: QSize) -> QSize:
        """No larger than the screen, less a title bar."""
        return wanted.boundedTo(self.screen().availableSize() - QSize(10, 40))

    def _restore_geometry(self) -> None:
        saved = self.preferences.now.geometry.encode(errors="replace")
        if not self.restoreGeometry(QByteArray.fromBase64(saved)):
            self.resize(self._room(QSize(860, 690)))

    def _apply_preferences(self) -> None:
        apply_theme(self.preferences.now.appearance)
        allow_motion(self.preferences.now.motion)

    def _follow_language(self) -> None:
        if self.preferences.now.language != self._language and not self.wants_reopening:
            self.wants_reopening = True
            QTimer.singleShot(0, self, self.close)

    def _follow_game(self, change: Change) -> None:
        if Change.TASK in change:
            self.commands.refresh()
        if Change.OPENED in change:
            self._suit_the_game()
        # A first win shows that the rules have been understood, and the notes take their place.
        won = Change.ENDED in change and self.controller.state.view.outcome is Outcome.WON
        if won and not self.preferences.now.has_won:
            self.preferences.set(has_won=True, show_rules=False, show_notes=True)

    def _suit_the_game(self) -> None:
        state = self.controller.state
        self.setWindowTitle(" – ".join(filter(None, (game_name(state.view), APP_NAME))))
        if not self.isVisible() or self.windowState() != Qt.WindowState.WindowNoState:
            return
        # Two boards borrow a wider window, and give it back unless the player has resized it.
        if len(state.boards_on_show) > 1 and not self._widened:
            wide = self._room(QSize(self.fontMetrics().height() * 68, 0)).width()
            self._widened = (self.width(), max(wide, self.width()))
            self.resize(self._widened[1], self.height())
        elif len(state.boards_on_show) == 1 and self._widened:
            if self.width() == self._widened[1]:
                self.resize(self._widened[0], self.height())
            self._widened = None
