"""On an ending, the coach shows skill and luck."""

from PySide6.QtCore import QTimer

from bullscows_qt.play.grading.assessment import Assessment, has_luck
from bullscows_qt.play.grading.judge import shows_judgement
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change
from bullscows_qt.qt.kit.celebration import stars_text
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.widgets import show_if
from bullscows_qt.text.joining import as_sentences

from .skill_and_luck import SkillAndLuck


class EndingMeasures(SkillAndLuck):
    """It shows the judgement of the game on the board, and says it with the stars."""

    def __init__(self, play: Play) -> None:
        super().__init__()
        self._play = play
        play.controller.on(Change.MOVED, self._refresh)
        play.judge.changed.connect(self._refresh)
        self._shown: Assessment | None = None
        self.show_assessment(None)
        self._refresh()

    def _refresh(self) -> None:
        view = self._play.state.view
        show_if(self, wanted := shows_judgement(view))
        self.skill.setVisible(self._play.occasion_of(view).judges_skill(view))
        self.luck.setVisible(has_luck(view, self._play.state.board))
        now = self._play.judge.now if wanted else None
        before, self._shown = self._shown, now and now.assessment
        if self._shown != before:
            self.show_assessment(self._shown)
        if now and self._shown != before:
            why = self._play.occasion.why_stars(view, now.assessment)
            said = as_sentences(stars_text(now.stars), why, *self.spoken)
            # This waits for the result itself, which the narrator may not have spoken yet.
            QTimer.singleShot(0, self, lambda: announce(self, said) if self.isVisible() else None)
