"""A room's games have a tab in the record."""

from bullscows_qt.qt.shell import Shell

from .record_tab import add_record_tab


def add_to(shell: Shell) -> None:
    add_record_tab(shell)
