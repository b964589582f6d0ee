"""Every command, declared once: its text, what it does, its shortcut and when it is enabled."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMenu

from ..features.friends.qt.sharing import Sharing
from ..features.people.qt.profile_chooser import ProfileChooser
from ..features.records.qt.data_files import DataFiles
from ..game.board import Scorer
from ..game.setup import Difficulty
from ..game.way import Extra, Help
from ..game.ways import PUZZLE, SET_UP_BY_PLAYERS
from ..play.adviser import Adviser
from ..play.controller import Controller
from ..play.flow import can_give_up
from ..play.move_reader import MoveReader
from ..play.notebook import Notebook
from ..play.preferences import Preferences
from ..play.state import PlayState
from ..rules import Kind
from ..storage.settings import TEXT_SIZES
from ..text.language import tr
from ..text.match_wording import difficulty_name, way_name
from ..text.wording import kind_name
from .command_set import CommandSet, Condition, Key
from .game_chooser import GameChooser
from .help_consent import HelpConsent
from .page_opener import PageOpener
from .pages.page import Section


def _by_system(usual: str, *, mac: str) -> str:
    """On macOS, Qt's Ctrl is the Command key, and its Meta is Control."""
    return mac if sys.platform == "darwin" else usual


class Commands(CommandSet):
    """The menu bar. Buttons elsewhere trigger these same actions.

    A desktop or an input method sees a key first. `tests/ui/test_shortcuts.py` lists theirs.
    """

    def __init__(
        self,
        window: QMainWindow,
        *,
        preferences: Preferences,
        controller: Controller,
        reader: MoveReader,
        notebook: Notebook,
        adviser: Adviser,
        chooser: GameChooser,
        sharing: Sharing,
        pages: PageOpener,
        files: DataFiles,
        players: ProfileChooser,
    ) -> None:
        super().__init__(window)
        self._preferences = preferences
        self._controller = controller
        self._pages = pages
        self._players = players
        menu = window.menuBar().addMenu
        self._game_menu(menu(tr("&Game")), chooser, sharing, files)
        self._play_menu(menu(tr("&Play")), chooser, reader)
        consent = HelpConsent(window, controller)
        self._hint_menu(menu(tr("H&int")), adviser, consent)
        self._notes_menu(menu(tr("N&otes")), notebook, adviser, consent)
        self._view_menu(menu(tr("&View")))
        self._help_menu(menu(tr("&Help")))
        data = [self.word_lists, self.export, self.back_up, self.restore, self.erase]
        pages.settings_links = (
            [self.players, *data, self.undo_replacing],
            [self.how_to_play, self.keys, self.about],
        )
        self.refresh()

    def _on_board(self, holds: Callable[[PlayState], bool]) -> Condition:
        """While a page covers the game, the commands that would play it unseen are off."""
        return lambda: not self._pages.covers_game and holds(self._controller.state)

    def _can_take(self, kind: Help) -> Condition:
        return self._on_board(lambda state: state.can_take(kind))

    def _game_menu(
        self, menu: QMenu, chooser: GameChooser, sharing: Sharing, files: DataFiles
    ) -> None:
        add, pages = partial(self.add, menu), self._pages
        self.new_game = add(tr("&New game"), chooser.new_game, Key.New)
        self.set_up = add(tr("New game with &options…"), chooser.set_up, "Ctrl+Shift+N")
        self.in_progress = add(tr("&Games in progress"), pages.games_in_progress, "Ctrl+Shift+G")
        in_lesson = self._on_board(lambda state: bool(state.view.setup.origin.lesson))
        self.skip_step = add(tr("Skip this step"), pages.journey.skip, when=in_lesson)
        menu.addSeparator()

        def is_on_board(kind: Kind) -> bool:
            return self._controller.state.rules.kind is kind

        self.kinds = {
            kind: add(
                kind_name(kind),
                partial(chooser.choose_kind, kind),
                f"Ctrl+{digit}",
                checked=partial(is_on_board, kind),
            )
            for digit, kind in enumerate(Kind, 1)
        }
        self.make_exclusive(*self.kinds.values())
        menu.addSeparator()
        self.open_game = add(tr("Open a game by its &ID…"), chooser.open_by_id, Key.Open)
        self.challenge = add(tr("Challenge a &friend…"), sharing.challenge)
        self.copy_id = add(
            tr("&Copy game ID"),
            sharing.copy_id,
            when=self._on_board(lambda state: state.view.allows(Extra.SHARE)),
        )
        has_result = self._on_board(lambda s: s.view.over and s.view.allows(Extra.SHARE))
        self.share = add(tr("&Share the result…"), sharing.offer_result, when=has_result)
        self.copy_result = add(
            tr("Copy the &result"), sharing.copy_result, "Ctrl+Shift+C", when=has_result
        )
        menu.addSeparator()
        self.print_sheets = add(
            tr("&Print puzzles or score sheets…"),
            lambda: files.print_sheets(chooser.puzzle_rules()),
            "Ctrl+Shift+P",
        )
        chooser.print_wanted.connect(files.print_sheets)
        self.players = add(tr("Add or switch p&layers"), self._players.show_page, "Ctrl+Shift+L")
        chooser.players_wanted.connect(self.players.trigger)
        self.word_lists = add(tr("&Word lists…"), files.word_lists)
        data = partial(self.add, menu.addMenu(tr("&Your data")))
        self.export = data(tr("&Export games…"), files.export)
        self.back_up = data(tr("&Back up everything…"), files.back_up)
        self.restore = data(tr("&Restore a backup…"), files.restore)
        self.erase = data(tr("Erase &all games…"), files.erase)
        self.undo_replacing = data(tr("&Undo the last erase or restore…"), files.offer_undo)
        menu.addSeparator()
        self.quit = add(tr("&Quit"), self._window.close, Key.Quit, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

    def _play_menu(self, menu: QMenu, chooser: GameChooser, reader: MoveReader) -> None:
        add = partial(self.add, menu)
        self.ways = {
            way.name: add(way_name(way), partial(chooser.play_as, way)) for way in SET_UP_BY_PLAYERS
        }
        self.friends = add(tr("A &friend far away"), self._pages.friends.show, "Ctrl+F")
        puzzles = menu.addMenu(tr("P&uzzle"))
        self.puzzles = {
            level: self.add(puzzles, difficulty_name(level), partial(chooser.puzzle, level))
            for level in Difficulty
        }
        self.rated_puzzle = self.add(puzzles, tr("My level"), partial(chooser.puzzle, None))
        self.puzzle_options = self.add(puzzles, tr("&Options…"), partial(chooser.set_up, PUZZLE))
        menu.addSeparator()
        self.reveal = add(
            tr("Check the &scores against the real code"),
            reader.begin_reveal,
            when=self._on_board(
                lambda state: state.view.board.scorer is Scorer.PERSON and state.view.moves > 0
            ),
        )
        self.paste = add(
            tr("&Paste a guess"),
            lambda: reader.type_text(QGuiApplication.clipboard().text()),
            Key.Paste,
            when=self._on_board(lambda state: state.can_type),
        )
        self.give_up = add(
            tr("&Give up"),
            chooser.give_up,
            "Ctrl+G",
            when=self._on_board(lambda state: can_give_up(state.view) and not state.entry.covered),
        )
        self.review = add(
            tr("&Review the game"),
            self._pages.review,
            "Ctrl+R",
            when=self._on_board(
                lambda s: s.view.over and s.view.moves > 0 and s.view.allows(Extra.REVIEW)
            ),
        )

    def _hint_menu(self, menu: QMenu, adviser: Adviser, consent: HelpConsent) -> None:
        add = partial(self.add, menu)
        self.hint = add(
            tr("&Hint"),
            consent.before(adviser.hint),
            _by_system("Ctrl+H", mac="Ctrl+Shift+H"),
            when=self._can_take(Help.HINT),
        )
        self.nudge = add(
            tr("&Nudge"), consent.before(adviser.nudge), "Ctrl+U", when=self._can_take(Help.NUDGE)
        )
        self.list_codes = add(
            tr("&List the codes that fit"),
            consent.before(self._pages.codes_that_fit),
            "Ctrl+L",
            when=self._can_take(Help.LIST_CODES),
        )

    def _notes_menu(
        self, menu: QMenu, notebook: Notebook, adviser: Adviser, consent: HelpConsent
    ) -> None:
        controller, preferences = self._controller, self._preferences
        add = partial(self.add, menu, when=self._on_board(lambda state: state.can_note))
        self.show_notes = self.add(
            menu,
            tr("&Show the notes"),
            lambda: preferences.set(show_notes=not preferences.now.show_notes),
            when=self._on_board(lambda state: state.view.allows(Extra.NOTES)),
            checked=lambda: preferences.now.show_notes,
        )
        self.pencil = add(
            tr("&Pencil: keys and clicks mark symbols"),
            lambda: controller.set_entry(pencil=not controller.state.entry.pencil),
            "Ctrl+P",
            checked=lambda: controller.state.entry.pencil,
        )
        menu.addSeparator()
        self.undo_note = add(tr("&Undo a mark"), notebook.undo, Key.Undo)
        self.redo_note = add(tr("&Redo a mark"), notebook.redo, Key.Redo)
        self.fill_notes = add(
            tr("&Fill in what is certain"),
            consent.before(adviser.fill_notes),
            "Ctrl+I",
            when=self._can_take(Help.FILL_NOTES),
        )
        self.clear_notes = add(tr("&Clear all marks"), notebook.replace)

    def _view_menu(self, menu: QMenu) -> None:
        window = self._window
        add, pages, preferences = partial(self.add, menu), self._pages, self._preferences
        self.sections = {
            Section.BOARD: add(tr("&Board"), pages.board, "Ctrl+B"),
            Section.PLAY: add(tr("&Ways to play"), pages.ways, "Ctrl+K"),
            Section.DAILY: add(tr("&Daily codes"), pages.daily, "Ctrl+D"),
            Section.JOURNEY: add(tr("&Journey"), pages.journey.show),
            Section.RECORD: add(tr("Your &record"), pages.statistics, "Ctrl+T"),
            Section.SETTINGS: add(
                tr("&Settings"), pages.settings, _by_system("Ctrl+Shift+S", mac="Ctrl+,")
            ),
        }
        self.sections[Section.SETTINGS].setMenuRole(QAction.MenuRole.PreferencesRole)
        menu.addSeparator()

        def resize_text(steps: int) -> None:
            index = TEXT_SIZES.index(preferences.now.text_size) + steps
            preferences.set(text_size=TEXT_SIZES[max(0, min(index, len(TEXT_SIZES) - 1))])

        # On most keyboards + needs Shift, and people press the same key without it.
        add(tr("&Larger text"), partial(resize_text, 1), Key.ZoomIn, "Ctrl++", "Ctrl+=")
        add(tr("S&maller text"), partial(resize_text, -1), Key.ZoomOut, "Ctrl+-")
        add(tr("&Usual text size"), partial(preferences.set, text_size=TEXT_SIZES[0]), "Ctrl+0")
        self.full_screen = self.add(
            menu,
            tr("&Full screen"),
            lambda: window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen),
            _by_system("F11", mac="Ctrl+Meta+F"),
        )

    def _help_menu(self, menu: QMenu) -> None:
        add, pages = partial(self.add, menu), self._pages
        self.how_to_play = add(tr("&How to play"), pages.how_to_play, "F1")
        self.tutorial = add(tr("&Tutorial"), pages.journey.start_tutorial)
        self.guide = add(tr("&Learn: the guide"), pages.journey.guide)
        self.keys = add(tr("&Keys"), lambda: pages.keys(self.with_shortcuts()))
        self.about = add(tr("&About Bulls and Cows"), pages.about)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
