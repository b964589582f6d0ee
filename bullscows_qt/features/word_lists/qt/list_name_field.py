"""A word list's name is typed in this field."""

from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.kit.text_field import TextField
from bullscows_qt.text.language import tr_n
from bullscows_qt.word_lists.names import LONGEST_NAME


class ListNameField(TextField):
    """It stops at the longest name, and says so."""

    def __init__(self, dialog: Dialog, name: str = "") -> None:
        super().__init__(name, maxLength=LONGEST_NAME)
        why = tr_n(
            "A list's name stops at {n} character.",
            "A list's name stops at {n} characters.",
            LONGEST_NAME,
        )
        self.inputRejected.connect(lambda: dialog.tell(why, "costly"))
