"""Skill and luck are each shown as a word and a bar. A longer bar is better."""

from PySide6.QtWidgets import QWidget

from bullscows_qt.play.grading.assessment import Assessment
from bullscows_qt.qt.kit.widgets import Gauge, Label, column, row
from bullscows_qt.text.language import tr

from ..review_wording import luck_word, skill_word

_LUCKIEST = 2.5
"""Luck fills its bar by saving this many guesses, and empties it by losing as many."""


class Measure(QWidget):
    """A measure has a name, a word for how much, and a bar."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name = name
        self.word, self.bar = Label(tone="muted", wrap=False, focusable=True), Gauge()
        self.setLayout(column(row((Label(name, bold=True), 1), self.word), self.bar, spacing=3))

    def show_measure(self, word: str, share: float) -> None:
        self.word.setText(word)
        self.word.setAccessibleName(f"{self._name}: {word}")
        self.bar.show_share(share)


class SkillAndLuck(QWidget):
    def __init__(self, spacing: int = 10) -> None:
        super().__init__()
        self.skill, self.luck = Measure(tr("Skill")), Measure(tr("Luck"))
        self.setLayout(column(self.skill, self.luck, spacing=spacing))

    @property
    def spoken(self) -> list[str]:
        shown = (measure for measure in (self.skill, self.luck) if not measure.isHidden())
        return [measure.word.accessibleName() for measure in shown]

    def show_assessment(self, assessment: Assessment | None) -> None:
        """None is for one that is still being worked out."""
        if assessment:
            self.skill.show_measure(skill_word(assessment), assessment.skill or 0)
            if (luck := assessment.luck) is not None:
                self.luck.show_measure(luck_word(luck), 0.5 + luck / _LUCKIEST / 2)
        else:
            for measure in (self.skill, self.luck):
                measure.show_measure(tr("Thinking…"), 0)
