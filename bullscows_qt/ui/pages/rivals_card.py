"""The person's record against each rival."""

from collections.abc import Mapping

from PySide6.QtCore import Qt

from ...game.players import Level
from ..kit.animals import RIVALS
from ..kit.face import Face
from ..kit.grid import CardGrid
from ..kit.widgets import Card, Label, column, row
from ..text.language import tr
from ..text.match_wording import level_name
from ..text.rival_wording import record_text, rival_name


class RivalTile(Card):
    def __init__(self, level: Level) -> None:
        self._name = f"{rival_name(level)} · {level_name(level)}"
        self.record = Label(wrap=False, focusable=True)
        words = column(Label(self._name, bold=True, wrap=False), self.record, spacing=0)
        words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        face = Face(RIVALS[level], 48)
        super().__init__(row(face, (words, 1), spacing=10), margin=8, look="tinted")

    def show_record(self, record: tuple[int, int, int]) -> None:
        self.record.setText(record_text(record))
        self.record.setAccessibleName(f"{self._name}: {self.record.text()}")


class RivalsCard(Card):
    """Give `show_records` what `storage.rivals.head_to_head` returns."""

    def __init__(self) -> None:
        self.tiles = {level: RivalTile(level) for level in Level}
        self._grid = CardGrid(list(self.tiles.values()), 12, most=2)
        note = tr("Your duels with each, at any size, with help or without.")
        title = Label(tr("Your rivals"), bold=True)
        super().__init__(title, self._grid, Label(note, tone="muted"), margin=12)

    def show_records(self, records: Mapping[Level, tuple[int, int, int]]) -> None:
        for level, tile in self.tiles.items():
            tile.show_record(records.get(level, (0, 0, 0)))
        self._grid.rescale()
