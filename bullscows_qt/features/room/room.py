"""A `Room` is the whole state of a room. `admitting` and `playing` have the ways to change it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any

from bullscows_qt.game.board import Board
from bullscows_qt.game.dealing import MetWord, Place
from bullscows_qt.game.people import Avatar
from bullscows_qt.rules import Code, Rules, Turn

from .terms import WHOLE_LIST, Hider, RoomTerms, RoomWay

SHARED = 0
"""This stands for the one board of Party and Together, and for the host who guesses at it."""


class RoomStage(Enum):
    """This is what the room is waiting for."""

    GATHERING = auto()
    HIDING = auto()
    GUESSING = auto()
    REVEALED = auto()
    PODIUM = auto()


@dataclass(frozen=True)
class Guest:
    """A guest keeps their seat for as long as the room is open, even while away or removed."""

    id: int
    name: str
    """It is empty if they joined while the room gave out animal names."""
    face: Avatar
    animal: int
    """It counts the guests with this face, to make a name such as “Panda 2”."""
    joined: float
    goes_by_animal: bool = False
    away: bool = False
    removed: bool = False


@dataclass(frozen=True)
class Round:
    """This is one code, with all that was played at it. Guests are given by their IDs."""

    serial: int
    """It counts the room's rounds through all its games, so that a late message finds its own."""
    began: float = 0.0
    hider: int | None = None
    """This guest hides the code. It is None if the computer or the host does."""
    secret: Code | None = None
    awaits_secret: bool = False
    boards: Mapping[int, Board] = field(default_factory=dict)
    """A racer has a board from their first guess on. The boards hold no secret."""
    guessers: tuple[int, ...] = ()
    """This says who made each row of the shared board."""
    turn: int | None = None
    """In a party, this guest is to guess."""
    suggestions: Mapping[int, Code] = field(default_factory=dict)
    """In Together, these are for the next row."""
    fitting: Mapping[int, int] = field(default_factory=dict)
    """This counts, for each guest who suggested, the rows for which their suggestion fitted."""
    seconds_taken: Mapping[int, float] = field(default_factory=dict)
    """Each racer who has cracked the code took so long."""
    helped: bool = False
    over: bool = False
    timed_out: bool = False
    length: int = 0
    """This is set if the room goes through a whole list."""
    place: Place | None = None
    """This is set if the computer dealt the word."""

    @property
    def cracked(self) -> bool:
        return any(board.cracked for board in self.boards.values())

    def board(self, guest: int = SHARED) -> Board:
        return self.boards.get(guest) or Board()

    @cached_property
    def in_public(self) -> "Round":
        """This has the racers' scores but not their guesses, and the code only once it is over."""
        boards = {guest: _masked(b) if guest != SHARED else b for guest, b in self.boards.items()}
        return replace(self, secret=self.secret if self.over else None, boards=boards)

    def seen_by(self, guest: int | None) -> "Round":
        public = self.in_public
        if guest is not None and guest == self.hider:
            return replace(public, secret=self.secret)
        if guest is not None and guest in self.boards:
            return replace(public, boards={**public.boards, guest: self.boards[guest]})
        return public


