"""The palette holds the symbols that a player clicks."""

from collections.abc import Set

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.key_lines import key_lines
from bullscows_qt.game.notes import Mark, Notes
from bullscows_qt.rules import Rules
from bullscows_qt.text.language import tr
from bullscows_qt.text.note_wording import note_text
from bullscows_qt.text.wording import symbol_name

from ..kit.painting import CENTRE, paint_text
from ..kit.theme import line_height, px, scaled_font, theme
from .peg_button import PegButton


class Palette(QWidget):
    """Digits and colours stand in a line, and letters as on a keyboard."""

    picked = Signal(int)
    marked = Signal(int)
    """A right click or the menu key asks to mark this symbol."""
    marked_in_place = Signal(int)
    """A press with Shift asks to mark this symbol in the place of the entry row's cursor."""

    def __init__(self) -> None:
        super().__init__()
        self.pegs: dict[int, PegButton] = {}
        self.takes_marks = False
        self._rules: Rules | None = None
        self._lines: list[list[int]] = [[]]
        self._peg_size = px(48)
        self.setAccessibleName(tr("Palette"))

    def show_rules(self, rules: Rules) -> None:
        if rules == self._rules:
            return
        self._rules = rules
        for peg in self.pegs.values():
            peg.hide()
            peg.deleteLater()
        self._lines = key_lines(rules)
        self.pegs = {s: PegButton(self, rules, s) for line in self._lines for s in line}
        for symbol, peg in self.pegs.items():
            peg.setAccessibleName(symbol_name(rules, symbol))
            if keys := rules.traits.number_keys:
                peg.setToolTip(
                    tr("{name}: key {letter} or {digit}").format(
                        name=peg.accessibleName(), letter=rules.alphabet[symbol], digit=keys[symbol]
                    )
                )
            peg.clicked.connect(lambda *_, symbol=symbol: self._press(symbol))
            peg.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            peg.customContextMenuRequested.connect(
                lambda _, symbol=symbol: self.marked.emit(symbol)
            )
            peg.show()
        # One stop for Tab, and arrows within it: an alphabet would be a long way round.
        self.pegs[self._lines[0][0]].setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.set_peg_size(self._peg_size)

    def show_notes(
        self,
        notes: Notes,
        ruled_out: Set[int] = frozenset(),
        place: int | None = None,
        picked: Set[int] = frozenset(),
        tried: Set[int] = frozenset(),
    ) -> None:
        """Show the marks for the whole code, or for one place.

        A symbol that is `ruled_out` looks as if it were marked out, unless it has a mark.
        """
        for symbol, peg in self.pegs.items():
            mark, pretend = notes.mark(symbol, place), notes.pretend_mark(symbol, place)
            spoken = tr("tried", "a letter") if symbol in tried else ""
            if mark or pretend:
                spoken = note_text(peg.rules, notes, symbol, place)
            elif symbol in ruled_out:
                mark, spoken = Mark.OUT, tr("Ruled out by a score of nothing")
            peg.setAccessibleDescription(spoken)
            peg.show_marks(mark, pretend, symbol in picked)
            if peg.tried != (symbol in tried):
                peg.tried = symbol in tried
                peg.update()

    def set_discreet(self, discreet: bool) -> None:
        for peg in self.pegs.values():
            peg.discreet = discreet

    def set_peg_size(self, size: int) -> None:
        """An alphabet's keys are smaller, to leave the board its room."""
        self._peg_size = size
        lines = len(self._lines)
        least = max(px(30), round(line_height() * 1.1))
        keys = size if lines == 1 else max(least, round(size * 0.72)) * lines
        self.setFixedHeight(keys + self._caption_height())
        self._place_pegs()

    def sizeHint(self) -> QSize:
        pitch = (self.height() - self._caption_height()) // len(self._lines) * 1.1
        return QSize(round(pitch * max(map(len, self._lines))), self.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pegs, width = list(self.pegs.values()), len(self._lines[0])
        steps = {
            Qt.Key.Key_Left: -1,
            Qt.Key.Key_Right: 1,
            Qt.Key.Key_Up: -width,
            Qt.Key.Key_Down: width,
        }
        at = next((index for index, peg in enumerate(pegs) if peg.hasFocus()), None)
        if at is None or event.key() not in steps:
            event.ignore()
        else:
            pegs[(at + steps[Qt.Key(event.key())]) % len(pegs)].setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_pegs()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Write under each coloured peg the letter that types it."""
        if not self._rules or not (height := self._caption_height()):
            return
        font = scaled_font(0.82, bold=True)
        with QPainter(self) as painter:
            for symbol, peg in self.pegs.items():
                box = QRectF(peg.x(), self.height() - height, peg.width(), height)
                letter = self._rules.alphabet[symbol]
                paint_text(painter, box, letter, theme().muted, CENTRE, font)

    def _press(self, symbol: int) -> None:
        shifted = QGuiApplication.keyboardModifiers() & Qt.KeyboardModifier.ShiftModifier
        (self.marked_in_place if shifted and self.takes_marks else self.picked).emit(symbol)

    def _caption_height(self) -> int:
        return round(line_height() * 0.8) if self._rules and self._rules.traits.number_keys else 0

    def _place_pegs(self) -> None:
        height = (self.height() - self._caption_height()) // len(self._lines)
        widest = max(1, *map(len, self._lines))
        pitch = min(
            self.width() // widest, round(height * (1.2 if len(self._lines) == 1 else 1.05))
        )
        for down, line in enumerate(self._lines):
            left = (self.width() - pitch * len(line)) // 2
            for across, symbol in enumerate(line):
                self.pegs[symbol].setGeometry(left + pitch * across, height * down, pitch, height)
