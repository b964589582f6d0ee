"""The narrator tells a screen reader of each thing that happens in the game, once."""

from bullscows_qt.game.finishing import Wish
from bullscows_qt.game.match import Match
from bullscows_qt.game.pretending import broken_rows
from bullscows_qt.game.reactions import Moment, moment_in, rival_in
from bullscows_qt.play.ending_wording import finishing_text, meaning_text
from bullscows_qt.play.prompts import typing_warning
from bullscows_qt.play.state import Change, PlayState, Task
from bullscows_qt.rules.codes import STRAY
from bullscows_qt.text.check_wording import spoken_checks
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import code_line, is_last_guess, is_plain_way, player_name
from bullscows_qt.text.note_wording import group_text, miscount_text, note_text, row_says
from bullscows_qt.text.rival_wording import remark
from bullscows_qt.text.tiles import in_words, tiles
from bullscows_qt.text.wording import score_text, spoken_code, spoken_turn, symbol_name

from ..kit.speech import announce
from ..shell import Shell


class Narrator:
    """It reads from the state and not from the widgets, so it need not wait for them."""

    def __init__(self, shell: Shell) -> None:
        self._window, self._play = shell.window, shell.play
        self._before = shell.play.state
        shell.play.controller.changed.connect(self._follow)
        shell.play.notebook.marked.connect(self._say_mark)
        shell.play.notebook.undone.connect(lambda: self._say(tr("Undone.")))
        shell.play.notebook.redone.connect(lambda: self._say(tr("Redone.")))
        shell.play.pencil.picking.connect(
            lambda: self._say_tiles(tiles(sorted(self._play.pencil.picked)))
        )
        shell.play.pencil.grouped.connect(lambda group: self._say_tiles(group_text(group)))
        for command, done in (
            ("pretend", tr("Dashed marks are only pretend")),
            ("keep_pretend", tr("Added to your notes.")),
            ("wipe_pretend", tr("Wiped.")),
        ):
            shell.commands[command].triggered.connect(lambda *_, done=done: self._say(done))

    def greet(self) -> None:
        self._say_position(self._play.state, opened=True)

    def _say(self, text: str) -> None:
        announce(self._window, text)

    def _say_tiles(self, text: str) -> None:
        if text:
            self._say(in_words(self._play.state.rules, text))

    def _follow(self, change: Change) -> None:
        before, state = self._before, self._play.state
        self._before = state
        if Change.SCORED in change:
            self._say_score(state, state.scored_board)
            if state.friend and not before.view.finisher:
                self._say_other_scores(before, state)
        if Change.MOVED in change:
            self._say_position(state, Change.OPENED in change)
            if change & (Change.OPENED | Change.ENDED):
                self._say_remark(state.view)
        elif Change.TASK in change and state.entry.doubtful == before.entry.doubtful:
            self._say(self._play.occasion.prompt(state))
        elif Change.DRAFT in change:
            self._say_edit(before, state)
        elif Change.FRIEND in change and state.friend != before.friend:
            self._say_news(before, state)

    def _say_position(self, state: PlayState, opened: bool) -> None:
        prompt = self._play.occasion.prompt
        if state.shows_result:
            words = self._play.occasion.ending(state)
            more = finishing_text(state), _code_asked_for(state), meaning_text(state)
            self._say(as_sentences(words.title, words.detail, *more))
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
        if state.shows_result:
            words = self._play.occasion.ending(state)
            settled = before.is_provisional and not state.is_provisional
            self._say(as_sentences(words.title, words.detail) if settled else words.detail)
            return
        status = self._play.occasion.status
        for index, player in enumerate(state.view.players):
            if player.remote and (
                not before.friend or status(before, index) != status(state, index)
            ):
                self._say(f"{player_name(player)}: {status(state, index)}")

    def _say_remark(self, view: Match) -> None:
        """A rival speaks only its greeting and its last word, so that it never covers a score."""
        level = rival_in(view)
        moment = moment_in(view) if level else None
        if level and moment and (view.over or moment is Moment.START):
            self._say(remark(level, moment, named=True))

    def _say_other_scores(self, before: PlayState, state: PlayState) -> None:
        """News from another computer can bring a score for each board at once."""
        boards = zip(before.view.boards, state.view.boards, strict=False)
        for index, (was, board) in enumerate(boards):
            if index != state.scored_board and board.turns != was.turns:
                self._say_score(state, index)

    def _say_score(self, state: PlayState, board: int) -> None:
        view = state.on_boards if state.finishing else state.view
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
        repeats_more = not rules.repeats and len(draft.repeated) > len(old.repeated)
        has_stray = any(cell is not None and cell >= STRAY for cell in changed)
        if (repeats_more or has_stray) and (warning := typing_warning(state)):
            self._say(warning)
        checks = state.row_checks(self._play.preferences.now.check_rows)
        if changed and checks and not state.entry.suggested:
            self._say(spoken_checks(checks))

    def _say_mark(self, symbol: int, place: int | None) -> None:
        state = self._play.state
        self._say(note_text(state.rules, state.notes, symbol, place))
        if broken := broken_rows(state.rules, state.clues[1], state.notes):
            self._say(row_says(min(broken), miscount_text(broken[min(broken)])))


def _code_asked_for(state: PlayState) -> str:
    if not state.finishing or state.finishing.wish is not Wish.SEE_IT:
        return ""
    return code_line(state.view, state.finishing.seat.board)
