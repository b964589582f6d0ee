"""The farm is the list of the journey's steps, drawn as a path through its fields."""

import math
from collections.abc import Mapping

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QFrame, QListView, QWidget

from bullscows_qt.game.people import Avatar
from bullscows_qt.qt.kit.animals import RIVALS, Animal, paint_animal
from bullscows_qt.qt.kit.avatars import paint_avatar
from bullscows_qt.qt.kit.celebration import paint_stars, stars_text
from bullscows_qt.qt.kit.keys import is_enter
from bullscows_qt.qt.kit.models import Index
from bullscows_qt.qt.kit.motion import animate
from bullscows_qt.qt.kit.painting import paint_box, paint_fitted, square
from bullscows_qt.qt.kit.speech import repeat_current
from bullscows_qt.qt.kit.theme import LIGHT, px, scaled_font, theme
from bullscows_qt.qt.kit.widgets import Button
from bullscows_qt.text.joining import as_sentences, labelled
from bullscows_qt.text.language import tr

from ..journey_wording import chapter_words, finished_text, lesson_words, step_number
from ..lessons import CHAPTERS, LESSONS, Lesson, is_finished, next_lesson
from .farm_art import ground_colour, paint_field, paint_scenery
from .farm_layout import FIELDS, FieldLayout, field_of

_SKY, _PATH, _VERGE, _SIGN, _SIGN_TEXT = "#D0E6F2", "#EDD9AC", "#C9A970", "#7A5033", "#FFFFFF"
_Move = QListView.CursorAction


