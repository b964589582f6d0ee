"""Tells a screen reader what happens on the play page, once each."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ...game.setup import Mode
from ..control.hand import Task
from ..kit.speech import announce
from ..parts import Parts
from ..text.coach_wording import note_text
from ..text.language import tr
from ..text.match_wording import player_name
from ..text.wording import spoken_code, spoken_turn, symbol_name

if TYPE_CHECKING:
    from .play_page import PlayPage


class Narrator(QObject):
    """Made after the page has connected itself, so that what it reads out is up to date."""

    def __init__(self, page: "PlayPage", parts: Parts) -> None:
        super().__init__(page)
        self._page = page
        self._parts = parts
        self._controller = controller = parts.controller
        self._draft = controller.draft
        controller.opened.connect(self._say_solo_game)
        controller.scored.connect(self._say_score)
        controller.ended.connect(lambda: self._say(page.ending.spoken()))
        controller.settled.connect(self._say_whose_turn)
        controller.drafted.connect(self._say_edit)
        parts.hand.changed.connect(self._say_prompt)
        parts.notebook.marked.connect(self._say_mark)
        parts.commands.pencil.triggered.connect(self._say_prompt)
        parts.commands.undo_note.triggered.connect(lambda: self._say(tr("Undone.")))
        parts.commands.redo_note.triggered.connect(lambda: self._say(tr("Redone.")))

    def greet(self) -> None:
        self._say_solo_game()
        self._say_whose_turn()

    def _say(self, text: str) -> None:
        announce(self._page, text)

    def _say_prompt(self) -> None:
        self._say(self._page.message.text())

    def _say_solo_game(self) -> None:
        if self._controller.match.mode is Mode.SOLO:
            self._say(f"{self._page.board.header.accessibleName()}. {self._page.message.text()}")

    def _say_whose_turn(self) -> None:
        self._draft = self._controller.draft
        acting = self._parts.hand.task not in (Task.WAIT, Task.DONE)
        if acting and self._controller.match.mode is not Mode.SOLO:
            self._say_prompt()

    def _say_score(self, board: int) -> None:
        match = self._controller.match
        turns, players = match.boards[board].turns, match.setup.players
        text = spoken_turn(match.rules, turns[-1])
        if len(players) > 1:
            name = player_name(players[match.guesser(board, len(turns) - 1)])
            text = tr("{name} guessed {turn}").format(name=name, turn=text)
        self._say(text)

    def _say_edit(self) -> None:
        """The echo of a key says neither what peg it placed nor what it erased."""
        rules, before, draft = self._controller.rules, self._draft, self._controller.draft
        self._draft = draft
        changed = [new for old, new in zip(before.cells, draft.cells, strict=False) if old != new]
        if changed and not any(cell is not None for cell in changed):
            self._say(spoken_code(rules, draft.cells))
        elif len(changed) == 1 and rules.traits.number_keys:
            self._say(symbol_name(rules, changed[0]))
        if changed and not rules.repeats and len(draft.repeated) > len(before.repeated):
            self._say_prompt()

    def _say_mark(self, symbol: int, place: int | None) -> None:
        self._say(note_text(self._controller.rules, self._parts.notebook.notes, symbol, place))
