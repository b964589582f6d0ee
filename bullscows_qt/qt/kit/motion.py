"""Animations are brief, and the player can turn them off."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QVariantAnimation

_allowed = True


def allow_motion(allowed: bool) -> None:
    global _allowed
    _allowed = allowed


def animate(owner: QObject, milliseconds: int, step: Callable[[float], None]) -> None:
    """End the owner's last animation, and call `step` from 0 to 1, or with 1 if motion is off."""
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    for running in owner.findChildren(QVariantAnimation, options=direct):
        running.setCurrentTime(running.duration())  # So that nothing is left half drawn.
    step(0.0 if _allowed else 1.0)
    if _allowed:
        animation = QVariantAnimation(owner, startValue=0.0, endValue=1.0, duration=milliseconds)
        animation.valueChanged.connect(step)
        animation.start(QVariantAnimation.DeletionPolicy.DeleteWhenStopped)
