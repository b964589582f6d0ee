"""A player's name is typed in this field."""

from PySide6.QtCore import QTimer

from bullscows_qt.game.players import LONGEST_NAME
from bullscows_qt.text.language import tr

from ..kit.forms import Dialog
from ..kit.text_field import TextField


class NameField(TextField):
    """A paste that is far too long is refused whole, before Qt lays it out."""

    def __init__(self, dialog: Dialog, placeholder: str) -> None:
        super().__init__(placeholderText=placeholder, maxLength=LONGEST_NAME * 2)
        self._dialog = dialog
        self._before = ""
        self.textChanged.connect(self._check)

    def _check(self, text: str) -> None:
        if len(text) < self.maxLength():
            self._before = text
        else:
            self.setText(self._before)
            why = tr("That is far too long for a name, so it was left out.")
            # This is said after the dialog has checked itself.
            QTimer.singleShot(0, self, lambda: self._dialog.tell(why, "costly"))
