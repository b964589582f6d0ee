"""Beside the board stand the count, the advice, the notes and the rules, or the ending."""

import math
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.way import Extra
from bullscows_qt.play.state import Change
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.language import number, tr_n

from ..board.rules_card import RulesCard
from ..kit.widgets import GAP, Card, Gauge, Label, column, holder, row, scrolling
from ..shell import Shell
from ..spots import Spot, Spots

if TYPE_CHECKING:
    from ..board import advice_card
    from . import ending_card, pencil_card
else:
    advice_card = OnFirstUse("..board.advice_card", __package__)
    ending_card = OnFirstUse(".ending_card", __package__)
    pencil_card = OnFirstUse(".pencil_card", __package__)


class CountCard(Card):
    """It says how many codes still fit."""

    def __init__(self, spots: Spots) -> None:
        self.figure = Label(scale=2.3, bold=True, wrap=False, focusable=True)
        self._caption = Label(tone="muted")
        self._bar = Gauge()
        see = spots.fill(Spot.COUNT_CARD, row())
        self.foot = holder(row((self._bar, 1), see))
        super().__init__(
            row(self.figure, (self._caption, 1), spacing=10),
            self.foot,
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
    left_tiles = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, play, fill = shell, shell.play, shell.spots.fill
        self.count = CountCard(shell.spots)
        put_away = partial(play.preferences.set, show_rules=False)
        self.rules = RulesCard(put_away, fill(Spot.RULES_CARD, column()))
        self.advice: advice_card.AdviceCard | None = None
        self.notes: pencil_card.PencilCard | None = None
        self.ending: ending_card.EndingCard | None = None
        above_rules = fill(Spot.ABOVE_RULES, column(spacing=GAP))
        # The coach's card takes the place of these while it shows.
        self._usual = holder(column(above_rules, self.rules, spacing=GAP))
        self._cards = column(self.count, self._usual, 1, spacing=GAP)
        self._area = scrolling(self._cards)
        self.setLayout(column(self._area))
        self._climbing = self._advised = False
        self._advice_is_newer = False
        """Of the advice and the pencil's tools, only the one that was wanted last is shown."""
        self._pencil = play.state.entry.pencil, play.state.notes
        self.counts = False
        """The count is wanted. The table decides where there is room for it."""

        shell.advised.connect(self._show_advice)
        play.count.changed.connect(self._show_count)
        play.adviser.progressed.connect(
            lambda done: self.advice.show_progress(done) if self.advice else None
        )
        play.controller.on(Change.NOTES | Change.TASK | Change.FRIEND, self._refresh)
        play.controller.on(Change.OPENED | Change.ENDED, self._scroll_to_top)
        play.preferences.changed.connect(self._refresh)
        self._show_count()
        self._refresh()

    @property
    def shows_ending(self) -> bool:
        return self.ending is not None and not self.ending.isHidden()

    @property
    def shows_coach(self) -> bool:
        return self._climbing

    @property
    def shows_tools(self) -> bool:
        """The pencil and the coach need a whole column, where a hint needs only a few lines."""
        return self._climbing or (self.notes is not None and not self.notes.isHidden())

    @property
    def shows_help(self) -> bool:
        return self.shows_tools or (self.advice is not None and not self.advice.isHidden())

    def _show_count(self) -> None:
        play = self._shell.play
        if play.count.fitting is not None:
            self.count.show_count(play.count.fitting, play.state.clues[0].count)

    def _show_advice(self, advice: Advice | None) -> None:
        if advice:
            if not self.advice:
                self.advice = advice_card.AdviceCard()
                self.advice.panels.left.connect(self.left_tiles)
                self._cards.insertWidget(self._cards.indexOf(self.count) + 1, self.advice)
            self.advice.show_advice(advice)
            QTimer.singleShot(0, self, partial(self._scroll_to, self.advice))
        elif self._advised:
            self._scroll_to_top()
        self._advised = advice is not None
        self._climbing = bool(advice and advice.ladder)
        # The coach waits while the pencil is in hand, but a hint comes to the front.
        self._advice_is_newer = self._advised and not self._climbing
        self._pencil = self._shell.play.state.entry.pencil, self._shell.play.state.notes
        self.count.foot.setVisible(not self._climbing)
        self._refresh()

    def _scroll_to_top(self) -> None:
        self._area.verticalScrollBar().setValue(0)

    def _scroll_to(self, card: QWidget) -> None:
        """Scroll just far enough to show its buttons, and never past its top."""
        self._cards.activate()
        hidden = card.y() + card.height() - self._area.viewport().height()
        self._area.verticalScrollBar().setValue(min(card.y(), hidden))

    def _refresh(self) -> None:
        settings, state = self._shell.play.preferences.now, self._shell.play.state
        view, covered = state.view, state.entry.covered
        ended = state.shows_result and not (state.is_doubted or covered)
        playing, alone = not state.shows_result, len(state.boards_on_show) == 1
        self._advice_is_newer &= self._pencil == (state.entry.pencil, state.notes)
        notes = bool(state.entry.pencil) and not self._advice_is_newer
        self.counts = playing and settings.show_count and view.allows(Extra.COUNT)
        # Whoever gives the scores needs the rules at hand, and a waiting racer has time for them.
        optional = view.allows(Extra.NOTES) and not covered
        wanted = settings.show_rules or not optional
        self.rules.setVisible((playing or covered) and alone and not notes and wanted)
        self.rules.put_away.setVisible(optional)
        self.rules.show_rules(view.rules, brief=bool(view.setup.origin.lesson))
        if notes and not self.notes:
            self.notes = pencil_card.PencilCard(self._shell)
            self._cards.insertWidget(self._cards.indexOf(self._usual), self.notes)
        if self.notes:
            self.notes.setVisible(notes)
        if ended and not self.ending:
            self.ending = ending_card.EndingCard(self._shell)
            self._cards.insertWidget(self._cards.count() - 1, self.ending, 1)
        if self.ending:
            self.ending.setVisible(ended)
            self.ending.show_state(state if ended else None)
        advised = self._advised and not notes
        if self.advice:
            self.advice.setVisible(advised)
        self._usual.setVisible(not (advised or ended or state.entry.pencil))
        # The coach's buttons stay at the foot of the panel, however much it has to say.
        if self.advice:
            self._cards.setStretchFactor(self.advice, self._climbing)
        self._cards.setStretch(self._cards.count() - 1, notes or not (ended or self._climbing))
        self.rearranged.emit()
