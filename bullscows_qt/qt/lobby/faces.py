"""In this lobby the people at one computer tap their faces, and add whoever is new."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from bullscows_qt.game.people import Person, Role, new_id
from bullscows_qt.play.lobby import Lobby
from bullscows_qt.text.language import tr
from bullscows_qt.text.person_wording import person_name

from ..dialogs.person_dialog import PersonDialog
from ..kit.avatars import paint_avatar
from ..kit.grid import CardGrid
from ..kit.painted_button import PaintedButton
from ..kit.painting import (
    CENTRE,
    elided,
    paint_box,
    paint_chosen_tick,
    paint_fitted,
    paint_strokes,
    paint_text,
    square,
)
from ..kit.theme import line_height, px, scaled_font, theme
from ..kit.widgets import GAP, Button, row, tab_through
from ..shell import Shell
from .panel import LobbyPanel, heading


class FacesPanel(LobbyPanel):
    def __init__(self, shell: Shell, lobby: Lobby) -> None:
        self._shell, self.lobby = shell, lobby
        self._grid = self._make_faces()
        self._place = row((self._grid, 1), 0)
        edit = Button(tr("Edit names"), partial(shell.commands.run, "players"), "link")
        top = row((heading(tr("Tap everyone who is playing")), 1), edit)
        super().__init__(shell, lobby, top, self._place)
        self.setTabOrder(self.add, edit)

    def refresh(self) -> None:
        super().refresh()
        for person, button in self.faces.items():
            button.setChecked(any(each.id == person.id for each in self.lobby.picked))

    def _make_faces(self) -> "FaceGrid":
        people = self.lobby.people()
        self.faces = {each: RoundButton(person_name(each, people), each) for each in people}
        for person, button in self.faces.items():
            button.clicked.connect(partial(self._tap, person))
        self.add = RoundButton(tr("Add someone"), None)
        self.add.clicked.connect(self._ask_for_name)
        return FaceGrid([*self.faces.values(), self.add], 0)

    def _tap(self, person: Person) -> None:
        self.lobby.tap(person)
        self.refresh()

    def _ask_for_name(self) -> None:
        dialog = PersonDialog(self._shell, Person(new_id(), role=Role.GUEST), self.faces)
        dialog.saved.connect(self._welcome)
        dialog.open()

    def _welcome(self, person: Person) -> None:
        self.lobby.tap(person)
        old, last = self._grid, self.add
        self._grid = self._make_faces()
        self._place.replaceWidget(old, self._grid)
        tab_through(last, *self._grid.cards)
        self._grid.show()
        self.add.setFocus()
        old.hide()
        old.deleteLater()
        self.refresh()


class FaceGrid(CardGrid):
    """A few faces stand together at the left."""

    def rescale(self) -> None:
        self.setMaximumWidth(len(self.cards) * (self.cards[0].sizeHint().width() + px(GAP + 2)))
        super().rescale()


class RoundButton(PaintedButton):
    """It shows a person's face over their name. With no person, it shows a plus."""

    def __init__(self, name: str, person: Person | None, fades: bool = True) -> None:
        """If it `fades`, it is paler while it is not picked."""
        super().__init__(Qt.FocusPolicy.TabFocus)  # After a click, a ring would look picked.
        self._person, self._fades = person, fades
        self.setAccessibleName(name)  # Not its text, in which Qt would read & as a shortcut.
        self.setCheckable(person is not None)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(max(px(84), line_height() * 4), px(76) + line_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, picked, font = theme(), self.isChecked(), scaled_font(0.93, bold=True)
        disc = square(QPointF(self.width() / 2, px(38)), px(68))
        caption = QRectF(0, px(74), self.width(), self.height() - px(74))
        with QPainter(self) as painter:
            if self.hasFocus():
                paint_box(painter, QRectF(self.rect()), px(11), None, colours.text, px(2))
            if not self._person:
                fill = colours.tile if self.underMouse() else colours.card
                paint_box(painter, disc, disc.width(), fill, colours.accent, px(2))
                plus = [(-1.6, 0, 1.6, 0), (0, -1.6, 0, 1.6)]
                paint_strokes(painter, square(disc.center(), px(40)), plus, colours.accent)
                paint_fitted(painter, caption, self.accessibleName(), colours.accent, font)
                return
            is_bright = picked or not self._fades
            painter.setOpacity(1 if is_bright else 0.8 if self.underMouse() else 0.5)
            paint_avatar(painter, disc, self._person.face)
            painter.setOpacity(1)
            if picked:
                paint_box(painter, disc, disc.width(), None, colours.accent, px(3))
                paint_chosen_tick(painter, disc.center() + QPointF(px(25), -px(23)), px(22))
            name = elided(self.accessibleName(), font, self.width() - 4)
            ink = colours.text if is_bright else colours.muted
            paint_text(painter, caption, name, ink, CENTRE, font)
