"""Above the board, this strip says how far through a short list play is, and has its word bank."""

from collections.abc import Callable

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtWidgets import QWidget

from bullscows_qt.game.way import Cast
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change, Task
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import list_finished_text, place_text

from ..board.word_bank import WordBank
from ..kit.switch import Switch
from ..kit.widgets import Gauge, Label, column, holder, row

_BOARD_LINES, _ROSTER_LINES = 19, 2
"""The rest of the page needs this height, in lines of the bank."""


class ListStrip(QWidget):
    def __init__(
        self, play: Play, pick: Callable[[str], None], page: QWidget, resized: SignalInstance
    ) -> None:
        super().__init__()
        self._play, self._page = play, page
        self._cracked = play.data.flow.cracked_before(play.state.view)
        self.place = Label(bold=True, wrap=False, focusable=True)
        self.gauge, self.bank = Gauge(), WordBank()
        self.switch = Switch(tr("Word bank"))
        self.switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.switch.clicked.connect(lambda on: play.preferences.set(word_bank=on))
        self.bank.picked.connect(pick)
        self._progress = holder(column(self.place, self.gauge, spacing=2))
        line = row(self._progress, (self.bank, 100), 1, self.switch, spacing=14)
        for end in (self._progress, self.switch):
            line.setAlignment(end, Qt.AlignmentFlag.AlignTop)
        self.setLayout(line)
        resized.connect(self._fit)
        play.controller.on(Change.OPENED, self._recall)
        play.controller.on(Change.TASK, self._refresh)
        play.preferences.changed.connect(self._refresh)
        self._refresh()

    def _recall(self) -> None:
        self._cracked = self._play.data.flow.cracked_before(self._play.state.view)
        self._refresh()

    def _fit(self) -> None:
        """The bank has only the height that the board can spare."""
        in_group = self._play.state.view.way.cast is Cast.GROUP
        lines = self._page.height() // self.bank.cell("").height()
        self.bank.keep_to(lines - _BOARD_LINES - _ROSTER_LINES * in_group)

    def _refresh(self) -> None:
        state, wanted = self._play.state, self._play.preferences.now.word_bank
        view, place = state.view, state.view.place_in_list
        if not view.offers_word_bank:
            return
        self._progress.setVisible(place is not None)
        done = self._cracked
        if place:
            cracked = view.over and view.word_cracked
            self.place.setText(
                list_finished_text(place) if view.finishes_list else place_text(place, cracked)
            )
            self.gauge.show_share((place.number - 1 + cracked) / place.total)
            if view.finishes_list and view.rules.words:
                done = set(view.rules.words.all_secrets)
            elif cracked:
                done = done | {view.rules.write(view.boards[0].secret or ())}
        self.switch.setChecked(wanted)
        self.bank.setVisible(wanted)
        # A click would show everyone the word that is being hidden.
        self.bank.setEnabled(state.can_type and state.task is not Task.HIDE_MASKED)
        self.bank.show_rules(view.rules)
        self.bank.show_cracked(done)
        self._fit()
