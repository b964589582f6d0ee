"""Tells a screen reader what happens in the game, once each."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from bullscows_qt.play.controller import Controller
from bullscows_qt.play.ending_wording import ending_words, meaning_text
from bullscows_qt.play.notebook import Notebook
from bullscows_qt.play.prompts import prompt, repeat_warning
from bullscows_qt.play.state import Change, PlayState, Task
from bullscows_qt.storage.store import Store
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import code_line, is_last_guess, is_plain_way, player_name
from bullscows_qt.text.note_wording import note_text
from bullscows_qt.text.wording import score_text, spoken_code, spoken_turn, symbol_name

from ..kit.speech import announce
from ..menus import Commands


class Narrator(QObject):
    """It reads from the state and not from the widgets, so it need not wait for them."""

    def __init__(
        self,
        window: QWidget,
        controller: Controller,
        notebook: Notebook,
        commands: Commands,
        store: Store,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._controller = controller
        self._store = store
        self._before = controller.state
        controller.changed.connect(self._follow)
        notebook.marked.connect(self._say_mark)
        commands.undo_note.triggered.connect(lambda: self._say(tr("Undone.")))
        commands.redo_note.triggered.connect(lambda: self._say(tr("Redone.")))

    def greet(self) -> None:
        self._follow(Change.OPENED | Change.MOVED)

    def _say(self, text: str) -> None:
        announce(self._window, text)

    def _follow(self, change: Change) -> None:
        before, state = self._before, self._controller.state
        self._before = state
        if Change.SCORED in change:
            self._say_score(state, state.scored_board)
            if state.friend and state.view.moves - before.view.moves > 1:
                self._say_score(state, 1 - state.scored_board)
        if Change.MOVED in change:
            self._say_position(state, Change.OPENED in change)
        elif Change.TASK in change and state.entry.doubtful == before.entry.doubtful:
            self._say(prompt(state))
        elif Change.DRAFT in change:
            self._say_edit(before, state)
        elif Change.FRIEND in change and state.friend != before.friend:
            self._say_news(before, state)

    def _say_position(self, state: PlayState, opened: bool) -> None:
        if state.shows_result:
            words = ending_words(state, self._store)
            self._say(as_sentences(words.title, words.detail, meaning_text(state)))
        elif is_plain_way(state.view.way):
            if opened:
                self._say(as_sentences(code_line(state.view, state.board), prompt(state)))
                if any(cell is not None for cell in state.draft.cells):
                    self._say(spoken_code(state.rules, state.draft.cells))
            elif is_last_guess(state.view, state.board):
                self._say(prompt(state))
        elif state.task is not Task.WAIT or state.friend:
            self._say(prompt(state))

    def _say_news(self, before: PlayState, state: PlayState) -> None:
        from bullscows_qt.features.friends.friend_wording import friend_name, live_status

        if state.shows_result:
            self._say(ending_words(state, self._store).detail)
        elif not before.friend or live_status(before, 1) != live_status(state, 1):
            self._say(f"{friend_name(state.view)}: {live_status(state, 1)}")

    def _say_score(self, state: PlayState, board: int) -> None:
        view = state.view
        if not (turns := view.boards[board].turns):
            return
        text = spoken_turn(view.rules, turns[-1])
        if view.boards[board].masked:
            text = ": ".join((tr("hidden"), score_text(turns[-1].score)))
        if len(view.players) > 1:
            player = view.players[view.guesser(board, len(turns) - 1)]
            named = player.name or player.is_computer
            said = tr("{name} guessed {turn}") if named else tr("You guessed {turn}")
            text = said.format(name=player_name(player), turn=text)
        self._say(text)

    def _say_edit(self, before: PlayState, state: PlayState) -> None:
        """The echo of a key says neither what peg it placed nor what it erased."""
        rules, old, draft = state.rules, before.draft, state.draft
        changed = [new for was, new in zip(old.cells, draft.cells, strict=False) if was != new]
        if changed and not any(cell is not None for cell in changed):
            self._say(spoken_code(rules, draft.cells))
        elif len(changed) == 1 and rules.traits.number_keys:
            self._say(symbol_name(rules, changed[0]))
        if changed and not rules.repeats and len(draft.repeated) > len(old.repeated):
            self._say(repeat_warning(state))

    def _say_mark(self, symbol: int, place: int | None) -> None:
        state = self._controller.state
        self._say(note_text(state.rules, state.notes, symbol, place))
