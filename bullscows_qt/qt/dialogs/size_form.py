"""This form chooses the rules and the guess limit."""

from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.limits import MOST_GUESSES, usual_limit
from bullscows_qt.game.starting import Size
from bullscows_qt.rules import Kind, Refusal, Rules, parse_rules
from bullscows_qt.rules.codes import NO_ZERO, TRAITS
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import isolated, kind_name, list_title
from bullscows_qt.word_lists.lists import WordList, whole_list_named

from ..kit.forms import Choice, Form, SpinBox
from ..kit.switch import Switch


class SizeForm(QWidget):
    changed = Signal()

    def __init__(
        self, lists: StoredLists, rules: Rules, limit: int | None, whole_list: bool | None = None
    ) -> None:
        """Unless `whole_list` is None, a short list can be chosen as a whole."""
        super().__init__()
        self._offers_whole_list = whole_list is not None
        self.whole_list = Switch(tr("Go through the whole list"))
        self.whole_list.setChecked(whole_list or not rules.short_list)
        self._lists = lists
        self.kind = Choice((kind_name(kind), kind) for kind in Kind)
        self.words = Choice(titled_lists(lists))
        self.length = SpinBox(2, 10, 4)
        self.colours = SpinBox(2, 10, 6)
        self.repeats = Switch(tr("Symbols may repeat"))
        self.no_zero = Switch(tr("Only the digits 1 to 9"))
        self.limit = SpinBox(0, MOST_GUESSES, 0)
        self.limit.setSpecialValueText(tr("No limit"))
        self.form = Form()
        self.form.add(tr("&Kind"), self.kind)
        self.form.add(tr("&Word list"), self.words)
        self.form.addRow("", self.whole_list)
        self.form.add(tr("&Length"), self.length)
        self.form.add(tr("C&olours"), self.colours)
        self.form.addRow("", self.repeats)
        self.form.addRow("", self.no_zero)
        self.form.add(tr("&Guesses"), self.limit)
        self.setLayout(self.form)

        self._filling = False
        self._fill(rules)
        self.limit.setValue(limit or 0)
        self.kind.currentIndexChanged.connect(self._follow_kind)
        self.words.activated.connect(self._find_length)
        for signal in (
            self.words.currentIndexChanged,
            self.length.valueChanged,
            self.colours.valueChanged,
            self.repeats.toggled,
            self.no_zero.toggled,
            self.whole_list.toggled,
        ):
            signal.connect(self._follow_size)

    def rules(self) -> Rules:
        """Raise a `Refusal` for rules that cannot be played."""
        if words := self._whole_list():
            return Size.of_whole_list(words).rules
        listed = f"@{self.words.value}" if self.kind.value is Kind.WORDS else ""
        repeats = "+repeats" if self.repeats.isChecked() else "+distinct"
        return parse_rules(self._size() + listed + repeats, self._lists)

    def chosen(self) -> Size:
        return Size(self.rules(), self.guess_limit(), self._whole_list() is not None)

    def short_list(self) -> WordList | None:
        """Return the chosen list, if it can be gone through."""
        is_words = self.kind.value is Kind.WORDS
        return whole_list_named(self.words.value, self._lists) if is_words else None

    def focus_on_size(self) -> None:
        (self.whole_list if self._whole_list() else self.length).setFocus()

    def _whole_list(self) -> WordList | None:
        wanted = self._offers_whole_list and self.whole_list.isChecked()
        return self.short_list() if wanted else None

    def _show_rows(self) -> None:
        offered = self._offers_whole_list and self.short_list() is not None
        self.form.setRowVisible(self.whole_list, offered)
        for field in (self.length, self.repeats):
            self.form.setRowVisible(field, not self._whole_list())

    def offer_whole_list(self, offered: bool) -> None:
        self._offers_whole_list = offered
        self._show_rows()

    def offer_limit(self, offered: bool) -> None:
        self.form.setRowVisible(self.limit, offered)

    def guess_limit(self) -> int | None:
        return self.limit.value() or None

    def _find_length(self) -> None:
        """A short list of the player's may have no words of the length that was chosen."""
        words = self._lists.named(self.words.value)
        if words and words.whole:
            self.repeats.setChecked(True)
        if words and not words.secrets[self.length.value()]:
            self.length.setValue(words.fullest_length)

    def _size(self) -> str:
        colours = f"x{self.colours.value()}" if self.kind.value is Kind.COLOURS else ""
        digits = "x9" if self.no_zero.isChecked() else ""
        return f"{self.kind.value}:{self.length.value()}{colours or digits}"

    def _follow_kind(self) -> None:
        words = self.words.value
        self._fill(parse_rules(self.kind.value))
        self.words.choose(words)
        self._follow_size()

    def _fill(self, rules: Rules) -> None:
        self._filling = True
        kind, lengths = rules.kind, TRAITS[rules.kind].lengths
        self.kind.choose(kind)
        self.length.setRange(lengths[0], lengths[-1])
        self.length.setValue(rules.length)
        self.colours.setValue(rules.symbols)
        self.repeats.setChecked(rules.repeats)
        self.no_zero.setChecked(rules.alphabet == NO_ZERO)
        self.words.choose(rules.words and rules.words.name)
        self.form.setRowVisible(self.words, kind is Kind.WORDS)
        self.form.setRowVisible(self.no_zero, kind is Kind.NUMBERS)
        self.form.setRowVisible(self.colours, kind is Kind.COLOURS)
        self._show_rows()
        self._filling = False

    def _follow_size(self) -> None:
        if self._filling:
            return
        self._show_rows()
        with suppress(Refusal):  # Whoever listens says why.
            self.limit.setValue(usual_limit(self.rules()))
        self.changed.emit()


def titled_lists(lists: StoredLists, *also: str) -> list[tuple[str, str]]:
    """Give each list's title and name. `also` names any that are wanted though not in use."""
    own = lists.titles()  # One of these may have a name that a shipped list took later.
    names = dict.fromkeys([*lists.names(), *also])
    return [(isolated(own[name]) if name in own else list_title(name), name) for name in names]
