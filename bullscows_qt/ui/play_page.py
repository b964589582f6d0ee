"""The page where a game is played."""

from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from ..game.match import Outcome
from ..rules import Refusal
from .actions import Actions
from .board_view import BoardView
from .controller import Controller
from .ending import Ending
from .keys import is_enter
from .language import tr
from .motion import Flourish
from .palette import Palette
from .side_panel import SidePanel
from .speech import announce
from .widgets import GAP, ActionButton, Button, Card, Label, column, holder, row, rule
from .wording import code_description, refusal_text, spoken_turn, symbol_name


class PlayPage(QWidget):
    def __init__(self, controller: Controller, actions: Actions, side: SidePanel) -> None:
        super().__init__()
        self._controller = controller
        self.side = side
        self.board = BoardView()
        self.message = Label(tone="muted")
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.keys = Palette()
        self.hint = ActionButton(tr("Hint"), actions.hint)
        self.delete = Button(tr("Delete"), lambda: controller.edit(controller.draft.backspace()))
        self.guess = Button(tr("Guess"), controller.submit, "primary")
        self.guess.setMinimumWidth(116)
        self.ending = Ending(actions)
        buttons = row(self.hint, self.delete, 1, self.guess)
        self._controls = holder(column(self.message, self.keys, buttons, spacing=6))
        self._foot = QStackedWidget()
        self._foot.addWidget(self._controls)
        self._foot.addWidget(self.ending)
        card = Card(self.board, rule(), self._foot, margin=12)
        card.box.setStretchFactor(self.board, 1)
        self._flourish = Flourish(card)
        parts = row(card, side, spacing=GAP)
        parts.setStretch(0, 2)
        parts.setStretch(1, 1)
        self.setLayout(parts)

        self.board.entry.edited.connect(controller.edit)
        self.board.entry.typed.connect(self._type)
        self.board.entry.submitted.connect(controller.submit)
        self.keys.picked.connect(controller.put)
        controller.moved.connect(self._show_match)
        controller.opened.connect(self._greet)
        controller.drafted.connect(self._show_draft)
        controller.scored.connect(self._show_score)
        controller.ended.connect(self._show_ending)
        controller.refused.connect(self.refuse)
        self._show_match()

    def take_focus(self) -> None:
        (self.ending.again if self._controller.match.over else self.board.entry).setFocus()

    def tell(self, text: str, tone: str = "") -> None:
        (self.ending.detail if self._controller.match.over else self.message).say(text, tone)
        announce(self, text)

    def refuse(self, reason: str) -> None:
        self.tell(reason, "costly")
        self.board.entry.shake()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys that no focused control wanted still play the game."""
        if self._controller.match.over:
            if is_enter(event) and not event.isAutoRepeat():
                self.ending.again.click()
        elif self.board.entry.take_key(event):
            self.take_focus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.keys.set_peg_size(max(38, min(self.height() // 12, 68)))

    def _type(self, text: str) -> None:
        before = self._controller.draft
        self._controller.type_text(text)
        rules, draft = self._controller.rules, self._controller.draft
        # A screen reader echoes the key, which does not say what peg it placed.
        if rules.traits.number_keys and len(text) == 1 and draft != before:
            announce(self, symbol_name(rules, rules.symbol(text)))

    def _show_match(self) -> None:
        match = self._controller.match
        self.keys.show_rules(match.rules)
        if match.over:
            self.ending.show_match(match)
        self._foot.setCurrentWidget(self.ending if match.over else self._controls)
        self.board.show_board(match, 0)
        self._show_draft()
        self.take_focus()
        order = [self.board.view, self.board.entry, *self.keys.pegs.values(), self.hint]
        for first, second in pairwise([*order, self.delete, self.guess]):
            self.setTabOrder(first, second)

    def _show_draft(self) -> None:
        rules, draft = self._controller.rules, self._controller.draft
        self.board.entry.show_draft(rules, draft)
        self.board.scroll_to_play()
        try:
            rules.check_repeats(draft.symbols)
        except Refusal as refusal:
            self.message.say(refusal_text(refusal), "costly")
            return
        if None in draft.cells:
            prompt = tr("Crack the code: type or click {code}.").format(
                code=code_description(rules)
            )
        else:
            prompt = tr("Press Enter or Guess to play it.")
        self.message.say(prompt, "muted")

    def _greet(self) -> None:
        announce(self, f"{self.board.header.accessibleName()}. {self.message.text()}")

    def _show_score(self, board: int) -> None:
        match = self._controller.match
        turns = match.boards[board].turns
        self.board.view.reveal_score(len(turns) - 1)
        announce(self, spoken_turn(match.rules, turns[-1]))

    def _show_ending(self) -> None:
        if self._controller.match.outcome is Outcome.WON:
            self._flourish.play()
        announce(self, self.ending.spoken())
