"""Above the board, this strip says how far through a short list play is, and has its word bank."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from bullscows_qt.play.play import Play
from bullscows_qt.play.state import Change, Task
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import list_finished_text, place_text

from ..board.word_bank import WordBank
from ..kit.switch import Switch
from ..kit.widgets import Gauge, Label, row


class ListStrip(QWidget):
    def __init__(self, play: Play, pick: Callable[[str], None]) -> None:
        super().__init__()
        self._play = play
        self.place = Label(bold=True, wrap=False, focusable=True)
        self.gauge, self.bank = Gauge(), WordBank()
        self.switch = Switch(tr("Word bank"))
        self.switch.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.switch.clicked.connect(lambda on: play.preferences.set(word_bank=on))
        self.bank.picked.connect(pick)
        line = row(self.place, (self.gauge, 100), (self.bank, 100), 1, self.switch, spacing=14)
        for end in (self.place, self.switch):
            line.setAlignment(end, Qt.AlignmentFlag.AlignTop)
        self.setLayout(line)
        play.controller.on(Change.TASK, self._refresh)
        play.preferences.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state, wanted = self._play.state, self._play.preferences.now.word_bank
        view, place = state.view, state.view.place_in_list
        if not view.offers_word_bank:
            return
        self.place.setVisible(place is not None)
        self.gauge.setVisible(place is not None and not wanted)
        if place:
            self.place.setText(
                list_finished_text(place) if view.finishes_list else place_text(place)
            )
            cracked = place.number - 1 + (view.over and view.word_cracked)
            self.gauge.show_share(cracked / place.total)
        self.switch.setChecked(wanted)
        self.place.setMinimumHeight(self.switch.sizeHint().height())
        self.bank.setVisible(wanted)
        # A click would show everyone the word that is being hidden.
        self.bank.setEnabled(state.can_type and state.task is not Task.HIDE_MASKED)
        self.bank.show_rules(view.rules)
