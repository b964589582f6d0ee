"""Each request goes to the flow, and its result is told as a new state once it is saved."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from ..game.draft import Draft
from ..game.finishing import Finishing, Wish, unfinished_seat
from ..game.live_game import news_of
from ..game.match import Phase
from ..game.moves import Move, TakeHelp
from ..game.notes import Notes
from ..game.players import Location
from ..game.way import Help, Tally
from ..storage.store import Store
from .broadcast import Broadcast
from .clock import Clock, Stopwatch, Timer
from .flow import Flow
from .state import Change, Entry, PlayState, Task

T = TypeVar("T")

_SAVE_EDITS_AFTER = 0.4
_USUAL_SAVE = 0.03
"""The front may stand still for this many seconds, so that a move and its score come together."""
_SLOW_SAVE = 1.5


class Controller:
    """Every listener reads the same finished `state`, so the order in which they run is no matter.

    A score is not shown until its guess is on the disk, and so safe from a kill. If the disk is
    slow the news waits, while the front goes on answering.
    """

    def __init__(self, flow: Flow, store: Store, clock: Clock) -> None:
        self.changed = Broadcast[Change]()
        self.written = Broadcast[()]()
        """The store has tried to write, with success or not."""
        self.stalled = Broadcast[()]()
        """A move is being shown although the disk has not answered yet."""
        self.clock_changed = Broadcast[()]()
        """The game's clock has started or stopped."""
        self._flow = flow
        self._store = store
        self._position = 0
        self._untold = Change(0)
        self._edits = Timer(clock, _SAVE_EDITS_AFTER, self.flush)
        self._slow_save = Timer(clock, _SLOW_SAVE, self._stop_waiting)
        self.written.connect(self._tell_if_saved)
        store.on_written = lambda: clock.call_soon_threadsafe(self.written.emit)
        self._stopwatch = Stopwatch(clock)
        self._on_show = False
        self._finishing: Finishing | None = None
        self._rebuild(self._entry_on_opening(), 0)

    @property
    def seconds(self) -> float | None:
        """This game has been played for so long. Only a game for one person is timed."""
        game = self._flow.game
        if game.seconds is None or game.match.way.tally is not Tally.STATISTICS:
            return None
        return game.seconds + self._stopwatch.seconds

    @property
    def started(self) -> float:
        """The game on the board was begun at this time."""
        return self._flow.game.started

    @property
    def clock_runs(self) -> bool:
        return self._stopwatch.running

    def set_on_show(self, on_show: bool) -> None:
        self._on_show = on_show
        self._run_clock()

    def uncover(self) -> None:
        self._rebuild(Entry(), 0)
        self._tell(Change.MOVED | Change.TASK | Change.DRAFT | Change.NOTES)

    def finish_code(self) -> None:
        """Let the loser of a duel play on."""
        if self._finishing and self.state.may_finish:
            self._show_finishing(self._finishing._replace(wish=Wish.PLAY_ON))

    def show_code(self) -> None:
        """Show the loser of a duel the code that they have not finished."""
        if self._finishing:
            self._show_finishing(self._finishing._replace(wish=Wish.SEE_IT))

    @property
    def awaiting_save(self) -> bool:
        return self._slow_save.running

    @property
    def opening(self) -> bool:
        """The front still shows the game before, so a click on it means nothing."""
        return Change.OPENED in self._untold

    def on(self, wanted: Change, act: Callable[[], object]) -> None:
        """Call `act` after any of these changes."""
        self.changed.connect(lambda change: act() if change & wanted else None)

    @contextmanager
    def changing(self) -> Iterator[Flow]:
        """Give the flow for a request that may change the game on the board."""
        self._flow.add_time(self._stopwatch.take())
        before = self._flow.game
        yield self._flow
        after, change, scored = self._flow.game, Change.MOVED | Change.TASK, self.state.scored_board
        if after.key != before.key:
            self._untold, scored, self._finishing = Change(0), 0, None
            self._stopwatch.run(False)
            self._stopwatch.take()
            change |= Change.OPENED
        elif after.match == before.match or (after.logs and before.match.over):
            change = Change(0)
        if Change.OPENED not in change and after.match.moves > before.match.moves:
            change, scored = change | Change.SCORED, before.match.seat.board
        if Change.OPENED not in change and after.match.over and not before.match.over:
            change |= Change.ENDED
        if change:
            self._position += 1
            if Change.OPENED in change:
                self._rebuild(self._entry_on_opening(), scored)
            else:
                self._rebuild_after_move(scored)
            change |= Change.DRAFT | Change.NOTES
        elif after.logs != before.logs:
            self._rebuild(self.state.entry, scored)
            change = Change.FRIEND
        if change:
            # While saving fails the player has been told so, and waiting would not help.
            if not self._store.trouble and not self._store.wait(_USUAL_SAVE):
                self._slow_save.start()
            self._tell(change)

    def play(
        self, move: Move, source: Location = Location.HERE, draft: Draft | None = None
    ) -> None:
        """Raise a `Refusal` for a move that cannot be made."""
        if self._finishing and self.state.view.finisher:
            self._show_finishing(self._finishing.after(self._flow.game.match, move), Change.SCORED)
            return
        with self.changing() as flow:
            flow.play(move, source, draft)

    def take_help(self, kind: Help) -> None:
        """The position stays as it is, and so does any advice about it."""
        if self.state.view.finisher:
            return  # The duel is over, so help no longer counts.
        self._flow.play(TakeHelp(kind), Location.HERE, self.state.draft)
        self._rebuild(self.state.entry, self.state.scored_board)

    def edit(self, draft: Draft, suggested: bool = False) -> None:
        self._flow.edit(draft)
        self._edited(Change.DRAFT, replace(self.state.entry, suggested=suggested))

    def note(self, notes: Notes) -> None:
        self._flow.note(self.state.board, notes)
        self._edited(Change.NOTES, self.state.entry)

    def set_entry(self, **changes: Any) -> None:
        self._rebuild(replace(self.state.entry, **changes), self.state.scored_board)
        self._tell(Change.TASK)

    def tell_of_friend(self) -> None:
        """A friend on another computer has come or gone."""
        self._tell(Change.FRIEND)

    def unless_moved(self, act: Callable[[T], None]) -> Callable[[T], None]:
        """Guard a worker's answer, so that it never lands in a position other than this one."""
        asked_in = self._position
        return lambda answer: act(answer) if self._position == asked_in else None

    def flush(self) -> None:
        self._edits.stop()
        self._flow.add_time(self._stopwatch.take())
        self._flow.flush()

    def detach(self) -> None:
        """Let go of the store, which outlives play."""
        self.flush()
        self._slow_save.stop()
        self._store.on_written = lambda: None

    def _edited(self, change: Change, entry: Entry) -> None:
        self._rebuild(entry, self.state.scored_board)
        self._edits.start()
        self._tell(change)

    def _rebuild(self, entry: Entry, scored_board: int) -> None:
        game = self._flow.game
        view = game.match.view_for(None if entry.covered else game.match.viewer)
        seat = unfinished_seat(game.match)
        self._finishing = finishing = (self._finishing or Finishing(seat)) if seat else None
        view = finishing.view_of(view) if finishing else view
        news = news_of(game)
        self.state = PlayState(view, game.draft, game.notes, entry, scored_board, news, finishing)
        self._run_clock()

    def _show_finishing(self, finishing: Finishing, change: Change = Change.MOVED) -> None:
        self._finishing = finishing
        self._position += 1
        self._flow.edit(Draft.of(self.state.rules.length))
        self._rebuild(Entry(), finishing.seat.board)
        self._tell(change | Change.MOVED | Change.TASK | Change.DRAFT | Change.NOTES)

    def _rebuild_after_move(self, scored_board: int) -> None:
        """A rival's move does not take the pencil out of the player's hand."""
        before = self.state
        self._rebuild(Entry(), scored_board)
        now = self.state
        gave_up = before.task is not Task.HAND_OVER and now.board != before.board
        if gave_up and now.view.passes_the_screen and not now.view.over:
            self._rebuild(Entry(covered=True), scored_board)
        unmoved = now.board == before.board and now.clues == before.clues
        if unmoved and now.can_note and now.can_type:
            self.state = replace(now, entry=Entry(pencil=before.entry.pencil))

    def _entry_on_opening(self) -> Entry:
        """Anyone may be looking when a race begins or is resumed."""
        match = self._flow.game.match
        return Entry(covered=match.passes_the_screen and match.phase is Phase.GUESS)

    def _run_clock(self) -> None:
        """Time runs from the first key, or from the first sight of rows that were given."""
        game = self._flow.game
        begun = bool(game.seconds or game.match.moves or game.draft.symbols) or self.clock_runs
        running = self._on_show and begun and not game.match.over and self.seconds is not None
        if running != self.clock_runs:
            self._stopwatch.run(running)
            if game.match.over:
                self._stopwatch.take()  # The time was saved with the last move.
            self.clock_changed.emit()

    def _tell(self, change: Change) -> None:
        self._untold |= change
        if self._untold and not self.awaiting_save:
            change, self._untold = self._untold, Change(0)
            self.changed.emit(change)

    def _tell_if_saved(self) -> None:
        if self.awaiting_save and self._store.wait(0):
            self._slow_save.stop()
            self._tell(Change(0))

    def _stop_waiting(self) -> None:
        self.stalled.emit()
        self._tell(Change(0))
