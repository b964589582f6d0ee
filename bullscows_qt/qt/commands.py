"""A command is declared once, with its menu item, its shortcut and when it can be used."""

import sys
from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from ..play.state import PlayState
from ..text.language import tr

Key = QKeySequence.StandardKey


class Menu(Enum):
    """Each is a group of commands, in the order in which they were added.

    The menu bar has only the first five. Any other command needs a control of its own.
    """

    GAMES = auto()
    QUIT = auto()
    PAGES = auto()
    """These open the sections of the rail, from the View menu."""
    WINDOW = auto()
    HELP = auto()
    DATA = auto()
    """The Settings page links to these."""
    NONE = auto()


def by_system(usual: str, *, mac: str) -> str:
    """On macOS, Qt's Ctrl is the Command key, and its Meta is Control."""
    return mac if sys.platform == "darwin" else usual


class Commands(dict[str, QAction]):
    """It holds each command's action under its name. Buttons trigger these same actions.

    A desktop or an input method sees a key first. `tests/qt/test_shortcuts.py` lists theirs.
    """

    def __init__(self, window: QMainWindow, board: Callable[[], PlayState | None]) -> None:
        """`board` gives the state of play, unless a page covers the board."""
        super().__init__()
        self._window = window
        self._board = board
        self._groups: dict[Menu, list[QAction]] = {menu: [] for menu in Menu}
        self._updates: list[Callable[[], None]] = []

    def add(
        self,
        name: str,
        menu: Menu,
        text: str,
        run: Callable[[], object],
        *keys: Key | str,
        when: Callable[[PlayState], object] | None = None,
        checked: Callable[[], bool] | None = None,
    ) -> QAction:
        """A command that has `when` is about the board, and is off while a page covers that."""
        if name in self:
            raise ValueError(f"there is already a command named {name!r}")
        self[name] = action = QAction(text, self._window)
        self._groups[menu].append(action)
        self._window.addAction(action)  # Its shortcut works with or without a menu item.
        action.setShortcuts(_shortcuts(keys))
        action.triggered.connect(lambda: run())
        action.triggered.connect(lambda: self.refresh())  # Qt has toggled it, perhaps wrongly.
        if when:
            self._updates.append(lambda: action.setEnabled(self._holds(when)))
        if checked:
            action.setCheckable(True)
            self._updates.append(lambda: action.setChecked(checked()))
        return action

    def run(self, name: str) -> None:
        """Do nothing if the feature that has the command is not in the list."""
        if name in self:
            self[name].trigger()

    def refresh(self) -> None:
        for update in self._updates:
            update()

    def at(self, *menus: Menu) -> list[QAction]:
        return [action for menu in menus for action in self._groups[menu]]

    def fill_menu_bar(self) -> None:
        for title, groups in (
            (tr("&Game"), (Menu.GAMES, Menu.QUIT)),
            (tr("&View"), (Menu.PAGES, Menu.WINDOW)),
            (tr("&Help"), (Menu.HELP,)),
        ):
            menu = self._window.menuBar().addMenu(title)
            for group in groups:
                if not menu.isEmpty():
                    menu.addSeparator()
                menu.addActions(self._groups[group])

    def _holds(self, when: Callable[[PlayState], object]) -> bool:
        state = self._board()
        return bool(state and when(state))


def _shortcuts(keys: tuple[Key | str, ...]) -> list[QKeySequence]:
    shortcuts: list[QKeySequence] = []
    for key in keys:
        bindings = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        # A shortcut listed twice would be ambiguous, and never fire.
        shortcuts += [binding for binding in bindings if binding not in shortcuts]
    # Menus show the first, which should not be a key that few keyboards have.
    return sorted(shortcuts, key=lambda keys: keys.toString() == "Exit")
