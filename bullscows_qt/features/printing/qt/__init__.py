"""This adds the command that prints puzzles and score sheets."""

from typing import TYPE_CHECKING

from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.language import tr

if TYPE_CHECKING:
    from . import print_job
else:
    print_job = OnFirstUse(".print_job", __package__)


def add_to(shell: Shell) -> None:
    puzzles = shell.play.part(Puzzles)
    puzzles.print_wanted.connect(lambda rules, grade: print_job.PrintJob(shell, rules, grade))

    def print_sheets() -> None:
        own = shell.play.data.flow.own_list() if shell.play.state.rules.words else None
        print_job.PrintJob(shell, (own or puzzles.size()).rules, puzzles.usual_difficulty)

    shell.commands.add(
        "print_sheets",
        Menu.GAMES,
        tr("Pr&int puzzles or score sheets…"),
        print_sheets,
        "Ctrl+Shift+P",
    )
