"""The one owner of the games in progress, of the one on the board, and of what comes next."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from ..features.daily.codes import as_daily, finished_now
from ..features.journey.games import lesson_game
from ..features.journey.lessons import BY_ID
from ..game.draft import Draft
from ..game.game import Game
from ..game.match import Match, Phase
from ..game.moves import Abandon, GiveUp, Move, apply_move
from ..game.notes import Notes
from ..game.players import Location
from ..game.series import next_round
from ..game.setup import Difficulty, Origin
from ..game.starting import arrange
from ..game.way import Extra
from ..rules import Kind, Rules
from ..word_lists.lists import ListSource


class GameStorage(Protocol):
    """What the flow needs of storage, which keeps what it is given and decides nothing."""

    def in_progress(self) -> list[Game]:
        """The one that was saved last comes last."""

    def save(self, game: Game) -> None: ...

    def forget(self, game: Game) -> None: ...

    def has_met(self, match: Match) -> bool:
        """Whether `mark_met` was ever called for a game with this ID."""

    def mark_met(self, match: Match) -> None: ...

    def retry(self) -> None:
        """Try again whatever could not be written."""


@dataclass(frozen=True, eq=False)
class PuzzleRequest:
    """A puzzle needs the engine, so the caller makes it and hands it to `Flow.open_puzzle`."""

    rules: Rules
    difficulty: Difficulty | None
    """None for the size and grade that suit the player's rating."""
    replaces: Match | None


