"""Puzzles have a section on the rail, and their own cards beside the board."""

from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.play.state import PlayState
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.kit.confirm import confirm, when_no_dialog
from bullscows_qt.qt.shell import Shell
from bullscows_qt.qt.spots import Spot
from bullscows_qt.text.language import tr

from ..occasion import Puzzles
from ..shared_slips import SharedSlips
from ..training import Training
from .puzzle_wait import PuzzleWait

if TYPE_CHECKING:
    from . import beside_the_board, puzzles_page
else:
    puzzles_page = OnFirstUse(".puzzles_page", __package__)
    beside_the_board = OnFirstUse(".beside_the_board", __package__)

_ICON = "M5 3h14v18H5zM9.5 9.5a2.5 2.5 0 1 1 4 2L12 13M12 17v.1"


def add_to(shell: Shell) -> None:
    play = shell.play
    puzzles = play.part(Puzzles)
    puzzles.when_free = partial(when_no_dialog, shell.window)
    puzzles.skip_offered.connect(
        lambda text, skip: confirm(shell.window, text, tr("&Skip it"), tr("&Keep playing"), skip)
    )
    PuzzleWait(shell.window, puzzles)
    play.part(Training)
    play.part(SharedSlips)

    def show_page() -> None:
        shell.show(puzzles_page.PuzzlesPage(shell))

    shell.commands.add("puzzles", Menu.PAGES, tr("&Puzzles"), show_page)
    shell.rail.add_section("puzzles", tr("Puzzles"), _ICON)

    def lacks_notes(state: PlayState) -> bool:
        return puzzles.covers(state.view) and not (
            state.view.over or state.entry.pencil or state.notes.facts
        )

    def has_ended(state: PlayState) -> bool:
        return puzzles.covers(state.view) and state.view.over

    shell.spots.add(Spot.ABOVE_RULES, lambda: beside_the_board.notes_offer(shell), lacks_notes)
    shell.spots.add(Spot.ENDING, lambda: beside_the_board.PuzzleEnding(shell), has_ended)