@dataclass(frozen=True)
class Room:
    """This holds the guests, and the rounds of the game that they are playing."""

    id: int
    pin: str
    terms: RoomTerms
    guests: Mapping[int, Guest] = field(default_factory=dict)
    """They are in the order in which they came."""
    tokens: Mapping[str, int] = field(default_factory=dict)
    """This gives the guest for each token's digest."""
    rounds: tuple[Round, ...] = ()
    earlier_rounds: int = 0
    """The games before this one had so many."""
    last_hider: int | None = None
    on_podium: bool = False
    locked: bool = False
    animal_names: bool = False
    now: float = 0.0
    """The room has been open for so many seconds. Its other times are on this clock too."""
    met_before: tuple[MetWord, ...] = field(default=(), compare=False)
    """The host's earlier games in rooms had these words, in the pass that this game carries on."""

    @property
    def stage(self) -> RoomStage:
        if not self.rounds:
            return RoomStage.GATHERING
        if self.round.over:
            return RoomStage.PODIUM if self.on_podium else RoomStage.REVEALED
        return RoomStage.HIDING if self.round.awaits_secret else RoomStage.GUESSING

    @property
    def is_in_round(self) -> bool:
        return self.stage not in (RoomStage.GATHERING, RoomStage.PODIUM)

    @property
    def round(self) -> Round:
        """This is the latest round. There is none while the guests are gathering."""
        return self.rounds[-1]

    @property
    def rules(self) -> Rules:
        """These are the latest round's rules."""
        return self.terms.rules_at(self.round.length if self.rounds else 0)

    @property
    def secret_rules(self) -> Rules:
        """These say which codes could be hidden. With no bank, a person may hide any word."""
        is_listed = self.terms.hider is Hider.COMPUTER or self.terms.shows_word_bank
        return self.rules if is_listed else self.rules.opened_up()

    def check_secret(self, secret: Code) -> None:
        self.rules.check_secret(secret, listed=self.terms.shows_word_bank)

    @property
    def place_in_list(self) -> Place | None:
        by_computer = self.terms.whole_list and self.terms.hider is Hider.COMPUTER
        return self.round.place if by_computer and self.rounds else None

    @property
    def finishes_list(self) -> bool:
        place = self.place_in_list
        return bool(place and place.number == place.total and self.round.cracked)

    @property
    def most_rounds(self) -> int:
        """A whole list has two rounds a word at most, so that a game in which none falls ends."""
        if self.terms.rounds != WHOLE_LIST or not (pack := self.terms.pack):
            return self.terms.rounds
        return len(pack.words) * (2 if self.terms.hider is Hider.COMPUTER else 1)

    @property
    def has_last_round(self) -> bool:
        ends_with_list = self.terms.rounds == WHOLE_LIST and self.finishes_list
        return ends_with_list or len(self.rounds) == self.most_rounds

    @cached_property
    def seated(self) -> tuple[Guest, ...]:
        return tuple(guest for guest in self.guests.values() if not guest.removed)

    @cached_property
    def present(self) -> tuple[Guest, ...]:
        return tuple(guest for guest in self.seated if not guest.away)

    @property
    def seconds_left(self) -> float | None:
        """This is None unless a timer is running."""
        timed = self.terms.way is RoomWay.RACE and self.stage is RoomStage.GUESSING
        if not (timed and self.terms.seconds):
            return None
        return max(0.0, self.round.began + self.terms.seconds - self.now)

    def board_of(self, guest: int) -> Board:
        """Return the board at which that guest plays in the latest round."""
        return self.round.board(guest if self.terms.way is RoomWay.RACE else SHARED)

    def is_finished(self, board: Board) -> bool:
        return board.cracked or len(board.turns) == self.terms.limit

    def fits(self, code: Code) -> bool:
        """Say whether a suggestion agrees with every row of the shared board."""
        return all(turn.fits(code) for turn in self.round.board().turns)

    def view_for(self, guest: int | None) -> "Room":
        """Leave out what that guest may not see. None stands for the screen that all can see."""
        # Only the podium looks back at a guest's own rows, so until then all share the past.
        past = () if self.on_podium else tuple(each.in_public for each in self.rounds[:-1])
        rounds = (*past, *(each.seen_by(guest) for each in self.rounds[len(past) :]))
        return replace(self, tokens={}, rounds=rounds, met_before=())

    def with_round(self, **changes: Any) -> "Room":
        return replace(self, rounds=(*self.rounds[:-1], replace(self.round, **changes)))

    def with_guest(self, guest: int, **changes: Any) -> "Room":
        return replace(self, guests={**self.guests, guest: replace(self.guests[guest], **changes)})


def _masked(board: Board) -> Board:
    turns = tuple(Turn((0,) * len(turn.guess), turn.score) for turn in board.turns)
    return replace(board, turns=turns, masked=True)
