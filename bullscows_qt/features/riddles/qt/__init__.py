"""This adds the page on which a riddle is typed, and its solution to a riddle's ending."""

from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.kit.widgets import Button
from bullscows_qt.qt.shell import Shell
from bullscows_qt.qt.spots import Spot
from bullscows_qt.text.language import tr

from ..occasion import Riddles

if TYPE_CHECKING:
    from bullscows_qt.features.coach.qt import solution_page

    from . import riddle_page
else:
    solution_page = OnFirstUse("bullscows_qt.features.coach.qt.solution_page")
    riddle_page = OnFirstUse(".riddle_page", __package__)


def add_to(shell: Shell) -> None:
    riddles = shell.play.part(Riddles)

    def show_page() -> None:
        shell.show(riddle_page.RiddlePage(shell))

    def show_solution() -> None:
        solution_page.show_solution(shell, shell.play.state.view)

    riddles.editor_wanted.connect(show_page)
    shell.commands.add("riddle", Menu.NONE, tr("Your own riddle"), show_page)
    shell.spots.add(
        Spot.ENDING,
        partial(Button, tr("Solution"), show_solution),
        lambda state: riddles.covers(state.view) and state.view.over,
    )
