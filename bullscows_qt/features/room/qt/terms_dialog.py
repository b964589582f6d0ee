"""This dialog has the terms of a room's game that the gathering screen only sums up."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QWidget

from bullscows_qt.qt.dialogs.size_form import SizeForm
from bullscows_qt.qt.kit.forms import Choice, Dialog, SpinBox
from bullscows_qt.qt.kit.switch import Switch
from bullscows_qt.qt.kit.theme import line_height
from bullscows_qt.qt.kit.widgets import Label, column, scrolling
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.text.language import tr, tr_n

from ..limits import MOST_ROUNDS, USUAL_ROUNDS
from ..terms import WHOLE_LIST, Hider, RoomTerms, RoomWay

_MINUTES = (1, 2, 3, 5, 10, 15)


class TermsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        lists: StoredLists,
        terms: RoomTerms,
        chosen: Callable[[RoomTerms], object],
    ) -> None:
        super().__init__(parent, tr("Options"))
        self._terms, self._chosen = terms, chosen
        self.sizes = SizeForm(lists, terms.rules, terms.limit, terms.whole_list)
        self.sizes.limit.setSpecialValueText("")
        self.sizes.limit.setMinimum(1)
        hiders = tr("The computer"), tr("Me, the host"), tr("Each player in turn")
        self.hider = Choice(zip(hiders, Hider, strict=True))
        self.rounds = SpinBox(WHOLE_LIST, MOST_ROUNDS, terms.rounds)
        self.word_bank = Switch(tr("Word bank"))
        self.word_bank.setChecked(terms.word_bank)
        timers = [(tr_n("{n} minute", "{n} minutes", n), 60 * n) for n in _MINUTES]
        self.timer = Choice([(tr("No limit"), None), *timers])
        self.checks = Switch(tr("Phones show if a guess fits"))
        about = tr("Before a guest sends a guess, they see which earlier scores rule it out.")
        self.checks.setAccessibleDescription(about)
        form = self.sizes.form
        form.add(tr("Who hides"), self.hider)
        form.add(tr("Rounds"), self.rounds)
        form.add(tr("Time for a round"), self.timer)
        form.add("", self.word_bank)
        form.add("", self.checks)
        form.add("", Label(about, tone="muted", scale=0.9))
        form.setRowVisible(self.timer, terms.way is RoomWay.RACE)
        self.hider.choose(terms.hider)
        self.timer.choose(terms.seconds)
        self.checks.setChecked(terms.checks)
        self.body.addWidget(scrolling(column(self.sizes, 1)), 1)
        self.save = self.add_foot(tr("Done"), self._save, in_line=True)
        self.sizes.changed.connect(self._check)
        self._check()
        self.ensurePolished()
        wanted = self.sizes.sizeHint() + QSize(line_height() * 4, line_height() * 8)
        self.resize(wanted.boundedTo(parent.window().size() - QSize(20, 20)))
        self.sizes.focus_on_size()

    def _check(self) -> None:
        with self.trying(self.save):
            self.sizes.form.setRowVisible(self.word_bank, self.sizes.short_list() is not None)
            self._offer_whole_list(self.sizes.chosen().whole_list)
            self.tell("")

    def _offer_whole_list(self, offered: bool) -> None:
        if not offered and self.rounds.value() == WHOLE_LIST:
            self.rounds.setValue(USUAL_ROUNDS)
        self.rounds.setMinimum(WHOLE_LIST if offered else 1)
        self.rounds.setSpecialValueText(tr("Until every word is cracked") if offered else "")

    def _save(self) -> None:
        self.accept()
        self._chosen(
            replace(
                self._terms,
                rules=self.sizes.rules(),
                limit=self.sizes.limit.value(),
                hider=self.hider.value,
                rounds=self.rounds.value(),
                seconds=self.timer.value,
                checks=self.checks.isChecked(),
                whole_list=self.sizes.chosen().whole_list,
                word_bank=self.word_bank.isChecked(),
            )
        )
