"""What the current player has learnt: stars, the puzzle rating, techniques and slips."""

import json
import sqlite3
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from bullscows_qt.rules import parse_code, parse_rules, parse_turn
from bullscows_qt.rules.notation import rules_with_version, write_turn
from bullscows_qt.storage.store import Store
from bullscows_qt.word_lists.lists import ListSource

from .strength import Strength

if TYPE_CHECKING:
    from .slips import Slip

RATINGS_KEPT = 200
"""In memory, for the chart."""
RECENT_TRIES = 400


class Rated(NamedTuple):
    """The player's strength after one puzzle."""

    started: float
    day: date
    strength: Strength


class LearningRecord:
    """Each part is read when first wanted, and then kept in memory and saved as it changes."""

    def __init__(self, store: Store, lists: ListSource) -> None:
        self._store = store
        self._lists = lists

    def reload(self) -> None:
        """After the store's contents have been erased or replaced."""
        for name in ("stars", "ratings", "slips", "_tries"):
            self.__dict__.pop(name, None)

    @cached_property
    def stars(self) -> dict[str, int]:
        """The most ever earned, for each lesson that is done."""
        return dict(self._rows("SELECT step, stars FROM journey WHERE profile = profile()"))

    @cached_property
    def ratings(self) -> list[Rated]:
        """Oldest first."""
        query = "SELECT started, day, rating, doubt FROM ratings WHERE profile = profile()"
        ratings = []
        for started, day, *strength in self._rows(
            f"{query} ORDER BY rowid DESC LIMIT {RATINGS_KEPT}"
        ):
            with suppress(ValueError):
                ratings.append(Rated(started, date.fromisoformat(day), Strength(*strength)))
        return ratings[::-1]

    @cached_property
    def slips(self) -> "list[Slip]":
        """Those that are still to be learnt."""
        query = "SELECT position, due, times_right FROM slips WHERE profile = profile()"
        slips = []
        for position, due, times_right in self._rows(f"{query} AND due NOT NULL"):
            with suppress(ValueError, TypeError):  # A damaged row spares the others.
                slips.append(self._read_slip(position, date.fromisoformat(due), times_right))
        return slips

    @property
    def strength(self) -> Strength:
        return self.ratings[-1].strength if self.ratings else Strength()

    @property
    def techniques(self) -> dict[str, tuple[int, int]]:
        """For each, how many of the recent tries were right, and how many there were."""
        recent = self._tries[-RECENT_TRIES:]
        right, tries = Counter(t for t, good in recent if good), Counter(t for t, _ in recent)
        return {technique: (right[technique], count) for technique, count in tries.items()}

    def slips_due(self, today: date) -> "list[Slip]":
        due = [slip for slip in self.slips if slip.due and slip.due <= today]
        return sorted(due, key=lambda slip: slip.due or today)

    def award(self, lesson: str, stars: int) -> None:
        if stars > self.stars.get(lesson, 0):
            self.stars[lesson] = stars
            query = """
                INSERT INTO journey VALUES (profile(), ?, ?)
                ON CONFLICT (profile, step) DO UPDATE SET stars = max(stars, excluded.stars)
            """
            self._write(query, (lesson,), stars)

    def has_rated(self, started: float) -> bool:
        return any(rated.started == started for rated in self.ratings)

    def rate(self, rated: Rated) -> None:
        self.ratings.append(rated)
        query = "INSERT OR REPLACE INTO ratings VALUES (profile(), ?, ?, ?, ?)"
        self._write(query, (rated.started,), rated.day.isoformat(), *rated.strength)

    def count_techniques(self, started: float, results: Mapping[Any, bool]) -> None:
        for technique, right in results.items():
            self._tries.append((str(technique), right))
            query = "INSERT OR REPLACE INTO techniques VALUES (profile(), ?, ?, ?)"
            self._write(query, (started, str(technique)), right)

    def keep_slip(self, slip: "Slip") -> None:
        """A new one, or one that has been answered."""
        self.slips[:] = [
            *(other for other in self.slips if other != slip),
            *[slip] * bool(slip.due),
        ]
        query = "INSERT OR REPLACE INTO slips VALUES (profile(), ?, ?, ?)"
        self._write(query, (_position(slip),), slip.times_right, slip.due and slip.due.isoformat())

    @cached_property
    def _tries(self) -> list[tuple[str, bool]]:
        query = "SELECT technique, got_right FROM techniques WHERE profile = profile()"
        return self._rows(f"{query} ORDER BY started DESC LIMIT {RECENT_TRIES}")[::-1]

    def _read_slip(self, position: str, due: date, times_right: int) -> "Slip":
        from .slips import Slip

        notation, words, turns, guess = json.loads(position)
        rules = (
            rules_with_version(words[0], words[1], self._lists) if words else parse_rules(notation)
        )
        rules = rules.opened_up() if words and words[2] else rules
        played = tuple(parse_turn(rules, turn) for turn in turns)
        return Slip(rules, played, parse_code(rules, guess), due, times_right)

    def _rows(self, query: str) -> list[Any]:
        rows = self._store.read(lambda db: db.execute(query).fetchall())
        return list(map(tuple, rows))

    def _write(self, query: str, key: tuple[object, ...], *values: object) -> None:
        row = (*key, *values)

        def change(connection: sqlite3.Connection) -> None:
            connection.execute(query, row)

        self._store.write((query, *key), change)


def _position(slip: "Slip") -> str:
    rules = slip.rules
    words = rules.words and [rules.length, rules.words.version, rules.any_word]
    turns = [write_turn(rules, turn) for turn in slip.turns]
    return json.dumps([str(rules), words, turns, rules.write(slip.guess)])
