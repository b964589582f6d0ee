"""This adds the player's own word lists, to each lobby and as a command."""

from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.language import tr

if TYPE_CHECKING:
    from . import choosing
else:
    choosing = OnFirstUse(".choosing", __package__)


def add_to(shell: Shell) -> None:
    shell.list_offers += [
        (tr("Paste words…"), lambda done: choosing.paste_a_list(shell, done)),
        (tr("Import or manage…"), lambda done: choosing.choose_a_list(shell, done)),
    ]
    shell.commands.add(
        "word_lists", Menu.DATA, tr("&Word lists…"), lambda: choosing.play_a_list(shell)
    )