class Flow:
    """Decides which game is on the board, and what becomes of the one that leaves it.

    Starting any game puts the present one aside. Only `new_game` ends a game to make room. A game
    that was put aside comes back only by `choose_kind`, by `resume`, or at start-up.
    """

    def __init__(
        self, storage: GameStorage, lists: ListSource, usual: Callable[[Kind], Match], kind: Kind
    ) -> None:
        """`usual` makes the game for a kind that has none in progress."""
        self._storage = storage
        self._lists = lists
        self.usual = usual
        self.load(kind)

    def load(self, kind: Kind) -> None:
        """Begin from what is stored: at start-up, and after the store has been replaced."""
        self._aside = {game.key: game for game in self._storage.in_progress()}
        self._edited = False
        self._wanted: PuzzleRequest | None = None
        self.last_left: Game | None = None
        """As it ended, so that a friend who was in it can be told."""
        self.game = self._latest_of(kind)
        self._aside.pop(self.game.key, None)

    @property
    def put_aside(self) -> list[Game]:
        """The other games that have something to carry on with, latest first."""
        return [game for game in reversed(self._aside.values()) if game.worth_keeping]

    # The game on the board

    def play(self, move: Move, source: Location, draft: Draft | None = None) -> None:
        """Make a move and save it. The entry row is emptied, unless a `draft` is given for it."""
        self.game = self._after(self.game, move, source, draft)
        self._save_board()

    def hear(self, game: Game) -> None:
        """The game on the board, with news from the friend on another computer."""
        if game != self.game:
            self.game = game
            self._save_board()

    def edit(self, draft: Draft) -> None:
        """Change the entry row. Like notes, it is saved with the next move or `flush`."""
        self.game = replace(self.game, draft=draft)
        self._edited = True

    def note(self, board: int, notes: Notes) -> None:
        self.game = replace(self.game, notes={**self.game.notes, board: notes})
        self._edited = True

    def add_time(self, seconds: float) -> None:
        if seconds and self.game.seconds is not None:
            self.game = replace(self.game, seconds=self.game.seconds + seconds)
            self._edited = True

    def flush(self) -> None:
        """Hand storage all that it lacks, including what it failed to write earlier."""
        if self._edited:
            self._save_board()
        self._storage.retry()

    def save_all(self) -> None:
        """For a store that has lost rows to damage."""
        for game in (*self._aside.values(), self.game):
            self._save(game)

    # Choosing another game

    def start(self, match: Match) -> None:
        """Play this game. If this very one is in progress already, it carries on."""
        # A code that was just drawn may be an old game's by chance. That is still a new game.
        just_drawn = match.setup.origin == Origin()
        self._bring((None if just_drawn else self._same_as(match)) or Game.new(match))

    def start_shared(self, match: Match) -> None:
        """Play a daily, or a game from an ID. If the player has met it before, it is a replay."""
        match = as_daily(match)
        fresh = match.with_origin(shared=True, replayed=self._storage.has_met(match))
        self._bring(self._same_as(match) or Game.new(fresh))

    def start_live(self, game: Game) -> None:
        self._bring(game)

    def start_challenge(self, match: Match) -> None:
        """A challenge that is in progress carries on. One whose code is known is a replay."""
        from ..features.friends.by_message import challenge_in

        for game in (self.game, *self._aside.values()):
            if (
                game.in_progress
                and game.match.way is match.way
                and challenge_in(game.match) == match
            ):
                self._bring(game)
                return
        self._bring(Game.new(match.with_origin(shared=True, replayed=self._storage.has_met(match))))

    def show_reply(self, match: Match) -> None:
        """It counts once, and only if its code went out from here. A code in return is kept."""
        from ..features.friends.by_message import challenge_in_return, code_played

        counts = self._storage.has_met(code_played(match)) and not self._storage.has_met(match)
        if counts and match.setup.origin.in_return:
            self.start_challenge(challenge_in_return(match, self._lists))
        replayed = match.setup.origin.replayed or not counts
        self._bring(Game.new(match.with_origin(shared=True, replayed=replayed)))

    def choose_kind(self, kind: Kind) -> None:
        if kind is not self.game.match.rules.kind:
            self._bring(self._latest_of(kind))

    def resume(self, key: int) -> None:
        if key in self._aside:
            self._bring(self._aside[key])

    def ask_for_puzzle(
        self, rules: Rules, difficulty: Difficulty | None, replacing: bool = False
    ) -> PuzzleRequest:
        self._wanted = PuzzleRequest(rules, difficulty, self.game.match if replacing else None)
        return self._wanted

    def forget_puzzle(self) -> None:
        """The player has turned to something that a puzzle must not interrupt."""
        self._wanted = None

    def wants(self, request: PuzzleRequest) -> bool:
        return request is self._wanted

    def open_puzzle(self, request: PuzzleRequest, puzzle: Match) -> None:
        """Does nothing if the player has chosen something else since asking."""
        if self.wants(request):
            self._bring(Game.new(puzzle), replacing=request.replaces is self.game.match)

    # Ending a game

    def new_game(self) -> PuzzleRequest | None:
        """Leave the game on the board for good, for a new one like it."""
        match = self.game.match
        rules = self._rules_like(match.rules)
        if difficulty := match.setup.origin.difficulty:
            return self.ask_for_puzzle(rules, difficulty, replacing=True)
        if lesson := BY_ID.get(match.setup.origin.lesson):
            like = lesson_game(
                lesson, rules.words.name if rules.words else "", match.players[0].name
            )
        elif match.friend:
            like = self.usual(rules.kind)
        else:
            like = arrange(replace(match.setup, rules=rules, origin=Origin()))
        self._bring(Game.new(like), replacing=True)
        return None

    def go_on(self) -> PuzzleRequest | None:
        """From an ending: the next round, or a new game like this one."""
        match = self.game.match
        if not match.over:
            return None
        if self.game.logs and not self.game.logs.parted:
            from ..game.live.playing import next_game

            self._bring(next_game(self.game), replacing=True)
        elif match.setup.origin.in_return:
            from ..features.friends.by_message import challenge_in_return

            self.start_challenge(challenge_in_return(match, self._lists))
        elif len(match.players) == 1 or match.friend:
            return self.new_game()
        else:
            self._bring(Game.new(next_round(match)), replacing=True)
        return None

    def leave_lesson(self, kind: Kind) -> None:
        """From the ending of a lesson's game, back to what the player was playing before."""
        own = (game for game in reversed(self._aside.values()) if game.match.rules.kind is kind)
        own = (game for game in own if not game.match.setup.origin.lesson)
        self._bring(next(own, None) or Game.new(self.usual(kind)), True)

    def give_up(self, key: int) -> None:
        """Applies to the game that the player was asked about, wherever it is by now."""
        if key in self._aside:
            self._leave(self._aside.pop(key))
        elif key == self.game.key and can_give_up(self.game.match):
            self.play(GiveUp(), Location.HERE)

    def abandon(self) -> None:
        """End the game on the board for good, whoever's turn it is. Its ending stays on show."""
        self.game = replace(self._after(self.game, Abandon(), Location.HERE, None), left=True)
        self._save_board()

    def share(self, match: Match) -> None:
        """This game's ID has gone out, and may come back.

        The game on the board becomes a replay only once it has been played. Any other is a
        challenge or a past game, whose code the player knows already.
        """
        if match is self.game.match:
            self.game = replace(self.game, match=match.with_origin(shared=True))
            self._save_board()
        else:
            self._storage.mark_met(match)

    def _latest_of(self, kind: Kind) -> Game:
        waiting = (game for game in reversed(self._aside.values()) if game.match.rules.kind is kind)
        return next(waiting, None) or Game.new(self.usual(kind))

    def _same_as(self, match: Match) -> Game | None:
        """Only a game with an ID can be asked for again. Any other that looks alike is not it."""
        if not match.allows(Extra.SHARE):
            return None
        games = (game for game in (self.game, *self._aside.values()) if game.in_progress)
        return next((game for game in games if game.match.unplayed() == match), None)

    def _rules_like(self, rules: Rules) -> Rules:
        """A word list may have been replaced or removed since these rules were made."""
        if not rules.words:
            return rules
        words = self._lists.named(rules.words.full_name)
        if not words or not words.secrets[rules.length]:
            return self.usual(rules.kind).rules
        return Rules.of_words(rules.length, words)

    def _bring(self, game: Game, replacing: bool = False) -> None:
        self._wanted = None
        if game.key == self.game.key:
            return
        before = self.game
        if not replacing and self.game.in_progress:
            self._aside[self.game.key] = self.game
            if self._edited:
                self._save(self.game)
        self._aside.pop(game.key, None)
        # An untouched game waits only behind its kind's tab, so a newer one takes its place.
        for other in list(self._aside.values()):
            # One untouched puzzle is kept, since it may have been half solved in the head.
            kept = other.has_work if game.match.setup.origin.difficulty else other.worth_keeping
            if other.match.rules.kind is game.match.rules.kind and not kept:
                self._storage.forget(self._aside.pop(other.key))
        self.game = game
        self._save_board()
        if replacing:
            self._leave(before)  # Last, so that a kill between the two saves loses no series.

    def _leave(self, game: Game) -> None:
        """A game that was attempted stays in the record, as abandoned."""
        self.last_left = replace(self._after(game, Abandon(), Location.HERE, game.draft), left=True)
        if game.attempted:
            self._save(self.last_left)
        else:
            self._storage.forget(game)

    @staticmethod
    def _after(game: Game, move: Move, source: Location, draft: Draft | None) -> Game:
        if game.logs:
            from ..game.live.playing import after_move

            return after_move(game, move, draft)
        match = apply_move(game.match, move, source)
        if match.over and not game.match.over:
            match = finished_now(match)
        return replace(game, match=match, draft=draft or Draft.of(match.rules.length))

    def _save_board(self) -> None:
        self._edited = False
        self._save(self.game)

    def _save(self, game: Game) -> None:
        self._storage.save(game)
        if game.match.setup.origin.shared and game.attempted:
            self._storage.mark_met(game.match)


def can_give_up(match: Match) -> bool:
    own_turn = match.phase is Phase.GUESS and match.waits_for is Location.HERE
    return own_turn and match.allows(Extra.GIVE_UP)
