"""One value holds all that a front may show of the game on the board."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, Flag, auto
from functools import cached_property

from ..game.checking import RowCheck, check_rows, has_checks
from ..game.draft import Draft
from ..game.finishing import Finishing, Wish
from ..game.live_game import FriendNews
from ..game.match import Match, Outcome, Phase
from ..game.notes import Notes
from ..game.players import Location
from ..game.way import Cast, Extra, Help, Masking
from ..rules import Code, Rules, Turn


class Change(Flag):
    """These flags say what is new in the state. One broadcast carries all that apply."""

    OPENED = auto()
    """Another game is on the board."""
    MOVED = auto()
    """The position is new: another game, a guess, a score or the end."""
    SCORED = auto()
    ENDED = auto()
    TASK = auto()
    """What the person is doing is new, though the position may not be."""
    DRAFT = auto()
    NOTES = auto()
    FRIEND = auto()
    """There is news of the friend on another computer, though the position may be the same."""


class Task(Enum):
    """The task is what the person at the keyboard is doing, and so what their keys mean."""

    GUESS = auto()
    HIDE = auto()
    HIDE_MASKED = auto()
    SCORE = auto()
    WAIT = auto()
    REVEAL = auto()
    HAND_OVER = auto()
    COVERED = auto()
    """A private board waits for its player to ask for it."""
    DONE = auto()


_TASKS = {
    Phase.GUESS: Task.GUESS,
    Phase.HIDE: Task.HIDE,
    Phase.SCORE: Task.SCORE,
    Phase.HAND_OVER: Task.HAND_OVER,
    Phase.OVER: Task.DONE,
}


class Tool(Enum):
    """This is what the pencil marks."""

    SYMBOL = auto()
    PLACE = auto()
    GROUP = auto()


@dataclass(frozen=True)
class Entry:
    """The person is in the middle of this. It is not saved, and a move on their board clears it."""

    row: int | None = None
    """This row is being corrected."""
    corrected: Code | None = None
    """That row's guess is settled as this, and only the score remains."""
    revealing: bool = False
    pencil: Tool | None = None
    """While the pencil is in hand, keys and clicks make notes with this tool."""
    covered: bool = False
    suggested: bool = False
    """The entry row holds a hint, untouched."""
    doubtful: tuple[int, ...] = ()
    """The scores of these rows cannot all be true."""


