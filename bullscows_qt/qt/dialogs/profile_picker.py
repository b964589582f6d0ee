"""The picker shows the profiles as buttons, for choosing who takes part in a game."""

from collections.abc import Callable, Iterable, Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from bullscows_qt.game.people import Person

from ..kit.face_button import FaceButton
from ..kit.theme import px

_MOST_ACROSS = 3


class ProfilePicker(QWidget):
    """It keeps no choice of its own: the names in the form say who is picked."""

    def __init__(self, profiles: Sequence[Person], pick: Callable[[str, bool], None]) -> None:
        super().__init__()
        self.buttons = {each.name: FaceButton(each.face, each.name, True) for each in profiles}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(6))
        for index, (name, button) in enumerate(self.buttons.items()):
            button.clicked.connect(lambda picked, name=name: pick(name, picked))
            grid.addWidget(button, *divmod(index, _MOST_ACROSS))

    def show_picked(self, names: Iterable[str]) -> None:
        picked = {name.strip().casefold() for name in names}
        for name, button in self.buttons.items():
            button.setChecked(name.casefold() in picked)
