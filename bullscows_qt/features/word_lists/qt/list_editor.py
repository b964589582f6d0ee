"""This one screen makes a list from pasted words or a file, and edits a stored list."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from bullscows_qt.progress import Progress
from bullscows_qt.qt.kit.confirm import confirm
from bullscows_qt.qt.kit.forms import Choice, Dialog, Form
from bullscows_qt.qt.kit.switch import Switch
from bullscows_qt.qt.kit.theme import line_height
from bullscows_qt.qt.kit.widgets import Button, Label, ThinBar, column, holder, row
from bullscows_qt.qt.shell import Shell
from bullscows_qt.qt.worker import ThreadWorker
from bullscows_qt.rules import Illegal, Reason, Refusal
from bullscows_qt.storage.word_lists import NewList, free_list_name
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import isolated
from bullscows_qt.word_lists.lists import WordList
from bullscows_qt.word_lists.names import name_from

from ..corrections import CorrectedWords, Reading
from ..editing import ListChange, name_for, prepare_edit, read_stored, store_list
from ..import_wording import encodings, guesses_title, summary_text
from ..importing import EVERY_WORD, Choices, Imported, read_words
from ..new_list import guess_choices, prepare_list, usual_guesses
from .list_name_field import ListNameField
from .preview import Preview

# Qt lays out pasted text at once, and more than this would freeze the window.
_MOST_PASTED = 100_000
_TYPING_PAUSE_MS = 250


class _TextBox(QPlainTextEdit):
    """This box lets Tab pass over it, and takes no more text than it can lay out."""

    overfilled = Signal()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if len(source.text()) + self.document().characterCount() > _MOST_PASTED:
            self.overfilled.emit()
        else:
            super().insertFromMimeData(source)


class ListEditor(Dialog):
    """What is typed is added to the `source`'s words. It stays open until the list is stored."""

    saved = Signal(ListChange)

    def __init__(
        self, parent: QWidget, shell: Shell, source: Path | WordList | None = None
    ) -> None:
        self._stored = source if isinstance(source, WordList) else None
        super().__init__(parent, tr("Edit a list") if self._stored else tr("Import a list"))
        self._shell, self._play, self._source = shell, shell.play, source
        self._words = CorrectedWords()
        self._main = self._words.given if source else self._words.typed
        # Pasted words are seldom a table, and a guess at columns would drop most of them.
        self._choices = Choices(None if source else EVERY_WORD)
        self._unread: set[Reading] = set()
        self._refusals: dict[Reading, Refusal] = {}
        self._guesses_chosen = self._storing = False
        self.worker = ThreadWorker(self)
        self.worker.begin()
        self.pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._build()
        self._connect()
        self._first_name = self.name.text()
        if source:
            self._read_source()
        self._show_state()
        (self.name if source else self.typed).setFocus()

    def _build(self) -> None:
        self.typed = _TextBox(tabChangesFocus=True)
        self.typed.setAccessibleName(tr("More words") if self._source else tr("Your words"))
        self.typed.setPlaceholderText(tr("Paste or type your words here."))
        self.preview = Preview(self._words)
        self.name = ListNameField(self, self._usual_name())
        self.guesses = Choice((guesses_title(each), each) for each in guess_choices())
        self.guesses.choose(self._stored.guesses if self._stored else self._play.data.language)
        self.encoding = Choice(encodings())
        self.header = Switch(tr("The first line is a title"))
        self.accents = Switch(tr("Accents matter"))
        self.accents.setChecked(True)
        self.more = Button(tr("More options"), look="link")
        self.more.setCheckable(True)
        self.bar = ThinBar(tr("Importing"))
        self.start = Button(tr("&Save") if self._stored else tr("&Import"), self._save, "primary")
        self.start.setDefault(True)

        name, guesses, encoding = Form(stacked=True), Form(stacked=True), Form()
        name.add(tr("&Name", "of a list"), self.name)
        guesses.add(tr("What may be &guessed"), self.guesses)
        encoding.add(tr("&Encoding"), self.encoding)
        self._rare = holder(column(row(self.accents, self.header, 1), row(encoding, 1), spacing=4))
        typed = column(Label(self.typed.accessibleName(), bold=True), (self.typed, 1), spacing=4)
        self._form = holder(
            column(
                (row((typed, 1), (self.preview, 2), spacing=14), 1),
                row((name, 1), (guesses, 2), spacing=14),
                self._rare,
            )
        )
        self.body.addWidget(self._form, 1)
        self.body.addWidget(self.message)
        cancel = Button(tr("Cancel"), self.reject)
        self.body.addLayout(row(self.more, (self.bar, 9), 1, cancel, self.start))
        self._rare.hide()
        encoding.setRowVisible(self.encoding, isinstance(self._source, Path))
        self.header.setHidden(self._stored is not None)
        self.message.setMinimumHeight(line_height())
        room = self._shell.window.size()
        self.resize(min(line_height() * 50, room.width()), min(line_height() * 38, room.height()))

    def _connect(self) -> None:
        self.finished.connect(self.worker.close)
        self.finished.connect(self.pause.stop)
        self.pause.timeout.connect(self._read_typed)
        self.typed.textChanged.connect(self._wait_for_typing)
        self.typed.overfilled.connect(self._refuse_paste)
        self.more.toggled.connect(self._rare.setVisible)
        self.guesses.activated.connect(self._choose_guesses)
        self.encoding.activated.connect(lambda: self._choose())
        self.header.clicked.connect(lambda on: self._choose(header=on))
        self.accents.clicked.connect(lambda on: self._choose(accents=on))
        self.preview.columns.chosen.connect(lambda chosen: self._choose(column=chosen))
        self.preview.table.corrected.connect(self._show_state)

    def _usual_name(self) -> str:
        if isinstance(self._source, WordList):
            return self._source.title
        if self._source:
            return self._source.stem
        free = self._play.data.store.read(partial(free_list_name, name=name_from(tr("My words"))))
        number = free.rpartition("-")[2]
        return f"{tr('My words')} {number}" if number.isdigit() else tr("My words")

    def _choose(self, **chosen: str | bool) -> None:
        self._choices = self._choices._replace(**chosen)  # type: ignore[arg-type]
        (self._read_source if self._source else self._read_typed)()

    def _choose_guesses(self) -> None:
        self._guesses_chosen = True
        self._show_state()

    def _wait_for_typing(self) -> None:
        self.worker.cancel("typed")
        self._unread.add(self._words.typed)
        self.start.setEnabled(False)
        self.pause.start()

    def _read_typed(self) -> None:
        if text := self.typed.toPlainText().strip():
            choices = Choices(EVERY_WORD, header=False) if self._source else self._choices
            work = partial(read_words, text.encode(errors="replace"), "utf-8", choices=choices)
            self._read("typed", self._words.typed, work)
            return
        if not self._source:
            self._choices = self._choices._replace(column=EVERY_WORD)
            self.preview.columns.hide()
        self._take(self._words.typed, None)

    def _read_source(self) -> None:
        if isinstance(self._source, Path):
            work = partial(read_words, self._source, self.encoding.value, choices=self._choices)
        elif self._source:
            work = partial(read_stored, self._source, self._choices.accents)
        self._read("source", self._words.given, work)

    def _read(self, job: str, reading: Reading, read_it: Callable[[Progress], Imported]) -> None:
        language, suggests = self._play.data.language, reading is self._main and not self._stored

        def work(progress: Progress) -> tuple[Imported, str | None]:
            read = read_it(progress)
            return read, usual_guesses(read.words, language) if suggests else None

        def done(answer: tuple[Imported, str | None]) -> None:
            read, guesses = answer
            if reading is self._main:
                has_rows = bool(self._source) or "\n" in self.typed.toPlainText().strip()
                self.preview.offer_columns(read, has_rows)
                self.header.setChecked(read.header)
                self.accents.setChecked(read.accents)
            if not self._guesses_chosen:
                self.guesses.choose(guesses)
            self._take(reading, read)

        self._unread.add(reading)
        self.bar.show_share(0)
        self.worker.start(job, work, done, partial(self._take, reading, None), self.bar.show_share)
        self._show_state()

    def _take(self, reading: Reading, read: Imported | None, why: Refusal | None = None) -> None:
        self.preview.table.finish_spelling()
        self._unread.discard(reading)
        self._refusals.pop(reading, None)
        if why:
            self._refusals[reading] = why
            if reading is self._words.given:
                self.more.setChecked(True)  # Another encoding may be the cure.
        self._words.take(reading, read)
        self.preview.show_words()
        self._show_state()

    def _show_state(self) -> None:
        words = self._words
        self.preview.table.check_against(self.guesses.value)
        self.bar.setVisible(words.given in self._unread)
        self.start.setEnabled(bool(words.kept) and not (self._unread or self._refusals))
        if self._refusals:
            self.refuse(next(iter(self._refusals.values())))
        elif not self._unread:
            self.tell(summary_text(words, self.guesses.value))

    def _refuse_paste(self) -> None:
        self.tell(tr("That is too much to paste. Save it as a file, and import that."), "costly")

    def _save(self) -> None:
        self.preview.table.finish_spelling()
        own = self._play.data.lists.titles()
        try:
            name = name_for(self.name.text(), own)
            if self._stored and name in own and name != self._stored.name:
                raise Illegal(Reason.LIST_NAME_TAKEN, name=own[name])
        except Refusal as refusal:
            self.refuse(refusal)
            self.name.setFocus()
            return
        if self._stored or name not in own:
            self._prepare(name)
        else:
            question = tr("Replace your list “{name}”?").format(name=isolated(own[name]))
            replace = partial(self._prepare, name)
            confirm(self, question, tr("&Replace"), tr("Cancel"), replace, self.name.setFocus)

    def _prepare(self, name: str) -> None:
        words, guesses, stored = self._words, self.guesses.value, self._stored

        def work(progress: Progress) -> NewList | None:
            if stored:
                return prepare_edit(stored, words.words(), guesses, words.spelling, progress)
            return prepare_list(words.words(), guesses, progress)

        self._set_saving(True)
        done = partial(self._store, name)
        self.worker.start("save", work, done, self._not_saved, self.bar.show_share)

    def _store(self, name: str, new: NewList | None) -> None:
        name_before, typed = self._stored.name if self._stored else name, self.name.text()

        def work(_: Progress) -> ListChange:
            with self._play.data.store.exclusive() as connection:
                return store_list(connection, name_before, typed, new)

        def done(change: ListChange) -> None:
            if change.name != change.name_before:
                self._play.preferences.reload()
            self.accept()
            self.saved.emit(change)

        self._storing = True
        self.worker.start(
            "save", work, done, self._not_saved, ended=partial(self._set_saving, False)
        )

    def _set_saving(self, saving: bool) -> None:
        self._storing = False
        self._form.setEnabled(not saving)
        self.start.setEnabled(not saving)
        self.bar.show_share(0)
        self.bar.setVisible(saving)

    def _not_saved(self, refusal: Refusal) -> None:
        self._set_saving(False)
        self.start.setFocus()
        self.refuse(refusal)

    def reject(self) -> None:
        """Escape is easily pressed, so ask before it loses any work."""
        if self._storing:
            return
        self.preview.table.finish_spelling()
        typed = self.typed.toPlainText().strip() or self.name.text() != self._first_name
        if typed or self._words.by_hand or (self._stored and self._guesses_chosen):
            question = tr("Close without saving this list?")
            confirm(self, question, tr("&Discard"), tr("&Keep editing"), super().reject)
        else:
            super().reject()
