"""Imports and removes the player's word lists."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from ...game.new_list import ListFromFile, prepare_list
from ...progress import Progress
from ...rules import Refusal
from ...storage.paths import refuse_store_files
from ...storage.store import Store
from ...storage.word_lists import StoredLists, add_list, bring_back_list, list_name, remove_list
from ...word_lists.importing import Imported, Skip
from ..control.worker import Worker
from ..kit.forms import Choice, Dialog, Form
from ..kit.widgets import Button, Label, ThinBar, column, holder, row
from ..text.language import number, tr
from ..text.wording import isolated, refusal_text
from .file_dialogs import choose_to_open

T = TypeVar("T")


class WordListsDialog(Dialog):
    def __init__(self, parent: QWidget, store: Store, lists: StoredLists) -> None:
        super().__init__(parent, tr("Word lists"))
        self._store = store
        self._lists = lists
        self._to_bring_back: tuple[str, str] | None = None
        # Its own thread, so that the game's hints do not queue behind a long file.
        self.worker = Worker(self)
        self.worker.begin()
        self.lists = QListWidget()
        self.lists.setAccessibleName(tr("Your lists"))
        self.lists.setFixedHeight(self.fontMetrics().height() * 6)
        self.remove = Button(tr("&Remove"), self._remove)
        self.undo = Button(tr("&Undo"), self._undo)
        self.file, self.name = QLineEdit(), QLineEdit()
        self.file.setAccessibleName(tr("File"))
        self.encoding = Choice(_encodings())
        self.bar = ThinBar(tr("Importing"))
        self.start = Button(tr("&Import"), self._import, "primary")
        self.start.setDefault(True)
        picker = holder(row(self.file, Button(tr("&Browse…"), self._browse)))
        picker.setFocusProxy(self.file)
        form = Form()
        form.add(tr("&File"), picker)
        form.add(tr("&Name", "of a list"), self.name)
        form.add(tr("&Encoding"), self.encoding)
        advice = tr("A word a line, the first column of a CSV file, or a Hunspell dictionary.")
        self.body.addWidget(Label(tr("Your lists"), bold=True))
        self.body.addLayout(row(self.lists, column(self.remove, self.undo, 1)))
        self.body.addWidget(Label(tr("Import a list"), bold=True))
        self.body.addWidget(Label(advice, tone="muted"))
        self.body.addLayout(form)
        self.body.addWidget(self.bar)
        self.body.addWidget(self.message)
        self.body.addLayout(row(1, Button(tr("Close"), self.reject), self.start))
        self.finished.connect(self.worker.close)
        self.lists.currentRowChanged.connect(lambda row: self.remove.setEnabled(row >= 0))
        self._show_lists()
        self.lists.setCurrentRow(0)
        self.file.setFocus()

    def _show_lists(self) -> None:
        sizes = self._lists.imported()
        self._names = list(sizes)
        self.lists.clear()
        self.lists.addItems(
            [f"{isolated(n)}: " + tr("%Ln word(s)", None, size) for n, size in sizes.items()]
        )
        # Nothing is chosen afterwards, so a second click on Remove cannot take another list.
        self.remove.setEnabled(False)
        self.undo.setEnabled(self._to_bring_back is not None)
        self.start.setEnabled(True)
        self.bar.hide()

    def _browse(self) -> None:
        if path := choose_to_open(self, self._store, tr("Import a list")):
            self.file.setText(str(path))

    def _import(self) -> None:
        path = Path(self.file.text())
        if not self.file.text():
            self.tell(tr("Choose a file first."), "costly")
            return
        try:
            name = list_name(self.name.text() or re.sub(r"[^\w-]+", "-", path.stem)[:24])
        except Refusal as refusal:
            self._refuse(refusal)
            return
        self.start.setEnabled(False)
        self.bar.show_share(0)
        self.bar.show()
        self.tell(tr("Importing…"))
        self.worker.start(
            "import",
            partial(_import_file, self._store, path, name, self.encoding.value),
            partial(self._imported, name),
            self._refuse,
            self.bar.show_share,
        )

    def _imported(self, name: str, result: tuple[ListFromFile, str | None]) -> None:
        new, replaced = result
        text = _report(name, new.read)
        if replaced not in (None, new.version):
            text += "\n" + tr("It replaces your earlier list of that name, which Undo brings back.")
        self._changed(text, (name, replaced) if replaced else None)

    def _remove(self) -> None:
        name = self._names[self.lists.currentRow()]
        done = tr("Removed “{name}”. Your saved games with it can still be played.").format(
            name=isolated(name)
        )
        self.remove.setEnabled(False)
        self._change(
            partial(remove_list, name=name), lambda version: self._changed(done, (name, version))
        )

    def _undo(self) -> None:
        if self._to_bring_back:
            name, version = self._to_bring_back
            done = tr("“{name}” is back as it was.").format(name=isolated(name))
            bring_back = partial(bring_back_list, name=name, version=version)
            self._change(bring_back, lambda _: self._changed(done, None))

    def _change(self, change: Callable[[Connection], T], done: Callable[[T], None]) -> None:
        def work(progress: Progress) -> T:
            with self._store.exclusive() as connection:
                return change(connection)

        self.worker.start("change", work, done, self._refuse)

    def _changed(self, text: str, to_bring_back: tuple[str, str] | None) -> None:
        self._to_bring_back = to_bring_back
        self._show_lists()
        self.tell(text)

    def _refuse(self, refusal: Refusal) -> None:
        self.tell(refusal_text(refusal), "costly")
        self._show_lists()


def _import_file(
    store: Store, path: Path, name: str, encoding: str | None, progress: Progress
) -> tuple[ListFromFile, str | None]:
    """The new list, and the version of the one that it replaced, if any."""
    refuse_store_files(store.path, path)
    new = prepare_list(path, encoding, progress)
    with store.exclusive() as connection:
        return new, add_list(connection, name, new)


def _report(name: str, read: Imported) -> str:
    reasons = {
        Skip.HEADER: tr("a title or header"),
        Skip.NOT_LETTERS: tr("not just letters"),
        Skip.WRONG_LENGTH: tr("not 3 to 6 letters long"),
        Skip.REPEATED_LETTER: tr("a repeated letter"),
        Skip.DUPLICATE: tr("listed twice"),
    }
    kept = tr(
        "Kept %Ln word(s) as “{name}”. Choose it under Options on the Play page.",
        None,
        len(read.words),
    )
    skipped = [
        tr("Skipped {count}: {reason}, such as “{text}”.").format(
            count=number(count), reason=reasons[skip], text=isolated(read.examples[skip])
        )
        for skip, count in read.skipped.items()
    ]
    return "\n".join([kept.format(name=isolated(name)), *skipped])


def _encodings() -> list[tuple[str, str | None]]:
    return [
        (tr("Work it out", "find the encoding"), None),
        ("UTF-8", "utf-8"),
        (tr("Western (Windows-1252)"), "cp1252"),
        (tr("Central European (Windows-1250)"), "cp1250"),
        (tr("Central European (ISO 8859-2)"), "iso8859-2"),
        (tr("Cyrillic (Windows-1251)"), "cp1251"),
        (tr("Cyrillic (KOI8-R)"), "koi8-r"),
        (tr("Greek (Windows-1253)"), "cp1253"),
        (tr("Turkish (Windows-1254)"), "cp1254"),
        (tr("Hebrew (Windows-1255)"), "cp1255"),
        (tr("Baltic (Windows-1257)"), "cp1257"),
    ]
