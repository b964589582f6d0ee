"""The league says how the current player stands against each opponent."""

from collections import Counter, defaultdict
from dataclasses import replace
from enum import IntEnum, auto
from itertools import takewhile
from sqlite3 import Connection
from typing import NamedTuple, TypeAlias

from bullscows_qt.game import ways
from bullscows_qt.game.live_game import is_provisional
from bullscows_qt.game.match import Match
from bullscows_qt.game.people import Role
from bullscows_qt.game.players import Level
from bullscows_qt.game.setup import HeadStart, Origin, Setup
from bullscows_qt.game.standing import DRAW, WIN
from bullscows_qt.game.way import Cast, Masking, Way
from bullscows_qt.play.play import Play
from bullscows_qt.storage.saved_games import SavedGames
from bullscows_qt.storage.schema import MYSELF, with_joined

Opponent: TypeAlias = Level | int
"""This is a rival, or a person's ID."""
LATEST = 5


class Contest(IntEnum):
    """The league never adds the games of one of these to those of another."""

    DUELS = auto()
    PARTY_ROUNDS = auto()
    RACES = auto()
    CHALLENGES = auto()


class Result(IntEnum):
    """This says how a game ended between the player and one opponent."""

    WON = auto()
    WON_WITH_HELP = auto()
    LOST = auto()
    LOST_TO_HELP = auto()
    DRAWN = auto()
    """It was a draw, or they shared the win."""
    NEITHER = auto()
    """Someone else in the group won, or nobody did."""


class Rivalry(NamedTuple):
    """This covers one contest with one opponent."""

    results: Counter[Result]
    latest: list[Result]
    """The oldest comes first."""
    run: int
    """So many games in a row have ended as the last one did."""
    latest_games: list[int]
    """These are the IDs of the rows that `latest` comes from."""
    provisional: frozenset[int] = frozenset()
    """A friend's computer has yet to confirm these of them. `with_provisional` finds them."""


def _contest_of(way: Way) -> Contest:
    if way.cast is Cast.BY_MESSAGE:
        return Contest.CHALLENGES
    if way.masking in (Masking.BOARDS, Masking.GUESSES):
        return Contest.RACES
    return Contest.PARTY_ROUNDS if way.cast is Cast.GROUP else Contest.DUELS


# An open duel with a rival has the result that it would have if it were abandoned. That counts
# once a later duel by the same rules has ended.
_GAMES = f"""
    FROM seats AS theirs INDEXED BY by_person
    CROSS JOIN seats AS mine ON mine.match = theirs.match AND +mine.person IN {MYSELF}
    CROSS JOIN matches AS game ON game.id = mine.match
    WHERE theirs.person IN {with_joined(":person")}
        AND theirs.level IS :level AND theirs.points NOT NULL
        AND mine.points NOT NULL AND NOT mine.hidden
        AND (outcome NOT NULL OR NOT resumable OR EXISTS (
            SELECT 1 FROM matches INDEXED BY by_rules
            WHERE profile IN {MYSELF} AND mode = game.mode AND rules = game.rules
                AND sequence > game.sequence AND outcome NOT NULL
        ))
"""


def opponents(connection: Connection) -> list[Opponent]:
    """List those with whom the player has a result: people in the order they came, then rivals."""
    query = "SELECT id FROM people WHERE joined_to IS NULL AND id != profile() ORDER BY rowid"
    everyone: list[Opponent] = [*(row[0] for row in connection.execute(query)), *Level]
    query = f"SELECT 1 {_GAMES} LIMIT 1"
    return [each for each in everyone if connection.execute(query, _seated(each)).fetchone()]


def rivalries(connection: Connection, opponent: Opponent) -> dict[Contest, Rivalry]:
    """Give each contest that the two have had, with the one that they played last first."""
    # After a join, one person can have two seats in a game. The better one counts.
    query = f"""
        SELECT game.id, mode, CASE
            WHEN max(mine.points) > max(theirs.points)
                THEN {Result.WON} + max(mine.helped AND mine.points = {WIN})
            WHEN max(mine.points) < max(theirs.points)
                THEN {Result.LOST} + max(theirs.helped AND theirs.points = {WIN})
            WHEN max(mine.points) >= {DRAW} THEN {Result.DRAWN} ELSE {Result.NEITHER}
        END {_GAMES} GROUP BY sequence, game.id ORDER BY sequence DESC, game.id DESC
    """
    games, contests = defaultdict(list), {n: _contest_of(way) for n, way in ways.BY_NAME.items()}
    for game, mode, result in connection.execute(query, _seated(opponent)):
        if mode in contests:  # A damaged row spares the others.
            games[contests[mode]].append((game, result))
    return {contest: _rivalry(played) for contest, played in games.items()}


def with_provisional(connection: Connection, games: SavedGames, rivalry: Rivalry) -> Rivalry:
    query = "SELECT * FROM matches WHERE id = ? AND mode IN (?, ?)"
    live = [way.name for way in ways.LIVE]
    provisional = frozenset(
        number
        for number in rivalry.latest_games
        if any(map(is_provisional, games.load(connection.execute(query, (number, *live))).games))
    )
    return rivalry._replace(provisional=provisional)


def rematch(play: Play, last: Match) -> Setup:
    """Set up a game like the last, at this computer, for everyone in it who is still here."""
    people, way = play.data.people, last.way
    if last.friends:  # They have since been joined to someone here.
        way = ways.DUEL_WITH_FRIEND if _contest_of(way) is Contest.DUELS else ways.RACE
    players = last.players
    if len(players) > 2:
        found = ((people.find(each.person), each) for each in players)
        here = {who.id: each for who, each in found if who and who.role is not Role.REMOVED}
        players = tuple(here.values())
    return replace(
        play.data.flow.renewed_setup(last.setup),
        way=way,
        players=tuple(replace(player, remote=False) for player in players),
        typed_secret=last.setup.typed_secret and (way.cast is not Cast.GROUP or len(players) > 2),
        head_start=HeadStart() if way.cast is Cast.GROUP else last.setup.head_start,
        origin=Origin(),
    )


def _seated(opponent: Opponent) -> dict[str, object]:
    if isinstance(opponent, Level):
        return {"person": 0, "level": opponent}
    return {"person": opponent, "level": None}


def _rivalry(games: list[tuple[int, int]]) -> Rivalry:
    """Each game is a row's ID and a result. The latest comes first."""
    results = [result for _, result in games]
    return Rivalry(
        Counter({Result(result): count for result, count in Counter(results).items()}),
        [Result(result) for result in reversed(results[:LATEST])],
        sum(1 for _ in takewhile(results[0].__eq__, results)),
        [game for game, _ in reversed(games[:LATEST])],
    )
