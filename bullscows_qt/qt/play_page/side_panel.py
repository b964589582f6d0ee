"""Beside the board: the count, the advice, the notes and the rules, or the ending."""

import math
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from bullscows_qt.features.journey.lessons import BY_ID
from bullscows_qt.game.way import Extra
from bullscows_qt.play.adviser import Adviser
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.notebook import Notebook
from bullscows_qt.play.preferences import Preferences
from bullscows_qt.play.state import Change
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import number, tr, tr_n
from bullscows_qt.text.match_wording import is_plain_way

from ..board.advice_card import AdviceCard
from ..board.rules_card import RulesCard
from ..kit.widgets import GAP, ActionButton, Card, Gauge, Label, column, row, scrolling
from ..menus import Commands

if TYPE_CHECKING:
    from .ending_card import EndingCard
    from .notes_card import NotesCard


class CountCard(Card):
    """How many codes still fit."""

    def __init__(self, list_codes: QAction) -> None:
        self.figure = Label(scale=2.3, bold=True, wrap=False, focusable=True)
        self._caption = Label(tone="muted")
        self._bar = Gauge()
        see = ActionButton(tr("List them"), list_codes, "quiet")
        super().__init__(
            row(self.figure, (self._caption, 1), spacing=10),
            row((self._bar, 1), see),
            margin=14,
            spacing=2,
        )

    def show_count(self, count: int, total: int) -> None:
        self.figure.setText(number(count))
        # The figure stands above these words, and they agree with it.
        caption = tr_n("of {total} codes still fits", "of {total} codes still fit", count)
        if count == total:
            caption = tr_n("possible code", "possible codes", count)
        self._caption.setText(caption.format(total=number(total)))
        self.figure.setAccessibleName(f"{self.figure.text()} {self._caption.text()}")
        # Each guess divides the codes, so on a log scale the bar falls in even steps.
        self._bar.show_share(math.log(count + 1) / math.log(total + 1))


class SidePanel(QWidget):
    """Most of its cards are made when first needed, to keep start-up short."""

    rearranged = Signal()

    def __init__(
        self,
        controller: Controller,
        adviser: Adviser,
        notebook: Notebook,
        preferences: Preferences,
        commands: Commands,
        make_ending: Callable[[], "EndingCard"],
    ) -> None:
        super().__init__()
        self._controller = controller
        self._notebook = notebook
        self._preferences = preferences
        self._commands = commands
        self._make_ending = make_ending
        self.count = CountCard(commands.list_codes)
        self.rules = RulesCard(partial(preferences.set, show_rules=False), commands.tutorial)
        self.lesson: AdviceCard | None = None
        self.advice: AdviceCard | None = None
        self.notes: NotesCard | None = None
        self._notes_offer: AdviceCard | None = None
        self.ending: EndingCard | None = None
        self._cards = column(self.count, self.rules, 1, spacing=GAP)
        self._area = scrolling(self._cards)
        self.setLayout(column(self._area))
        self.counts = False
        """Whether the count is wanted. The table decides where there is room for it."""
        adviser.counted.connect(self.count.show_count)
        adviser.advised.connect(self._show_advice)
        adviser.progressed.connect(lambda done: self.advice and self.advice.show_progress(done))
        adviser.cleared.connect(self._clear_advice)
        controller.on(Change.NOTES | Change.TASK | Change.FRIEND, self._refresh)
        preferences.changed.connect(self._refresh)
        self._refresh()

    @property
    def shows_ending(self) -> bool:
        return self.ending is not None and not self.ending.isHidden()

    @property
    def shows_notes(self) -> bool:
        return self.notes is not None and not self.notes.isHidden()

    @property
    def shows_help(self) -> bool:
        return self.shows_notes or (self.advice is not None and not self.advice.isHidden())

    def _show_advice(self, advice: Advice) -> None:
        if not self.advice:
            self.advice = AdviceCard()
            self._cards.insertWidget(self._cards.indexOf(self.count) + 1, self.advice)
        self.advice.show_advice(advice)
        self.rearranged.emit()
        QTimer.singleShot(0, self, partial(self._scroll_to, self.advice))

    def _scroll_to(self, card: QWidget) -> None:
        """Just far enough to show its buttons, and never past its top."""
        self._cards.activate()
        hidden = card.y() + card.height() - self._area.viewport().height()
        self._area.verticalScrollBar().setValue(min(card.y(), hidden))

    def _clear_advice(self) -> None:
        if self.advice:
            self.advice.hide()
            self.rearranged.emit()

    def _offer_notes(self, wanted: bool) -> None:
        """A puzzle is best solved with notes, but it is for the player to open them."""
        if wanted and not self._notes_offer:
            self._notes_offer = AdviceCard()
            text = tr("Start with the row that tells you most, and cross out what it rules out.")
            offer = tr("Open the notes"), self._commands.show_notes.trigger
            self._cards.insertWidget(self._cards.indexOf(self.rules), self._notes_offer)
            self._notes_offer.show_advice(Advice(tr("Only one code fits"), text, offer=offer))
        if self._notes_offer:
            self._notes_offer.setVisible(wanted)

    def _show_lesson(self, lesson_id: str) -> None:
        if lesson_id and not self.lesson:
            self.lesson = AdviceCard()
            self._cards.insertWidget(0, self.lesson)
        if self.lesson:
            self.lesson.hide()
        if self.lesson and lesson_id in BY_ID:
            from bullscows_qt.features.journey.journey_wording import lesson_words, step_heading

            lesson = BY_ID[lesson_id]
            self.lesson.show_advice(Advice(*lesson_words(lesson), subtitle=step_heading(lesson)))

    def _refresh(self) -> None:
        settings, state = self._preferences.now, self._controller.state
        view, ended = state.view, state.shows_result and not state.is_doubted
        playing, alone = not state.shows_result, len(state.boards_on_show) == 1
        notes = (
            playing
            and view.board_to_hide is None
            and settings.show_notes
            and view.allows(Extra.NOTES)
        )
        self.counts = playing and settings.show_count and view.allows(Extra.COUNT)
        # Whoever gives the scores needs the rules at hand.
        self.rules.setVisible(
            playing and alone and (settings.show_rules or not view.allows(Extra.NOTES))
        )
        self.rules.put_away.setVisible(view.allows(Extra.NOTES))
        self.rules.tutorial.setVisible(settings.offer_tutorial and is_plain_way(view.way))
        self.rules.show_rules(view.rules)
        self._show_lesson(view.setup.origin.lesson if playing and alone else "")
        if notes and not self.notes:
            from .notes_card import NotesCard

            self.notes = NotesCard(view.rules, self._notebook, self._commands)
            self._cards.insertWidget(self._cards.indexOf(self.rules), self.notes)
        if self.notes:
            self.notes.setVisible(notes)
            self.notes.grid.show_notes(view.rules, state.notes)
        if ended and not self.ending:
            self.ending = self._make_ending()
            self._cards.insertWidget(self._cards.count() - 1, self.ending, 1)
        if self.ending:
            self.ending.setVisible(ended)
            self.ending.show_state(state if ended else None)
        self._offer_notes(playing and not notes and bool(view.setup.origin.difficulty))
        self._cards.setStretch(self._cards.count() - 1, not ended)
        self.rearranged.emit()
