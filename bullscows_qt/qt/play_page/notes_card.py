"""The notes, beside the board."""

from bullscows_qt.play.notebook import Notebook
from bullscows_qt.rules import Rules
from bullscows_qt.text.language import tr

from ..board.notes_grid import NotesGrid
from ..kit.widgets import ActionButton, Card, Label, row
from ..menus import Commands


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
