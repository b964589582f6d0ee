"""This page shows the farm, under a card that names the next step."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from bullscows_qt.qt.kit.celebration import paint_stars
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.theme import px
from bullscows_qt.qt.kit.widgets import Button, Card, ElidedLabel, Label, column, holder, pad, row
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import number, tr, tr_n

from ..journey_wording import chapter_words, finished_text, lesson_words, step_number
from ..lessons import LESSONS, is_finished
from ..occasion import Journey
from .farm import Farm

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_PATH_KEYS = (*_ARROWS, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown, Qt.Key.Key_Home, Qt.Key.Key_End)


class Star(QWidget):
    """This star is only decoration, beside the count."""

    def sizeHint(self) -> QSize:
        return QSize(px(30), px(30))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_stars(painter, QRectF(self.rect()).center(), px(24), 1, count=1)


class JourneyPage(Page):
    """No step is locked, so an expert can start anywhere."""

    def __init__(self, shell: Shell, ended: str = "") -> None:
        """If the player comes from the end of a chapter, `ended` names it."""
        super().__init__(tr("Journey"), "journey")
        self.title.hide()
        self.body.setSpacing(0)
        journey = shell.play.part(Journey)
        stars = journey.record.stars
        self._where, self.step_title = ElidedLabel(scale=0.92), ElidedLabel(bold=True, scale=1.4)
        self.play = Button(tr("Play"), lambda: journey.open(self.farm.lesson), "primary")
        self.play.setAccessibleName(tr("Play this step"))
        words = column(self._where, self.step_title, spacing=0)
        total = sum(stars.get(lesson.id, 0) for lesson in LESSONS)
        self.total = Label(number(total), bold=True, scale=1.1, wrap=False, focusable=True)
        self.total.setAccessibleName(tr_n("{n} star", "{n} stars", total))
        guide = Button(tr("Guide"), shell.commands["guide"].trigger)
        extras = column(row(Star(), self.total, guide), 1)
        card = Card(pad(row((words, 1), self.play), 6, 0), margin=12)
        heading = holder(pad(row((card, 8), 2, extras), 14, 12))
        self.farm = Farm(stars, shell.play.data.people.current.face, heading)
        layers = QGridLayout()
        layers.addWidget(heading, 0, 0, Qt.AlignmentFlag.AlignTop)
        layers.addWidget(self.farm, 0, 0)
        self.body.addLayout(layers, 1)
        heading.raise_()
        self.setTabOrder(self.play, self.farm)
        self.first = self.play
        for control in (self.play, self.total, guide):
            control.installEventFilter(self)
        self.farm.chosen.connect(journey.open)
        self.farm.selectionModel().currentChanged.connect(self._name_step)
        self._name_step()
        if ended:
            self.farm.show_place(ended)
        if ended and is_finished(ended, stars):
            self._where.say(tr("Next: {kind}").format(kind=self.play.accessibleDescription()))
            self.step_title.say(finished_text(ended), "good")
            announce(shell.window, finished_text(ended))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The keys that walk along the path do so wherever the focus is."""
        is_press = event.type() == QEvent.Type.KeyPress
        if not (is_press and isinstance(event, QKeyEvent) and event.key() in _PATH_KEYS):
            return False
        self.farm.keyPressEvent(event)
        self.farm.setFocus()
        return True

    def _name_step(self) -> None:
        lesson = self.farm.lesson
        step, title = step_number(lesson), lesson_words(lesson)[0]
        self._where.say(f"{step} · {chapter_words(lesson.chapter)[1]}", "muted")
        self.step_title.say(title)
        self.play.setAccessibleDescription(labelled(step, title))
