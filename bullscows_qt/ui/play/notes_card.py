"""The notes, beside the board."""

from ...rules import Rules
from ..board.notes_grid import NotesGrid
from ..commands.menus import Commands
from ..control.notebook import Notebook
from ..kit.widgets import ActionButton, Card, Label, row
from ..text.language import tr


class NotesCard(Card):
    """The grid, with its commands."""

    def __init__(self, rules: Rules, notebook: Notebook, commands: Commands) -> None:
        self.grid = NotesGrid(rules, notebook.cycle)
        pencil = tr("Makes the keys mark notes instead of filling the row")
        heading = row(
            (Label(tr("Notes"), bold=True, scale=1.15), 1),
            ActionButton(tr("Undo"), commands.undo_note, "quiet"),
            ActionButton(tr("Pencil"), commands.pencil, "link", pencil),
        )
        fill = ActionButton(tr("Fill in what is certain"), commands.fill_notes, "link")
        super().__init__(heading, self.grid, row(fill, 1), spacing=3, margin=14)
