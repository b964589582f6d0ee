"""The flow owns the games in progress, the one on the board, and what comes next."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from ..game.dealing import Dealt, MetWord, Pack
from ..game.draft import Draft
from ..game.game import Game
from ..game.live_game import FriendNews, after_move, is_settled, news_of, next_game, with_foul
from ..game.match import Foul, Match, Phase
from ..game.moves import Abandon, GiveUp, Move, apply_move
from ..game.notes import Notes
from ..game.players import Location
from ..game.series import goes_on, next_round, set_up_after
from ..game.setup import Origin, Setup
from ..game.starting import Size, with_word
from ..game.way import Extra
from ..rules import Code, Kind, Rules
from ..word_lists.list_text import CARRIED
from ..word_lists.lists import ListSource, whole_list_after, whole_list_named


class GameStorage(Protocol):
    """The flow needs this of storage, which keeps what it is given and decides nothing."""

    @property
    def player(self) -> int:
        """This is the current player's ID."""

    def in_progress(self) -> list[Game]:
        """The one that was saved last comes last."""

    def with_people(self, game: Game) -> Game:
        """Say who each of its players is, and give them that person's name."""

    def save(self, game: Game) -> None: ...

    def forget(self, game: Game) -> None: ...

    def is_known(self, match: Match) -> bool:
        """Say whether `mark_known` was ever called for a game with this ID."""

    def mark_known(self, match: Match) -> None: ...

    def this_pass(self, pack: Pack, person: int = 0) -> list[MetWord]:
        """Give the words that a person has met since they last used the pack up, latest first."""

    def retry(self) -> None:
        """Try again whatever could not be written."""


@dataclass(frozen=True, eq=False)
class Reservation:
    """The board is promised to a game that takes time to make, such as a puzzle."""

    replaces: Match | None


