"""The rows of a review."""

from collections.abc import Sequence
from enum import IntEnum
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QAbstractTableModel, QObject, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ...game.verdicts import Verdict, verdict
from ...rules import Rules, Score, Turn
from ..kit.models import ROOT, Index
from ..kit.painting import CENTRE, LEFT, paint_box, paint_code, paint_text
from ..kit.scores import paint_score, pen_columns
from ..kit.theme import line_height, px, scaled_font, theme
from ..kit.widgets import plain_table
from ..text.language import number, tr
from ..text.wording import score_text, spoken_code

if TYPE_CHECKING:
    from ...engine import ReviewRow


class Column(IntEnum):
    NUMBER, GUESS, SCORE, LEFT, CHOICE, LUCK, BEST = range(7)


class ReviewModel(QAbstractTableModel):
    """The guesses show at once, and their judgements follow row by row."""

    def __init__(self, parent: QObject, rules: Rules, turns: Sequence[Turn]) -> None:
        super().__init__(parent)
        self.rules = rules
        self.turns = turns
        self.rows: list[ReviewRow] = []

    def add(self, row: "ReviewRow") -> None:
        self.rows.append(row)
        last = len(self.rows) - 1
        self.dataChanged.emit(self.index(last, Column.LEFT), self.index(last, Column.BEST))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.turns)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(Column)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role != Qt.ItemDataRole.DisplayRole or orientation != Qt.Orientation.Horizontal:
            return None
        guess, score = tr("Guess", "noun"), tr("Score", "noun")
        return ("", guess, score, tr("Codes left"), tr("Choice"), tr("Luck"), tr("Better"))[section]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self._texts(index.row())[index.column()]
        if role == Qt.ItemDataRole.AccessibleTextRole:
            texts = [text.replace("→", tr("to")) for text in self._texts(index.row())]
            heading = self.headerData(index.column(), Qt.Orientation.Horizontal)
            guess = tr("Guess {number}").format(number=texts[Column.NUMBER])
            if index.column() <= Column.GUESS:
                return f"{guess}, {texts[Column.GUESS]}"
            return f"{guess}, {texts[Column.GUESS]}. {heading}: {texts[index.column()]}"
        return None

    def _texts(self, row: int) -> list[str]:
        guess, score = self.turns[row]
        texts = [str(row + 1), spoken_code(self.rules, guess), score_text(score)]
        if row >= len(self.rows):
            return [*texts, "…", "", "", ""]
        judged = self.rows[row]
        return [
            *texts,
            f"{number(judged.before)} → {number(judged.after)}",
            choice_text(judged),
            luck_text(judged),
            "" if verdict(judged.cost) is Verdict.PERFECT else spoken_code(self.rules, judged.best),
        ]


def choice_text(row: "ReviewRow") -> str:
    judged = verdict(row.cost)
    if row.any_is_best:
        return tr("Any opening is best")
    if not row.exact:
        text = (
            tr("Looks best (estimate)")
            if judged is Verdict.PERFECT
            else tr("Cost about {cost} (estimate)")
        )
        return text.format(cost=number(row.cost, 1 if row.cost >= 0.1 else 2))
    return {
        Verdict.PERFECT: tr("Perfect"),
        Verdict.CLOSE: tr("Close: cost {cost}"),
        Verdict.FAIR: tr("Cost {cost} of a guess"),
        Verdict.COSTLY: tr("A detour: cost {cost}"),
    }[judged].format(cost=number(max(row.cost, 0.01), 2))


def luck_text(row: "ReviewRow") -> str:
    size = number(abs(row.luck), 2)
    if abs(row.luck) < 0.005:
        return size
    text = (
        tr("{luck} lucky")
        if row.luck <= -0.25
        else tr("{luck} unlucky")
        if row.luck >= 0.25
        else "{luck}"
    )
    return text.format(luck=("−" if row.luck < 0 else "+") + size)


class ReviewDelegate(QStyledItemDelegate):
    def __init__(self, view: "ReviewTable") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours, column = self._view, theme(), index.column()
        model, box = view.review, QRectF(option.rect)
        turn, inner = model.turns[index.row()], box.adjusted(4, 0, 0, 0)
        judged = model.rows[index.row()] if index.row() < len(model.rows) else None
        painter.save()
        painter.setClipRect(box)
        if view.currentIndex().row() == index.row():
            whole = QRectF(0, box.top(), view.horizontalHeader().length(), box.height())
            paint_box(
                painter, whole, 9, colours.active, colours.accent if view.hasFocus() else None, 2
            )
        if column == Column.GUESS:
            paint_code(painter, inner, view.pitch, model.rules, turn.guess)
        elif column == Column.SCORE:
            pen = QRectF(
                inner.left(), box.top() + px(3), view.pen, box.height() - line_height() - px(5)
            )
            paint_score(painter, pen, turn.score, model.rules.length)
            words = QRectF(inner.left(), pen.bottom(), inner.width(), box.bottom() - pen.bottom())
            paint_text(painter, words, index.data(), colours.muted, font=scaled_font(0.82))
        elif column == Column.BEST and judged and index.data():
            paint_code(painter, inner, view.pitch * 0.85, model.rules, judged.best)
        elif column == Column.CHOICE and judged:
            inks = {Verdict.PERFECT: colours.good, Verdict.CLOSE: colours.text}
            ink = inks.get(verdict(judged.cost), colours.costly)
            paint_text(painter, inner, index.data(), ink, font=scaled_font(bold=True), wrap=True)
        else:
            ink = colours.text if column == Column.LEFT else colours.muted
            paint_text(
                painter,
                inner,
                index.data(),
                ink,
                CENTRE if column == Column.NUMBER else LEFT,
                wrap=True,
            )
        painter.restore()


class ReviewTable(QTableView):
    def __init__(self, rules: Rules, turns: Sequence[Turn]) -> None:
        super().__init__()
        self.review = ReviewModel(self, rules, turns)
        self.pitch, self.pen = 30.0, 100.0
        self.setModel(self.review)
        self.setItemDelegate(ReviewDelegate(self))
        plain_table(self, tr("Review"))
        self.setCurrentIndex(self.review.index(0, Column.CHOICE))

    def show_best(self, shown: bool) -> None:
        self.setColumnHidden(Column.BEST, not shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.rescale()

    def rescale(self) -> None:
        line, length = line_height(), self.review.rules.length
        width = self.viewport().width()
        self.pitch = max(px(17), min(px(46), (width - line * 23) / (length * 2.5)))
        self.pen = min(self.pitch * 0.72, px(30)) * pen_columns(length) + px(12)
        self.verticalHeader().setDefaultSectionSize(max(line * 2 + px(8), line + px(38)))
        rows = self.verticalHeader().defaultSectionSize() * min(self.review.rowCount(), 8)
        self.setMinimumHeight(rows + self.horizontalHeader().sizeHint().height() + 2)
        pegs = self.pitch * length
        words = QFontMetrics(scaled_font(0.82)).horizontalAdvance(score_text(Score(length, 0)))
        fixed = {
            Column.NUMBER: line * 1.6,
            Column.GUESS: pegs + px(12),
            Column.SCORE: max(self.pen, words) + px(16),
            Column.BEST: max(pegs * 0.85 + px(8), line * 5.8),
        }
        rest = max(width - sum(fixed.values()), line * 13)
        shares = {Column.LEFT: rest * 0.3, Column.CHOICE: rest * 0.43, Column.LUCK: rest * 0.27}
        for column, size in (fixed | shares).items():
            self.setColumnWidth(column, int(size))
