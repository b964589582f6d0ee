"""In Together the host picks each guess from the room's suggestions, with the coach at hand."""

from functools import partial

from PySide6.QtGui import QKeyEvent

from bullscows_qt.game.checking import check_rows
from bullscows_qt.qt.board.advice_card import AdviceCard
from bullscows_qt.qt.board.code_typer import CodeTyper
from bullscows_qt.qt.board.palette import Palette
from bullscows_qt.qt.kit.keys import is_enter
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, Label, Stack, column, row, scrolling
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Code, Refusal, parse_code
from bullscows_qt.text.advice import Advice, Offer
from bullscows_qt.text.check_wording import spoken_checks
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import entry_refusal_text

from .. import playing
from ..host_wording import suggestions_text
from ..room import Room
from ..room_coach import RoomCoach
from .scene import Scene
from .shared_board import SharedBoard
from .suggestion_wall import Suggestion, SuggestionWall


class Together(Scene):
    """A suggestion goes into the row first, so that the rows can answer it before it is played."""

    has_code = True

    def __init__(self, shell: Shell, room: Room) -> None:
        super().__init__(shell, room)
        self._rules = rules = room.rules
        self._row: int | None = None
        self.board, keys = SharedBoard(), Palette()
        self.first = entry = self.board.entry
        self.typer = CodeTyper(self, rules, entry, keys)
        self.heading = Label(bold=True, scale=1.3)
        self.suggestions, self.advice = SuggestionWall(rules), AdviceCard(1.3)
        self._side, self._advising = Stack(), scrolling(column(self.advice))
        for part in (self.suggestions, self._advising):
            self._side.parts.addWidget(part)
        helped = partial(self.do, playing.take_help)
        self.coach = RoomCoach(shell.play.workers.game, room.secret_rules, helped)
        buttons = Button(tr("Coach"), self.coach.explain), Button(tr("Hint"), self.coach.hint)
        delete = Button(tr("Delete"), self.typer.delete)
        side = column(self.heading, (self._side, 1), row(delete, *buttons))
        self.setLayout(row((Card((self.board, 1), keys, margin=10), 7), (side, 5), spacing=GAP))

        entry.submitted.connect(self._play)
        self.typer.edited.connect(self._draw)
        entry.typed.connect(self._say_checks)
        keys.picked.connect(self._say_checks)
        self.typer.refused.connect(self._refuse)
        self.suggestions.pointed_at.connect(self.typer.fill)
        self.suggestions.entered_on.connect(self._play_suggestion)
        self.coach.hinted.connect(self._take)
        self.coach.advised.connect(self._show_advice)

    def show_room(self, room: Room) -> None:
        super().show_room(room)
        turns, played = room.round.board().turns, room.round
        self.coach.follow(turns)
        self.heading.setText(suggestions_text(room))
        self.suggestions.setAccessibleDescription(self.heading.text())
        if self.suggestions.hasFocus() and not played.suggestions:
            self.board.entry.setFocus()
        if self._row != len(turns):
            self._row = len(turns)
            self.board.place_entry(self._row)
        self._draw()

    def main(self) -> Offer:
        return tr("Guess"), self._play

    def dismiss(self) -> bool:
        if is_advising := self._side.parts.currentWidget() is self._advising:
            self.coach.put_away()
        return is_advising

    def take_word(self, word: str) -> None:
        try:
            self._take(parse_code(self._rules, word))
        except Refusal as refusal:
            self._refuse(refusal)

    def stop(self) -> None:
        self.coach.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing belongs to the entry row, wherever the focus is."""
        if is_enter(event) and all(cell is None for cell in self.typer.draft.cells):
            return
        if event.text().isalnum():
            self.board.entry.setFocus()
        if not (event.text() and self.board.entry.take_key(event)):
            event.ignore()

    def _take(self, code: Code) -> None:
        """Enter then plays it."""
        self.typer.fill(code)
        self.board.entry.setFocus()

    def _say_checks(self) -> None:
        turns = self.room.round.board().turns
        if checks := check_rows(self._rules, turns, self.typer.draft):
            announce(self, spoken_checks(checks))

    def _draw(self) -> None:
        room, draft = self.room, self.typer.draft
        checks = check_rows(self._rules, room.round.board().turns, draft)
        self.board.show_room(room, checks, self.coach.known)
        self.suggestions.show_room(room, draft.symbols)

    def _play_suggestion(self, suggestion: Suggestion) -> None:
        self.typer.fill(suggestion.code)
        self._play()

    def _play(self) -> None:
        try:
            self._rules.check(code := self.typer.draft.symbols)
            self.room.round.board().check_new(code)
        except Refusal as refusal:
            self._refuse(refusal)
        else:
            self.do(partial(playing.pick, code=code))
            self.typer.clear()

    def _refuse(self, refusal: Refusal) -> None:
        self.board.entry.shake()
        self.shell.notices.tell(entry_refusal_text(self._rules, refusal))

    def _show_advice(self, advice: Advice | None) -> None:
        if advice:
            self.advice.show_advice(advice)
        elif self.advice.isAncestorOf(self.window().focusWidget() or self):
            self.board.entry.setFocus()
        self._side.parts.setCurrentWidget(self._advising if advice else self.suggestions)
        self.board.view.light(advice)
        self._draw()