class Flow:
    """It decides which game is on the board, and what becomes of the one that leaves it.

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
        self.reservation: Reservation | None = None
        self.last_left: Game | None = None
        """This is kept as it ended, so that a friend who was in it can be told."""
        self.game = self._latest_of(kind)
        self._aside.pop(self.game.key, None)

    @property
    def put_aside(self) -> list[Game]:
        """These other games have something to carry on with. The latest comes first."""
        return [game for game in reversed(self._aside.values()) if game.worth_keeping]

    @property
    def unfinished(self) -> list[Game]:
        """These games are in progress, the one on the board included."""
        return [game for game in (self.game, *self._aside.values()) if game.in_progress]

    # The game on the board

    def play(self, move: Move, source: Location, draft: Draft | None = None) -> None:
        """Make a move and save it. The entry row is emptied, unless a `draft` is given for it."""
        self.game = self._after(self.game, move, source, draft)
        self._save_board()

    def update_live_game(self, game: Game) -> None:
        """Take the game on the board back, with news from the friend on another computer."""
        if game != self.game:
            self.game = game
            self._save_board()

    def update_game_aside(self, game: Game) -> None:
        """Keep a friend's news of a live game that the player has put aside, or has left."""
        if self._aside.pop(game.key, None) and game.in_progress:
            self._aside[game.key] = game
        self._save(game)

    def reject_friends_scores(self) -> None:
        """A friend in a live game forfeits it once no code fits the scores that they gave."""
        if self.game.logs and not self.game.match.over:
            self.update_live_game(with_foul(self.game, Foul.FALSE_SCORE))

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

    def relabel(self) -> None:
        """Show the names that people have now."""
        self._aside = {key: self._storage.with_people(game) for key, game in self._aside.items()}
        self.game = self._storage.with_people(self.game)

    def save_all(self) -> None:
        """Save every game again, for a store that has lost rows to damage."""
        for game in (*self._aside.values(), self.game):
            self._save(game)

    # Choosing another game

    def dealt(self, match: Match, mid_series: bool = False) -> Match:
        """Give a new match of Words the next word from the player's pack.

        Whoever else is playing is spared a word that they have met, while there is another.
        """
        if not match.rules.words or match.friends:
            return match
        if match.setup.whole_list:
            setup = self.renewed_setup(match.setup)
            if setup.whole_list or not mid_series:  # A series outlasts its list's removal.
                match = replace(match, setup=setup)
        pack = Pack(match.rules, match.setup.whole_list)
        if not match.boards[0].secret:  # A person hides it, so any word's length will do.
            return with_word(match, pack.deal([]))
        people = {each for p in match.players for each in (p.person, *p.member_people) if each}
        others = people - {self._storage.player}
        theirs = {met.word for each in others for met in self._storage.this_pass(pack, each)}
        return with_word(match, pack.deal(self._storage.this_pass(pack), theirs))

    def met_words(self, like: Rules) -> set[str]:
        """Give the list's secrets that must wait, since others of their length are still unmet."""
        if not (words := like.words):
            return set()
        packs = (Pack(Rules.of_words(length, words)) for length in words.lengths)
        return {met.word for pack in packs for met in self._storage.this_pass(pack)}

    def dealt_for_puzzle(self, like: Rules) -> Dealt:
        """Give the whole list's next word. One that was just shown would be no puzzle."""
        pack = Pack(like, whole_list=True)
        return pack.deal(self._storage.this_pass(pack), new_first=True)

    def cracked_before(self, match: Match) -> set[str]:
        """Give the list's words that are done, but never this game's, which a rival may seek."""
        if not match.place_in_list:
            return set()
        met = self._storage.this_pass(Pack(match.rules, whole_list=True))
        secret = match.rules.write(match.boards[0].secret or ())
        return {each.word for each in met if each.cracked} - {secret}

    def own_list(self) -> Size | None:
        """Give the player's own list that is on the board or, in another kind, was last chosen."""
        match = self.game.match
        setup = self.renewed_setup((match if match.rules.words else self.usual(Kind.WORDS)).setup)
        words = setup.rules.words
        if words and words.imported and self._lists.named(words.full_name):
            return Size.of(setup)
        return None

    def next_secret(self, rules: Rules) -> Code:
        """Give a code for the computer to hide, when it stands in for the player."""
        if not rules.words:
            return rules.random_code()
        pack = Pack(rules)
        return rules.read(pack.deal(self._storage.this_pass(pack)).word)

    def fresh(self, kind: Kind) -> Match:
        return self.dealt(self.usual(kind))

    def start(self, match: Match) -> None:
        """Play this game. If this very one is in progress already, it carries on."""
        # A code that was just drawn may be an old game's by chance. That is still a new game.
        just_drawn = match.setup.origin == Origin()
        self.put_on_board((None if just_drawn else self._same_as(match)) or Game.new(match))

    def start_shared(self, match: Match) -> None:
        """Play a daily, or a game from an ID. If the player has met it before, it is a replay."""
        fresh = match.with_origin(shared=True, replayed=self.is_known(match))
        self.put_on_board(self._same_as(match) or Game.new(fresh))

    def is_known(self, match: Match) -> bool:
        """Say whether the player has played this code before, or sent it to someone."""
        return self._storage.is_known(match)

    def put_on_board(self, game: Game, replacing: bool = False) -> None:
        """The game that was there is put aside or, with `replacing`, left for good."""
        self.reservation = None
        if game.key == self.game.key:
            return
        before = self.game
        replacing = replacing and not before.waits_when_left
        if not replacing and self.game.in_progress:
            self._aside[self.game.key] = self.game
            if self._edited:
                self._save(self.game)
        self._aside.pop(game.key, None)
        # An untouched game waits only behind its kind's tab, so a newer one takes its place.
        for other in list(self._aside.values()):
            if other.match.rules.kind is game.match.rules.kind and not other.worth_keeping:
                self._storage.forget(self._aside.pop(other.key))
        self.game = self._storage.with_people(game)
        self._save_board()
        if replacing:
            self._leave(before)  # Last, so that a kill between the two saves loses no series.

    def choose_kind(self, kind: Kind) -> None:
        if kind is not self.game.match.rules.kind:
            self.put_on_board(self._latest_of(kind))

    def resume(self, key: int) -> None:
        if key in self._aside:
            self.put_on_board(self._aside[key])

    def reserve(self, replacing: bool = False) -> Reservation:
        """The reservation lapses if the player chooses anything else before it is taken up."""
        self.reservation = Reservation(self.game.match if replacing else None)
        return self.reservation

    def take_up(self, reservation: Reservation, match: Match) -> None:
        """Its word was drawn with `met_words` left out, so it has a place in the player's pack."""
        if reservation is not self.reservation:
            return
        if match.rules.words:
            pack = Pack(match.rules, match.setup.whole_list)
            match = replace(match, place=pack.deal(self._storage.this_pass(pack)).place)
        self.put_on_board(Game.new(match), replacing=reservation.replaces is self.game.match)

    # Ending a game

    def new_game(self, match: Match | None = None) -> None:
        """Leave the game on the board for good. By default, a new one like it takes its place."""
        last = self.game.match
        if not match and last.friends:
            match = self.fresh(last.rules.kind)
        if not match:
            like = replace(last.setup, origin=Origin())
            match = self.dealt(set_up_after(last, self.renewed_setup(like)))
        self.put_on_board(Game.new(match), replacing=True)

    def renewed_setup(self, setup: Setup) -> Setup:
        """A whole list is followed through edits and new names, for as long as it is short."""
        if (words := setup.rules.words) and setup.whole_list:
            now = whole_list_named(words.name, self._lists)
            if now := now or whole_list_after(words.version, self._lists):
                return replace(setup, rules=Rules.of_words(now.fullest_length, now))
        return replace(setup, rules=self.renewed(setup.rules), whole_list=False)

    def renewed(self, rules: Rules) -> Rules:
        """Give rules like an earlier game's, whose word list may have been replaced or removed."""
        if not rules.words:
            return rules
        if rules.words.name == CARRIED:
            return Rules.of_words(rules.length, rules.words)
        words = self._lists.named(rules.words.full_name)
        if not words and (renamed := self._lists.with_version(rules.words.version)):
            words = self._lists.named(renamed.full_name)
        if not words or not words.secrets[rules.length]:
            return self.usual(rules.kind).rules
        return Rules.of_words(rules.length, words)

    def go_on(self) -> None:
        """Go from an ending to the next round, or to a new game like this one."""
        match = self.game.match
        if not match.over:
            return
        if self.game.logs and not self.game.logs.parted:
            if is_settled(self.game):  # Or the two sides could carry different scores forward.
                self.put_on_board(next_game(self.game), replacing=True)
        elif len(match.players) == 1 or match.friends:
            self.new_game()
        else:
            self.new_game(self.dealt(next_round(match), mid_series=goes_on(match)))

    def return_to(self, kind: Kind) -> None:
        """Go from the ending of a lesson's game back to what the player was playing before."""
        own = (game for game in reversed(self._aside.values()) if game.match.rules.kind is kind)
        own = (game for game in own if not game.match.setup.origin.lesson)
        self.put_on_board(next(own, None) or Game.new(self.fresh(kind)), replacing=True)

    def give_up(self, key: int) -> None:
        """Give up the game that the player was asked about, wherever it is by now."""
        if key in self._aside:
            self._leave(self._aside.pop(key))
        elif key == self.game.key and can_give_up(self.game.match, news_of(self.game)):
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
            self._storage.mark_known(match)

    def _latest_of(self, kind: Kind) -> Game:
        waiting = (game for game in reversed(self._aside.values()) if game.match.rules.kind is kind)
        return next(waiting, None) or Game.new(self.fresh(kind))

    def _same_as(self, match: Match) -> Game | None:
        """Only a game with an ID can be asked for again. Any other that looks alike is not it."""
        if not match.allows(Extra.SHARE):
            return None
        return next((game for game in self.unfinished if game.match.unplayed() == match), None)

    def _leave(self, game: Game) -> None:
        """A game that was attempted stays in the record, as abandoned."""
        self.last_left = replace(self._after(game, Abandon(), Location.HERE, game.draft), left=True)
        if game.attempted or game.waits_when_left:
            self._save(self.last_left)
        else:
            self._storage.forget(game)

    @staticmethod
    def _after(game: Game, move: Move, source: Location, draft: Draft | None) -> Game:
        if game.logs:
            return after_move(game, move, draft)
        match = apply_move(game.match, move, source)
        if match.over and not game.match.over and match.setup.origin.is_overdue:
            match = match.with_origin(on_time=False)
        return replace(game, match=match, draft=draft or Draft.of(match.rules.length))

    def _save_board(self) -> None:
        self._edited = False
        self._save(self.game)

    def _save(self, game: Game) -> None:
        self._storage.save(game)
        if game.match.setup.origin.shared and (game.attempted or game.helped):
            self._storage.mark_known(game.match)


def can_give_up(match: Match, friend: FriendNews | None = None) -> bool:
    """A game that the friend has not agreed to cannot be lost to them."""
    own_turn = match.phase is Phase.GUESS and match.waits_for is Location.HERE
    return own_turn and match.allows(Extra.GIVE_UP) and not (friend and friend.is_behind)
