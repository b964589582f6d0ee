"""A player's name is typed in this field."""

from PySide6.QtCore import QTimer, Signal

from bullscows_qt.game.players import LONGEST_NAME

from ..kit.text_field import TextField


class NameField(TextField):
    """A paste that is far too long is refused whole, before Qt lays it out."""

    refused = Signal()

    def __init__(self, placeholder: str, longest: int = LONGEST_NAME * 2) -> None:
        super().__init__(placeholderText=placeholder, maxLength=longest)
        self._before = ""
        self.textChanged.connect(self._check)

    def _check(self, text: str) -> None:
        if len(text) < self.maxLength():
            self._before = text
        else:
            self.setText(self._before)
            QTimer.singleShot(0, self, self.refused.emit)  # After the form has checked itself.
