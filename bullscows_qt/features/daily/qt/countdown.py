"""A label counts down to the next day's codes."""

from datetime import date

from PySide6.QtCore import QTimer, Signal

from bullscows_qt import today
from bullscows_qt.qt.kit.widgets import Label
from bullscows_qt.text.language import tr

from ..daily_wording import time_to_next


class Countdown(Label):
    """It speaks of the codes that follow one day's, so it ends when they have come."""

    ticked = Signal()

    def __init__(self) -> None:
        super().__init__(tone="muted", centred=True, focusable=True)
        self.minute = QTimer(self, singleShot=True)
        self.minute.timeout.connect(self.ticked)

    def count_from(self, day: date) -> None:
        """`ticked` asks for this to be called again, once a minute."""
        moment = today.now()
        self.setText(tr("Today's codes are ready") if day < moment.date() else time_to_next(moment))
        self.minute.start((61 - moment.second) * 1000)
