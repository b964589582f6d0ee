"""Turns a command's declaration into a Qt action, and keeps that action up to date."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

Key = QKeySequence.StandardKey
Condition = Callable[[], bool]


class CommandSet:
    """Whether each action is enabled and checked is asked afresh by `refresh`."""

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._updates: list[tuple[Callable[[bool], None], Condition]] = []

    def refresh(self) -> None:
        for update, condition in self._updates:
            update(condition())

    def with_shortcuts(self) -> list[QAction]:
        return [a for a in self._window.findChildren(QAction) if not a.shortcut().isEmpty()]

    def add(
        self,
        menu: QMenu,
        text: str,
        run: Callable[[], object],
        *keys: Key | str,
        when: Condition | None = None,
        checked: Condition | None = None,
    ) -> QAction:
        action = QAction(text, self._window)
        action.setShortcuts(_shortcuts(keys))
        action.triggered.connect(lambda: run())
        action.triggered.connect(lambda: self.refresh())  # Qt has toggled it, perhaps wrongly.
        menu.addAction(action)
        if when:
            self._updates.append((action.setEnabled, when))
        if checked:
            action.setCheckable(True)
            self._updates.append((action.setChecked, checked))
        return action

    def make_exclusive(self, *actions: QAction) -> None:
        group = QActionGroup(self._window)
        for action in actions:
            group.addAction(action)


def _shortcuts(keys: tuple[Key | str, ...]) -> list[QKeySequence]:
    shortcuts: list[QKeySequence] = []
    for key in keys:
        bindings = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        # A shortcut listed twice would be ambiguous, and never fire.
        shortcuts += [binding for binding in bindings if binding not in shortcuts]
    # Menus show the first, which should not be a key that few keyboards have.
    return sorted(shortcuts, key=lambda keys: keys.toString() == "Exit")
