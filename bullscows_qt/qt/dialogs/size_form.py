"""This form chooses the rules and the guess limit."""

from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.limits import MOST_GUESSES, usual_limit
from bullscows_qt.game.presets import PRESETS
from bullscows_qt.rules import Kind, Refusal, Rules, parse_rules
from bullscows_qt.rules.codes import NO_ZERO, TRAITS
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import isolated, kind_name, list_title, size_name

from ..kit.forms import Choice, Form, SpinBox
from ..kit.switch import Switch


class SizeForm(QWidget):
    changed = Signal()

    def __init__(
        self, lists: StoredLists, rules: Rules, limit: int | None, graded: bool = True
    ) -> None:
        """Without `graded` no size is called Easy or Hard, which are also grades of puzzle."""
        super().__init__()
        self._graded = graded
        self._lists = lists
        self.kind = Choice((kind_name(kind), kind) for kind in Kind)
        self.preset = Choice()
        own = lists.imported()  # One of these may have a name that a shipped list took later.
        self.words = Choice(
            (isolated(name) if name in own else list_title(name), name) for name in lists.names()
        )
        self.length = SpinBox(2, 10, 4)
        self.colours = SpinBox(2, 10, 6)
        self.repeats = Switch(tr("Symbols may repeat"))
        self.no_zero = Switch(tr("Only the digits 1 to 9"))
        self.limit = SpinBox(0, MOST_GUESSES, 0)
        self.limit.setSpecialValueText(tr("No limit"))
        self._form = Form()
        self._form.add(tr("&Kind"), self.kind)
        self._form.add(tr("&Word list"), self.words)
        self._form.add(tr("&Size"), self.preset)
        self._form.add(tr("&Length"), self.length)
        self._form.add(tr("C&olours"), self.colours)
        self._form.addRow("", self.repeats)
        self._form.addRow("", self.no_zero)
        self._form.add(tr("&Guesses"), self.limit)
        self.setLayout(self._form)

        self._filling = False
        self._fill(rules)
        self.limit.setValue(limit or 0)
        self.kind.currentIndexChanged.connect(lambda: self._start_from(self.kind.value))
        self.preset.activated.connect(lambda: self._start_from(self.preset.value))
        self.words.activated.connect(self._find_length)
        for signal in (
            self.words.currentIndexChanged,
            self.length.valueChanged,
            self.colours.valueChanged,
            self.repeats.toggled,
            self.no_zero.toggled,
        ):
            signal.connect(self._follow_size)

    def rules(self) -> Rules:
        """Raise a `Refusal` for rules that cannot be played."""
        listed = f"@{self.words.value}" if self.kind.value is Kind.WORDS else ""
        repeats = "+repeats" if self.repeats.isChecked() else "+distinct"
        return parse_rules(self._size() + listed + repeats, self._lists)

    def offer_limit(self, offered: bool) -> None:
        self._form.setRowVisible(self.limit, offered)

    def guess_limit(self) -> int | None:
        return self.limit.value() or None

    def _find_length(self) -> None:
        """A short list of the player's may have no words of the length that was chosen."""
        words = self._lists.named(self.words.value)
        if words and not words.secrets[self.length.value()]:
            self.length.setValue(words.fullest_length)

    def _size(self) -> str:
        colours = f"x{self.colours.value()}" if self.kind.value is Kind.COLOURS else ""
        digits = "x9" if self.no_zero.isChecked() else ""
        return f"{self.kind.value}:{self.length.value()}{colours or digits}"

    def _start_from(self, notation: str | None) -> None:
        if notation:
            words, repeats = self.words.value, self.repeats.isChecked()
            # In Words a size is only a length, so choosing one keeps the house rule.
            keeps = notation.startswith(Kind.WORDS) and self._shown_kind is Kind.WORDS
            self._fill(parse_rules(notation))
            self.words.choose(words)
            self.repeats.setChecked(repeats if keeps else self.repeats.isChecked())
            self._follow_size()
        else:
            self.length.setFocus()

    def _fill(self, rules: Rules) -> None:
        self._filling = True
        kind, lengths = rules.kind, TRAITS[rules.kind].lengths
        self._shown_kind = kind
        self.kind.choose(kind)
        levels = (tr("Easy", "a size"), tr("Classic"), tr("Hard", "a size"), tr("Expert"))
        names = [size_name(parse_rules(notation)) for notation in PRESETS[kind]]
        if self._graded and kind is not Kind.WORDS:  # Short words are no easier than long ones.
            names = [labelled(level, name) for level, name in zip(levels, names, strict=True)]
        custom = [] if kind is Kind.WORDS else [(tr("Custom"), None)]
        self.preset.offer([*zip(names, PRESETS[kind], strict=True), *custom])
        self.length.setRange(lengths[0], lengths[-1])
        self.length.setValue(rules.length)
        self.colours.setValue(rules.symbols)
        self.repeats.setChecked(rules.repeats)
        self.no_zero.setChecked(rules.alphabet == NO_ZERO)
        self.words.choose(rules.words and rules.words.name)
        self._form.setRowVisible(self.words, kind is Kind.WORDS)
        self._form.setRowVisible(self.length, kind is not Kind.WORDS)
        self._form.setRowVisible(self.no_zero, kind is Kind.NUMBERS)
        self._form.setRowVisible(self.colours, kind is Kind.COLOURS)
        self._name_the_size()
        self._filling = False

    def _name_the_size(self) -> None:
        self.preset.choose(None)
        for notation in PRESETS[self.kind.value]:
            rules = parse_rules(notation)
            colours = rules.kind is not Kind.COLOURS or rules.symbols == self.colours.value()
            usual = rules.repeats == self.repeats.isChecked() and not self.no_zero.isChecked()
            if colours and rules.length == self.length.value() and (usual or rules.words):
                self.preset.choose(notation)

    def _follow_size(self) -> None:
        if self._filling:
            return
        self._name_the_size()
        with suppress(Refusal):  # Whoever listens says why.
            self.limit.setValue(usual_limit(self.rules()))
        self.changed.emit()
