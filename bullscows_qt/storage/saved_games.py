"""The flow saves and loads its games through this, and knows nothing of SQL."""

import sqlite3
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ..game.dealing import MetWord, Pack
from ..game.game import Game
from ..game.ids import game_id, id_without_words
from ..game.match import Match
from ..game.setup import Setup
from ..word_lists.lists import ListSource
from .game_rows import (
    Loaded,
    UnreadableGame,
    columns_of,
    forget_game,
    load_games,
    save_cost,
    save_game,
)
from .match_format import write_turns
from .met_words import this_pass
from .people import SavedPeople
from .schema import MY_GAME, MYSELF
from .store import Store


class SavedGames:
    """This turns the flow's requests into writes for the store's thread."""

    def __init__(self, store: Store, lists: ListSource, people: SavedPeople) -> None:
        self._store = store
        self._lists = lists
        self._people = people
        self.unreadable: list[UnreadableGame] = []
        """It holds the games in progress that could not be loaded, until the player is told."""
        self._with_play: set[Hashable] = set()
        self._unsaved_words: dict[Hashable, tuple[int, Game]] = {}
        """It holds each game of Words on its way to the disk, with the profile that saved it."""

    @property
    def player(self) -> int:
        return self._store.profile

    @property
    def unsaved(self) -> int:
        """Count the games with some play in them that are not on the disk, whoever's they are."""
        return len(self._with_play.intersection(self._store.unsaved))

    def in_progress(self) -> list[Game]:
        query = f"""
            SELECT *, profile IN {MYSELF} AS is_own FROM matches INDEXED BY in_progress
            WHERE resumable AND {MY_GAME} ORDER BY touched
        """
        rows = self._store.read(lambda connection: connection.execute(query).fetchall())
        games, self.unreadable = self.load(rows)
        own = {row["id"] for row in rows if row["is_own"]}
        # A game that was only set up waits for whoever set it up.
        return [g for g in games if g.has_work or (g.loaded_from and g.loaded_from[0] in own)]

    def load(self, rows: Iterable[sqlite3.Row]) -> Loaded:
        """Read games, with the names that their players have now."""
        games, errors = load_games(rows, self._lists)
        return Loaded([_with_setup(game, self._people.labelled) for game in games], errors)

    def with_people(self, game: Game) -> Game:
        return _with_setup(game, self._people.seated)

    def save(self, game: Game) -> None:
        key = ("game", game.key)
        self._with_play.intersection_update(self._store.unsaved)
        if game.attempted or game.has_work:
            self._with_play.add(key)
        unsaved = self._store.unsaved
        self._unsaved_words = {k: each for k, each in self._unsaved_words.items() if k in unsaved}
        if game.attempted and game.match.rules.words:
            self._unsaved_words[key] = self._store.profile, game
        self._store.write(key, partial(save_game, game=game))

    def this_pass(self, pack: Pack, person: int = 0) -> list[MetWord]:
        """A slow or full disk makes no word come twice. With 0, it is the current player's pass."""
        person, unsaved = person or self.player, self._store.unsaved
        newer = [
            columns_of(game)
            | {"rules": str(game.match.rules), "version": words.version, "is_own": True}
            for key, (profile, game) in reversed(self._unsaved_words.items())
            if key in unsaved and profile == person and (words := game.match.rules.words)
        ]
        with suppress(sqlite3.DatabaseError):  # Play goes on, and the next save reports the damage.
            return self._store.read(lambda db: this_pass(db, pack, newer), person)
        return []

    def forget(self, game: Game) -> None:
        self._with_play.discard(("game", game.key))
        self._store.write(("game", game.key), partial(forget_game, game=game))

    def save_cost(self, game: Game, cost: float) -> None:
        self._store.write(("cost", game.key), partial(save_cost, game=game, cost=cost))

    def is_known(self, match: Match) -> bool:
        """A daily goes by its date too: sooner or later, two dates draw the same code."""
        text, day = _identity(match)
        unsaved = [key for key in self._store.unsaved if isinstance(key, tuple)]
        days = [key[3] for key in unsaved if key[:3] == ("met", self._store.profile, text)]
        query = f"SELECT daily FROM known_ids WHERE profile IN {MYSELF} AND id IN (?, ?)"
        forms = text, _identity(match, id_without_words)[0]
        days += self._store.read(lambda db: [row[0] for row in db.execute(query, forms)])
        return day in days if day else bool(days)

    def mark_known(self, match: Match) -> None:
        identity = _identity(match)
        key = ("met", self._store.profile, *identity)
        query = "INSERT OR IGNORE INTO known_ids VALUES (?, ?, profile())"
        self._store.write(key, lambda connection: connection.execute(query, identity))

    def retry(self) -> None:
        self._store.retry()


def _with_setup(game: Game, change: Callable[[Setup], Setup]) -> Game:
    if not game.match.way.has_sides:
        return game
    return replace(game, match=replace(game.match, setup=change(game.match.setup)))


def _identity(match: Match, write: Callable[[Match], str] = game_id) -> tuple[str, str]:
    # One challenge can have several replies, and each counts once.
    reply = f" {write_turns(match)}" if match.player.remote else ""
    return write(match) + reply, str(match.setup.origin.daily or "")
