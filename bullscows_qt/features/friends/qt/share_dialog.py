"""Offers a result as text and as a picture."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from bullscows_qt.game.match import Match
from bullscows_qt.play.worker import Worker
from bullscows_qt.qt.dialogs.file_dialogs import choose_to_save
from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.kit.theme import px
from bullscows_qt.qt.kit.widgets import Button, row
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.paths import refuse_store_files
from bullscows_qt.storage.store import Store
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import isolated

from ..result_wording import share_text
from .result_picture import result_picture


class Preview(QLabel):
    """The picture, scaled to fit."""

    def __init__(self, picture: QImage, text: str) -> None:
        super().__init__()
        self._picture = picture
        self.setAccessibleName(text)

    def sizeHint(self) -> QSize:
        return QSize(px(420), px(380))

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self._picture.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        box = QRectF(0, 0, size.width(), size.height())
        box.moveCenter(QRectF(self.rect()).center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(box, self._picture)


class ShareDialog(Dialog):
    """Neither form has a guess or the code in it."""

    text_wanted = Signal()
    challenge_wanted = Signal()

    def __init__(self, parent: QWidget, match: Match, store: Store, worker: Worker) -> None:
        super().__init__(parent, tr("Share your result"))
        self._store = store
        self._worker = worker
        self._picture = result_picture(match)
        text = Button(tr("Copy as text"), self._copy_text, "primary")
        text.setDefault(True)
        copy, save = (
            Button(tr("Copy picture"), self._copy_picture),
            Button(tr("Save picture…"), self._save),
        )
        self.body.addWidget(Preview(self._picture, share_text(match)), 1)
        challenge = Button(tr("Challenge a friend ›"), self._challenge, "link")
        self.body.addLayout(row((self.message, 1), challenge))
        challenge.setHidden(bool(match.setup.origin.given))
        self.body.addLayout(row(Button(tr("Close"), self.reject), 1, save, copy, text))
        self.tell(tr("It shows your scores, but no guess and not the code."), "muted")
        text.setFocus()

    def _copy_text(self) -> None:
        self.accept()
        self.text_wanted.emit()

    def _challenge(self) -> None:
        self.accept()
        self.challenge_wanted.emit()

    def _copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(self._picture)
        self.tell(tr("Copied the picture."), "good")

    def _save(self) -> None:
        if not (path := choose_to_save(self, self._store, tr("Save picture…"), "png")):
            return
        try:
            refuse_store_files(self._store.path, path)
        except Refusal as refusal:
            self.refuse(refusal)
            return
        name, picture = isolated(path.name), self._picture

        def saved(written: bool) -> None:
            text = tr("Saved as {name}.") if written else tr("{name} cannot be written there.")
            self.tell(text.format(name=name), "good" if written else "costly")

        self.finished.connect(self._forget_answer)
        self._worker.start(
            "picture", lambda _: QImageWriter(str(path), b"png").write(picture), saved
        )

    def _forget_answer(self) -> None:
        self._worker.drop_answer("picture")
