"""The lobby shows the face of each friend who can be played again with no invitation."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.people import Person
from bullscows_qt.qt.kit.confirm import confirm
from bullscows_qt.qt.kit.widgets import Button, column, keep_room, row
from bullscows_qt.qt.lobby.faces import FaceGrid, RoundButton
from bullscows_qt.qt.lobby.panel import heading
from bullscows_qt.text.language import tr
from bullscows_qt.text.person_wording import person_name
from bullscows_qt.text.wording import isolated

from ..kept_friends import KeptFriends


class FriendFaces(QWidget):
    """At most one face is chosen. With none, the lobby invites someone new."""

    changed = Signal()
    forgotten = Signal()

    def __init__(self, kept: KeptFriends) -> None:
        super().__init__()
        self._kept, friends = kept, list(kept.by_person)
        self.chosen: Person | None = None
        self.faces = {
            each: RoundButton(person_name(each, friends), each, fades=False) for each in friends
        }
        self._forget = Button(tr("Forget this friend"), self._ask_to_forget, "link")
        parts = column(row((heading(tr("Tap a friend to play again")), 1), self._forget), spacing=0)
        if friends:
            parts.addLayout(row((FaceGrid([*self.faces.values()], 0), 1), 0))
        self.setLayout(parts)
        for person, button in self.faces.items():
            button.clicked.connect(partial(self._tap, person))
            self.setTabOrder(button, self._forget)
        keep_room(self._forget)
        self.choose(None)

    @property
    def chosen_name(self) -> str:
        return isolated(self.faces[self.chosen].accessibleName()) if self.chosen else ""

    def choose(self, friend: int | None) -> None:
        """A person who has no face here is not chosen."""
        self.chosen = next((each for each in self.faces if each.id == friend), None)
        for person, button in self.faces.items():
            button.setChecked(person == self.chosen)
        self._forget.setVisible(self.chosen is not None)
        self._forget.setAccessibleDescription(self.chosen_name)

    def _tap(self, friend: Person) -> None:
        self.choose(None if friend == self.chosen else friend.id)
        self.changed.emit()

    def _ask_to_forget(self) -> None:
        question = tr("Forget {name}? Your games stay, but playing again will need an invitation.")
        question = question.format(name=self.chosen_name)
        confirm(self, question, tr("Forget this friend"), tr("Cancel"), self._forget_chosen)

    def _forget_chosen(self) -> None:
        assert self.chosen
        self._kept.forget(self.chosen)
        self.forgotten.emit()
