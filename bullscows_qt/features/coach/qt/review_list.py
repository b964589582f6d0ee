"""The review lists each guess with its score and its verdict."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QAbstractListModel, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QFontMetrics, QPainter
from PySide6.QtWidgets import QListView, QStyledItemDelegate, QStyleOptionViewItem

from bullscows_qt.qt.kit.models import ROOT, Index
from bullscows_qt.qt.kit.painting import (
    CENTRE,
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
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.text.wording import spoken_turn

from ..review_wording import verdict_text


class ReviewModel(QAbstractListModel):
    """The guesses show at once, and each verdict as soon as it is known."""

    def __init__(self, parent: QObject, rules: Rules) -> None:
        super().__init__(parent)
        self.rules = rules
        self.turns: Sequence[Turn] = ()
        self.rows: Sequence[GradedTurn] = ()
        self.helped: Collection[int] = ()
        """These rows came after help, and so are not the player's own choices."""
        self.others: Mapping[int, str] = {}
        """Each row that another player guessed has their name, and no verdict."""

    def show_turns(self, turns: Sequence[Turn], helped: Collection[int]) -> None:
        self.beginResetModel()
        self.turns, self.rows, self.helped = turns, (), helped
        self.endResetModel()

    def show_rows(self, rows: Sequence[GradedTurn]) -> None:
        old, self.rows = self.rows, rows
        for index, row in enumerate(rows):
            if index >= len(old) or row.grade != old[index].grade:
                self.dataChanged.emit(self.index(index), self.index(index))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.turns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        row = self.rows[index.row()] if index.row() < len(self.rows) else None
        verdict = verdict_text(row.grade, row.won) if row else "…"
        if index.row() in self.helped:
            verdict = labelled(tr("After help"), verdict)
        if name := self.others.get(index.row()):
            verdict = tr("Played by {name}").format(name=name)
        if role == Qt.ItemDataRole.DisplayRole:
            return verdict
        if role != Qt.ItemDataRole.AccessibleTextRole:
            return None
        guess = tr("Guess {number}").format(number=index.row() + 1)
        played = f"{guess}, {spoken_turn(self.rules, self.turns[index.row()])}"
        return f"{played}. {verdict}. {_left_text(row)}" if row else played


def _left_text(row: GradedTurn) -> str:
    return tr("Cracked") if row.won else tr_n("{n} left", "{n} left", row.after)


class ReviewDelegate(QStyledItemDelegate):
    """It paints the pegs, the score and the codes left, and under them the verdict."""

    def __init__(self, view: "ReviewList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, round(self._pegs_height() + self._words_height(index) + px(12)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, colours, box = self._view, theme(), QRectF(option.rect)
        model, pitch = view.review, self._pitch()
        turn, length = model.turns[index.row()], model.rules.length
        painter.save()
        if view.currentIndex().row() == index.row():
            paint_box(painter, box, px(12), colours.active, colours.accent, 1 + 2 * view.hasFocus())
        elif model.others and index.row() not in model.others:
            paint_box(painter, box, px(12), colours.hollow, colours.line)
        top = QRectF(box.left(), box.top() + px(6), self._indent(), self._pegs_height())
        paint_text(painter, top, str(index.row() + 1), colours.muted, CENTRE)
        top.translate(self._indent(), 0)
        paint_code(painter, top, pitch, model.rules, turn.guess)
        pen = QRectF(top.left() + pitch * (length + 0.2), top.top(), 0, top.height())
        pen.adjust(0, px(2), pitch * (0.72 * pen_columns(length) + 0.3), -px(2))
        paint_score(painter, pen, turn.score, length)
        words = QRectF(top.left() + px(2), top.bottom(), self._width(), self._words_height(index))
        ink = colours.muted
        if index.row() < len(model.rows):
            row = model.rows[index.row()]
            inks = {Verdict.PERFECT: colours.good, Verdict.CLOSE: colours.text}
            if index.row() not in model.helped and index.row() not in model.others:
                ink = inks.get(row.grade.verdict, colours.costly)
            left = _left_text(row)
            room = QRectF(pen.topRight(), words.topRight()).adjusted(px(4), 0, 0, 0)
            font = fitted_font(scaled_font(0.9), left, room)
            paint_text(painter, room, left, colours.muted, RIGHT, font)
        font = scaled_font(0.95, bold=index.row() not in model.others)
        paint_text(painter, words, index.data(), ink, font=font, wrap=True)
        painter.restore()

    def _indent(self) -> float:
        return line_height() * 1.5

    def _width(self) -> float:
        return self._view.viewport().width() - self._indent() - px(12)

    def _pitch(self) -> float:
        length = self._view.review.rules.length
        room = self._width() - line_height() * 3.2
        return max(px(12), min(px(44), room / (length + 0.72 * pen_columns(length) + 0.5)))

    def _pegs_height(self) -> float:
        return max(self._pitch(), line_height() * 1.7)

    def _words_height(self, index: Index) -> int:
        metrics = QFontMetrics(scaled_font(0.95, bold=True))
        room = QRect(0, 0, int(self._width()), 0)
        return metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, index.data()).height() + px(2)


class ReviewList(QListView):
    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.review = ReviewModel(self, rules)
        self.setModel(self.review)
        self.setItemDelegate(ReviewDelegate(self))
        self.setAccessibleName(tr("Review"))
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setWordWrap(True)  # So that the rows are measured again when the width changes.
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.review.dataChanged.connect(self.rescale)

    def rescale(self) -> None:
        self.scheduleDelayedItemsLayout()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        repeat_current(self)
