"""This asks which two word lists to join, and what to call the result."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from bullscows_qt.qt.dialogs.size_form import titled_lists
from bullscows_qt.qt.kit.forms import Choice, Dialog, Form
from bullscows_qt.qt.kit.switch import Switch
from bullscows_qt.qt.kit.widgets import Label
from bullscows_qt.rules import Illegal, Reason, Refusal
from bullscows_qt.storage.word_lists import StoredLists
from bullscows_qt.text.language import tr
from bullscows_qt.word_lists.names import name_from

from ..editing import name_for
from .list_name_field import ListNameField


class JoinListsDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        lists: StoredLists,
        save: Callable[[str, list[str], bool], None],
    ) -> None:
        super().__init__(parent, tr("Join two lists"))
        self._save = save
        self._own = lists.titles()
        options = titled_lists(lists)
        self.first, self.second = Choice(options), Choice(options)
        self.second.setCurrentIndex(len(options) - 1)
        self.name = ListNameField(self)
        self.accents = Switch(tr("Accents matter"))
        self.accents.setChecked(True)
        form = Form()
        form.add(tr("&First list"), self.first)
        form.add(tr("&Second list"), self.second)
        form.add(tr("&Name", "of a list"), self.name)
        form.addRow("", self.accents)
        advice = tr("The new list has the words of both. The two lists stay as they are.")
        self.body.addWidget(Label(advice, tone="muted"))
        self.body.addLayout(form)
        self.add_foot(tr("&Join"), self._join)
        for choice in (self.first, self.second):
            choice.currentIndexChanged.connect(self._suggest_name)
        self._suggest_name()

    def _suggest_name(self) -> None:
        self.name.setPlaceholderText(name_from(f"{self.first.value} {self.second.value}"))

    def _join(self) -> None:
        parts = [self.first.value, self.second.value]
        try:
            if parts[0] == parts[1]:
                raise Illegal(Reason.SAME_LIST)
            typed = self.name.text() or self.name.placeholderText()
            name = name_for(typed, self._own)
            if name in self._own:
                raise Illegal(Reason.LIST_NAME_TAKEN, name=self._own[name])
        except Refusal as refusal:
            self.refuse(refusal)
            return
        self.accept()
        self._save(typed, parts, self.accents.isChecked())
