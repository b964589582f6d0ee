"""The menus, and every action with its shortcut."""

import sys
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from ..game.setup import WAYS, Difficulty
from ..rules import Kind
from ..rules.strategy import Strategy
from ..storage.settings import Appearance, Checking, Language
from .control.preferences import Preferences
from .text.language import tr
from .text.match_wording import difficulty_name, mode_name
from .text.wording import kind_name

Key = QKeySequence.StandardKey


class Actions:
    """Settings act on the preferences directly; the window connects the rest."""

    def __init__(self, window: QMainWindow, preferences: Preferences) -> None:
        self._window = window
        self._preferences = preferences
        bar = window.menuBar()

        game = bar.addMenu(tr("&Game"))
        self.new_game = self._add(game, tr("&New game"), Key.New)
        self.set_up = self._add(game, tr("New game with &options…"), "Ctrl+Shift+N")
        game.addSeparator()
        self.kinds = {
            kind: self._add(game, kind_name(kind), f"Ctrl+{digit}")
            for digit, kind in enumerate(Kind, 1)
        }
        self._exclusive(*self.kinds.values())
        game.addSeparator()
        self.daily = self._add(game, tr("&Daily code"), "Ctrl+D")
        self.open_game = self._add(game, tr("Open a game by its &ID…"), Key.Open)
        self.challenge = self._add(game, tr("Challenge a &friend…"))
        self.copy_id = self._add(game, tr("&Copy game ID"))
        self.share = self._add(game, tr("Copy the &result"), "Ctrl+Shift+C")
        game.addSeparator()
        self.statistics = self._add(game, tr("&Statistics"), "Ctrl+T")
        self.word_lists = self._add(game, tr("&Word lists…"))
        data = game.addMenu(tr("&Your data"))
        self.data = {
            "export": self._add(data, tr("&Export games as CSV…")),
            "back_up": self._add(data, tr("&Back up everything…")),
            "restore": self._add(data, tr("&Restore a backup…")),
            "reset": self._add(data, tr("Erase &all games…")),
        }
        game.addSeparator()
        self.quit = self._add(game, tr("&Quit"), Key.Quit, "Ctrl+Q")
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

        play = bar.addMenu(tr("&Play"))
        asks = {mode: "" if mode.simple else "…" for mode in WAYS}
        self.modes = {mode: self._add(play, mode_name(mode) + asks[mode]) for mode in WAYS}
        puzzles = play.addMenu(tr("P&uzzle"))
        self.puzzles = {level: self._add(puzzles, difficulty_name(level)) for level in Difficulty}
        self.go_on = QAction(window)
        play.addSeparator()
        self.reveal = self._add(play, tr("Check the &scores against the real code"))
        self.paste = self._add(play, tr("&Paste a guess"), Key.Paste)
        self.give_up = self._add(play, tr("&Give up"), "Ctrl+G")
        self.review = self._add(play, tr("&Review the game"), "Ctrl+R")

        helps = bar.addMenu(tr("H&int"))
        # Command-H hides a program on macOS.
        self.hint = self._add(
            helps, tr("&Hint"), "Ctrl+Shift+H" if sys.platform == "darwin" else "Ctrl+H"
        )
        self.nudge = self._add(helps, tr("&Nudge"), "Ctrl+U")
        self.list_codes = self._add(helps, tr("&List the codes that fit"), "Ctrl+L")
        helps.addSeparator()
        self.strategies = self._choice(
            helps,
            "strategy",
            {
                Strategy.FAIR: tr("&Fair: a code that fits"),
                Strategy.KNUTH: tr("&Knuth: the smallest worst case"),
                Strategy.PERFECT: tr("&Perfect: the fewest guesses"),
            },
        )

        helps.addSeparator()
        self.checking = self._choice(
            helps.addMenu(tr("A guess that &cannot be the code")),
            "checking",
            {
                Checking.OFF: tr("&Play it"),
                Checking.WARN: tr("&Warn me first"),
                Checking.STRICT: tr("&Refuse it"),
            },
        )

        self._follow(self._suit_checking)

        notes = bar.addMenu(tr("N&otes"))
        self.show_notes = self._switch(notes, tr("&Show the grid"), "show_notes")
        self.pencil = self._add(notes, tr("&Pencil: keys and clicks mark symbols"), "Ctrl+P")
        self.pencil.setCheckable(True)
        notes.addSeparator()
        self.undo_note = self._add(notes, tr("&Undo a mark"), Key.Undo)
        self.redo_note = self._add(notes, tr("&Redo a mark"), Key.Redo)
        self.fill_notes = self._add(notes, tr("&Fill in what is certain"), "Ctrl+Shift+U")
        self.clear_notes = self._add(notes, tr("&Clear all marks"))

        view = bar.addMenu(tr("&View"))
        self.appearances = self._choice(
            view.addMenu(tr("&Theme")),
            "appearance",
            {
                Appearance.SYSTEM: tr("Follow the &system"),
                Appearance.LIGHT: tr("&Light"),
                Appearance.DARK: tr("&Dark"),
            },
        )
        self.languages = self._choice(
            view.addMenu(tr("&Language")),
            "language",
            # Each in its own language, so that it can be found from any other.
            {
                Language.SYSTEM: tr("Follow the &system"),
                Language.ENGLISH: "&English",
                Language.SPANISH: "Es&pañol (traducción de un modelo de IA)",
            },
        )
        self.show_count = self._switch(view, tr("&Codes that still fit"), "show_count")
        self.show_rules = self._switch(view, tr("&Rules beside the board"), "show_rules")
        self.motion = self._switch(view, tr("&Animation"), "motion")
        view.addSeparator()
        self.full_screen = self._add(view, tr("&Full screen"), Key.FullScreen, "F11")

        helping = bar.addMenu(tr("&Help"))
        self.how_to_play = self._add(helping, tr("&How to play"), Key.HelpContents, "F1")
        self.learn = self._add(helping, tr("&Learn"))
        self.keys = self._add(helping, tr("&Keys"))
        self.about = self._add(helping, tr("&About Bulls and Cows"))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

    def with_shortcuts(self) -> list[QAction]:
        return [a for a in self._window.findChildren(QAction) if not a.shortcut().isEmpty()]

    def _add(self, menu: QMenu, text: str, *keys: Key | str) -> QAction:
        action = QAction(text, self._window)
        shortcuts: list[QKeySequence] = []
        for key in keys:
            bindings = (
                [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            )
            # A shortcut listed twice would be ambiguous, and never fire.
            shortcuts += [binding for binding in bindings if binding not in shortcuts]
        # Menus show the first, which should not be a key that few keyboards have.
        action.setShortcuts(sorted(shortcuts, key=lambda keys: keys.toString() in ("Exit", "Help")))
        menu.addAction(action)
        return action

    def _suit_checking(self) -> None:
        """The other strategies may choose a guess that strict checking would refuse."""
        strict = self._preferences.now.checking is Checking.STRICT
        for strategy, action in self.strategies.items():
            action.setEnabled(strategy == Strategy.FAIR or not strict)
        self.strategies[self._preferences.now.hint_strategy].setChecked(True)

    def _exclusive(self, *actions: QAction) -> None:
        group = QActionGroup(self._window)
        for action in actions:
            action.setCheckable(True)
            group.addAction(action)

    def _switch(self, menu: QMenu, text: str, setting: str) -> QAction:
        action = self._add(menu, text)
        action.setCheckable(True)
        action.triggered.connect(lambda on: self._preferences.set(**{setting: on}))
        self._follow(lambda: action.setChecked(getattr(self._preferences.now, setting)))
        return action

    def _choice(self, menu: QMenu, setting: str, texts: Mapping[str, str]) -> dict[str, QAction]:
        actions = {value: self._add(menu, text) for value, text in texts.items()}
        self._exclusive(*actions.values())
        for value, action in actions.items():
            on(action, partial(self._preferences.set, **{setting: value}))
        self._follow(lambda: actions[getattr(self._preferences.now, setting)].setChecked(True))
        return actions

    def _follow(self, update: Callable[[], None]) -> None:
        update()
        self._preferences.changed.connect(update)


def on(action: QAction, act: Callable[[], object]) -> None:
    """Connect an action without passing on its `checked` argument."""
    action.triggered.connect(lambda: act())
