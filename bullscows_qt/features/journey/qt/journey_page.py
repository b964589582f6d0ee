"""This page has the map of the journey, beside the next step and the training."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from bullscows_qt.qt.kit.celebration import Animals, paint_stars
from bullscows_qt.qt.kit.painting import paint_code
from bullscows_qt.qt.kit.scores import paint_score
from bullscows_qt.qt.kit.theme import px
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, Label, column, row, scrolling
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Rules, Turn, score
from bullscows_qt.text.language import tr, tr_n

from ..journey_wording import chapter_name, lesson_words, step_number
from ..lessons import CHAPTERS, Lesson, next_lesson
from ..occasion import Journey
from ..positions import Setting, settings_of
from .journey_map import Chapter, StepButton

_ROWS_SHOWN, _PITCH = 2, 42


class Star(QWidget):
    """This star is only decoration, beside the count."""

    def sizeHint(self) -> QSize:
        return QSize(px(30), px(30))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_stars(painter, QRectF(self.rect()).center(), px(24), 1, count=1)


class Glimpse(QWidget):
    """It shows two rows from a lesson, only as decoration: the lesson shows them again."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[Rules, Setting] | None = None

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(_PITCH) * _ROWS_SHOWN)

    def show_lesson(self, lesson: Lesson, rules: Rules) -> None:
        self._shown = rules, settings_of(lesson, rules)[-1]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._shown:
            return
        rules, (turns, codes) = self._shown
        pitch = min(px(_PITCH), self.width() / (rules.length * 1.7 + 0.4))
        boxes = [QRectF(0, px(_PITCH) * n, self.width(), px(_PITCH)) for n in range(_ROWS_SHOWN)]
        with QPainter(self) as painter:
            if not turns:  # The lesson is in scoring, and so shows its code.
                paint_code(painter, boxes.pop(0), pitch, rules, codes[0], revealed=True)
                turns = (Turn(codes[1], score(*codes)),)
            for box, turn in zip(boxes, turns, strict=False):
                paint_code(painter, box, pitch, rules, turn.guess)
                left, width = pitch * (rules.length + 0.2), pitch * (rules.length * 0.7 + 0.2)
                pen = QRectF(left, box.center().y() - pitch * 0.42, width, pitch * 0.84)
                paint_score(painter, pen, turn.score, rules.length)


class JourneyPage(Page):
    """No step is locked, so an expert can start anywhere."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Journey"), "journey")
        journey, self._language = shell.play.part(Journey), shell.play.data.language
        stars = journey.record.stars
        self._shown = upcoming = next_lesson(stars)
        chapters = [
            Chapter(index, chapter_name(name), lessons, stars, upcoming)
            for index, (name, lessons) in enumerate(CHAPTERS.items())
        ]
        self.steps = [step for chapter in chapters for step in chapter.steps]
        for step in self.steps:
            step.clicked.connect(partial(journey.open, step.lesson))
            step.focused.connect(partial(self._show_step, step))
        total = sum(stars.get(step.lesson.id, 0) for step in self.steps)
        self.total = Label(
            tr_n("{n} star", "{n} stars", total), bold=True, scale=1.1, wrap=False, focusable=True
        )
        self.head.addLayout(row(Star(), self.total, spacing=6))
        self.head.addWidget(Button(tr("Guide"), shell.commands["guide"].trigger))
        self._map = scrolling(column(*chapters, spacing=8))
        self._number, self.step_title = Label(tone="muted", scale=0.92), Label(bold=True, scale=1.3)
        self._glimpse, self._animals, self._idea = Glimpse(), Animals(), Label(focusable=True)
        self.play = Button(tr("Play this step"), lambda: journey.open(self._shown), "primary")
        heading = column(self._number, self.step_title, spacing=0)
        card = Card(heading, self._glimpse, self._animals, self._idea, 1, self.play, spacing=8)
        side = scrolling(column((card, 1), spacing=GAP))
        self.body.addLayout(row((Card(self._map, margin=10), 15), (side, 7), spacing=GAP), 1)
        self.first = self.play
        for button in (self.play, *self.steps):
            button.installEventFilter(self)
        self._show_step(self.steps[upcoming.number - 1])
        QTimer.singleShot(0, self, lambda: self._show_step(self.steps[self._shown.number - 1]))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows follow the path as it is drawn. A button would move the focus as Tab does."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        index, across = self._shown.number - 1, len(next(iter(CHAPTERS.values())))
        chapter, place = divmod(index, across)
        right = -1 if chapter % 2 else 1
        moves = {
            Qt.Key.Key_Right: right,
            Qt.Key.Key_Left: -right,
            Qt.Key.Key_Down: 2 * (across - place) - 1,
            Qt.Key.Key_Up: -2 * place - 1,
        }
        if event.key() not in moves:
            return False
        if 0 <= (index := index + moves[Qt.Key(event.key())]) < len(self.steps):
            self.steps[index].setFocus()
        return True

    def _show_step(self, step: StepButton) -> None:
        self._shown = lesson = step.lesson
        title, idea = lesson_words(lesson)
        self._number.setText(step_number(lesson))
        self.step_title.setText(title)
        self._idea.setText(idea)
        self.play.setAccessibleDescription(f"{step_number(lesson)}: {title}")
        self._glimpse.setVisible(not lesson.is_game)
        self._animals.setVisible(lesson.is_game)
        if not lesson.is_game:
            self._glimpse.show_lesson(lesson, lesson.rules(self._language))
        self._map.ensureWidgetVisible(step, 0, px(110))
