"""This rebuilds from `seats` the league by name that the releases had, and recorded in fixtures."""

import json
from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from bullscows_qt.game.standing import DRAW, LOSS, WIN
from bullscows_qt.game.way import Tally
from bullscows_qt.game.ways import BY_NAME

# An open duel with a rival counted as lost only once a later one by its rules had ended.
_RESULTS = """
    SELECT now.name, setup, mode, seats.* FROM seats JOIN matches AS game ON game.id = match
    LEFT JOIN people ON people.id = person
    LEFT JOIN people AS now ON now.id = ifnull(people.joined_to, people.id)
    WHERE (points NOT NULL OR mode IN ('computer', 'challenge') AND outcome != 'abandoned')
    AND (outcome NOT NULL OR NOT resumable OR EXISTS (
        SELECT 1 FROM matches WHERE profile = game.profile AND mode = game.mode
            AND rules = game.rules AND sequence > game.sequence AND outcome NOT NULL
    ))
"""


class Line(NamedTuple):
    name: str
    level: str | None
    average: float | None
    duels: tuple[int, int, int]
    party_wins: int
    party_rounds: int
    helped_duels: int
    helped_rounds: int


def league_by_name(connection):
    """Someone who has no name now goes by the one under which they played."""
    seats = defaultdict(list)
    for seat in connection.execute(_RESULTS):
        name = seat["name"] or json.loads(seat["setup"])["players"][seat["place"]][0]
        seats[name, seat["level"]].append(seat)
    return sorted((_line(*who, own) for who, own in seats.items()), key=str)


def _line(name, level, seats):
    def count(tally, points=(WIN, DRAW, LOSS), helped=(0, 1)):
        own = [seat for seat in seats if BY_NAME[seat["mode"]].tally is tally]
        return sum(seat["points"] in points and seat["helped"] in helped for seat in own)

    duels, rounds = Tally.LEAGUE_DUELS, Tally.LEAGUE_ROUNDS
    cracked = [seat["cracked_in"] for seat in seats if seat["cracked_in"]]
    return Line(
        name,
        level,
        fmean(cracked) if cracked else None,
        (count(duels, [WIN], [0]), count(duels, [DRAW]), count(duels, [LOSS])),
        count(rounds, [WIN], [0]),
        count(rounds),
        count(duels, [WIN], [1]),
        count(rounds, [WIN], [1]),
    )
