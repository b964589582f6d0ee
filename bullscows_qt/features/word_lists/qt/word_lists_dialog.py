"""This dialog shows the player's word lists, and starts whatever adds or removes one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from bullscows_qt.progress import Progress
from bullscows_qt.qt.dialogs.file_dialogs import choose_to_open
from bullscows_qt.qt.kit.forms import Dialog, Form
from bullscows_qt.qt.kit.text_field import TextField
from bullscows_qt.qt.kit.widgets import Button, Label, ThinBar, column, holder, row
from bullscows_qt.qt.worker import ThreadWorker
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.paths import refuse_store_files
from bullscows_qt.storage.store import Store
from bullscows_qt.storage.word_lists import (
    NewList,
    StoredLists,
    Versions,
    add_list,
    bring_back_list,
    remove_list,
)
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.wording import isolated

from ..importing import Imported
from ..new_list import join_lists, prepare_list, usual_guesses
from .import_preview_dialog import ImportPreviewDialog
from .join_lists_dialog import JoinListsDialog

T = TypeVar("T")


class WordListsDialog(Dialog):
    chosen = Signal(str)
    """The player wants to play with the list of this name."""

    def __init__(
        self, parent: QWidget, store: Store, lists: StoredLists, choosing: bool = False
    ) -> None:
        """A player who is `choosing` a list for a game has chosen any new one that they add."""
        super().__init__(parent, tr("Word lists"))
        self._choosing = choosing
        self._store = store
        self._lists = lists
        self._to_bring_back: list[tuple[str, Versions]] = []
        # Its own thread, so that the game's hints do not queue behind a long file.
        self.worker = ThreadWorker(self)
        self.worker.begin()
        self.lists = QListWidget()
        self.lists.setAccessibleName(tr("Your lists"))
        self.lists.setFixedHeight(self.fontMetrics().height() * 7)
        self.play = Button(tr("Choose") if choosing else tr("Play"), self._play)
        self.remove = Button(tr("&Remove"), self._remove)
        self.undo = Button(tr("&Undo"), self._undo)
        self.file = TextField()
        self.file.setAccessibleName(tr("File"))
        self.bar = ThinBar(tr("Importing"))
        self.start = Button(tr("Pre&view"), self._preview_file, "primary")
        self.start.setDefault(True)
        self.paste = Button(tr("&Paste words…"), partial(self._preview, None))
        self.join = Button(tr("&Join two lists…"), self._choose_to_join)
        picker = holder(row(self.file, Button(tr("&Browse…"), self._browse)))
        picker.setFocusProxy(self.file)
        form = Form()
        form.add(tr("&File"), picker)
        advice = tr("Plain text, CSV, Excel, JSON or a Hunspell dictionary.")
        self.body.addWidget(Label(tr("Your lists"), bold=True))
        self.body.addLayout(row(self.lists, column(self.play, self.remove, self.undo, 1)))
        self.body.addWidget(Label(tr("Import a list"), bold=True))
        self.body.addWidget(Label(advice, tone="muted"))
        self.body.addLayout(form)
        self.body.addLayout(row(self.paste, self.join, 1))
        self.body.addWidget(self.bar)
        self.body.addWidget(self.message)
        self.body.addLayout(row(1, Button(tr("Close"), self.reject), self.start))
        self.finished.connect(self.worker.close)
        self.lists.currentRowChanged.connect(self._offer_for)
        self._show_lists()
        self.lists.setCurrentRow(0)
        self.file.setFocus()

    def _show_lists(self) -> None:
        sizes = self._lists.imported()
        self._names = list(sizes)
        self.lists.clear()
        self.lists.addItems(
            [f"{isolated(n)}: " + tr_n("{n} word", "{n} words", size) for n, size in sizes.items()]
        )
        # Nothing is chosen afterwards, so a second click on Remove cannot take another list.
        self._offer_for(-1)
        self.undo.setEnabled(bool(self._to_bring_back))
        self._show_working(False)

    def _offer_for(self, index: int) -> None:
        for button in (self.play, self.remove):
            button.setEnabled(index >= 0)

    def _play(self) -> None:
        name = self._names[self.lists.currentRow()]
        self.accept()
        self.chosen.emit(name)

    def _show_working(self, working: bool) -> None:
        for button in (self.start, self.paste, self.join):
            button.setEnabled(not working)
        self.bar.show_share(0)
        self.bar.setVisible(working)

    def _browse(self) -> None:
        if path := choose_to_open(self, self._store, tr("Import a list")):
            self.file.setText(str(path))
            self._preview_file()

    def _preview_file(self) -> None:
        if not self.file.text():
            self.tell(tr("Choose a file first."), "costly")
            return
        path = Path(self.file.text())
        try:
            refuse_store_files(self._store.path, path)
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            self._preview(path)

    def _preview(self, path: Path | None) -> None:
        if not self.worker.busy:
            self.tell("")
            ImportPreviewDialog(self, path, self._names, self.keep).open()

    def keep(self, name: str, read: Imported) -> None:
        words = read.words
        self._add(name, lambda progress: prepare_list(words, usual_guesses(words), progress))

    def _choose_to_join(self) -> None:
        def save(name: str, parts: list[str], accents: bool | None) -> None:
            self._add(name, partial(join_lists, StoredLists(self._on_store), parts, accents))

        JoinListsDialog(self, self._lists, save).open()

    def _on_store(self, query: Callable[[Connection], T]) -> T:
        with self._store.exclusive() as connection:
            return query(connection)

    def _add(self, name: str, prepare: Callable[[Progress], NewList]) -> None:
        def work(progress: Progress) -> tuple[NewList, Versions | None]:
            new = prepare(progress)
            with self._store.exclusive() as connection:
                return new, add_list(connection, name, new)

        self._show_working(True)
        self.tell(tr("Importing…"))
        done = partial(self._added, name)
        self.worker.start("import", work, done, self._refuse, self.bar.show_share)

    def _added(self, name: str, result: tuple[NewList, Versions | None]) -> None:
        new, replaced = result
        text = tr_n(
            "Kept {n} word as “{name}”.",
            "Kept {n} words as “{name}”.",
            new.size,
        ).format(name=isolated(name))
        if replaced and replaced.get(name) != new.version:
            text += "\n" + tr("It replaces your earlier list of that name, which Undo brings back.")
        if replaced:
            self._to_bring_back.append((name, replaced))
        self._changed(text)
        if name in self._names:  # Remove or Undo may have been pressed during the import.
            self.lists.setCurrentRow(self._names.index(name))
            if self._choosing and not replaced:  # Otherwise Undo stays at hand.
                self._play()

    def _remove(self) -> None:
        name = self._names[self.lists.currentRow()]
        text = tr("Removed “{name}”. Your saved games with it can still be played.")

        def removed(before: Versions) -> None:
            self._to_bring_back.append((name, before))
            self._changed(text.format(name=isolated(name)))

        self.remove.setEnabled(False)
        self._change(partial(remove_list, name=name), removed)

    def _undo(self) -> None:
        name, before = self._to_bring_back[-1]

        def undone(_: None) -> None:
            self._to_bring_back.pop()
            self._changed(tr("“{name}” is back as it was.").format(name=isolated(name)))

        self.undo.setEnabled(False)
        self._change(partial(bring_back_list, name=name, before=before), undone)

    def _change(self, change: Callable[[Connection], T], done: Callable[[T], None]) -> None:
        self.worker.start("change", lambda _: self._on_store(change), done, self._refuse)

    def _changed(self, text: str) -> None:
        self._show_lists()
        self.tell(text)

    def _refuse(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        self._show_lists()
