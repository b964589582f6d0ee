"""This dialog asks for a player's name and face."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QWidget

from bullscows_qt.game.people import Avatar, Person, free_face, new_id, required_name
from bullscows_qt.qt.dialogs.name_field import NameField
from bullscows_qt.qt.kit.face_button import FaceButton
from bullscows_qt.qt.kit.forms import Dialog, Form
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.widgets import Label
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Reason
from bullscows_qt.text.language import tr
from bullscows_qt.text.person_wording import face_name


class ProfileDialog(Dialog):
    """It refuses a name before it closes, so that nothing typed is lost."""

    def __init__(self, shell: Shell, edited: Person | None) -> None:
        """With nobody `edited` it adds a player, and asks an unnamed current one for a name."""
        super().__init__(shell.window, tr("Name and face") if edited else tr("Add a player"))
        self._play, self._edited = shell.play, edited
        profiles, current = shell.play.data.people.players, shell.play.data.people.current
        self._current = current
        self._asks_own_name = not edited and not current.name
        self.name, self.own_name = NameField(""), NameField("")
        self.name.setText(edited.name if edited else "")
        form = Form()
        if self._asks_own_name:
            about = tr("The games played so far stay yours. The new player starts afresh.")
            self.body.addWidget(Label(about, tone="muted"))
        form.add(tr("&Your name"), self.own_name)
        form.setRowVisible(self.own_name, self._asks_own_name)
        form.add(tr("&Name") if edited else tr("&New player's name"), self.name)
        self.body.addLayout(form)
        self.body.addWidget(self._offer_faces((edited and edited.face) or free_face(profiles)))
        self.body.addStretch(1)
        self.save = self.add_foot(tr("Save") if edited else tr("Add"), self._submit, in_line=True)
        too_long = tr("That is far too long for a name, so it was left out.")
        for field in (self.name, self.own_name):
            field.textChanged.connect(self._check)
            field.refused.connect(lambda: self.tell(too_long, "costly"))
        self.name.selectAll()
        self._check()

    @property
    def face(self) -> Avatar:
        return next(face for face, button in self.faces.items() if button.isChecked())

    def names(self) -> tuple[str, str]:
        """Return the current player's name and the one that was asked for, or raise a `Refusal`."""
        own = required_name(self.own_name.text()) if self._asks_own_name else self._current.name
        return own, required_name(self.name.text())

    def _offer_faces(self, chosen: Avatar) -> QWidget:
        self.faces = {face: FaceButton(face, face_name(face), captioned=False) for face in Avatar}
        group = QButtonGroup(self)
        for face, button in self.faces.items():
            group.addButton(button)
            # As with radio buttons, Tab reaches the chosen one and the arrow keys choose another.
            button.setAutoExclusive(True)
            if face is not chosen:
                button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.faces[chosen].setChecked(True)
        grid = CardGrid(list(self.faces.values()), 0, most=4)
        grid.setAccessibleName(tr("Face"))
        return grid

    def _check(self) -> None:
        with self.trying(self.save, unfinished=Reason.NO_NAME):
            self.names()
            self.tell("")

    def _submit(self) -> None:
        (own, name), people = self.names(), self._play.data.people
        if self._edited:
            people.save(self._edited._replace(name=name, face=self.face))
        else:
            people.save(self._current._replace(name=own))
            people.make_player(Person(new_id(), name, self.face))
        self.accept()
        self._play.show_people()
