"""The window's theme and scale follow the settings, the system and the window's size."""

from PySide6.QtCore import QByteArray, QObject, QSize
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ..play.play import Play
from .kit.motion import allow_motion
from .kit.scores import want_animals
from .kit.theme import apply_scale, apply_theme
from .kit.widgets import rescale

USUAL_SIZE = QSize(1120, 720)
_GROWTH_STEP = 0.125


def least_size(text: float) -> QSize:
    """At 200% this still fits a screen of 1366 by 768."""
    return QSize(round(780 + 540 * (text - 1)), round(540 + 160 * (text - 1)))


class WindowAppearance(QObject):
    """In a window larger than the usual one everything grows, as a projector needs."""

    def __init__(self, window: QWidget, play: Play) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = play.preferences
        self._computer = play.data.computer
        play.preferences.changed.connect(self.apply)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self.apply)
        hints.accessibility().contrastPreferenceChanged.connect(self.apply)

    def restore_geometry(self) -> None:
        saved = self._computer.now.geometry.encode(errors="replace")
        if not self._window.restoreGeometry(QByteArray.fromBase64(saved)):
            self._window.resize(self._on_screen(USUAL_SIZE))

    def save_geometry(self) -> None:
        saved = bytes(self._window.saveGeometry().toBase64().data()).decode()
        self._computer.set(geometry=saved)

    def set_scale(self) -> bool:
        """Say whether it changed. Before there are widgets, this is all that is needed."""
        text, window = self._preferences.now.text_size / 100, self._window
        needed = least_size(text).expandedTo(USUAL_SIZE)
        room = min(window.width() / needed.width(), window.height() / needed.height())
        return apply_scale(text, max(1, room // _GROWTH_STEP * _GROWTH_STEP))

    def follow_size(self) -> None:
        if self.set_scale():
            apply_theme(self._preferences.now.appearance)
            rescale(self._window)

    def apply(self) -> None:
        settings = self._preferences.now
        allow_motion(settings.motion)
        want_animals(settings.animals)
        self._set_least_size(self._on_screen(least_size(settings.text_size / 100)))
        self.follow_size()
        apply_theme(settings.appearance)
        self._window.update()

    def _set_least_size(self, least: QSize) -> None:
        """A window that must grow to hold larger text moves so as to stay on the screen."""
        window, screen = self._window, self._window.screen().availableGeometry()
        before = window.frameGeometry()
        growth = least.expandedTo(window.size()) - window.size()
        window.setMinimumSize(least)
        if not growth.isNull() and window.isVisible():
            left = min(before.left(), screen.right() + 1 - before.width() - growth.width())
            top = min(before.top(), screen.bottom() + 1 - before.height() - growth.height())
            window.move(max(screen.left(), left), max(screen.top(), top))

    def _on_screen(self, wanted: QSize) -> QSize:
        """Cut a size down to the screen, less a title bar."""
        return wanted.boundedTo(self._window.screen().availableSize() - QSize(10, 40))
