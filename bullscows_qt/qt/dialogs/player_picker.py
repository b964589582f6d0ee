"""The picker shows this computer's players as buttons, for choosing who takes part in a game."""

from collections.abc import Callable, Collection, Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from bullscows_qt.game.people import Person
from bullscows_qt.text.person_wording import person_name

from ..kit.face_button import FaceButton
from ..kit.theme import px

_MOST_ACROSS = 3


class PlayerPicker(QWidget):
    """It keeps no choice of its own: the form says who is picked."""

    def __init__(self, players: Sequence[Person], pick: Callable[[Person], None]) -> None:
        super().__init__()
        self.buttons = {
            each: FaceButton(each.face, person_name(each, players), True) for each in players
        }
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(6))
        for index, (person, button) in enumerate(self.buttons.items()):
            button.clicked.connect(lambda _, person=person: pick(person))
            grid.addWidget(button, *divmod(index, _MOST_ACROSS))

    def show_picked(self, picked: Collection[Person | None]) -> None:
        for person, button in self.buttons.items():
            button.setChecked(person in picked)
