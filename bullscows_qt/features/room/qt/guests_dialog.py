"""In this dialog the host renames guests, removes them and lets them back."""

from functools import partial

from PySide6.QtWidgets import QListWidget, QWidget

from bullscows_qt.qt.dialogs.name_field import NameField
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.forms import Dialog
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.switch import Switch
from bullscows_qt.qt.kit.widgets import Button, row
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import isolated

from .. import admitting
from ..hosting import Hosting
from ..room import Guest
from ..room_wording import name_in_sentence


class GuestsDialog(Dialog):
    """Each change is made at once, and the game goes on behind it."""

    def __init__(self, parent: QWidget, hosting: Hosting, chosen: int | None = None) -> None:
        super().__init__(parent, tr("Guests"))
        self._hosting = hosting
        self._guests: list[Guest] = []
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Guests"))
        self.name = NameField(self, tr("New name"))
        self.name.setAccessibleName(tr("New name"))
        self.rename = Button(tr("Rename"), self._rename)
        self.remove = Button("", self._remove_or_let_back)
        self.animals = Switch(tr("Animal names in place of typed ones"))
        self.typed = Switch(tr("Show the typed names in this list"))
        """It is off whenever the dialog opens, since the whole room may be looking."""
        self.body.addWidget(self.list, 1)
        self.body.addLayout(row((self.name, 1), self.rename, self.remove))
        self.body.addWidget(self.animals)
        self.body.addWidget(self.typed)
        self.body.addLayout(row((self.message, 1), Button(tr("Done"), self.accept, "primary")))
        self.rename.setDefault(True)
        self._follow_room()
        order = [guest.id for guest in self._guests]
        self.list.setCurrentRow(order.index(chosen) if chosen in order else 0)
        self.list.currentRowChanged.connect(self._follow_choice)
        self.animals.clicked.connect(
            lambda on: hosting.do(partial(admitting.give_animal_names, on=on))
        )
        self.typed.clicked.connect(self._follow_room)
        follow(self, hosting.changed, self._follow_room)
        self._follow_choice()

    @property
    def _chosen(self) -> Guest | None:
        return self._guests[self.list.currentRow()] if self.list.currentRow() >= 0 else None

    def _follow_room(self) -> None:
        """Seats are only ever added, so each guest keeps their row."""
        if not (room := self._hosting.view):
            self.reject()
            return
        self._guests = list(room.guests.values())
        self.list.addItems([""] * (len(self._guests) - self.list.count()))
        self.typed.setEnabled(any(guest.goes_by_animal and guest.name for guest in self._guests))
        self.typed.setChecked(self.typed.isChecked() and self.typed.isEnabled())
        for index, guest in enumerate(self._guests):
            name = name_in_sentence(guest)
            if self.typed.isChecked() and guest.goes_by_animal and guest.name:
                name = labelled(name, isolated(guest.name))
            item = self.list.item(index)
            text = labelled(name, tr("Removed")) if guest.removed else name
            if guest == self._chosen and item.text() != text:
                announce(self, text)
            item.setText(text)
        self.animals.setChecked(room.animal_names)
        self._show_buttons()

    def _follow_choice(self) -> None:
        self.name.clear()
        self.tell("")
        self._show_buttons()

    def _show_buttons(self) -> None:
        guest = self._chosen
        self.remove.setText(tr("Let back in") if guest and guest.removed else tr("Remove"))
        for part in (self.name, self.rename, self.remove):
            part.setEnabled(guest is not None)

    def _rename(self) -> None:
        if guest := self._chosen:
            self.tell("")
            self._hosting.do(partial(admitting.rename, guest=guest.id, name=self.name.text()))

    def _remove_or_let_back(self) -> None:
        if guest := self._chosen:
            self.tell("")
            change = admitting.let_back if guest.removed else admitting.remove
            self._hosting.do(partial(change, guest=guest.id))
