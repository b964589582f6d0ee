"""The main window. It makes each part, hands it what it uses, and lays out the result."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from ..features.friends.friend_line import FriendLine
from ..features.friends.qt.friend_opener import FriendOpener
from ..features.friends.qt.sharing import Sharing
from ..features.journey.qt.journey_opener import JourneyOpener
from ..features.people.qt.profile_chooser import ProfileChooser
from ..features.puzzles.learning_recorder import LearningRecorder
from ..features.records.cost_recorder import CostRecorder
from ..features.records.qt.data_files import DataFiles
from ..features.records.qt.rival_reporter import RivalReporter
from ..game.starting import solo
from ..play.adviser import Adviser
from ..play.computer_player import ComputerPlayer
from ..play.controller import Controller
from ..play.grading.reviewer import Reviewer
from ..play.move_reader import MoveReader
from ..play.notebook import Notebook
from ..play.player_data import PlayerData
from ..play.preferences import Preferences
from ..play.state import Change
from ..storage.profiles import OwnName
from ..text.language import app_name
from ..text.match_wording import game_name
from ..text.profile_wording import profile_name
from .appearance import WindowAppearance
from .close_guard import CloseGuard
from .error_reporter import ErrorReporter
from .game_chooser import GameChooser
from .kit.avatars import use_faces
from .kit.keys import retry_as_shortcut
from .kit.meadow import Meadow
from .kit.sound import Sound
from .kit.widgets import column, holder, pad, row
from .language import install_language
from .menus import Commands
from .notices import Notices
from .page_opener import PageOpener
from .pages.page import Page, Section
from .pages.page_stack import PageStack
from .play_page.narrator import Narrator
from .play_page.play_page import PlayPage
from .play_page.sound_effects import SoundEffects
from .rail import Rail
from .saving_status import SavingStatus
from .worker import Worker, Workers

if TYPE_CHECKING:
    from ..features.friends.qt.friend_bar import FriendBar
    from .play_page.ending_card import EndingCard


class MainWindow(QMainWindow):
    """Shows one page at a time, beside the rail."""

    def __init__(self, data: PlayerData) -> None:
        super().__init__()
        self._painted = False
        self._language = data.settings.now.language
        self._profiles = data.profiles
        self.wants_reopening = False
        self.friend_bar: FriendBar | None = None
        self.next_profile: int | None = None
        """Whom to reopen the window for, if that is why it closes."""
        install_language(self._language)
        self.setLocale(QLocale())
        self.preferences = Preferences(self, data.settings, data.computer)
        self._appearance = WindowAppearance(self, self.preferences)
        self._appearance.restore_geometry()
        self._appearance.set_scale()
        use_faces(data.profiles.all)
        self._make_controls(data)
        self._make_widgets(data, self._make_commands(data))
        # Last, because under a style sheet each widget is restyled whenever it changes parent.
        self._appearance.apply()

        self.controller.changed.connect(self._follow_game)
        self.preferences.changed.connect(self._follow_language)
        self._stack.turned.connect(self._follow_page)
        self._follow_profiles()
        self._follow_game(Change.OPENED)
        self._saving.refresh()
        self.adviser.refresh()
        self.play.take_focus()

    @property
    def page(self) -> Page | None:
        """The page that covers the game, if any."""
        return self._stack.page

    def _make_controls(self, data: PlayerData) -> None:
        self.workers = workers = Workers(self)
        preferences = self.preferences
        self.controller = controller = Controller(self, data.flow, data.store)
        self.reader = MoveReader(self, controller, preferences)
        self.notebook = Notebook(self, controller)
        self.adviser = Adviser(
            self, controller, self.reader, self.notebook, preferences, workers.game
        )
        self.computer = ComputerPlayer(self, controller, workers.game, preferences)
        self.reader.hurried.connect(self.computer.hurry)
        self.friend_line = FriendLine(
            self, data.flow, controller, preferences, data.store, workers.files
        )
        self.adviser.caught_cheating.connect(self.friend_line.accuse)
        self.sounds = SoundEffects(self, controller, self.reader, preferences)
        self.notices = Notices()
        self.errors = ErrorReporter(self, self.notices)
        self._saving = SavingStatus(
            data.store, data.games, controller, workers.chores, self.notices, self.errors.report
        )
        self.errors.reported.connect(controller.flush)
        self.errors.found_damage.connect(self._saving.recover)
        self.reviewer = reviewer = Reviewer(self, controller, workers.pages)
        CostRecorder(self, controller, reviewer, workers.chores, data.store, data.games, data.lists)
        self.learning = LearningRecorder(
            self, data.learning, controller, reviewer, workers.chores, data.store, data.lists
        )
        self._close_guard = CloseGuard(
            self, controller, data.store, data.games, workers.files, self.notices
        )

    def _make_commands(self, data: PlayerData) -> PageOpener:
        controller, preferences, workers = self.controller, self.preferences, self.workers
        self._stack = PageStack()
        self.chooser = GameChooser(
            self,
            data.flow,
            data.learning,
            controller,
            preferences,
            data.lists,
            workers.game,
            data.profiles,
        )
        self.chooser.chosen.connect(self._stack.show_game)
        own_name = OwnName(data.profiles, data.settings)
        sharing = Sharing(
            self,
            flow=data.flow,
            lists=data.lists,
            store=data.store,
            own_name=own_name,
            notices=self.notices,
            worker=workers.files,
        )
        self.friends = FriendOpener(
            self._stack,
            usual=data.flow.usual,
            lists=data.lists,
            games=data.games,
            own_name=own_name,
            controller=controller,
            preferences=preferences,
            line=self.friend_line,
            sharing=sharing,
            notices=self.notices,
        )
        self.friends.meeting_begun.connect(data.flow.forget_puzzle)
        self.chooser.pasted.connect(self.friends.open)
        self.chooser.reply_wanted.connect(lambda: sharing.reply())
        self.chooser.resumed.connect(self.friend_line.connect_now)
        self.journey = JourneyOpener(
            self._stack, self.learning, self.chooser, preferences, workers.pages, self.sounds.play
        )
        pages = PageOpener(
            self._stack,
            controller=controller,
            preferences=preferences,
            store=data.store,
            lists=data.lists,
            workers=workers,
            reviewer=self.reviewer,
            chooser=self.chooser,
            sharing=sharing,
            journey=self.journey,
            friends=self.friends,
            report=self.errors.report,
            try_sound=partial(self.sounds.play, Sound.COW),
        )
        files = DataFiles(
            self,
            data=data,
            controller=controller,
            preferences=preferences,
            worker=workers.files,
            notices=self.notices,
            report=self.errors.report,
        )
        self.players = ProfileChooser(
            self,
            self._stack,
            profiles=data.profiles,
            store=data.store,
            controller=controller,
            files=files,
            worker=workers.files,
        )
        self.players.switch_wanted.connect(self._reopen)
        files.play_wanted.connect(lambda rules: self.chooser.start(solo(rules)))
        files.replaced.connect(self._leave_old_page)
        files.replaced.connect(self._saving.refresh)
        files.replaced.connect(self.learning.reload)
        files.profiles_changed.connect(self._follow_profiles)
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
            players=self.players,
        )
        for signal in (preferences.changed, self._stack.turned):
            signal.connect(lambda: self.commands.refresh())

        return pages

    def _make_widgets(self, data: PlayerData, pages: PageOpener) -> None:
        def make_ending() -> "EndingCard":
            from .play_page.ending_card import EndingCard

            parts = (self.controller, self.preferences, data.store, self.workers)
            return EndingCard(*parts, self.reviewer, self.chooser, pages, self.learning)

        self.rail = Rail(self.commands.sections, self.commands.players)
        self.play = PlayPage(
            controller=self.controller,
            reader=self.reader,
            notebook=self.notebook,
            adviser=self.adviser,
            preferences=self.preferences,
            commands=self.commands,
            store=data.store,
            make_ending=make_ending,
        )
        self.play.went_on.connect(self.chooser.go_on)
        self._narrator = Narrator(self, self.controller, self.notebook, self.commands, data.store)
        RivalReporter(self.play.table, self.controller, data, self.workers.reading)
        self._stack.set_game(self.play, self.play.take_focus)
        meadow = Meadow()
        meadow.setLayout(pad(column(self._saving, self.notices, (self._stack, 1)), 16, 12))
        self.setCentralWidget(holder(row(self.rail, (meadow, 1), spacing=0)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape leaves a page, and typing on the rail still plays the game."""
        if retry_as_shortcut(event):
            return
        if self.page and event.key() == Qt.Key.Key_Escape:
            self._stack.show_game()
        elif not self.page and not self.play.isAncestorOf(self.focusWidget() or self):
            self.play.keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            # The first job imports NumPy, which would hold up the first picture.
            QTimer.singleShot(0, self, self.workers.begin)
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
        for worker in self.findChildren(Worker):
            worker.close()
        self.computer.pause.stop()
        self.friend_line.close(for_good=not self.wants_reopening)
        self.controller.detach()
        self.sounds.close()
        self._appearance.save_geometry()

    def _follow_language(self) -> None:
        if self.preferences.now.language != self._language:
            self._reopen()

    def _reopen(self, profile: int | None = None) -> None:
        if not self.wants_reopening:
            self.wants_reopening, self.next_profile = True, profile
            QTimer.singleShot(0, self, self.close)

    def _leave_old_page(self) -> None:
        """It may show games that are gone. The players' page keeps itself up to date."""
        if not self.players.on_show:
            self._stack.show_game()

    def _follow_profiles(self) -> None:
        use_faces(self._profiles.all)
        self.rail.show_player(self._profiles.current if self._profiles.several else None)
        self._follow_page()
        self._name_window()

    def _follow_game(self, change: Change) -> None:
        if Change.TASK in change:
            self.commands.refresh()
        if Change.OPENED in change:
            self._name_window()
        if self.controller.state.friend and not self.friend_bar:
            from ..features.friends.qt.friend_bar import FriendBar

            self.friend_bar = FriendBar(self.play, self.controller, self.friend_line, self.notices)

    def _name_window(self) -> None:
        player = profile_name(self._profiles.current) if self._profiles.several else ""
        player = player.replace("[*]", "[*][*]")  # Qt takes a single one for a placeholder.
        parts = (game_name(self.controller.state.view), player, app_name())
        self.setWindowTitle(" – ".join(filter(None, parts)))

    def _follow_page(self) -> None:
        section = self.page.section if self.page else Section.BOARD
        self.rail.show_section(None if self.players.on_show and self._profiles.several else section)
