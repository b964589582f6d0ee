"""Brief animation, which the player can turn off."""

import random
from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from .shapes import peg_looks

_allowed = True


def allow_motion(allowed: bool) -> None:
    global _allowed
    _allowed = allowed


def stop_animation(owner: QObject) -> None:
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    for running in owner.findChildren(QVariantAnimation, options=direct):
        running.stop()


def animate(owner: QObject, milliseconds: int, step: Callable[[float], None]) -> None:
    """Call `step` from 0 to 1, after ending the owner's last animation. With motion off, just 1."""
    stop_animation(owner)
    step(0.0 if _allowed else 1.0)
    if _allowed:
        animation = QVariantAnimation(owner)
        animation.setStartValue(0.0)
        animation.setEndValue(1.0)
        animation.setDuration(milliseconds)
        animation.valueChanged.connect(step)
        animation.start(QVariantAnimation.DeletionPolicy.DeleteWhenStopped)


class Flourish(QWidget):
    """A burst of peg shapes over its parent."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._time = 1.0
        self._speeds = [(random.uniform(-0.6, 0.6), random.uniform(-1.7, -0.6)) for _ in range(42)]
        self.hide()

    def play(self) -> None:
        parent = self.parentWidget()
        assert parent is not None
        self.setGeometry(parent.rect())
        self.raise_()
        animate(self, 1100, self._step)

    def stop(self) -> None:
        stop_animation(self)
        self.hide()

    def _step(self, time: float) -> None:
        self._time = time
        self.setVisible(time < 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        time = self._time
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, 3 * (1 - time)))
            for index, (across, up) in enumerate(self._speeds):
                look = peg_looks()[index % 5]
                x, y = 0.5 + across * time, 0.6 + up * time + 1.4 * time * time
                painter.save()
                painter.translate(QPointF(x * self.width(), y * self.height()))
                painter.rotate(across * time * 700)
                painter.scale(17, 17)
                painter.fillPath(look.shape, QColor(look.colour))
                painter.restore()
