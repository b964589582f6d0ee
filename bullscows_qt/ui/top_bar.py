"""The kinds of code, and the ways to a new game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from .commands.menus import Commands
from .kit.widgets import ActionButton, Card, row
from .text.language import tr
from .text.wording import kind_name


class TopBar(QWidget):
    def __init__(self, actions: Commands) -> None:
        super().__init__()
        self.tabs = {}
        for kind, action in actions.kinds.items():
            self.tabs[kind] = tab = ActionButton(kind_name(kind), action, "tab")
            tab.setCheckable(True)
            tab.setAutoExclusive(True)
            tab.setChecked(action.isChecked())
            action.toggled.connect(tab.setChecked)
            # Qt moves a group's one tab stop with the focus, not with the choice.
            action.toggled.connect(
                lambda on, tab=tab: tab.setFocusPolicy(
                    Qt.FocusPolicy.TabFocus if on else Qt.FocusPolicy.NoFocus
                )
            )
        self.new_game = ActionButton(tr("New game"), actions.new_game)
        daily = ActionButton(tr("Daily"), actions.daily)
        statistics = ActionButton(tr("Statistics"), actions.statistics)
        in_progress = ActionButton(tr("Carry on"), actions.in_progress)
        tabs = Card(row(*self.tabs.values(), spacing=2), margin=3)
        self.setLayout(row(tabs, 1, in_progress, daily, statistics, self.new_game, spacing=6))
