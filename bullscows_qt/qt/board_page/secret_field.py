"""A secret is typed unseen in this field."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QLineEdit

from bullscows_qt.rules import Rules
from bullscows_qt.text.language import tr

from ..kit.keys import is_enter, typed_symbol
from ..kit.text_field import TextField

_LONGEST = 40


class SecretField(TextField):
    """It is a real password field, because only then do screen readers stop echoing the keys.

    Qt is given only dots, since it tells screen readers the true text of each change.
    """

    entered = Signal()

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules
        self._secret = ""
        self.setEchoMode(QLineEdit.EchoMode.Password)
        self.setAccessibleName(tr("Your secret code"))
        self.setPlaceholderText(self.accessibleName())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(False)

    def text(self) -> str:
        return self._secret

    def insert(self, text: str) -> None:
        text = text[: _LONGEST - len(self._secret)]
        self._secret += text
        self.end(False)
        super().insert("•" * len(text))

    def backspace(self) -> None:
        self._secret = self._secret[:-1]
        self.end(False)
        super().backspace()

    def clear(self) -> None:
        # Orca takes even a needless move of the caret for the focus, and then does not announce it.
        if self._secret:
            self._secret = ""
            self.setText("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            if not event.isAutoRepeat():
                self.entered.emit()
        elif event.key() == Qt.Key.Key_Backspace:
            self.backspace()
        elif event.matches(QKeySequence.StandardKey.Paste):
            self.insert(QGuiApplication.clipboard().text())
        elif text := typed_symbol(event, self.rules):
            self.insert(text)
        else:
            event.ignore()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Under X11 a middle click would paste dots that are no part of the secret."""

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        # The cursor is always at the end, so what is replaced is counted from there.
        back = max(0, -event.replacementStart()) if event.replacementLength() else 0
        after = self._secret[max(0, len(self._secret) - back + event.replacementLength()) :]
        for _ in self._secret[max(0, len(self._secret) - back) :]:
            self.backspace()
        self.insert(event.commitString() + after)
