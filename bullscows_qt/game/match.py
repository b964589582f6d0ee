"""A match is the state of one game. `moves` has the one way to change it."""

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Any, NamedTuple

from ..rules import Code, Illegal, Reason, Rules, Turn
from .board import Board, Scorer, Seat
from .dealing import Place
from .players import Location, Player
from .ranking import Finish
from .setup import Setup
from .way import Cast, Extra, Help, Masking, Way


class Outcome(StrEnum):
    """This says how a game ended."""

    WON = "won"
    """A code was cracked."""
    LOST = "lost"
    GAVE_UP = "gave up"
    ABANDONED = "abandoned"
    FORFEITED = "forfeited"
    """A friend on another computer has broken the rules."""


class Foul(StrEnum):
    """This says why a friend on another computer forfeits."""

    FALSE_SCORE = "false score"
    CHANGED_CODE = "changed code"
    KEPT_CODE = "kept code"
    """They left without showing it, so their scores cannot be checked."""
    BAD_MOVE = "bad move"
    KEPT_WAITING = "kept waiting"
    """The other side has claimed the win. This side can forfeit so too."""
    WENT_BACK = "went back"
    """Their copy lacks moves that they had sent, as after a restore. This side can do so too."""


class Phase(Enum):
    """This is what the match is waiting for. `Match.waits_for` says who is to do it."""

    HIDE = auto()
    GUESS = auto()
    SCORE = auto()
    HAND_OVER = auto()
    OVER = auto()


class HelpTaken(NamedTuple):
    """Help belongs to one player and one move, so asking twice in a position counts once."""

    player: int
    move: int
    kind: Help


