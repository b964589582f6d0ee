"""A person gives a score on this pad, by keys or clicks."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout

from bullscows_qt.rules import Score
from bullscows_qt.rules.scoring import UNTOLD
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import bulls_text, cows_text

from ..kit.keys import is_enter, typed_text
from ..kit.speech import announce
from ..kit.widgets import Button, Label, column, restyle, row
from .rules_card import BullOrCow

_LONGEST = 10
_UNTOLD_BUTTON = _LONGEST + 1


class ScorePad(QFrame):
    scored = Signal(object)
    refused = Signal(str)
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._length = 0
        self._line = 0
        self._names = [Label(wrap=False), Label(wrap=False)]
        self._lines = [QButtonGroup(self), QButtonGroup(self)]
        self._animals = [BullOrCow(bull=True, size=30), BullOrCow(bull=False, size=30)]
        self._bulls_only = False
        self._offers_untold = False
        grid = QGridLayout()
        grid.setSpacing(3)
        for line, group in enumerate(self._lines):
            grid.addLayout(row(self._animals[line], self._names[line], spacing=6), line, 0)
            for count in range(_UNTOLD_BUTTON + line):
                text = "?" if count == _UNTOLD_BUTTON else str(count)
                button = Button(text, partial(self._choose, line, count), "number")
                button.setAccessibleName(_said(line, count))
                button.setCheckable(True)
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                group.addButton(button, count)
                grid.addWidget(button, line, count + 1)
        self.cancel = Button(tr("Cancel"), self.cancelled.emit)
        self.give = Button(tr("Score"), self.submit, "primary")
        self.setLayout(column(1, grid, 1, row(self.cancel, 1, self.give), spacing=6))
        self.setContentsMargins(4, 4, 4, 4)
        self.setObjectName("scores")
        self.setAccessibleName(tr("Score: type the bulls, then the cows"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def begin(self, length: int, known: Score | None, can_cancel: bool) -> None:
        self._length = length
        for line, group in enumerate(self._lines):
            group.setExclusive(False)
            for button in group.buttons():
                button.setVisible(group.id(button) <= length)
                button.setChecked(known is not None and group.id(button) == known[line])
            group.setExclusive(True)
        self._lines[1].button(_UNTOLD_BUTTON).setVisible(self._offers_untold)
        if known and known.bulls_only:
            self.leave_cows_untold()
        self.cancel.setVisible(can_cancel)
        self._go_to(0)

    def offer_untold(self) -> None:
        """Add a question mark to the cows, for a riddle's clue that gives only bulls."""
        self._offers_untold = True

    def leave_cows_untold(self) -> None:
        self._lines[1].button(_UNTOLD_BUTTON).setChecked(True)

    def leave_out_cows(self) -> None:
        self._bulls_only = True
        for part in (self._animals[1], self._names[1], *self._lines[1].buttons()):
            part.hide()
        self.setAccessibleName(tr("Score: type the bulls"))

    def show_verdict(self, true: Score, given: Score | None) -> None:
        """Put a tick on each right number, and a cross on any other that was given."""
        for line, group in enumerate(self._lines):
            group.button(true[line]).setChecked(True)
            group.button(true[line]).setText(f"{true[line]} ✓")
            if given and given[line] != true[line]:
                group.button(given[line]).setText(f"{given[line]} ✗")
                restyle(group.button(given[line]), "verdict", "wrong")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = Qt.Key(event.key()), typed_text(event, digits=True)
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if is_enter(event):
            if not event.isAutoRepeat():
                self.submit()
        elif text.isdecimal() and int(text) > self._length:
            self.scored.emit(Score(int(text), 0))  # For its refusal.
        elif text.isdecimal():
            self._choose(self._line, int(text))
        elif text == "?" and self._offers_untold:
            self._choose(1, _UNTOLD_BUTTON)
        elif key in steps:
            line = self._line
            self._choose(line, (self._lines[line].checkedId() + steps[key]) % (self._length + 1))
            self._go_to(line)
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Backspace):
            self._go_to(1 - self._line)
            announce(self, (tr("Bulls"), tr("Cows"))[self._line])
        elif key == Qt.Key.Key_Escape and not self.cancel.isHidden():
            self.cancelled.emit()
        else:
            event.ignore()

    def _choose(self, line: int, count: int) -> None:
        self._lines[line].button(count).setChecked(True)
        announce(self, _said(line, count))
        self._go_to(1 - line)

    def _go_to(self, line: int) -> None:
        self._line = line = 0 if self._bulls_only else line
        for index, text in enumerate((tr("Bulls"), tr("Cows"))):
            self._names[index].setText(text + (" ▸" if index == line else "\u2003"))

    def submit(self) -> None:
        bulls, cows = (group.checkedId() for group in self._lines)
        untold = cows == _UNTOLD_BUTTON
        if bulls < 0 and (cows < 0 or untold):
            both = tr("Choose the bulls and the cows first.")
            self.refused.emit(tr("Choose how many bulls first.") if self._bulls_only else both)
        else:
            self._go_to(0)
            self.scored.emit(Score(max(bulls, 0), UNTOLD if untold else max(cows, 0)))


def _said(line: int, count: int) -> str:
    if count == _UNTOLD_BUTTON:
        return tr("cows not told")
    return cows_text(count) if line else bulls_text(count)
