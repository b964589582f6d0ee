"""The rail shows who is playing, and leads to adding or switching players."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QPainter

from bullscows_qt.qt.kit.avatars import paint_avatar
from bullscows_qt.qt.kit.painting import elided
from bullscows_qt.qt.kit.theme import px, scaled_font
from bullscows_qt.qt.kit.widgets import shortcut_text
from bullscows_qt.qt.rail import RailButton
from bullscows_qt.storage.people import SavedPeople
from bullscows_qt.text.language import tr
from bullscows_qt.text.person_wording import person_name


class PlayerButton(RailButton):
    """A long name is cut short, so that it never widens the rail."""

    def __init__(self, action: QAction, people: SavedPeople) -> None:
        super().__init__("", action)
        self._people = people
        self.setToolTip(" · ".join((tr("Players"), shortcut_text(action))))

    def refresh(self) -> None:
        name = person_name(self._people.current, self._people.players)
        spoken = tr("{name} is playing. Change player").format(name=name)
        self.setAccessibleName(spoken if self._people.several else tr("Players"))
        self.update()

    def _caption(self) -> str:
        name = person_name(self._people.current) if self._people.several else tr("Players")
        return elided(name, scaled_font(0.86, bold=True), self.width() - px(6))

    def _paint_picture(self, painter: QPainter, box: QRectF) -> None:
        paint_avatar(painter, box, self._people.current.face)
