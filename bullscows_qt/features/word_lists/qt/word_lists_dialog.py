"""This dialog shows the player's word lists, and starts whatever adds, changes or removes one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget

from bullscows_qt.progress import Progress
from bullscows_qt.qt.dialogs.file_dialogs import choose_to_open, choose_to_save
from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.kit.theme import line_height
from bullscows_qt.qt.kit.widgets import Button, Label, ThinBar, column, row
from bullscows_qt.qt.shell import Shell
from bullscows_qt.qt.worker import ThreadWorker
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.paths import refuse_store_files
from bullscows_qt.storage.word_lists import StoredLists, remove_list
from bullscows_qt.text.joining import labelled, paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.wording import isolated
from bullscows_qt.word_lists.lists import WordList, all_of
from bullscows_qt.word_lists.names import name_from

from ..editing import ListChange, export_list, store_list
from ..new_list import join_lists
from .join_lists_dialog import JoinListsDialog
from .list_editor import ListEditor

T = TypeVar("T")


class WordListsDialog(Dialog):
    chosen = Signal(str)
    """The player wants to play with the list of this name."""

    def __init__(self, shell: Shell, choosing: bool = False) -> None:
        """A player who is `choosing` a list for a game has chosen any new one that they add."""
        super().__init__(shell.window, tr("Word lists"))
        self._shell, self._choosing = shell, choosing
        self._store, self._lists = shell.play.data.store, shell.play.data.lists
        self._to_undo: list[ListChange] = []
        # Its own thread, so that the game's hints do not queue behind a long list.
        self.worker = ThreadWorker(self)
        self.worker.begin()
        self.setMinimumWidth(min(line_height() * 36, shell.window.width()))
        self.lists = QListWidget()
        self.lists.setObjectName("lists")
        self.lists.setAccessibleName(tr("Your lists"))
        self.lists.setMinimumHeight(line_height() * 5)
        self.edit = Button(tr("&Edit or rename…"), self._edit)
        self.export = Button(tr("E&xport…"), self._export)
        self.remove = Button(tr("&Remove"), self._remove)
        self.undo = Button(tr("&Undo"), self._undo)
        self.paste = Button(tr("&Paste words…"), self._open_editor)
        self.file = Button(tr("Import a &file…"), self._open_file)
        self.join = Button(tr("&Join two lists…"), self._choose_to_join)
        self.bar = ThinBar(tr("Importing"))
        self.play = Button(tr("Choose") if choosing else tr("Play"), self._play, "primary")
        self.play.setDefault(True)
        advice = tr("Plain text, CSV, Excel, JSON or a Hunspell dictionary.")
        self.file.setAccessibleDescription(advice)
        own = row(self.lists, column(self.edit, self.export, self.remove, self.undo, 1))
        new = row(self.paste, self.file, self.join)
        self.body.addLayout(column(Label(tr("Your lists"), bold=True), own, spacing=6), 1)
        self.body.addLayout(column(new, Label(advice, tone="muted"), spacing=6))
        self.body.addWidget(self.message)
        self.body.addLayout(row((self.bar, 9), 1, Button(tr("Close"), self.reject), self.play))
        self.finished.connect(self.worker.close)
        self.lists.currentRowChanged.connect(self._offer)
        self._show_lists()
        self.lists.setCurrentRow(0)
        (self.lists if self._names else self.paste).setFocus()

    @property
    def _name(self) -> str:
        return self._names[self.lists.currentRow()]

    def _show_lists(self, chosen: str = "") -> None:
        """With no list `chosen`, a second click on Remove cannot take another."""
        sizes = self._lists.imported()
        self._names, self._titles = list(sizes), self._lists.titles()
        self.lists.clear()
        for name, size in sizes.items():
            self.lists.addItem(labelled(self._shown(name), tr_n("{n} word", "{n} words", size)))
        if chosen in sizes:
            self.lists.setCurrentRow(self._names.index(chosen))
        self._offer()

    def _shown(self, name: str) -> str:
        return isolated(self._titles.get(name, name))

    def _offer(self) -> None:
        free = not self.worker.busy
        for button in (self.play, self.edit, self.export, self.remove):
            button.setEnabled(free and self.lists.currentRow() >= 0)
        for button in (self.paste, self.file, self.join):
            button.setEnabled(free)
        self.undo.setEnabled(free and bool(self._to_undo))
        self.bar.setVisible(not free)

    def _start(self, work: Callable[[Progress], T], done: Callable[[T], None]) -> None:
        self.bar.show_share(0)
        self.worker.start("lists", work, done, self.refuse, self.bar.show_share, self._offer)
        self.lists.setFocus()  # The button that had it is about to be disabled.
        self._offer()

    def _on_store(self, query: Callable[[Connection], T]) -> T:
        with self._store.exclusive() as connection:
            return query(connection)

    def _play(self) -> None:
        name = self._name
        self.accept()
        self.chosen.emit(name)

    def _open_file(self) -> None:
        if path := choose_to_open(self, self._store, tr("Import a list")):
            try:
                refuse_store_files(self._store.path, path)
            except Refusal as refusal:
                self.refuse(refusal)
            else:
                self._open_editor(path)

    def _edit(self) -> None:
        name = self._name
        self._start(lambda _: all_of(name, StoredLists(self._on_store)), self._open_editor)

    def _open_editor(self, source: Path | WordList | None = None) -> None:
        self.tell("")
        editor = ListEditor(self, self._shell, source)
        editor.saved.connect(partial(self._saved, is_edit=isinstance(source, WordList)))
        editor.open()

    def _choose_to_join(self) -> None:
        def join(typed: str, parts: list[str], accents: bool) -> None:
            def work(progress: Progress) -> ListChange:
                new = join_lists(StoredLists(self._on_store), parts, accents, progress)
                return self._on_store(lambda db: store_list(db, name_from(typed), typed, new))

            self._start(work, self._saved)

        JoinListsDialog(self, self._lists, join).open()

    def _saved(self, change: ListChange, is_edit: bool = False) -> None:
        if change.can_be_undone:
            self._to_undo.append(change)
        elif not is_edit:  # Bringing back a list that had its name would lose this new one.
            self._to_undo = [each for each in self._to_undo if each.name_before != change.name]
        self._show_lists(change.name)
        size = self._lists.imported().get(change.name, 0)
        text = tr_n("Kept {n} word as “{name}”.", "Kept {n} words as “{name}”.", size)
        text = text.format(name=self._shown(change.name))
        if change.can_be_undone:
            text = paragraph(text, tr("Undo brings back the earlier list."))
        self.tell(text)
        self.play.setFocus()
        if self._choosing and not (is_edit or change.can_be_undone):
            self._play()

    def _export(self) -> None:
        name = self._name
        if path := choose_to_save(self, self._store, tr("Export a list"), "txt", stem=name):
            text = tr("Saved as {name}.").format(name=isolated(path.name))
            lists = StoredLists(self._on_store)
            self._start(lambda _: export_list(lists, name, path), lambda _: self.tell(text))

    def _remove(self) -> None:
        name, title = self._name, self._titles[self._name]
        text = tr("Removed “{name}”. Your saved games with it can still be played.")

        def work(_: Progress) -> ListChange:
            return ListChange(name, name, self._on_store(partial(remove_list, name=name)), title)

        def removed(change: ListChange) -> None:
            self._to_undo.append(change)
            self._show_lists()
            self.tell(text.format(name=isolated(title)))

        self._start(work, removed)

    def _undo(self) -> None:
        change = self._to_undo[-1]

        def undone(_: None) -> None:
            self._to_undo.pop()
            if change.name != change.name_before:
                self._shell.play.preferences.reload()
            self._show_lists(change.name_before)
            self.tell(
                tr("“{name}” is back as it was.").format(name=self._shown(change.name_before))
            )

        self._start(lambda _: self._on_store(change.undo), undone)
