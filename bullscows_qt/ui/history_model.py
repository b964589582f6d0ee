"""The guess history as a Qt model: the rows played, the row in play, and the rows to come."""

from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from ..game.limits import USUAL_LIMIT
from ..game.match import Match
from ..rules import Rules, Turn
from .language import tr
from .wording import score_text, spoken_turn

Index: TypeAlias = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class Row(NamedTuple):
    rules: Rules
    turn: Turn | None
    in_play: bool


class HistoryModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: list[Row] = []

    def show(self, match: Match, board: int) -> None:
        """Signal only the rows that changed: repainting them all is slow."""
        turns = match.boards[board].turns
        playing = not match.over and match.seat.board == board
        rows = [
            Row(match.rules, turns[i] if i < len(turns) else None, playing and i == len(turns))
            for i in range(match.limit or max(USUAL_LIMIT, len(turns) + playing))
        ]
        kept = min(len(rows), len(self.rows))
        if len(rows) < len(self.rows):
            self.beginRemoveRows(ROOT, kept, len(self.rows) - 1)
            del self.rows[kept:]
            self.endRemoveRows()
        elif len(rows) > len(self.rows):
            self.beginInsertRows(ROOT, kept, len(rows) - 1)
            self.rows += rows[kept:]
            self.endInsertRows()
        for i in range(kept):
            if rows[i] != self.rows[i]:
                self.rows[i] = rows[i]
                self.dataChanged.emit(self.index(i), self.index(i))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        rules, turn, in_play = self.rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return f"{rules.write(turn.guess)}: {score_text(turn.score)}" if turn else ""
        if role == Qt.ItemDataRole.AccessibleTextRole:
            waiting = tr("in play") if in_play else tr("not played")
            text = spoken_turn(rules, turn) if turn else waiting
            return tr("Guess {number}, {row}").format(number=index.row() + 1, row=text)
        return None
