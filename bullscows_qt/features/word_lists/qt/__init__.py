"""This adds the command that opens the player's own word lists."""

from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.starting import solo
from bullscows_qt.qt.commands import Menu
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.language import tr

if TYPE_CHECKING:
    from . import word_lists_dialog
else:
    word_lists_dialog = OnFirstUse(".word_lists_dialog", __package__)


def add_to(shell: Shell) -> None:
    def show_dialog() -> None:
        data = shell.play.data
        dialog = word_lists_dialog.WordListsDialog(shell.window, data.store, data.lists)
        dialog.play_wanted.connect(lambda rules: shell.play.chooser.start(solo(rules)))
        dialog.open()

    shell.commands.add("word_lists", Menu.DATA, tr("&Word lists…"), show_dialog)
