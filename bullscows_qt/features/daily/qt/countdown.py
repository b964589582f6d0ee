"""A label counts down to the next day's codes."""

from datetime import date

from PySide6.QtCore import QTimer, Signal

from bullscows_qt import today
from bullscows_qt.qt.kit.widgets import Label, show_if

from ..daily_wording import time_to_next


class Countdown(Label):
    """It speaks of the codes that follow today's, and hides itself for any other day."""

    ticked = Signal()
    """A minute has passed, so `count_from` should be called again."""

    def __init__(self, wrap: bool = True) -> None:
        super().__init__(tone="muted", centred=True, wrap=wrap, focusable=True)
        self.minute = QTimer(self, singleShot=True)
        self.minute.timeout.connect(self.ticked)

    def count_from(self, day: date | None) -> None:
        moment = today.now()
        self.setText(time_to_next(moment))
        show_if(self, day == moment.date())
        if day:
            self.minute.start((61 - moment.second) * 1000)
