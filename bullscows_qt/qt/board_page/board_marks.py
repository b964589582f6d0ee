"""The notes and the rows' checks are drawn over the boards, the entry row and the keys."""

from bullscows_qt.game.checking import RowCheck
from bullscows_qt.game.notes import Notes
from bullscows_qt.play.play import Play
from bullscows_qt.play.state import PlayState, Task, Tool
from bullscows_qt.text.advice import Advice
from bullscows_qt.text.check_wording import pairs_text

from ..board.board_view import BoardView
from ..board.history_model import Row, board_rows
from ..kit.speech import announce
from .foot import Foot


class BoardMarks:
    """It keeps only which row is being explained, and whether the coach is pretending."""

    def __init__(self, play: Play, foot: Foot) -> None:
        self._play, self._foot = play, foot
        self._explained: tuple[int, RowCheck] | None = None
        self._coach_pretends = False

    def rows(self, state: PlayState, index: int) -> list[Row]:
        own, entry = index == state.board, state.entry
        guessed = bool(state.friend and state.friend.has_guessed and not own)
        checks = self._checks(state) if own else ()
        notes = _notes_on_show(state, index)
        rows = board_rows(state.on_boards, index, entry.doubtful, entry.row, notes, guessed, checks)
        if own and self._explained:
            rows[self._explained[0]] = rows[self._explained[0]]._replace(explained=True)
        if own and (picked := self._play.pencil.picked):
            rows = [row._replace(picked=picked) for row in rows]
        return rows

    def show(self, state: PlayState, boards: list[BoardView]) -> None:
        pairs = self._explained[1].pairs if self._explained else ()
        for index, board in zip(state.boards_on_show, boards, strict=False):
            notes = _notes_on_show(state, index)
            board.redraw_rows(self.rows(state, index))
            board.header.show_notes(notes)
            board.entry.show_notes(notes, [pair.in_guess for pair in pairs])
            board.view.marking = bool(state.entry.pencil) and index == state.board
        notes = Notes() if state.shows_result else _notes_on_show(state, state.board)
        self._foot.show_notes(state, notes, self._coach_pretends)
        self._show_keys(state, notes)

    def take_advice(self, advice: Advice | None) -> None:
        self._coach_pretends = bool(advice and advice.pretend.facts)

    def explain(self, state: PlayState, row: int) -> bool:
        """Point out the symbols that make a row's answer, and return whether it has one."""
        checks = self._checks(state)
        if row >= len(checks):
            return False
        self._explained = row, checks[row]
        text = pairs_text(state.rules, row, state.clues[1][row].guess, checks[row])
        self._foot.message.say(text)
        announce(self._foot, text)
        return True

    def stop_explaining(self) -> None:
        self._explained = None

    def _checks(self, state: PlayState) -> tuple[RowCheck, ...]:
        return state.row_checks(self._play.preferences.now.check_rows)

    def _show_keys(self, state: PlayState, notes: Notes) -> None:
        board, pencil = state.view.boards[state.board], self._play.pencil
        ruled_out: set[int] = set()
        tried: set[int] = set()
        if not _types_a_secret(state) and state.entry.row is None and not board.masked:
            if self._play.preferences.now.dim_keys:
                ruled_out = board.ruled_out
            if state.rules.words:
                tried = {symbol for turn in board.turns for symbol in turn.guess}
        place = pencil.place if state.entry.pencil is Tool.PLACE else None
        self._foot.pad.keys.show_notes(notes, ruled_out, place, pencil.picked, tried)


def _notes_on_show(state: PlayState, board: int) -> Notes:
    """A covered board's notes would give its guesses away."""
    if state.hands_over or state.view.over or _types_a_secret(state):
        return Notes()
    return state.all_notes.get(board, Notes())


def _types_a_secret(state: PlayState) -> bool:
    return state.task in (Task.HIDE, Task.HIDE_MASKED, Task.REVEAL)
