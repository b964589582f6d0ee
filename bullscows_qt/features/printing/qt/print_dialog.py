"""The Print dialog chooses what to print, and whether on paper or to a file."""

from dataclasses import replace

from PySide6.QtCore import QLocale, Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.limits import MOST_GUESSES, usual_limit
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.qt.dialogs.size_form import SizeForm
from bullscows_qt.qt.kit.forms import Choice, Dialog, Form, SpinBox
from bullscows_qt.qt.kit.switch import Switch
from bullscows_qt.qt.kit.theme import line_height
from bullscows_qt.qt.kit.widgets import Button, column, row
from bullscows_qt.rules import Illegal, Reason, Rules
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.match_wording import difficulty_name

from .order import Order, Paper, usual_paper
from .pages import page_count
from .sheets import likely_sheets

_USUAL_PUZZLES, _MOST_PUZZLES = 6, 30


class PrintDialog(Dialog):
    """It stays open after either button, so that a failure does not cost the choices made."""

    print_wanted = Signal(object)
    pdf_wanted = Signal(object)

    def __init__(
        self,
        parent: QWidget,
        lists: StoredLists,
        rules: Rules,
        grade: Difficulty | None,
        word_bank: bool,
    ) -> None:
        super().__init__(parent, tr("Print"))
        self.sheet = Choice([(tr("Puzzles"), True), (tr("Score sheets"), False)])
        self.difficulty = Choice(
            [*((difficulty_name(each), each) for each in Difficulty), (tr("Easy to hard"), None)]
        )
        self.difficulty.choose(grade)
        self.count = SpinBox(1, _MOST_PUZZLES, _USUAL_PUZZLES)
        self.paper = Choice([(tr("A4"), Paper.A4), (tr("US Letter"), Paper.LETTER)])
        self.paper.choose(usual_paper(QLocale.system()))
        self._form = Form()
        self._form.add(tr("S&heet"), self.sheet)
        self._form.add(tr("&Difficulty"), self.difficulty)
        self._form.add(tr("How &many"), self.count)
        self._form.add(tr("&Paper"), self.paper)
        self.sizes = SizeForm(lists, rules, usual_limit(rules), whole_list=True)
        self.word_bank = Switch(tr("Word bank"))
        self.word_bank.setChecked(word_bank)
        self._form.add("", self.word_bank)
        self.sizes.limit.setSpecialValueText("")
        self.sizes.limit.setRange(1, MOST_GUESSES)
        self._buttons = (
            Button(tr("Save as PDF…"), lambda: self._ask(self.pdf_wanted)),
            Button(tr("Print…"), lambda: self._ask(self.print_wanted), "primary"),
        )
        self._buttons[-1].setDefault(True)
        self.body.addLayout(row(column(self._form, 1), column(self.sizes, 1), spacing=24), 1)
        self.body.addWidget(self.message)
        self.body.addLayout(row(Button(tr("Cancel"), self.reject), 1, *self._buttons))
        self.setMinimumWidth(min(line_height() * 40, parent.window().width()))
        self.count.valueChanged.connect(self._check)
        self.paper.currentIndexChanged.connect(self._check)
        self.word_bank.toggled.connect(self._check)
        self._listed = 0
        self.sizes.changed.connect(self._follow_list)
        self.sheet.currentIndexChanged.connect(self._follow_list)
        self._follow_list()

    def _follow_list(self) -> None:
        """A whole list starts with a puzzle for each of its words."""
        self._check()
        words = self.sizes.short_list() if self.sizes.whole_list.isChecked() else None
        listed = len(words.all_secrets) if words else 0
        if listed != self._listed:
            self._listed = listed
            self.count.setMaximum(max(listed, _MOST_PUZZLES))
            self.count.setValue(listed or _USUAL_PUZZLES)

    def _ask(self, wanted: SignalInstance) -> None:
        self._check()
        wanted.emit(self._order())

    def _order(self) -> Order:
        """A short list may have words for fewer puzzles than were asked for."""
        rules, _, whole_list = self.sizes.chosen()
        has_bank = self.word_bank.isChecked() and self.sizes.short_list() is not None
        order = Order(rules, self.paper.value, (), self.sizes.limit.value(), whole_list, has_bank)
        count = self.count.value() if self.sheet.value else 0
        if count and order.short_list and not (count := min(count, len(order.list_secrets))):
            raise Illegal(Reason.NO_WORDS_FOR_CLUES)
        rising = [list(Difficulty)[len(Difficulty) * each // count] for each in range(count)]
        grades = tuple(self.difficulty.value or each for each in rising)
        return replace(order, grades=grades)

    def _check(self) -> None:
        puzzles = self.sheet.value
        is_short = self.sizes.short_list() is not None
        self._form.setRowVisible(self.count, puzzles)
        self._form.setRowVisible(self.difficulty, puzzles)
        self._form.setRowVisible(self.word_bank, is_short)
        self.difficulty.setEnabled(not (is_short and self.word_bank.isChecked()))
        self.sizes.offer_whole_list(puzzles)
        self.sizes.offer_limit(not puzzles)
        with self.trying(*self._buttons):
            self.tell(self._summary(self._order()))

    def _summary(self, order: Order) -> str:
        if not (count := len(order.grades)):
            return tr("A page of blank grids, for playing with a pencil.")
        text = tr("New puzzles, with the answers on a separate page.")
        if count < self.count.value():
            text = tr_n(
                "You will get {n} puzzle: each needs its own word, and others for clues.",
                "You will get {n} puzzles: each needs its own word, and others for clues.",
                count,
            )
        pages = page_count(likely_sheets(order), order.paper)
        return paragraph(text, tr_n("About {n} page in all.", "About {n} pages in all.", pages))
