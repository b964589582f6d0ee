"""This dialog asks for someone's name and, of a player, their face."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QWidget

from bullscows_qt.game.people import Avatar, Person, Role, called, free_face, new_id, required_name
from bullscows_qt.qt.dialogs.name_field import NameField
from bullscows_qt.qt.kit.face_button import FaceButton
from bullscows_qt.qt.kit.forms import Dialog, Form
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.widgets import Button, Label, row
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Reason
from bullscows_qt.text.language import tr
from bullscows_qt.text.person_wording import face_name


class PersonDialog(Dialog):
    """It refuses a name before it closes, so that nothing typed is lost."""

    def __init__(self, shell: Shell, person: Person | None, listed: Collection[Person]) -> None:
        """With no `person` it adds a player. A guest who is given a player's role becomes one."""
        people = shell.play.data.people
        self._adds = person is None or people.everyone[person.id].role is not person.role
        super().__init__(shell.window, tr("Add a player") if self._adds else tr("Edit"))
        self._play, self._current = shell.play, people.current
        self._person = person or Person(new_id())
        self._others = [each for each in listed if each.id != self._person.id]
        self._asks_own_name = self._adds and not people.current.name
        self.name, self.own_name = NameField(""), NameField("")
        self.name.setText(self._person.name)
        if self._adds and (person or self._asks_own_name):
            afresh = tr("The games played so far stay yours. The new player starts afresh.")
            keeps = tr("The new player keeps the games that they played as a guest.")
            self.body.addWidget(Label(keeps if person else afresh, tone="muted"))
        form = Form()
        form.add(tr("&Your name"), self.own_name)
        form.setRowVisible(self.own_name, self._asks_own_name)
        form.add(tr("&New player's name") if self._adds else tr("&Name"), self.name)
        self.body.addLayout(form)
        self.faces: dict[Avatar, FaceButton] = {}
        if self._person.role is Role.PLAYER:
            self.body.addWidget(self._offer_faces(self._person.face or free_face(people.players)))
        self._instead = row(1)
        self.body.addLayout(self._instead)
        self.body.addStretch(1)
        self.message.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self.save = self.add_foot(tr("Add") if self._adds else tr("Save"), self._submit)
        too_long = tr("That is far too long for a name, so it was left out.")
        for field in (self.name, self.own_name):
            field.textChanged.connect(self._check)
            field.refused.connect(lambda: self.tell(too_long, "costly"))
        self.name.selectAll()
        self._check()

    @property
    def face(self) -> Avatar | None:
        return next((face for face, button in self.faces.items() if button.isChecked()), None)

    def names(self) -> tuple[str, str]:
        """Return the current player's name and the one that was asked for, or raise a `Refusal`."""
        own = required_name(self.own_name.text()) if self._asks_own_name else self._current.name
        return own, required_name(self.name.text())

    def offer_instead(self, text: str, act: Callable[[], None]) -> None:
        """Add a button that closes the dialog, unsaved, and does something else."""
        button = Button(text, self.reject, "link")
        button.clicked.connect(lambda: act())
        self._instead.insertWidget(self._instead.count() - 1, button)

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
            own, name = self.names()
            others = [*self._others, Person(0, own)] if self._asks_own_name else self._others
            taken = tr("Someone else here has that name too. That is fine: they stay two people.")
            self.tell(taken if called(name, others) else "")

    def _submit(self) -> None:
        (own, name), people = self.names(), self._play.data.people
        if self._asks_own_name:
            people.save(self._current._replace(name=own))
        save = people.make_player if self._adds else people.save
        save(self._person._replace(name=name, face=self.face))
        self.accept()
        self._play.show_people()
