"""The main window: it puts the parts together and shows one page at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QGuiApplication, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from .. import APP_NAME
from ..game.board import Scorer
from ..game.ids import game_id
from ..game.limits import usual_limit
from ..game.match import Outcome, Step
from ..game.series import at_stake
from ..game.setup import Mode, Setup
from ..rules import Kind
from ..storage.store import Store, Trouble
from . import help_page
from .actions import Actions, on
from .adviser import Adviser
from .confirm import confirm
from .controller import Controller
from .hand import Hand
from .language import tr
from .match_wording import mode_name
from .motion import allow_motion
from .opponent import Opponent
from .page import Page
from .play_page import PlayPage
from .preferences import Preferences
from .side_panel import SidePanel
from .speech import announce
from .theme import apply_theme
from .top_bar import TopBar
from .widgets import GAP, Label, column, holder
from .worker import Worker


class MainWindow(QMainWindow):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self.store = store
        self._painted = False
        self.preferences = Preferences(self, store)
        self.worker = Worker(self)
        self.controller = Controller(self, store, self.preferences)
        self.hand = Hand(self, self.controller)
        self.adviser = Adviser(self, self.controller, self.hand, self.worker, self.preferences)
        self.opponent = Opponent(self, self.controller, self.worker, self.preferences)
        self.commands = Actions(self, self.preferences)

        self.top_bar = TopBar(self.commands)
        self.trouble = Label(tone="costly", bold=True)
        side = SidePanel(self.controller, self.adviser, self.preferences)
        self.play = PlayPage(self.controller, self.hand, self.adviser, self.commands, side)
        self.page: Page | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(self.play)
        self._frame = column(self.top_bar, self.trouble, self._pages, spacing=10)
        self._frame.setStretchFactor(self._pages, 1)
        self.setCentralWidget(holder(self._frame))
        self.setMinimumSize(self._room(QSize(40, 31) * self.fontMetrics().height()))
        self._restore_geometry()

        # Last, because under a style sheet each widget is restyled whenever it changes parent.
        self._apply_preferences()
        self._connect()
        self._show_state()
        self._show_trouble()
        self.adviser.refresh()
        self.opponent.think()
        self.play.take_focus()

    def show_page(self, page: Page | None) -> None:
        """Cover the game with a page or, with None, return to it."""
        old, self.page = self.page, page
        if page:
            page.left.connect(self._show_game)
            self._pages.addWidget(page)
        self._pages.setCurrentWidget(page or self.play)
        if old:
            self._pages.removeWidget(old)
            old.deleteLater()
        if page:
            page.setFocus()
        else:
            self.play.take_focus()
        self._show_state()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            # The first job imports NumPy, which would hold up the first picture.
            QTimer.singleShot(0, self.worker, self.worker.begin)

    def resizeEvent(self, event: QResizeEvent) -> None:
        # On a wide screen the page keeps its shape, in the middle.
        side = max(GAP + 2, (self.width() - max(1240, round(self.height() * 1.6))) // 2)
        self._frame.setContentsMargins(side, 4, side, GAP + 2)

    def closeEvent(self, event: QCloseEvent) -> None:
        for worker in self.findChildren(Worker):
            worker.close()
        self.opponent.pause.stop()
        self.controller.flush()
        self.preferences.set(geometry=bytes(self.saveGeometry().toBase64().data()).decode())

    def _connect(self) -> None:
        commands, controller = self.commands, self.controller
        for kind, action in commands.kinds.items():
            on(action, partial(self._switch_kind, kind))
        on(commands.new_game, lambda: self._leave_for(controller.new_game))
        for mode, action in commands.modes.items():
            on(action, partial(self._play_as, mode))
        on(commands.set_up, lambda: self._set_up(controller.match.mode))
        on(commands.reveal, self.hand.begin_reveal)
        on(commands.word_lists, self._manage_word_lists)
        on(commands.copy_id, self._copy_id)
        on(commands.quit, self.close)
        on(commands.hint, self.adviser.hint)
        on(commands.paste, lambda: self.hand.type_text(QGuiApplication.clipboard().text()))
        on(commands.give_up, self._give_up)
        on(commands.full_screen, self._toggle_full_screen)
        on(commands.how_to_play, lambda: self.show_page(help_page.how_to_play()))
        on(commands.keys, lambda: self.show_page(help_page.keys(commands.with_shortcuts())))
        on(commands.about, lambda: self.show_page(help_page.about()))
        controller.opened.connect(self._show_game)
        controller.opened.connect(self._make_room)
        for signal in (controller.moved, self.hand.changed, self.adviser.doubted):
            signal.connect(self._show_state)
        self.hand.hurried.connect(self.opponent.hurry)
        controller.ended.connect(self._put_rules_away)
        controller.stored.connect(self._show_trouble)
        self.preferences.changed.connect(self._apply_preferences)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_preferences)

    def _room(self, wanted: QSize) -> QSize:
        """No larger than the screen, less a title bar."""
        return wanted.boundedTo(self.screen().availableSize() - QSize(10, 40))

    def _restore_geometry(self) -> None:
        saved = QByteArray.fromBase64(self.preferences.now.geometry.encode(errors="replace"))
        if not self.restoreGeometry(saved):
            self.resize(self._room(QSize(860, 690)))

    def _apply_preferences(self) -> None:
        apply_theme(self.preferences.now.appearance)
        allow_motion(self.preferences.now.motion)

    def _show_game(self) -> None:
        self.show_page(None)

    def _show_state(self) -> None:
        commands, match = self.commands, self.controller.match
        commands.kinds[match.rules.kind].setChecked(True)
        by_person = match.board.scorer is Scorer.PERSON
        for action, possible in (
            (commands.hint, self.adviser.can_help),
            (commands.paste, self.hand.can_type),
            (commands.reveal, by_person and match.moves > 0),
            (commands.give_up, match.mode.limited and match.step not in (Step.OVER, Step.HIDE)),
            (commands.copy_id, match.mode is Mode.SOLO),
        ):
            action.setEnabled(possible and not self.page)
        solo = match.mode is Mode.SOLO
        self.setWindowTitle(APP_NAME if solo else f"{mode_name(match.mode)} – {APP_NAME}")

    def _make_room(self) -> None:
        """Two boards want a wider window."""
        if (
            len(self.controller.match.boards) > 1
            and self.windowState() == Qt.WindowState.WindowNoState
        ):
            wide = self._room(QSize(self.fontMetrics().height() * 68, self.height()))
            self.resize(self.size().expandedTo(wide))

    def _show_trouble(self) -> None:
        text = {
            None: "",
            Trouble.NOT_SAVING: tr("Your games are not being saved: {path} cannot be written."),
            Trouble.NEWER: tr(
                "Your saved games are from a newer release and were left untouched. "
                "You can play, but nothing is being saved."
            ),
        }[self.store.trouble].format(path=self.store.path)
        if text and text != self.trouble.text():
            announce(self, text)
        self.trouble.setText(text)
        self.trouble.setVisible(bool(text))

    def _put_rules_away(self) -> None:
        """A first win shows that the rules have been understood."""
        if self.controller.match.outcome is Outcome.WON and not self.preferences.now.has_won:
            self.preferences.set(has_won=True, show_rules=False)

    def _switch_kind(self, kind: Kind) -> None:
        self.controller.switch_kind(kind)
        self._show_game()

    def _play_as(self, mode: Mode) -> None:
        if mode.simple:
            rules = replace(self.controller.rules, any_word=False)
            self._start(Setup(rules, usual_limit(rules) if mode.limited else None, mode))
        else:
            self._set_up(mode)

    def _set_up(self, mode: Mode) -> None:
        from .new_game_dialog import NewGameDialog

        dialog = NewGameDialog(self, self.store.lists, self.controller.match.setup, mode)
        dialog.chosen.connect(self._start)
        dialog.open()

    def _start(self, setup: Setup) -> None:
        if setup.rules.kind is self.controller.rules.kind:
            self._leave_for(partial(self.controller.start, setup))
        else:
            self.controller.start(setup)

    def _manage_word_lists(self) -> None:
        from .word_lists_dialog import WordListsDialog

        WordListsDialog(self, self.store).open()

    def _leave_for(self, start: Callable[[], None]) -> None:
        if at_stake(self.controller.match):
            question = tr("Start a new game? The one in progress will end here.")
            confirm(self, question, tr("&New game"), tr("&Keep playing"), start)
        else:
            start()

    def _give_up(self) -> None:
        question = tr("Give up and see the code?")
        confirm(self, question, tr("&Give up"), tr("&Keep playing"), self.controller.give_up)

    def _copy_id(self) -> None:
        text = game_id(self.controller.match)
        QGuiApplication.clipboard().setText(text)
        self.play.tell(tr("Copied {id}.").format(id=text))

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
