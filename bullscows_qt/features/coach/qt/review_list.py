"""The review lists each guess with its score and its verdict."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from bullscows_qt.qt.kit.models import ROOT, Index
from bullscows_qt.qt.kit.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    fitted_font,
    paint_box,
    paint_code,
    paint_text,
)
from bullscows_qt.qt.kit.scores import paint_score, pen_columns
from bullscows_qt.qt.kit.speech import repeat_current
from bullscows_qt.qt.kit.theme import line_height, px, scaled_font, theme
from bullscows_qt.rules import Rules, Turn
from bullscows_qt.rules.verdicts import GradedTurn, Verdict
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.wording import spoken_turn

from ..review_wording import short_verdict, verdict_text

_WIDE = 20
"""A list that is so many lines of text wide has room for words beside the pegs."""


class ReviewModel(QAbstractListModel):
    """The guesses show at once, and each verdict as soon as it is known."""

    def __init__(self, parent: QObject, rules: Rules) -> None:
        super().__init__(parent)
        self.rules = rules
        self.turns: Sequence[Turn] = ()
        self.rows: Sequence[GradedTurn] = ()
        self.remarks: Mapping[int, str] = {}
        """A row that was not the player's own choice has a remark in the place of its verdict."""

    def show_turns(self, turns: Sequence[Turn], remarks: Mapping[int, str]) -> None:
        self.beginResetModel()
        self.turns, self.rows, self.remarks = turns, (), remarks
        self.endResetModel()

    def show_rows(self, rows: Sequence[GradedTurn]) -> None:
        old, self.rows = self.rows, rows
        for index in range(len(old), len(rows)):
            self.dataChanged.emit(self.index(index), self.index(index))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.turns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()] if index.row() < len(self.rows) else None
        remark = self.remarks.get(index.row())
        if role == Qt.ItemDataRole.DisplayRole:
            return remark if remark is not None else short_verdict(row) if row else "…"
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        guess = tr("Guess {number}").format(number=index.row() + 1)
        played = f"{guess}, {spoken_turn(self.rules, self.turns[index.row()])}"
        if not row:
            return played
        verdict = verdict_text(row.grade, row.won) if remark is None else remark
        return as_sentences(played, verdict, _left_text(row))


def _left_text(row: GradedTurn) -> str:
    return tr("Cracked") if row.won else tr_n("{n} left", "{n} left", row.after)


class ReviewDelegate(QStyledItemDelegate):
    """It paints the pegs and the score. The words go beside them, or under them if narrow."""

    def __init__(self, view: "ReviewList") -> None:
        super().__init__(view)
        self._view = view

    @property
    def _narrow(self) -> bool:
        return self._view.width() < line_height() * _WIDE

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        """Rows grow lower so that a long game fits."""
        share = min(px(62), self._view.height() // self._view.review.rowCount())
        return QSize(0, max(round(line_height() * (2.6 if self._narrow else 2)), share))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours, box, line = self._view, theme(), QRectF(option.rect), line_height()
        rules, turn = view.review.rules, view.review.turns[index.row()]
        painter.save()
        if view.currentIndex().row() == index.row():
            paint_box(painter, box, px(12), colours.active, colours.accent, 1 + 2 * view.hasFocus())
        aside, under = (0, line) if self._narrow else (self._words_width(), 0)
        pegs = box.adjusted(line * 1.5, px(4), -aside - px(8), -under - px(4))
        pen_width = 0.72 * pen_columns(rules.length) + 0.3
        pitch = min(px(46), pegs.height(), pegs.width() / (rules.length + 0.2 + pen_width))
        number = QRectF(box.left(), pegs.top(), line * 1.5, pegs.height())
        paint_text(painter, number, str(index.row() + 1), colours.muted, CENTRE)
        paint_code(painter, pegs, pitch, rules, turn.guess)
        pen = QRectF(0, 0, pitch * pen_width, max(pitch * 0.9, line * 1.1))
        pen.moveCenter(pegs.center())
        pen.moveLeft(pegs.left() + pitch * (rules.length + 0.2))
        paint_score(painter, pen, turn.score, rules.length)
        words = QRectF(pen.right() + px(8), box.center().y() - line * 0.95, 0, line)
        words.setRight(box.right() - px(6))
        step = QPointF(0, line * 0.9)
        if self._narrow:
            words = QRectF(pegs.left() + px(2), pegs.bottom(), pegs.width() / 2, line)
            step = QPointF(words.width(), 0)
        self._paint_words(painter, index, words, words.translated(step))
        painter.restore()

    def _words_width(self) -> float:
        """It suits the longest verdict, so that the pegs keep their size as verdicts come."""
        metrics = QFontMetrics(scaled_font(0.9, bold=True))
        longest = max(map(metrics.horizontalAdvance, (tr("A big slip"), tr("Best move"))))
        return max(line_height() * 5.2, longest + px(8))

    def _paint_words(self, painter: QPainter, index: Index, first: QRectF, second: QRectF) -> None:
        model, colours = self._view.review, theme()
        row = model.rows[index.row()] if index.row() < len(model.rows) else None
        ink = colours.muted
        if row and index.row() not in model.remarks:
            inks = {Verdict.PERFECT: colours.good, Verdict.CLOSE: colours.text}
            ink = colours.good if row.won else inks.get(row.grade.verdict, colours.costly)
        font = fitted_font(scaled_font(0.9, bold=True), index.data(), first)
        paint_text(painter, first, index.data(), ink, font=font)
        left = _left_text(row) if row else ""
        font = fitted_font(scaled_font(0.9), left, second)
        paint_text(painter, second, left, colours.muted, RIGHT if self._narrow else LEFT, font)


class ReviewList(QListView):
    def __init__(self, rules: Rules, name: str) -> None:
        super().__init__()
        self.review = ReviewModel(self, rules)
        self.setModel(self.review)
        self.setItemDelegate(ReviewDelegate(self))
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)

    def rescale(self) -> None:
        self.scheduleDelayedItemsLayout()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.rescale()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        repeat_current(self)
