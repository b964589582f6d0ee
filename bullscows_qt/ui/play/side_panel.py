"""Beside the board: the codes that still fit, the advice, the notes and the rules."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ...game.way import Feature, Help
from ..board.rules_card import RulesCard
from ..control.adviser import Advice, Adviser
from ..control.controller import Controller
from ..control.notebook import Notebook
from ..control.preferences import Preferences
from ..kit.speech import announce
from ..kit.widgets import GAP, Button, Card, Label, ThinBar, column, scrolling
from ..play_state import Change
from ..text.language import number, tr

if TYPE_CHECKING:
    from .notes_card import NotesCard


class CountCard(Card):
    def __init__(self) -> None:
        self.figure = Label(scale=2.3, bold=True, wrap=False, focusable=True)
        self._caption = Label(tone="muted")
        self._bar = ThinBar(tr("How much is still unknown"))
        super().__init__(self.figure, self._caption, self._bar, spacing=4)

    def show_count(self, count: int, total: int) -> None:
        self.figure.setText(number(count))
        caption = (
            tr("of {total} codes still fits") if count == 1 else tr("of {total} codes still fit")
        )
        self._caption.setText(caption.format(total=number(total)))
        self.figure.setAccessibleName(f"{self.figure.text()} {self._caption.text()}")
        # Each guess divides the codes, so on a log scale the bar falls in even steps.
        self._bar.show_share(math.log(count + 1) / math.log(total + 1))


class AdviceCard(Card):
    def __init__(self) -> None:
        self._title = Label(bold=True)
        self.text = Label(tone="muted", focusable=True)
        self.text.setAlignment(Qt.AlignmentFlag.AlignTop)
        # Room for most advice, so that the notes below do not jump about.
        self.text.setMinimumHeight(self.text.fontMetrics().lineSpacing() * 4)
        self.bar = ThinBar(tr("Thinking"))
        self._offer: Callable[[], None] | None = None
        self.offer = Button("", lambda: self._offer and self._offer())
        super().__init__(self._title, self.text, self.bar, self.offer)

    def show_advice(self, advice: Advice) -> None:
        self._title.setText(advice.title)
        self.text.say(advice.text)
        self.bar.hide()
        text, self._offer = advice.offer or ("", None)
        self.offer.setText(text)
        self.offer.setVisible(bool(text))
        self.show()
        if advice.spoken:
            announce(self, advice.spoken)

    def show_progress(self, done: float) -> None:
        self.bar.show_share(done)
        self.bar.show()

    def clear(self, helpful: bool) -> None:
        self.setVisible(helpful)
        self.bar.hide()
        self.offer.hide()
        self._title.setText(tr("Stuck?"))
        self.text.say(tr("Hint suggests a guess. It sees your scores, never the code."), "muted")


class SidePanel(QWidget):
    def __init__(
        self, controller: Controller, adviser: Adviser, notebook: Notebook, preferences: Preferences
    ) -> None:
        super().__init__()
        self._controller = controller
        self._notebook = notebook
        self._preferences = preferences
        self.count = CountCard()
        self.advice = AdviceCard()
        self.rules = RulesCard()
        self.notes: NotesCard | None = None
        self._cards = column(self.count, self.advice, self.rules, 0, spacing=GAP)
        self.setLayout(column(scrolling(self._cards)))
        adviser.counted.connect(self.count.show_count)
        adviser.advised.connect(self.advice.show_advice)
        adviser.progressed.connect(self.advice.show_progress)
        adviser.cleared.connect(self._clear)
        controller.on(Change.NOTES, self._refresh)
        preferences.changed.connect(self._refresh)
        self._refresh()

    def _clear(self) -> None:
        view = self._controller.state.view
        self.advice.clear(view.allows(Help.HINT) and not view.over)

    def _refresh(self) -> None:
        settings, state = self._preferences.now, self._controller.state
        view = state.view
        # A puzzle is solved with notes. Whoever gives the scores needs the rules instead.
        wanted = settings.show_notes or bool(view.setup.origin.difficulty)
        notes = wanted and view.allows(Feature.NOTES)
        self.count.setVisible(settings.show_count and view.allows(Feature.COUNT))
        self.rules.setVisible(settings.show_rules or not view.allows(Feature.NOTES))
        self.rules.show_rules(view.rules)
        if notes and not self.notes:
            from .notes_card import NotesCard

            self.notes = NotesCard(view.rules, self._notebook)
            self._cards.insertWidget(2, self.notes, 1)
        if self.notes:
            self.notes.setVisible(notes)
            self.notes.view.notes.refresh(view.rules, state.notes)
