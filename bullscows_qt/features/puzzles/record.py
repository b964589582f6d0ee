"""This keeps what puzzles and slips have shown of the current player."""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import Any, NamedTuple, TypeAlias

import msgspec

from bullscows_qt.play.player_record import PlayerRecord
from bullscows_qt.rules import parse_code, parse_rules, parse_turn
from bullscows_qt.rules.notation import rules_with_version, write_turn
from bullscows_qt.storage.schema import MYSELF

from .slips import Slip
from .strength import Strength

RATINGS_KEPT = 200
"""This many are held in memory, for the chart."""
RECENT_TRIES = 400
_StoredPosition: TypeAlias = tuple[str, tuple[int, str, bool] | None, list[str], str]


class Rated(NamedTuple):
    """The player had this strength after the puzzle that `started` then."""

    started: float
    day: date
    strength: Strength


class TrainingRecord(PlayerRecord):
    """It holds the puzzle rating, the techniques tried and the slips."""

    @cached_property
    def ratings(self) -> list[Rated]:
        """List the latest ratings, oldest first."""
        query = f"SELECT started, day, rating, doubt FROM ratings WHERE profile IN {MYSELF}"
        rows = self._rows(f"{query} ORDER BY rowid DESC LIMIT {RATINGS_KEPT}")
        ratings = []
        for started, day, *strength in rows:
            with suppress(ValueError):
                ratings.append(Rated(started, date.fromisoformat(day), Strength(*strength)))
        return ratings[::-1]

    @cached_property
    def slips(self) -> list[Slip]:
        """List the slips that are still to be learnt."""
        # After a join, the answer that was given last holds.
        query = (
            f"SELECT position, due, times_right, max(rowid) FROM slips WHERE profile IN {MYSELF}"
        )
        slips = []
        for position, due, times_right, _ in self._rows(
            f"{query} GROUP BY position HAVING due NOT NULL"
        ):
            # A damaged row spares the others.
            with suppress(ValueError, TypeError, msgspec.DecodeError):
                slips.append(self._read_slip(position, date.fromisoformat(due), times_right))
        return slips

    @property
    def strength(self) -> Strength:
        return self.ratings[-1].strength if self.ratings else Strength()

    def strength_on(self, day: date) -> Strength:
        """Give the strength at the end of a day, which may be before all of the `ratings`."""
        if earlier := [each.strength for each in self.ratings if each.day <= day]:
            return earlier[-1]
        query = f"SELECT rating, doubt FROM ratings WHERE profile IN {MYSELF} AND day <= '{day}'"
        rows = self._rows(f"{query} ORDER BY rowid DESC LIMIT 1")
        return Strength(*rows[0]) if rows else Strength()

    @property
    def techniques(self) -> dict[str, tuple[int, int]]:
        """Give for each technique how many recent tries were right, and how many there were."""
        recent = self._tries[-RECENT_TRIES:]
        right, tries = Counter(t for t, good in recent if good), Counter(t for t, _ in recent)
        return {technique: (right[technique], count) for technique, count in tries.items()}

    def slips_due(self, today: date) -> list[Slip]:
        due = [slip for slip in self.slips if slip.due and slip.due <= today]
        return sorted(due, key=lambda slip: slip.due or today)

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

    def keep_slip(self, slip: Slip) -> None:
        """Save a new slip, or one that has been answered."""
        self.slips[:] = [other for other in self.slips if other != slip]
        if slip.due:
            self.slips.append(slip)
        query = "INSERT OR REPLACE INTO slips VALUES (profile(), ?, ?, ?)"
        self._write(query, (_position(slip),), slip.times_right, slip.due and slip.due.isoformat())

    @cached_property
    def _tries(self) -> list[tuple[str, bool]]:
        query = f"SELECT technique, got_right FROM techniques WHERE profile IN {MYSELF}"
        return self._rows(f"{query} ORDER BY started DESC LIMIT {RECENT_TRIES}")[::-1]

    def _read_slip(self, position: str, due: date, times_right: int) -> Slip:
        notation, words, turns, guess = msgspec.json.decode(position, type=_StoredPosition)
        if words:
            length, version, any_word = words
            rules = rules_with_version(length, version, self._data.lists)
            rules = rules.opened_up() if any_word else rules
        else:
            rules = parse_rules(notation)
        played = tuple(parse_turn(rules, turn) for turn in turns)
        return Slip(rules, played, parse_code(rules, guess), due, times_right)


def _position(slip: Slip) -> str:
    """This text is the key of a stored slip, so even its spaces must stay as they are."""
    rules = slip.rules
    words = rules.words and [rules.length, rules.words.version, rules.any_word]
    turns = [write_turn(rules, turn) for turn in slip.turns]
    return json.dumps([str(rules), words, turns, rules.write(slip.guess)])
