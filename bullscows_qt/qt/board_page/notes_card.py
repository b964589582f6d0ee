"""A card beside the board has the grid of notes, with its commands."""

from bullscows_qt.text.language import tr

from ..board.notes_grid import NotesGrid
from ..kit.widgets import ActionButton, Card, Label, row
from ..shell import Shell
from ..spots import Spot


class NotesCard(Card):
    def __init__(self, shell: Shell) -> None:
        self.grid = NotesGrid(shell.play.state.rules, shell.play.notebook.cycle)
        pencil = tr("Makes the keys mark notes instead of filling the row")
        heading = row(
            (Label(tr("Notes"), bold=True, scale=1.15), 1),
            ActionButton(tr("Undo"), shell.commands["undo_note"], "quiet"),
            ActionButton(tr("Pencil"), shell.commands["pencil"], "link", pencil),
        )
        fill = shell.spots.fill(Spot.NOTES_CARD, row())
        super().__init__(heading, self.grid, row(fill, 1), spacing=3, margin=14)
