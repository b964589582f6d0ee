"""This dialog asks for someone's name and face."""

from collections.abc import Callable, Collection

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QWidget

from bullscows_qt.game.people import (
    MOST_PLAYERS,
    Avatar,
    Person,
    Role,
    called,
    free_face,
    new_id,
    required_name,
)
from bullscows_qt.rules import Reason
from bullscows_qt.text.language import tr
from bullscows_qt.text.person_wording import face_name

from ..kit.face_button import FaceButton
from ..kit.forms import Dialog, Form
from ..kit.grid import CardGrid
from ..kit.switch import Switch
from ..kit.widgets import Button, Label, row
from ..shell import Shell
from .name_field import NameField


class PersonDialog(Dialog):
    """It refuses a name before it closes, so that nothing typed is lost."""

    saved = Signal(object)

    def __init__(self, shell: Shell, person: Person | None, listed: Collection[Person]) -> None:
        """With no `person` it adds a player. A guest who is given a player's role becomes one.

        A guest who is not known yet is added, and may choose to be a player.
        """
        people = shell.play.data.people
        self._person = person or Person(new_id())
        known = people.everyone.get(self._person.id)
        self._adds = not known or known.role is not self._person.role
        visits = not known and self._person.role is Role.GUEST
        title = tr("Add someone") if visits else tr("Add a player") if self._adds else tr("Edit")
        super().__init__(shell.window, title)
        self._play, self._current = shell.play, people.current
        self._others = [each for each in listed if each.id != self._person.id]
        stand_in = tr("Player {number}").format(number=len(people.everyone) + 1)
        self.name, self.own_name = NameField(self, stand_in if visits else ""), NameField(self, "")
        self.name.setText(self._person.name)
        self.stays = Switch(tr("Not just a guest: keep their progress here"))
        self.stays.setChecked(not visits)
        if self._adds and not visits and (person or self._asks_own_name):
            afresh = tr("The games played so far stay yours. The new player starts afresh.")
            keeps = tr("The new player keeps the games that they played as a guest.")
            self.body.addWidget(Label(keeps if person else afresh, tone="muted"))
        form = Form()
        # A guest is one name and one face. The current player's name is asked for apart from them.
        self._own_form = Form() if visits else form
        self._own_form.add(tr("&Your name"), self.own_name)
        form.add(tr("&New player's name") if self._adds else tr("&Name"), self.name)
        self.body.addLayout(form)
        self.faces: dict[Avatar, FaceButton] = {}
        if self._person.role is not Role.FRIEND:  # A friend chooses theirs at home.
            free = free_face([*people.players, *self._others])
            self.body.addWidget(self._offer_faces(self._person.face or free))
        self.body.addWidget(self.stays)
        self.stays.setVisible(visits and len(people.players) < MOST_PLAYERS)
        if visits:
            guest = tr("A guest joins shared games, and has no progress of their own.")
            self.stays.setAccessibleDescription(guest)
            self.body.addWidget(Label(guest, tone="muted"))
            self.body.addLayout(self._own_form)
            own = tr("Player {number}").format(number=people.current.number)
            self.own_name.setPlaceholderText(tr("Instead of “{name}”").format(name=own))
        self._instead = row(1)
        self.body.addLayout(self._instead)
        self.body.addStretch(1)
        self.message.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        self.save = self.add_foot(tr("Add") if self._adds else tr("Save"), self._submit)
        for field in (self.name, self.own_name):
            field.textChanged.connect(self._check)
        self.stays.toggled.connect(self._check)
        self.name.selectAll()
        self._check()

    @property
    def _asks_own_name(self) -> bool:
        """Once there are two players, each needs a name to be chosen by."""
        return self._adds and self.stays.isChecked() and not self._current.name

    @property
    def face(self) -> Avatar | None:
        checked = (face for face, button in self.faces.items() if button.isChecked())
        return next(checked, self._person.face)

    def names(self) -> tuple[str, str]:
        """Return the current player's name and the one that was asked for, or raise a `Refusal`."""
        own = required_name(self.own_name.text()) if self._asks_own_name else self._current.name
        return own, required_name(self.name.text() or self.name.placeholderText())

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
        self._own_form.setRowVisible(self.own_name, self._asks_own_name)
        with self.trying(self.save, unfinished=Reason.NO_NAME):
            own, name = self.names()
            others = [*self._others, Person(0, own)] if self._asks_own_name else self._others
            taken = tr("Someone else here has that name too. That is fine: they stay two people.")
            self.tell(taken if called(name, others) else "")

    def _submit(self) -> None:
        (own, name), people = self.names(), self._play.data.people
        if self._asks_own_name:
            people.save(self._current._replace(name=own))
        person = self._person
        if person.id not in people.everyone and person.role is Role.GUEST:
            # A guest from long ago is not among the faces, and is found again by their name.
            listed = {each.id for each in self._others}
            earlier = called(name, people.in_role(Role.GUEST))
            person = next((each for each in earlier if each.id not in listed), person)
        save = people.make_player if self._adds and self.stays.isChecked() else people.save
        person = save(person._replace(name=name, face=self.face))
        self.accept()
        self._play.show_people()
        self.saved.emit(person)
