"""The review gives each guess a verdict, a cause and a chart, and lets others be tried."""

from enum import Enum, auto

from PySide6.QtCore import Signal

from bullscows_qt.play.preferences import Preferences
from bullscows_qt.qt.kit.forms import Switch
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.widgets import Button, Card, Label, column, holder, row, scrolling
from bullscows_qt.rules import Code, Rules, Turn
from bullscows_qt.rules.verdicts import Grade, GradedTurn, Verdict
from bullscows_qt.text.joining import as_sentences, paragraph
from bullscows_qt.text.language import tr

from .. import review_wording as words
from .review_entry import TrialPad
from .review_parts import CoachCow, SplitChart


class Mode(Enum):
    READING = auto()
    TRYING = auto()
    RETRYING = auto()
    """The player tries to beat the guess that was played, while the better one is hidden."""


class StoryCard(Card):
    """It shows what it is given. The page has the guesses graded."""

    changed = Signal()
    """What should be shown is new: the mode, the guess being tried, or a setting."""

    def __init__(self, rules: Rules, preferences: Preferences) -> None:
        self._rules = rules
        self._preferences = preferences
        self.mode = Mode.READING
        self.tried: Code | None = None
        self._spoken: Code | None = None
        self._cow = CoachCow()
        self.headline, self.context = Label(scale=1.2, bold=True), Label(tone="muted")
        self.cause, self.figures = Label(focusable=True), Label(tone="muted", focusable=True)
        self.solution = Button(tr("Here is how to find it ›"), look="link")
        self.played, self.other = SplitChart(rules), SplitChart(rules)
        self._key = Label(
            tr(
                "Each bar is a score (bulls+cows) and the codes it would leave. Many low bars are "
                "best."
            ),
            tone="muted",
            scale=0.9,
        )
        self.show_best = Switch(tr("Show better guesses"))
        self.show_best.setChecked(preferences.now.show_best)
        self.retry = Button(tr("Beat this guess"), lambda: self._begin(Mode.RETRYING), "primary")
        self.retry.setAccessibleDescription(tr("Look for a better guess"))
        self.another = Button(tr("Grade any guess ›"), lambda: self._begin(Mode.TRYING), "link")
        self._buttons = holder(row(self.retry, self.another, 1))
        self.pad = TrialPad(rules)
        heading = row(self._cow, (column(self.headline, self.context, spacing=0), 1), spacing=10)
        text = (heading, self.cause, self.figures, row(self.solution, 1))
        charts = ((self.played, 10), (self.other, 10), self._key, 1, row(self.show_best, 1))
        self._scroll = scrolling(column(*text, *charts, spacing=6))
        super().__init__((self._scroll, 1), self._buttons, self.pad, margin=14)
        self.pad.hide()
        self.pad.entered.connect(self._try)
        self.pad.closed.connect(self._finish)
        self.show_best.toggled.connect(self._set_show_best)

    def stop_trying(self) -> None:
        self.mode, self.tried = Mode.READING, None
        self.pad.hide()
        self._buttons.show()

    def show_turn(
        self,
        turns: tuple[Turn, ...],
        turn: GradedTurn,
        tried: Grade | None,
        exact_figures: bool,
        helped: bool,
        has_luck: bool,
    ) -> None:
        """`turns` are those before it. `tried` is the grade of `self.tried`, once it is known."""
        grade, reading = turn.grade, self.mode is Mode.READING
        slipped = grade.verdict is not Verdict.PERFECT
        other = None
        if tried:
            self._tell_trial(turns, tried, grade)
            other = tr("Your try"), tried.guess, tried.split
        elif not reading:
            self._ask(len(turns))
        else:
            self._tell_turn(turns, turn, helped, has_luck)
            if slipped and self.show_best.isChecked():
                other = tr("Better guess"), grade.best, grade.best_split
        beside = other[2] if other else {}
        self.played.show_split(
            tr("Played", "a guess"), grade.guess, grade.split, beside, turn.score
        )
        if other:
            self.other.show_split(*other, grade.split)
        self._key.setVisible(grade.before > 1)
        self.other.setVisible(bool(other))
        self.figures.setVisible(exact_figures and (reading or bool(tried)))
        self.solution.setVisible(grade.before == 1)
        self.show_best.setVisible(reading and slipped)
        self.retry.setVisible(slipped)
        for part in (self.played, self.cause, self.another):
            part.show()

    def show_message(self, text: str) -> None:
        """Show a message in the place of a turn that has no grade."""
        self.headline.setText(text)
        self.context.clear()
        texts = (self.cause, self.figures, self.solution, self._key)
        for part in (*texts, self.played, self.other, self.show_best, self.retry, self.another):
            part.hide()

    def _tell_turn(
        self, turns: tuple[Turn, ...], turn: GradedTurn, helped: bool, has_luck: bool
    ) -> None:
        grade = turn.grade
        self.headline.setText(words.verdict_text(grade, turn.won))
        self.context.setText(words.fitted_text(grade, len(turns)))
        excused = tr("It came after help, so it earns no stars.") if helped else ""
        self.cause.setText(paragraph(words.cause_text(self._rules, turns, grade), excused))
        luck = words.luck_text(turn.luck) if has_luck else ""
        self.figures.setText(paragraph(words.cost_text(grade), luck))
        self._cow.show_pleasure(turn.won or grade.verdict is Verdict.PERFECT)

    def _tell_trial(self, turns: tuple[Turn, ...], tried: Grade, played: Grade) -> None:
        better = tried.saves_over(played) > 1e-9
        cause = words.cause_text(self._rules, turns, tried)
        if self.mode is Mode.RETRYING and not better:
            cause = paragraph(cause, tr("Have another go."))
        self.headline.setText(words.comparison_text(tried, played, len(turns)))
        verdict = words.verdict_text(tried)
        if better and tried.verdict is not Verdict.PERFECT:
            verdict = tr("Not yet the best. {verdict}").format(verdict=verdict)
        self.context.setText(verdict)
        self.cause.setText(cause)
        self.figures.setText(words.cost_text(tried))
        self._cow.show_pleasure(better or tried.verdict is Verdict.PERFECT)
        if self._spoken != tried.guess:
            self._spoken = tried.guess
            announce(self, as_sentences(self.headline.text(), self.context.text(), cause))

    def _ask(self, index: int) -> None:
        retrying = self.mode is Mode.RETRYING
        title = tr("Can you beat guess {number}?") if retrying else tr("Replace guess {number}")
        self.headline.setText(tr("Thinking…") if self.tried else title.format(number=index + 1))
        self.context.clear()
        self.cause.setText(
            tr(
                "Use only the scores above it. A guess is graded by what it could find out, so "
                "knowing the code is no help."
            )
        )
        self._cow.show_pleasure(False)

    def _begin(self, mode: Mode) -> None:
        self.mode = mode
        self.pad.typer.clear()
        self.pad.show()
        self.pad.entry.setFocus()
        self._buttons.hide()
        self.changed.emit()
        announce(self, as_sentences(self.headline.text(), self.cause.text()))

    def _try(self, guess: Code) -> None:
        self.tried, self._spoken = guess, None
        self._scroll.verticalScrollBar().setValue(0)
        self.changed.emit()

    def _finish(self) -> None:
        self._buttons.show()
        self.another.setFocus()
        self.stop_trying()
        self.changed.emit()

    def _set_show_best(self, shown: bool) -> None:
        self._preferences.set(show_best=shown)
        self.changed.emit()
