"""The player pastes, imports and manages word lists from where Words is chosen."""

from collections.abc import Callable

from bullscows_qt.game.starting import solo
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Rules
from bullscows_qt.word_lists.lists import REPEATS

from ..importing import Imported
from .import_preview_dialog import ImportPreviewDialog
from .word_lists_dialog import WordListsDialog


def play_a_list(shell: Shell) -> None:
    data = shell.play.data

    def play(name: str) -> None:
        if words := data.lists.named(name) or data.lists.named(name + REPEATS):
            shell.play.chooser.start(solo(Rules.of_words(words.fullest_length, words)))

    dialog = WordListsDialog(shell.window, data.store, data.lists)
    dialog.chosen.connect(play)
    dialog.open()


def choose_a_list(shell: Shell, done: Callable[[str | None], None]) -> WordListsDialog:
    data = shell.play.data
    dialog = WordListsDialog(shell.window, data.store, data.lists, choosing=True)
    dialog.chosen.connect(done)
    dialog.rejected.connect(lambda: done(None))
    dialog.open()
    return dialog


def paste_a_list(shell: Shell, done: Callable[[str | None], None]) -> None:
    def keep(name: str, read: Imported) -> None:
        choose_a_list(shell, done).keep(name, read)

    ImportPreviewDialog(shell.window, None, shell.play.data.lists.imported(), keep).open()
