"""This dialog says what a backup holds, and asks whether to add it or to replace everything."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.kit.widgets import Button, Card, Label, row
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr

from ..comparing import Comparison
from ..data_wording import adding_text, replacing_text, safety_text


class RestoreDialog(Dialog):
    """Enter adds the backup, or cancels if there is nothing to add. It never replaces."""

    def __init__(
        self,
        parent: QWidget,
        holds: str,
        compared: Comparison | None,
        add: Callable[[], None],
        replace: Callable[[], None],
    ) -> None:
        super().__init__(parent, tr("Restore a backup"))
        gained, lost = compared or (None, None)
        can_add = bool(gained and any(gained))
        texts = holds, adding_text(gained), replacing_text(lost), safety_text()
        self.setAccessibleDescription(paragraph(*texts))
        self.body.addWidget(Label(holds, focusable=True))
        self.body.addWidget(Card(Label(texts[1], focusable=True), margin=10, look="tinted"))
        self.body.addWidget(Card(Label(texts[2], focusable=True), margin=10))
        self.body.addWidget(Label(texts[3], tone="muted"))
        self.body.addStretch(1)
        self.body.addWidget(self.message)
        self.message.hide()
        cancel = Button(tr("Cancel"), self.reject)
        adding = Button(tr("Add to what is here"), partial(self._do, add), "primary")
        replacing = Button(tr("Replace everything"), partial(self._do, replace))
        self.body.addLayout(row(replacing, 1, cancel, adding))
        adding.setEnabled(can_add)
        first = adding if can_add else cancel
        first.setDefault(True)
        first.setFocus()

    def _do(self, act: Callable[[], None]) -> None:
        self.accept()
        act()
