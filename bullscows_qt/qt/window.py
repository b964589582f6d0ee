"""The main window lays out the shell and the board, on top of `Play`."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from ..play.play import Play
from ..play.player_data import PlayerData
from ..play.state import Change
from ..play.worker import Workers
from ..text.language import app_name, tr
from ..text.person_wording import person_name
from .appearance import WindowAppearance
from .board_page.board_page import BoardPage
from .board_page.narrator import Narrator
from .clock import QtClock
from .close_guard import CloseGuard
from .kit.avatars import use_faces
from .kit.keys import retry_as_shortcut
from .kit.meadow import Meadow
from .kit.widgets import column, holder, pad, row
from .language import install_language
from .menus import add_own_commands
from .page import Page
from .saving_status import SavingStatus
from .shell import Shell
from .worker import ThreadWorker, workers_in

_SETTINGS_ICON = "M4 8h16M4 16h16M9 5v6M15 13v6"


class MainWindow(QMainWindow):
    """It shows one page at a time, beside the rail."""

    def __init__(self, data: PlayerData, features: Iterable[Callable[[Shell], None]]) -> None:
        """Each of `features` adds itself to the shell."""
        super().__init__()
        self.wants_reopening = False
        self.next_player: int | None = None
        """The window is reopened for this player, if that is why it closes."""
        self._painted = False
        self._language = data.settings.now.language
        install_language(self._language)
        self.setLocale(QLocale())
        use_faces(data.people)

        self.play = play = Play(data, QtClock(self), Workers(partial(ThreadWorker, self)))
        self._appearance = WindowAppearance(self, play)
        self._appearance.restore_geometry()
        self._appearance.set_scale()
        self.shell = shell = Shell(self, play)
        play.controller.changed.connect(self._follow_game)
        add_own_commands(shell)
        for add_to in features:
            add_to(shell)
        shell.rail.add_section("settings", tr("Settings"), _SETTINGS_ICON, at_foot=True)
        shell.commands.fill_menu_bar()
        self._follow_game(Change.OPENED | Change.TASK)

        self.board_page = BoardPage(shell)
        self._narrator = Narrator(shell)
        self._saving = SavingStatus(shell)
        self._close_guard = CloseGuard(shell)
        shell.pages.set_game(self.board_page, self.board_page.take_focus)
        meadow = Meadow()
        parts = column(self._saving, shell.banners, shell.notices, (shell.pages, 1))
        meadow.setLayout(pad(parts, 16, 12))
        self.setCentralWidget(holder(row(shell.rail, (meadow, 1), spacing=0)))
        # Last, because under a style sheet each widget is restyled whenever it changes parent.
        self._appearance.apply()

        play.chooser.chosen.connect(shell.pages.show_game)
        play.preferences.changed.connect(self._follow_settings)
        play.reloaded.connect(self._follow_store)
        shell.errors.reported.connect(play.controller.flush)
        shell.pages.turned.connect(self._follow_page)
        shell.reopen_wanted.connect(self._reopen)
        self._follow_page()
        self._saving.refresh()
        self.board_page.take_focus()

    @property
    def page(self) -> Page | None:
        """This page covers the board."""
        return self.shell.pages.page

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape leaves a page, and typing on the rail still plays the game."""
        if retry_as_shortcut(event):
            return
        if self.page and event.key() == Qt.Key.Key_Escape:
            self.shell.pages.show_game()
        elif not self.page and not self.board_page.isAncestorOf(self.focusWidget() or self):
            self.board_page.keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            # The first job imports NumPy, which would hold up the first picture.
            for worker in workers_in(self):
                QTimer.singleShot(0, self, worker.begin)
            QTimer.singleShot(0, self, self._narrator.greet)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._appearance.follow_size()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._close_guard.may_close(quitting=not self.wants_reopening):
            self.shut_down()
        else:
            event.ignore()

    def shut_down(self) -> None:
        """Stop all work, with no questions. The store has one more try when it is closed."""
        self.play.close(for_good=not self.wants_reopening)
        for worker in workers_in(self):
            worker.close()
        self.shell.sounds.close()
        self._appearance.save_geometry()

    def _reopen(self, player: int | None) -> None:
        asked = self.shell.may_switch if player is not None else []
        if not self.wants_reopening and all(may(lambda: self._reopen(player)) for may in asked):
            self.wants_reopening, self.next_player = True, player
            QTimer.singleShot(0, self, self.close)

    def _follow_game(self, change: Change) -> None:
        if change & (Change.TASK | Change.FRIEND):
            self.shell.commands.refresh()
        if Change.OPENED in change:
            self._name_window()

    def _follow_settings(self) -> None:
        self.shell.commands.refresh()
        if self.play.preferences.now.language != self._language:
            self._reopen(None)

    def _follow_store(self, games_changed: bool) -> None:
        self._name_window()
        self._saving.refresh()
        if games_changed and self.page and self.page.may_show_old_games:
            self.shell.pages.show_game()

    def _follow_page(self) -> None:
        self._name_window()
        self.shell.commands.refresh()
        self.shell.rail.show_section(self.shell.pages.section)
        self.shell.rail.setHidden(bool(self.page and self.page.hides_rail))

    def _name_window(self) -> None:
        people = self.play.data.people
        player = person_name(people.current, people.players) if people.several else ""
        player = player.replace("[*]", "[*][*]")  # Qt takes a single one for a placeholder.
        game = "" if self.page else self.play.occasion.name(self.play.state.view)
        self.setWindowTitle(" – ".join(filter(None, (game, player, app_name()))))
