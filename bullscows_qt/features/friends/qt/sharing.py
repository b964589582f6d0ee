"""This module shares a game's ID, or its result as text or as a picture.

Each function is about the game on the board, unless it is given another match.
"""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from bullscows_qt.game.ids import game_id
from bullscows_qt.game.match import Match
from bullscows_qt.qt.dialogs.file_dialogs import choose_to_save
from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.kit.theme import px
from bullscows_qt.qt.kit.widgets import Button, row
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Refusal
from bullscows_qt.storage.paths import refuse_store_files
from bullscows_qt.text.joining import without_mnemonic
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import isolated

from ..result_wording import share_text
from .link_dialogs import ReplyDialog, ScoreToBeatDialog, copy_about
from .result_picture import result_picture

_LONGEST_SHOWN = 48


class SharedPicture(QLabel):
    """This shows the picture, scaled to fit."""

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

    def __init__(self, shell: Shell, match: Match) -> None:
        super().__init__(shell.window, tr("Share your result"))
        self._shell, self._match = shell, match
        self._picture = result_picture(match)
        text = Button(tr("Copy as text"), self._copy_text, "primary")
        text.setDefault(True)
        copy = Button(tr("Copy picture"), self._copy_picture)
        save = Button(tr("Save picture…"), self._save)
        self.body.addWidget(SharedPicture(self._picture, share_text(match)), 1)
        challenge = Button(tr("Challenge a friend ›"), self._challenge, "link")
        its_id = Button(without_mnemonic(tr("&Copy game ID")), self._copy_id, "link")
        self.body.addWidget(self.message)
        self.body.addLayout(row(its_id, 1, challenge))
        challenge.setHidden(bool(match.setup.origin.given))
        self.body.addLayout(row(Button(tr("Close"), self.reject), 1, save, copy, text))
        self.tell(tr("It shows your scores, but no guess and not the code."), "muted")
        text.setFocus()

    def _copy_text(self) -> None:
        self.accept()
        copy_result(self._shell, self._match)

    def _copy_id(self) -> None:
        self.accept()
        copy_id(self._shell, self._match)

    def _challenge(self) -> None:
        self.accept()
        ScoreToBeatDialog(self._shell, self._match).open()

    def _copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(self._picture)
        self.tell(tr("Copied the picture."), "good")

    def _save(self) -> None:
        store, worker = self._shell.play.data.store, self._shell.play.workers.files
        if not (path := choose_to_save(self, store, tr("Save picture…"), "png")):
            return
        try:
            refuse_store_files(store.path, path)
        except Refusal as refusal:
            self.refuse(refusal)
            return
        name, picture = isolated(path.name), self._picture

        def saved(written: bool) -> None:
            text = tr("Saved as {name}.") if written else tr("{name} cannot be written there.")
            self.tell(text.format(name=name), "good" if written else "costly")

        self.finished.connect(lambda: worker.drop_answer("picture"))
        worker.start("picture", lambda _: QImageWriter(str(path), b"png").write(picture), saved)


def copy_id(shell: Shell, match: Match | None = None) -> None:
    match = match or shell.play.data.flow.game.match
    text = game_id(match)
    shown = text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…"
    copy_about(shell, match, text, tr("Copied {id}. Send it to a friend.").format(id=shown))


def copy_result(shell: Shell, match: Match | None = None) -> None:
    match = match or shell.play.data.flow.game.match
    copy_about(shell, match, share_text(match), tr("Copied your result, with no spoilers."))


def offer_result(shell: Shell, match: Match | None = None) -> None:
    """The result of a friend's challenge goes back as a reply."""
    match = match or shell.play.data.flow.game.match
    if match.awaits_reply:
        ReplyDialog(shell, match).open()
    else:
        shell.play.data.flow.share(match)  # The picture has the ID on it.
        ShareDialog(shell, match).open()
