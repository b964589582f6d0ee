"""This joins an entry row to a palette, for a code that is typed outside a game."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.draft import Draft
from bullscows_qt.rules import Code, Refusal, Rules
from bullscows_qt.rules.notation import parse_symbols
from bullscows_qt.text.wording import spoken_code, symbol_name

from ..kit.speech import announce
from .entry_row import EntryRow
from .palette import Palette


class CodeTyper(QObject):
    """It keeps the half-typed row itself, since there is no game to keep it."""

    edited = Signal()
    refused = Signal(object)
    """This carries the refusal of what was typed."""

    def __init__(self, parent: QWidget, rules: Rules, entry: EntryRow, keys: Palette) -> None:
        super().__init__(parent)
        self._rules, self._entry = rules, entry
        keys.show_rules(rules)
        keys.picked.connect(self._put)
        entry.escape_clears = False
        for signal in (entry.edited, entry.dropped):
            signal.connect(lambda edit: self._change(edit(self.draft)))
        entry.typed.connect(self._type)
        self.clear()

    def clear(self) -> None:
        self._edit(Draft.of(self._rules.length))

    def fill(self, code: Code) -> None:
        self._edit(Draft.of(self._rules.length, code))

    def delete(self) -> None:
        self._change(self.draft.backspace())

    def _change(self, draft: Draft) -> None:
        if draft.cells.count(None) > self.draft.cells.count(None):
            announce(self._entry, spoken_code(self._rules, draft.cells))
        self._edit(draft)

    def _edit(self, draft: Draft) -> None:
        self.draft = draft
        self._entry.show_draft(self._rules, draft)
        self.edited.emit()

    def _put(self, symbol: int) -> None:
        self._edit(self.draft.put(symbol))
        announce(self._entry, symbol_name(self._rules, symbol))

    def _type(self, text: str) -> None:
        try:
            for symbol in parse_symbols(self._rules, text, typed=True):
                self._put(symbol)
        except Refusal as refusal:
            self.refused.emit(refusal)
