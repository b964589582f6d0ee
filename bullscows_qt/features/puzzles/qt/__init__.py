"""This adds the commands that start a puzzle, and what the board shows beside one."""

from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.play.state import PlayState
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.kit.confirm import confirm, when_no_dialog
from bullscows_qt.qt.shell import Shell
from bullscows_qt.qt.spots import Spot
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import difficulty_name

from ..occasion import Puzzles
from ..shared_slips import SharedSlips
from ..training import Training
from .puzzle_wait import PuzzleWait

if TYPE_CHECKING:
    from . import beside_the_board, puzzle_dialog
else:
    puzzle_dialog = OnFirstUse(".puzzle_dialog", __package__)
    beside_the_board = OnFirstUse(".beside_the_board", __package__)


def add_to(shell: Shell) -> None:
    play, add = shell.play, shell.commands.add
    puzzles = play.part(Puzzles)
    puzzles.when_free = partial(when_no_dialog, shell.window)
    puzzles.skip_offered.connect(
        lambda text, skip: confirm(shell.window, text, tr("&New game"), tr("&Keep playing"), skip)
    )
    PuzzleWait(shell.window, puzzles)
    play.part(Training)
    play.part(SharedSlips)

    for each in Difficulty:
        add(f"{each}_puzzle", Menu.NONE, difficulty_name(each), partial(puzzles.start, each))
    add("rated_puzzle", Menu.NONE, tr("My level"), partial(puzzles.start, None))
    add("puzzle_options", Menu.NONE, tr("&Options…"), lambda: puzzle_dialog.show_options(shell))
    shell.way_cards.append(lambda page: puzzle_dialog.add_card(shell, page))

    def lacks_notes(state: PlayState) -> bool:
        return puzzles.covers(state.view) and not (
            state.view.over or state.entry.pencil or state.notes.facts
        )

    def has_ended(state: PlayState) -> bool:
        return puzzles.covers(state.view) and state.view.over

    shell.spots.add(Spot.ABOVE_RULES, lambda: beside_the_board.notes_offer(shell), lacks_notes)
    shell.spots.add(Spot.ENDING, lambda: beside_the_board.PuzzleEnding(shell), has_ended)