class Farm(QListView):
    """A screen reader finds a plain list of every step. The field on show follows the keys."""

    chosen = Signal(Lesson)

    def __init__(self, stars: Mapping[str, int], face: Avatar | None, heading: QWidget) -> None:
        """The `heading` lies over the sky, and the land begins under it."""
        super().__init__()
        self._stars, self._face, self._heading = stars, face, heading
        self._upcoming = next_lesson(stars)
        self._pointed_at: Lesson | None = None
        self._bounce = "", 0.0
        self.field = 0
        self.earlier = Button("", lambda: self.show_field(self.field - 1))
        self.later = Button("", lambda: self.show_field(self.field + 1))
        for signpost in (self.earlier, self.later):
            signpost.setParent(self)
            signpost.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        steps = QStandardItemModel(self)
        for lesson in LESSONS:
            steps.appendRow(self._item(lesson))
        self.setModel(steps)
        self.setAccessibleName(tr("Steps"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAutoScroll(False)
        self.setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        self.clicked.connect(lambda index: self.chosen.emit(LESSONS[index.row()]))
        self.setCurrentIndex(self.index_of(self._upcoming))

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.currentIndex().row()]

    def index_of(self, lesson: Lesson) -> QModelIndex:
        return self.model().index(lesson.number - 1, 0)

    def show_field(self, field: int) -> None:
        self.field = field
        self.rescale()
        self.viewport().update()

    def show_place(self, chapter: str) -> None:
        """Turn to its field. If the chapter is finished, its place gives a bounce."""

        def step(share: float) -> None:
            self._bounce = chapter, abs(math.sin(share * 3 * math.pi)) * (1 - share)
            self.viewport().update()

        self.show_field(field_of(chapter))
        if is_finished(chapter, self._stars):
            animate(self, 1200, step)

    def rescale(self) -> None:
        land = QRectF(self.rect()).adjusted(0, self._heading.sizeHint().height(), 0, 0)
        self._plan = FieldLayout(land, self.field)
        steps, gap = list(self._plan.steps), px(8)
        self.earlier.setText(f"‹ {steps[0].number - 1}")
        self.later.setText(f"{steps[-1].number + 1} ›")
        self.earlier.setVisible(self.field > 0)
        self.later.setVisible(self.field + 1 < len(FIELDS))
        # They stand on the path, where it comes into the field and where it leaves.
        for signpost, share in ((self.earlier, 0), (self.later, 1)):
            signpost.resize(signpost.minimumSizeHint())
            left = gap + (self.width() - signpost.width() - 2 * gap) * share
            middle = self._plan.path.pointAtPercent(share).y()
            signpost.move(left, round(middle - signpost.height() / 2))

    # What makes the list lie along the path

    def visualRect(self, index: Index) -> QRect:
        box = self._plan.steps.get(LESSONS[index.row()]) if index.isValid() else None
        return box.toAlignedRect() if box else QRect()

    def indexAt(self, point: QPoint) -> QModelIndex:
        """A step's stars, and whoever stands on it, are part of it."""
        reach = self._plan.disc
        for lesson, box in self._plan.steps.items():
            above = reach if lesson is self._upcoming or lesson.rival else 0
            if box.adjusted(0, -above, 0, reach * 0.4).contains(point):
                return self.index_of(lesson)
        return QModelIndex()

    def scrollContentsBy(self, across: int, down: int) -> None:
        """Nothing scrolls, so the wheel must not shift the picture."""

    def setSelection(self, box: QRect, command: QItemSelectionModel.SelectionFlag) -> None:
        self.selectionModel().select(self.currentIndex(), command)

    def moveCursor(self, move: QListView.CursorAction, held: Qt.KeyboardModifier) -> QModelIndex:
        """Down and Right go on, as in any list, whichever way the path is winding."""
        row, chapter = self.currentIndex().row(), CHAPTERS[self.lesson.chapter]
        row = {
            _Move.MoveUp: row - 1,
            _Move.MoveLeft: row - 1,
            _Move.MoveDown: row + 1,
            _Move.MoveRight: row + 1,
            _Move.MovePageUp: CHAPTERS[LESSONS[max(0, row - 1)].chapter][0].number - 1,
            _Move.MovePageDown: chapter[-1].number,
            _Move.MoveHome: 0,
            _Move.MoveEnd: len(LESSONS),
        }.get(move, row)
        return self.model().index(max(0, min(row, len(LESSONS) - 1)), 0)

    def currentChanged(self, current: Index, previous: Index) -> None:
        self.show_field(field_of(self.lesson.chapter))
        super().currentChanged(current, previous)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event) or event.key() == Qt.Key.Key_Space:
            self.chosen.emit(self.lesson)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        repeat_current(self)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index, shape = self.indexAt(event.position().toPoint()), Qt.CursorShape
        if (lesson := LESSONS[index.row()] if index.isValid() else None) is not self._pointed_at:
            self._pointed_at = lesson
            self.viewport().setCursor(shape.PointingHandCursor if lesson else shape.ArrowCursor)
            self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.rescale()

    def _item(self, lesson: Lesson) -> QStandardItem:
        (title, idea), stars = lesson_words(lesson), self._stars.get(lesson.id)
        name = labelled(step_number(lesson), title)
        place = labelled(*chapter_words(lesson.chapter))
        if is_finished(lesson.chapter, self._stars):
            place = finished_text(lesson.chapter)
        opens_chapter = lesson is CHAPTERS[lesson.chapter][0]
        earned = stars_text(stars) if stars else tr("Not done yet")
        item = QStandardItem(as_sentences(*[place] * opens_chapter, name, earned))
        item.setToolTip(name)
        item.setAccessibleDescription(idea)
        return item

    # Painting

    def paintEvent(self, event: QPaintEvent) -> None:
        plan, colours, whole = self._plan, theme(), QRectF(self.rect())
        with QPainter(self.viewport()) as painter:
            paint_box(painter, whole, px(16), ground_colour(_SKY, 0.88))
            frame = QPainterPath()
            frame.addRoundedRect(whole, px(16), px(16))
            painter.setClipPath(frame)
            sky = QRectF(whole.width() * 0.74, plan.land.top() * 0.62, whole.width() * 0.2, 0)
            paint_scenery(painter, sky.adjusted(0, 0, 0, plan.disc * 1.5), "sky")
            paint_field(painter, plan.land, self.field + 1)
            verge = colours.line if colours.outlined else ground_colour(_VERGE, 0.7)
            for colour, width in ((verge, 0.8), (ground_colour(_PATH, 0.62), 0.68)):
                painter.strokePath(plan.path, QPen(QColor(colour), plan.disc * width))
            for box in plan.trees:
                paint_scenery(painter, box, "trees")
            for chapter, box in plan.places.items():
                self._paint_place(painter, chapter, box)
            if not any(lesson.rival for lesson in plan.steps):
                for box, rival in zip(plan.rivals, RIVALS.values(), strict=True):
                    _paint_rival(painter, box, rival)
            for lesson, box in plan.steps.items():
                self._paint_step(painter, lesson, box)
            if colours.outlined:
                paint_box(painter, whole, px(16), None, colours.line)

    def _paint_place(self, painter: QPainter, chapter: str, box: QRectF) -> None:
        colours, finished = theme(), is_finished(chapter, self._stars)
        lift = self._bounce[1] * box.height() * 0.14 * (self._bounce[0] == chapter)
        paint_scenery(painter, box.translated(0, -lift), chapter, finished)
        text, font = "✓ " * finished + chapter_words(chapter)[0], scaled_font(bold=True)
        size = QFontMetricsF(font).size(0, text)
        sign = QRectF(
            0, box.bottom(), min(box.width(), size.width() + px(24)), size.height() + px(8)
        )
        sign.moveLeft(box.center().x() - sign.width() / 2)
        rim = colours.line if colours.outlined else None
        paint_box(painter, sign, px(7), ground_colour(_SIGN, 0.2), rim)
        paint_fitted(painter, sign.adjusted(px(4), 0, -px(4), 0), text, _SIGN_TEXT, font)

    def _paint_step(self, painter: QPainter, lesson: Lesson, disc: QRectF) -> None:
        colours, stars, size = theme(), self._stars.get(lesson.id, 0), disc.width()
        marked = stars or lesson in (self._upcoming, self._pointed_at)
        if lesson in (self.lesson, self._pointed_at):
            ring = square(disc.center(), size + px(12))
            has_keys = self.hasFocus() and lesson is self.lesson
            paint_box(painter, ring, size, colours.card, colours.text if has_keys else None, px(3))
        fill, ink = (colours.accent, colours.card) if stars else (colours.card, colours.text)
        paint_box(painter, disc, size, fill, colours.accent if marked else colours.bar, px(3))
        inside = square(disc.center(), size * 0.74)
        paint_fitted(painter, inside, str(lesson.number), ink, scaled_font(1.2, bold=True))
        if stars:
            paint_stars(painter, disc.center() + QPointF(0, size * 0.72), size * 0.27, stars)
        above = disc.translated(0, -size * 0.92)
        apart = size * 0.45 * (bool(lesson.rival) and lesson is self._upcoming)
        if lesson.rival:
            _paint_rival(painter, above.translated(apart, 0), RIVALS[lesson.rival])
        if lesson is self._upcoming:
            paint_avatar(painter, above.translated(-apart, 0), self._face)
            paint_box(painter, above.translated(-apart, 0), size, None, colours.accent, px(2))


def _paint_rival(painter: QPainter, box: QRectF, rival: Animal) -> None:
    if theme() is not LIGHT:  # Its dark outline needs a pale ground.
        paint_box(painter, box, box.width(), theme().pen)
        box = square(box.center(), box.width() * 0.82)
    paint_animal(painter, box, rival)
