"""This shows what a file or pasted words would give, and lets the player correct that first."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtWidgets import QLayout, QPlainTextEdit, QWidget

from bullscows_qt.qt.kit.forms import Choice, Dialog, Form
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.switch import Switch
from bullscows_qt.qt.kit.text_field import TextField
from bullscows_qt.qt.kit.theme import line_height
from bullscows_qt.qt.kit.widgets import Button, Label, ThinBar, column, holder, readable, row
from bullscows_qt.qt.worker import ThreadWorker
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.word_lists import list_name
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import refusal_text
from bullscows_qt.word_lists.names import LONGEST_NAME, name_from

from ..import_wording import column_title, encodings, preview_text
from ..importing import EVERY_WORD, Choices, Imported, read_words

# Qt lays out pasted text at once, and more than this would freeze the window.
_MOST_PASTED = 100_000
_TYPING_PAUSE_MS = 250


class _TextBox(QPlainTextEdit):
    """This box lets Tab pass over it, and takes no more text than it can lay out."""

    overfilled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setTabChangesFocus(True)
        self.setMinimumHeight(line_height() * 6)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if len(source.text()) + self.document().characterCount() > _MOST_PASTED:
            self.overfilled.emit()
        else:
            super().insertFromMimeData(source)


class ImportPreviewDialog(Dialog):
    """Without a `path` it has a box for pasting. `save` is given just what was shown."""

    def __init__(
        self,
        parent: QWidget,
        path: Path | None,
        taken: Collection[str],
        save: Callable[[str, Imported], None],
    ) -> None:
        super().__init__(parent, tr("Import a list"))
        self._path, self._taken, self._save = path, taken, save
        # Pasted words are seldom a table, and a guess at columns would drop most of them.
        self._usual_column = None if path else EVERY_WORD
        self._choices = Choices(self._usual_column)
        self._read: Imported | None = None
        self.worker = ThreadWorker(self)
        self.worker.begin()
        self.pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self.pasted = _TextBox()
        self.pasted.setAccessibleName(tr("Your words"))
        self.pasted.setPlaceholderText(tr("Paste or type your words here."))
        self.report = _TextBox()
        readable(self.report, tr("Preview"))
        self.report.setPlaceholderText(tr("The words that can be played will show here."))
        name = name_from(path.stem) if path else _name_for_pasted_words(taken)
        self.name = TextField(name, maxLength=2 * LONGEST_NAME)
        self.encoding = Choice(encodings())
        self.column = Choice()
        self.header = Switch(tr("The first line is a title"))
        self.accents = Switch(tr("Accents matter"))
        self.accents.setChecked(True)
        self.bar = ThinBar(tr("Importing"))
        self.start = Button(tr("&Import"), self._import, "primary")
        self.start.setDefault(True)

        form = Form()
        form.add(tr("&Name", "of a list"), self.name)
        form.add(tr("&Words to use"), self.column)
        form.add(tr("&Encoding"), self.encoding)
        own_words = holder(_titled(self.pasted))
        self.body.addLayout(row((own_words, 2), (_titled(self.report), 3)), 1)
        self.body.addLayout(form)
        self.body.addLayout(row(self.header, self.accents, 1))
        self.body.addWidget(self.message)
        self.body.addLayout(row((self.bar, 9), 1, Button(tr("Cancel"), self.reject), self.start))
        form.setRowVisible(self.encoding, path is not None)
        own_words.setVisible(path is None)

        self.finished.connect(self.worker.close)
        self.pause.timeout.connect(self._reread)
        self.pasted.textChanged.connect(self._edited)
        self.pasted.overfilled.connect(self._refuse_paste)
        self.name.textChanged.connect(self._warn_of_replacing)
        self.encoding.activated.connect(self._reread)
        self.column.activated.connect(lambda: self._choose(column=self.column.value))
        self.header.clicked.connect(lambda on: self._choose(header=on))
        self.accents.clicked.connect(lambda on: self._choose(accents=on))
        self._offer_columns(None)
        self._warn_of_replacing()
        self._reread()
        (self.name if path else self.pasted).setFocus()

    def _choose(self, **chosen: str | bool | None) -> None:
        self._choices = self._choices._replace(**chosen)  # type: ignore[arg-type]
        self._reread()

    def _edited(self) -> None:
        self._forget()
        self._warn_of_replacing()
        self.pause.start()

    def _forget(self) -> None:
        self.worker.cancel("read")
        self._read = None
        self.start.setEnabled(False)
        self.bar.hide()

    def _reread(self) -> None:
        self._forget()
        pasted = self.pasted.toPlainText()
        if not (self._path or pasted.strip()):
            self.report.clear()
            self._choices = self._choices._replace(column=self._usual_column)
            self._offer_columns(None)
            return
        source = self._path or pasted.encode(errors="replace")
        self.bar.show_share(0)
        self.bar.setVisible(self._path is not None)
        encoding = self.encoding.value if self._path else "utf-8"
        work = partial(read_words, source, encoding, choices=self._choices)
        self.worker.start("read", work, self._show, self._refuse, self.bar.show_share)

    def _show(self, read: Imported) -> None:
        self._read = read
        self._offer_columns(read)
        self.header.setChecked(read.header)
        self.accents.setChecked(read.accents)
        self.start.setEnabled(True)
        self._report(preview_text(read))

    def _refuse(self, refusal: Refusal) -> None:
        self._report(refusal_text(refusal))

    def _report(self, text: str) -> None:
        self.bar.hide()
        self.report.setPlainText(text)
        announce(self, text.partition("\n")[0])

    def _offer_columns(self, read: Imported | None) -> None:
        options: list[tuple[str, str | None]] = []
        if read:
            options = [(column_title(each), str(each.number)) for each in read.columns]
        elif self._path:
            options = [(tr("Work it out", "find the encoding"), None)]
        self.column.offer([*options, (tr("Every word"), EVERY_WORD)])
        if read:
            self.column.choose(str(read.column or EVERY_WORD))

    def _refuse_paste(self) -> None:
        self.tell(tr("That is too much to paste. Save it as a file, and import that."), "costly")

    def _warn_of_replacing(self) -> None:
        replaces = name_from(self.name.text()) in self._taken
        self.tell(tr("This will replace your list of that name.") if replaces else "")

    def _import(self) -> None:
        try:
            name = list_name(name_from(self.name.text()))
        except Refusal as refusal:
            self.refuse(refusal)
            self.name.setFocus()
            return
        if read := self._read:
            self.accept()
            self._save(name, read)


def _titled(box: _TextBox) -> QLayout:
    return column(Label(box.accessibleName(), bold=True), (box, 1), spacing=4)


def _name_for_pasted_words(taken: Collection[str]) -> str:
    stem = name_from(tr("My words"))
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return next(name for name in names if name not in taken)
