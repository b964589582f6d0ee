"""The player pastes, imports and manages word lists from where Words is chosen."""

from collections.abc import Callable

from bullscows_qt.qt.shell import Shell

from .list_editor import ListEditor
from .word_lists_dialog import WordListsDialog


def play_a_list(shell: Shell) -> None:
    dialog = WordListsDialog(shell)
    dialog.chosen.connect(shell.play.chooser.play_list)
    dialog.open()


def choose_a_list(shell: Shell, done: Callable[[str | None], None]) -> None:
    dialog = WordListsDialog(shell, choosing=True)
    dialog.chosen.connect(done)
    dialog.rejected.connect(lambda: done(None))
    dialog.open()


def paste_a_list(shell: Shell, done: Callable[[str | None], None]) -> None:
    editor = ListEditor(shell.window, shell)
    editor.saved.connect(lambda change: done(change.name))
    editor.open()