@dataclass(frozen=True)
class PlayState:
    """`view` is the match without the secrets that this screen must not show."""

    view: Match
    draft: Draft
    all_notes: Mapping[int, Notes]
    entry: Entry
    scored_board: int
    """The latest score went on this board."""
    friend: FriendNews | None = None
    """Only a live game with a friend on another computer has this."""
    finishing: Finishing | None = None
    """Only a duel that someone here has lost has this."""

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @cached_property
    def board(self) -> int:
        """The person at the keyboard is working on this one. A race ends on the winner's."""
        view = self.view
        if self.finishing:
            return self.finishing.seat.board
        if view.passes_the_screen and view.winners:
            return next(seat.board for seat in view.seats if seat.player in view.winners)
        return view.seat_here.board

    @property
    def hands_over(self) -> bool:
        """A card hides the board, while the screen passes from one racer to the next."""
        return self.task in (Task.HAND_OVER, Task.COVERED)

    @property
    def to_play(self) -> int | None:
        """It is this player's turn, or they are being handed the screen."""
        return self.view.next_racer if self.hands_over else self.view.actor

    @property
    def may_finish(self) -> bool:
        """A duel's loser has still to choose between finishing their code and seeing it."""
        return self.finishing is not None and self.finishing.wish is Wish.NOT_YET

    @cached_property
    def on_boards(self) -> Match:
        """The boards draw this: nothing while handing over, and any guesses made after a duel."""
        view, finishing = self.view, self.finishing
        if self.hands_over:
            return view.view_for(None)
        if finishing and finishing.turns and view.over:
            return replace(finishing.played_on(view), stopped=view.outcome)
        return view

    @property
    def boards_on_show(self) -> list[int]:
        return [self.board] if self.view.passes_the_screen else list(range(len(self.view.boards)))

    @property
    def clues(self) -> tuple[Rules, tuple[Turn, ...]]:
        return self.view.clues(self.board)

    @property
    def notes(self) -> Notes:
        return self.all_notes.get(self.board, Notes())

    @cached_property
    def task(self) -> Task:
        if self.entry.covered:
            return Task.COVERED
        if self.entry.revealing:
            return Task.REVEAL
        if self.entry.row is not None:
            return Task.SCORE if self.entry.corrected else Task.GUESS
        if self.view.waits_for is not Location.HERE:
            return Task.WAIT
        if self.view.phase is Phase.HIDE and self.view.way.masking is Masking.SECRETS:
            return Task.HIDE_MASKED
        return _TASKS[self.view.phase]

    @property
    def shows_result(self) -> bool:
        return self.task in (Task.DONE, Task.HAND_OVER, Task.COVERED)

    @property
    def is_doubted(self) -> bool:
        """Scores that a person gave conflict. Once a code is cracked, that shows at once."""
        board = self.view.board
        return bool(
            self.entry.doubtful or (board.cracked and board.wrong_scores(board.turns[-1].guess))
        )

    @property
    def is_provisional(self) -> bool:
        return bool(self.friend and self.friend.is_provisional)

    @property
    def is_good_news(self) -> bool | None:
        """Say whether the result is one to cheer. It is None for no result, and for a draw."""
        view = self.view
        if self.task is Task.HAND_OVER:
            return view.board.cracked
        if self.task is not Task.DONE or self.is_doubted:
            return None
        if not view.winners and view.outcome is Outcome.WON:
            return None
        if view.friends:
            judged = view.winners and not view.players[view.seat_here.player].remote
            won = not view.players[view.winners[0]].remote if judged else None
            return None if won and self.is_provisional else won
        # The computer's win is worth a cheer when it played against nobody.
        return any(len(view.players) == 1 or not view.players[w].is_computer for w in view.winners)

    @property
    def entry_board(self) -> int:
        """The person types on this board."""
        return self.board if self.view.board_to_hide is None else self.view.board_to_hide

    @property
    def entry_row(self) -> int | None:
        """The person types in this row, or with -1 the code itself."""
        board = self.view.boards[self.entry_board]
        if self.task in (Task.HIDE, Task.REVEAL):
            return -1
        if not self.can_type:
            return None
        if self.entry.row is not None:
            return self.entry.row
        row = len(board.turns) + bool(board.pending)
        return None if board.cracked or row == self.view.limit_at(self.entry_board) else row

    @property
    def to_score(self) -> Code | None:
        return self.entry.corrected if self.entry.row is not None else self.view.board.pending

    @property
    def can_cancel(self) -> bool:
        taking_back = self.task is Task.SCORE and self.view.allows(Extra.EDIT_GUESSES)
        return self.entry.revealing or self.entry.row is not None or taking_back

    @property
    def can_type(self) -> bool:
        """A quick player may type ahead while the computer moves."""
        ahead = self.task is Task.WAIT and self.view.way.cast is not Cast.COMPUTER
        return ahead or self.task in (Task.GUESS, Task.HIDE, Task.REVEAL)

    @property
    def can_note(self) -> bool:
        playing = self.view.phase in (Phase.GUESS, Phase.SCORE) and not self.entry.covered
        return playing and self.view.allows(Extra.NOTES)

    @property
    def has_room_for_help(self) -> bool:
        """A masked secret and a correction each need the place of the buttons for help."""
        return self.task is not Task.HIDE_MASKED and not self.can_cancel

    def row_checks(self, switched_on: bool) -> tuple[RowCheck, ...]:
        """Give each row's answer to the guess that is being typed, on the person's own board."""
        return self._row_checks if has_checks(self.view, switched_on) else ()

    @cached_property
    def _row_checks(self) -> tuple[RowCheck, ...]:
        guessing = self.task in (Task.GUESS, Task.WAIT) and self.entry_row is not None
        if not guessing or self.entry.row is not None:
            return ()
        return check_rows(self.rules, self.view.boards[self.board].turns, self.draft)

    def can_take(self, kind: Help) -> bool:
        guessing = self.task is Task.GUESS and self.entry.row is None
        return guessing and self.view.allows(kind) and not self.entry.doubtful
