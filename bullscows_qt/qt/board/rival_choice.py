"""The player chooses the computer's level by its animal."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QLabel, QRadioButton, QSizePolicy, QWidget

from bullscows_qt.game.players import Level
from bullscows_qt.text.match_wording import level_name
from bullscows_qt.text.rival_wording import rival_name, strength_text

from ..kit.animal_disc import AnimalDisc
from ..kit.animals import RIVALS
from ..kit.painting import paint_box, paint_choice, paint_chosen_tick
from ..kit.theme import px, theme
from ..kit.widgets import Label, column, pad, row


class RivalButton(QRadioButton):
    """This shows an animal, a name and a level. The chosen one has a tick as well as a colour."""

    def __init__(self, level: Level) -> None:
        super().__init__()
        name = Label(rival_name(level), bold=True, wrap=False, centred=True)
        strength = Label(level_name(level), scale=0.92, wrap=False, centred=True)
        bars = row(1, StrengthBars(level), 1, spacing=0)
        parts = (row(1, AnimalDisc(RIVALS[level], 46), 1, spacing=0), name, strength, bars)
        self._box = pad(column(*parts, spacing=0), 6, 7)
        self.setLayout(self._box)
        self.setAccessibleName(f"{name.text()}, {strength.text()}")
        self.setAccessibleDescription(strength_text(level))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return self._box.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._box.minimumSize()

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_choice(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), self, px(2))
            if self.isChecked():
                paint_chosen_tick(painter, QPointF(self.width() - px(13), px(13)), px(16))


class RivalChoice(QWidget):
    """Tab stops on the chosen rival, and the arrow keys move between them."""

    changed = Signal()
    """Either the player or `choose` changed the level."""

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {each: RivalButton(each) for each in Level}
        self.setLayout(row(*((button, 1) for button in self.buttons.values()), spacing=6))
        group = QButtonGroup(self)
        for each, button in self.buttons.items():
            group.addButton(button)
            button.toggled.connect(partial(self._toggled, each))
        self.choose(Level.CAREFUL)

    def minimumSizeHint(self) -> QSize:
        # A form leaves out the gap after the label when it decides whether a row must wrap.
        return super().minimumSizeHint() + QSize(px(8), 0)

    @property
    def value(self) -> Level:
        return next(level for level, button in self.buttons.items() if button.isChecked())

    def choose(self, level: Level) -> None:
        self.buttons[level].setChecked(True)

    def _toggled(self, level: Level, checked: bool) -> None:
        if checked:
            self.setFocusProxy(self.buttons[level])  # For the shortcut of a form's label.
            self.changed.emit()


class StrengthBars(QLabel):
    """The bars are filled as far as the level. This is a label so that it can be read out."""

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._rank = list(Level).index(level)
        self.setAccessibleName(strength_text(level))
        self.setToolTip(strength_text(level))
        self.rescale()

    def rescale(self) -> None:
        self.setFixedSize(px(9) * len(Level), px(16))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, pitch = theme(), self.width() / len(Level)
        with QPainter(self) as painter:
            for index in range(len(Level)):
                height = (self.height() - 2) * (index + 2) / (len(Level) + 1)
                bar = QRectF(pitch * index + 1, self.height() - 1 - height, pitch - px(3), height)
                look = (colours.accent, None) if index <= self._rank else (None, colours.bar)
                paint_box(painter, bar, px(2), *look)
