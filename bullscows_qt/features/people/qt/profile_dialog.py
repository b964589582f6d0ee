"""This dialog asks for a player's name and face."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QButtonGroup, QWidget

from bullscows_qt.game.profiles import Avatar, Profile, free_face, free_name
from bullscows_qt.progress import Progress
from bullscows_qt.qt.dialogs.name_field import NameField
from bullscows_qt.qt.kit.face_button import FaceButton
from bullscows_qt.qt.kit.forms import Dialog, Form
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.widgets import Label
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Reason
from bullscows_qt.storage.profiles import add_profile, change_profile
from bullscows_qt.text.language import tr
from bullscows_qt.text.profile_wording import face_name


class ProfileDialog(Dialog):
    """It stays open until the answer is saved, so that a refusal loses nothing that was typed."""

    def __init__(self, shell: Shell, edited: Profile | None) -> None:
        """With nobody `edited` it adds a player, and asks an unnamed current one for a name."""
        super().__init__(shell.window, tr("Name and face") if edited else tr("Add a player"))
        self._play, self._edited = shell.play, edited
        profiles, current = shell.play.data.profiles.all, shell.play.data.profiles.current
        self._taken = [each.name for each in profiles if each != edited]
        self._current = current
        self._asks_own_name = not edited and not current.name
        self._saving = False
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
        self.body.addWidget(self._offer_faces(edited.face if edited else free_face(profiles)))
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
        if not self._asks_own_name:
            return self._current.name, free_name(self.name.text(), self._taken)
        own = free_name(self.own_name.text(), self._taken)
        return own, free_name(self.name.text(), [*self._taken, own])

    def reject(self) -> None:
        if not self._saving:
            super().reject()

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
        """A new name is written into stored games, so those in memory must be loaded again."""
        if self._saving:
            return
        (own, name), face, edited, play = self.names(), self.face, self._edited, self._play
        by = self._current._replace(name=own)
        renames = name != edited.name if edited else by != self._current

        def save(progress: Progress) -> None:
            with play.data.store.exclusive() as connection:
                if edited:
                    change_profile(connection, Profile(edited.id, name, face))
                else:
                    add_profile(connection, name=name, face=face, added_by=by)
                if renames:
                    play.data.store.refuse_changes()

        def saved(_: None) -> None:
            self.accept()
            play.reload(games=renames)

        self._saving = True
        play.controller.flush()
        play.workers.files.start("profile", save, saved, self.refuse, ended=self._stop_waiting)

    def _stop_waiting(self) -> None:
        self._saving = False
