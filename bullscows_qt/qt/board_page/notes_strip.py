"""Under the rows stand the player's groups, and the reminder that some marks are only pretend."""

from PySide6.QtWidgets import QWidget

from bullscows_qt.game.notes import Notes
from bullscows_qt.rules import Rules
from bullscows_qt.text.language import tr
from bullscows_qt.text.note_wording import group_text

from ..board.tile_text import TileText
from ..commands import Commands
from ..kit.theme import px
from ..kit.widgets import ActionButton, Label, column, row


class NotesStrip(QWidget):
    def __init__(self, commands: Commands) -> None:
        super().__init__()
        self.groups = TileText(bold=True, focusable=True)
        self.pill = Label(
            tr("Dashed marks are only pretend"), tone="pretend", bold=True, centred=True
        )
        self.keep = ActionButton(tr("Keep them"), commands["keep_pretend"], "link")
        self.wipe = ActionButton(tr("Wipe them"), commands["wipe_pretend"], "link")
        self.setLayout(
            column(self.groups, row(1, (self.pill, 100), self.keep, self.wipe, 1), spacing=2)
        )

    def rescale(self) -> None:
        """The pill is as wide as its words, and wraps only where it must."""
        words = self.pill.fontMetrics().horizontalAdvance(self.pill.text())
        self.pill.setMaximumWidth(words + px(60))

    def show_notes(self, rules: Rules, notes: Notes, coach_pretends: bool) -> None:
        groups = sorted(notes.groups, key=lambda group: sorted(group.symbols))
        self.groups.show_text(rules, "   ·   ".join(map(group_text, groups)))
        self.groups.setVisible(bool(groups))
        pretending = notes.pretend is not None
        self.rescale()
        self.pill.setVisible(pretending or coach_pretends)
        for button in (self.keep, self.wipe):
            button.setVisible(pretending and not coach_pretends)
        self.setVisible(bool(groups) or pretending or coach_pretends)