@dataclass(frozen=True)
class Match:
    """This is one game: seats that put players at boards, and all that has been played on them.

    In a series or a party, `round` and `wins` carry on from the games before.
    """

    setup: Setup
    seats: tuple[Seat, ...]
    boards: tuple[Board, ...]
    round: int = 0
    wins: tuple[int, ...] = ()
    seed: int = 0
    """This fixes the computer's random choices, so that reopening does not change its mind."""
    stopped: Outcome | None = None
    """This says why the match ended early, if it did."""
    helps: frozenset[HelpTaken] = frozenset()
    conceded: tuple[int, ...] = ()
    """These players gave up or forfeited a live game, where any side may stop at any time."""
    foul: Foul | None = None
    finisher: Seat | None = None
    """This seat plays on alone after losing a duel. Such a match is shown, but never stored."""
    place: Place | None = field(default=None, compare=False)
    """Only a game whose word was dealt from a pack has this."""
    hides_unlisted_word: bool = field(default=False, compare=False)
    """This is true in a view that has left out a secret which a word bank would lack."""

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def limit(self) -> int | None:
        return self.setup.limit

    @property
    def way(self) -> Way:
        return self.setup.way

    @property
    def players(self) -> tuple[Player, ...]:
        return self.setup.players

    @property
    def place_in_list(self) -> Place | None:
        return self.place if self.setup.whole_list else None

    @property
    def offers_word_bank(self) -> bool:
        """It would answer a puzzle, and a friend elsewhere may not have it."""
        is_short = bool(self.rules.short_list)
        return is_short and not (self.way.one_try or self.friends or self._may_be_unlisted)

    @property
    def finishes_list(self) -> bool:
        """This is true once the last word that the list had left is cracked."""
        place = self.place_in_list
        return bool(place and place.number == place.total and self.over and self.word_cracked)

    @property
    def word_cracked(self) -> bool:
        """This is true if anyone has cracked the first board's secret, which is the dealt one."""
        return any(each.cracked and each.secret == self.boards[0].secret for each in self.boards)

    @property
    def one_after_another(self) -> bool:
        """This is true if each player finishes a whole board before the next begins."""
        return self.way.masking is Masking.BOARDS

    @property
    def friends(self) -> tuple[Player, ...]:
        """These players are on other computers."""
        return tuple(player for player in self.players if player.remote)

    @property
    def awaits_reply(self) -> bool:
        """This is true of a friend's challenge that the player has finished."""
        return self.over and self.way.cast is Cast.BY_MESSAGE and self.players[0].remote

    @property
    def passes_the_screen(self) -> bool:
        """This is true if people take turns at this screen, each with a private board."""
        return self.one_after_another and self.way.cast is Cast.GROUP

    @cached_property
    def moves(self) -> int:
        """This counts the guesses that have been scored, on all boards."""
        return sum(len(board.turns) for board in self.boards)

    @property
    def begun(self) -> bool:
        """This is true if anything has been played, beyond any rows that were given."""
        waiting = any(board.pending and board.scorer is Scorer.EVASIVE for board in self.boards)
        handed_over = any(board.closed for board in self.boards)
        return self.moves > self.setup.origin.given or waiting or handed_over

    @property
    def hints_taken(self) -> int:
        return sum(taken.kind is Help.HINT for taken in self.helps)

    @cached_property
    def seat(self) -> Seat:
        """It is this seat's turn to guess."""
        if self.finisher:
            return self.finisher
        if self.one_after_another:
            return next((s for s in self.seats if not self.boards[s.board].closed), self.seats[-1])
        return self.seat_at(self.moves)

    @property
    def next_racer(self) -> int:
        """This player is to have the screen, once any finished board has been handed over."""
        return self.seats[self.seats.index(self.seat) + (self.phase is Phase.HAND_OVER)].player

    @property
    def player(self) -> Player:
        return self.players[self.seat.player]

    @property
    def board(self) -> Board:
        """The next guess goes on this board."""
        return self.boards[self.seat.board]

    @property
    def board_to_hide(self) -> int | None:
        """This is the first board that still needs a person to type its secret."""
        waiting = [index for index, board in enumerate(self.boards) if board.awaits_secret]
        return min(waiting, key=lambda index: self.boards[index].host or 0, default=None)

    @property
    def actor(self) -> int | None:
        """This player is to hide a code or to guess. It is None once the game is over."""
        if self.over:
            return None
        hiding = self.board_to_hide
        return self.seat.player if hiding is None else self.boards[hiding].host

    @cached_property
    def outcome(self) -> Outcome | None:
        if self.stopped or self.finisher:
            return self.stopped
        cracked = any(board.cracked for board in self.boards)
        if self.one_after_another:
            ended = self.seat == self.seats[-1] and self._board_is_done
        else:
            # Every board gets the same number of turns, apart from a head start.
            in_rounds = max(0, self.moves - self.setup.head_start.guesses)
            ended = not in_rounds % len(self.boards) and (cracked or self._board_is_done)
        if not ended:
            return None
        return Outcome.WON if cracked else Outcome.LOST

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def is_lone_loss(self) -> bool:
        """This is true if someone who played alone ran out of guesses, or gave up."""
        return self.outcome in (Outcome.LOST, Outcome.GAVE_UP) and len(self.players) == 1

    @cached_property
    def phase(self) -> Phase:
        if self.over:
            return Phase.OVER
        if self.board_to_hide is not None:
            return Phase.HIDE
        if self.board.pending:
            return Phase.SCORE
        return Phase.HAND_OVER if self._board_is_done else Phase.GUESS

    @property
    def waits_for(self) -> Location:
        """The next move must come from here."""
        if self.phase in (Phase.GUESS, Phase.HAND_OVER):
            return self.player.location
        board = self.board if self.board_to_hide is None else self.boards[self.board_to_hide]
        if self.over or board.scorer is Scorer.PERSON:
            return Location.HERE
        if board.scorer is Scorer.EVASIVE:
            return Location.COMPUTER
        if board.scorer is Scorer.REMOTE:
            return Location.REMOTE
        return Location.HERE if board.host is None else self.players[board.host].location

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        if self.conceded:
            return tuple(p for p in range(len(self.players)) if p not in self.conceded)
        if self.stopped and self.way.cast is Cast.TWO_COMPUTERS:
            return ()
        stopped_at = self.seat if self.stopped else None
        return self.way.ranking(Finish(self.players, self.seats, self.boards, stopped_at))

    @property
    def seat_here(self) -> Seat:
        """The person at the keyboard sits here. If several share it, it is whoever is to guess."""
        here = [seat for seat in self.seats if self.players[seat.player].location is Location.HERE]
        return here[0] if len(here) == 1 else self.seat

    @property
    def viewer(self) -> int | None:
        """The screen shows this player's view. With None, it must be safe for anyone to see."""
        here = [i for i, player in enumerate(self.players) if player.location is Location.HERE]
        return self.seat_here.player if len(here) == 1 or self.one_after_another else None

    def seat_at(self, move: int) -> Seat:
        """Return who makes that guess, counted over all boards, where the players take turns."""
        ahead, guesses = self.setup.head_start
        if move < guesses:
            return next(seat for seat in self.seats if seat.player == ahead)
        return self.seats[(move - guesses) % len(self.seats)]

    def head_start_at(self, board: int) -> int:
        ahead, guesses = self.setup.head_start
        return guesses if ahead in self.guessers(board) else 0

    def limit_at(self, board: int) -> int | None:
        if self.finisher and self.finisher.board == board:
            return None
        return self.limit and self.limit + self.head_start_at(board)

    def allows(self, what: Help | Extra) -> bool:
        is_help = isinstance(what, Help) or what is Extra.COUNT
        if self.finisher and what is Extra.GIVE_UP:
            return False
        return what in self.way.allows and (self.setup.hints or not is_help)

    def was_helped(self, player: int) -> bool:
        return any(taken.player == player for taken in self.helps)

    def rules_of(self, board: int) -> Rules:
        """Return the rules that say which codes could be hidden there."""
        freely_typed = self.boards[board].typed and not self.setup.whole_list
        any_word = freely_typed or self.boards[board].scorer is Scorer.PERSON
        return self.rules.opened_up() if any_word else self.rules

    def clues(self, board: int) -> tuple[Rules, tuple[Turn, ...]]:
        """Return all that a guesser at that board knows, which is all that the engine is told."""
        return self.rules_of(board), self.boards[board].turns

    def guessers(self, board: int) -> list[int]:
        """Return the players at a board, in turn."""
        return [seat.player for seat in self.seats if seat.board == board]

    def guesser(self, board: int, row: int) -> int:
        """Return the player who made, or is to make, a guess."""
        players = self.guessers(board)
        return players[row % len(players)]

    def member(self, board: int) -> int:
        """Return which member of the team at a board is to enter its next guess.

        A team goes first in every other round, so each member opens two rounds running.
        """
        team = self.players[self.guesser(board, 0)]
        return (len(self.boards[board].turns) + self.round // 2) % len(team.members)

    def view_for(self, player: int | None) -> "Match":
        """Leave out what that player may not see. None stands for an onlooker."""
        if self.over:
            return self
        boards = tuple(self._board_seen_by(player, index) for index in range(len(self.boards)))
        return replace(self, boards=boards, hides_unlisted_word=self._may_be_unlisted)

    def check_answer(self, code: Code) -> None:
        """Refuse to spend the only try on what a player's list shows cannot be the word."""
        words = self.rules.words
        if self.way.one_try and words and words.imported:
            self.rules.check(code)
            answers = words.secrets if self.setup.origin.difficulty else words.accepted
            if (word := self.rules.write(code)) not in answers[len(code)]:
                raise Illegal(Reason.NOT_A_LISTED_ANSWER, text=word)

    def with_board(self, index: int, **changes: Any) -> "Match":
        boards = list(self.boards)
        boards[index] = replace(boards[index], **changes)
        return replace(self, boards=tuple(boards))

    def with_origin(self, **changes: Any) -> "Match":
        origin = replace(self.setup.origin, **changes)
        return replace(self, setup=replace(self.setup, origin=origin))

    def unplayed(self) -> "Match":
        """Return this match as it stood before the first guess."""
        given = self.setup.origin.given
        boards = (
            replace(b, turns=b.turns[:given], pending=None, closed=False) for b in self.boards
        )
        return replace(self, boards=tuple(boards), stopped=None, helps=frozenset())

    @property
    def _may_be_unlisted(self) -> bool:
        """A person may hide any word that can be guessed, and may keep it in their head."""
        if not (words := self.rules.words):
            return False
        listed = words.secrets[self.rules.length]
        sought = (
            self.boards[s.board] for s in self.seats if not self.players[s.player].is_computer
        )
        return self.hides_unlisted_word or any(
            self.rules.write(board.secret) not in listed
            if board.secret
            else board.scorer is Scorer.PERSON
            for board in sought
        )

    @property
    def _board_is_done(self) -> bool:
        full = len(self.board.turns) == self.limit_at(self.seat.board)
        return self.board.closed or self.board.cracked or full

    def _board_seen_by(self, player: int | None, index: int) -> Board:
        board, guessers = self.boards[index], self.guessers(index)
        if self.passes_the_screen and player not in guessers:
            return replace(board, secret=None, turns=(), pending=None)
        if self.way.masking in (Masking.GUESSES, Masking.BOARDS) and player not in guessers:
            turns = tuple(Turn((0,) * self.rules.length, turn.score) for turn in board.turns)
            return replace(board, secret=None, turns=turns, pending=None, masked=True)
        is_host = player is not None and player == board.host
        # No person can gain from seeing a code that only the computer guesses at.
        harmless = player not in guessers and all(self.players[g].is_computer for g in guessers)
        return board if is_host or harmless else replace(board, secret=None)
