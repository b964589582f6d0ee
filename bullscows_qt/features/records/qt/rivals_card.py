"""This card shows the person's record against each rival."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt

from bullscows_qt.game.players import Level
from bullscows_qt.qt.board.rival_choice import StrengthBars
from bullscows_qt.qt.kit.animal_disc import AnimalDisc
from bullscows_qt.qt.kit.animals import RIVALS
from bullscows_qt.qt.kit.clickable_card import ClickableCard
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.widgets import Button, Card, Label, column, row
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import level_name
from bullscows_qt.text.rival_wording import record_text, rival_name

from ..statistics import DuelRecord


class RivalTile(ClickableCard):
    """A click anywhere on it starts a duel."""

    def __init__(self, level: Level, duel: Callable[[], None]) -> None:
        self._name = f"{rival_name(level)} · {level_name(level)}"
        self.record = Label(focusable=True)
        self.main = Button(tr("Duel ›"), duel, "link")
        self.main.setAccessibleName(tr("Duel with {name}").format(name=rival_name(level)))
        heading = row(Label(self._name, bold=True, wrap=False), StrengthBars(level), 1)
        words = column(heading, self.record, spacing=0)
        words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        animal = AnimalDisc(RIVALS[level], 48)
        super().__init__(row(animal, (words, 1), self.main, spacing=10), margin=8, look="tinted")
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_record(self, record: DuelRecord) -> None:
        self.record.setText(record_text(record))
        self.record.setAccessibleName(f"{self._name}: {self.record.text()}")


class RivalsCard(Card):
    def __init__(self, duel: Callable[[Level], None]) -> None:
        self.tiles = {level: RivalTile(level, partial(duel, level)) for level in Level}
        self._grid = CardGrid(list(self.tiles.values()), 12, most=2)
        note = tr("Your duels with each, at any size, with help or without.")
        title = Label(tr("Your rivals"), bold=True)
        super().__init__(title, self._grid, Label(note, tone="muted"), margin=12)

    def show_records(self, records: Mapping[Level, DuelRecord]) -> None:
        for level, tile in self.tiles.items():
            tile.show_record(records[level])
        self._grid.rescale()
