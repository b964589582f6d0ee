"""Which game comes to the board next, and what becomes of the one that leaves it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ..game.daily import as_daily
from ..game.limits import MOST_GUESSES
from ..game.match import Match, Outcome
from ..game.seating import solo
from ..rules import Kind, parse_rules
from .matches import UNREADABLE, Saved, forget_match, is_known, know_id, resumable, save_match
from .store import Store


class Games:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._unsaved: dict[float, Saved] = {}
        """By start time, the games that the disk would not take. Each later save tries again."""

    def save(self, saved: Saved) -> Saved:
        self._unsaved.pop(saved.started, None)
        for started, waiting in list(self._unsaved.items()):
            if not self._store.write(save_match, waiting):
                break
            del self._unsaved[started]
        if stored := self._store.write(save_match, saved):
            return stored
        self._unsaved[saved.started] = saved
        return saved

    def start_afresh(self) -> None:
        self._unsaved.clear()

    def waiting(self, kind: Kind) -> Saved | None:
        """The latest game in progress."""
        return next(self._resumable(kind), None)

    def fresh(self, kind: Kind, sizes: Mapping[str, Any], language: str) -> Match:
        """A solo game of the size last chosen, if that can still be played."""
        with suppress(*UNREADABLE):
            notation, limit = sizes[kind]
            rules = parse_rules(notation, self._store.lists)
            if rules.kind is kind and limit in (None, *range(1, MOST_GUESSES + 1)):
                return solo(rules, limit=limit and int(limit))
        return solo(parse_rules(f"{kind}@{language}" if kind is Kind.WORDS else kind))

    def open(self, match: Match) -> Saved:
        """Resume this very game if it is in progress. Other games in progress stay for later."""
        for saved in self._resumable(match.rules.kind):
            if saved.match.unplayed() == match:
                return saved
            if not saved.at_stake:
                self._forget(saved)
        return Saved.new(match)

    def open_shared(self, match: Match) -> Saved:
        """A daily, or a game from an ID. If the player has met it before, this is a replay."""
        match = as_daily(match)
        saved = self.open(match)
        if saved.key is not None:
            return saved
        met = is_known(self._store.connection, match)
        return Saved.new(match.with_origin(shared=True, replayed=met))

    def know(self, match: Match) -> None:
        self._store.write(know_id, match)

    def leave(self, saved: Saved) -> None:
        """A game left with guesses on the board is kept, as abandoned."""
        match = saved.match
        if match.over or match.begun or saved.worked_on:
            self.save(replace(saved, match=match.stop(Outcome.ABANDONED), left=True))
        else:
            self._forget(saved)

    def _resumable(self, kind: Kind) -> Iterator[Saved]:
        unsaved = dict(self._unsaved)
        yield from (
            s for s in reversed(unsaved.values()) if s.resumable and s.match.rules.kind is kind
        )
        stored = resumable(self._store.connection, self._store.lists, kind)
        yield from (saved for saved in stored if saved.started not in unsaved)

    def _forget(self, saved: Saved) -> None:
        self._unsaved.pop(saved.started, None)
        self._store.write(forget_match, saved)
