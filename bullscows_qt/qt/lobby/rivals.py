"""In this lobby the player chooses the computer's level by its animal."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.players import Level
from bullscows_qt.play.lobby import Lobby
from bullscows_qt.play.lobby_wording import rival_line
from bullscows_qt.text.language import tr
from bullscows_qt.text.rival_wording import rival_name, strength_text

from ..kit.animal_disc import AnimalDisc
from ..kit.animals import RIVALS
from ..kit.painting import paint_box
from ..kit.theme import px, theme
from ..kit.widgets import Label, column, pad, row
from ..shell import Shell
from .panel import LobbyPanel, heading
from .radio_cards import RadioCard, RadioCards


class RivalPanel(LobbyPanel):
    """The rivals stand in order of strength, and each says its place in that order."""

    def __init__(self, shell: Shell, lobby: Lobby) -> None:
        title = tr("Choose a rival, from the gentlest to the strongest")
        self.rivals = RadioCards(title, {each: _card(each) for each in Level}, lobby.rival)
        self._about = Label(tone="muted", scale=0.93)
        super().__init__(shell, lobby, heading(title), self.rivals, self._about)
        self.rivals.chosen.connect(self._choose_rival)
        self.rivals.entered.connect(self.start.click)

    def refresh(self) -> None:
        super().refresh()
        self._about.setText(rival_line(self.lobby.rival, self.lobby.kind))
        for level, card in zip(Level, self.rivals.cards, strict=True):
            card.setAccessibleDescription(rival_line(level, self.lobby.kind))

    def _choose_rival(self, level: Level) -> None:
        self.lobby.rival = level
        self.refresh()


def _card(level: Level) -> RadioCard:
    name, strength = rival_name(level), strength_text(level)
    parts = column(
        row(1, AnimalDisc(RIVALS[level], 54), 1, spacing=0),
        Label(name, bold=True, wrap=False, centred=True),
        Label(strength, tone="muted", scale=0.9, centred=True),
        row(1, StrengthBars(level), 1, spacing=0),
        spacing=1,
    )
    return RadioCard(f"{name}, {strength}", "", pad(parts, 5, 8))


class StrengthBars(QWidget):
    """The bars are filled as far as the level."""

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._rank = list(Level).index(level)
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
