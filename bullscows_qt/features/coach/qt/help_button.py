"""A button for help says what it does, and what that costs in the game on the board."""

from PySide6.QtGui import QAction

from bullscows_qt.play.grading.assessment import is_assessed
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.qt.kit.widgets import ActionButton
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr


class HelpButton(ActionButton):
    """The cost is in its tooltip and its spoken description, so that help stays one click."""

    def __init__(
        self, play: Play, text: str, action: QAction, look: str = "", about: str = ""
    ) -> None:
        super().__init__(text, action, look)
        self._play, self._about = play, about
        play.controller.on(Change.OPENED, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        view = self._play.state.view
        costs_stars = is_assessed(view) and self._play.occasion_of(view).judges_skill(view)
        cost = tr("With help, this game earns one star at most.") if costs_stars else ""
        self.describe(as_sentences(self._about, cost))
