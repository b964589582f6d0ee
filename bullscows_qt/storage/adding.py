"""One store's people and games are added to another's, with no doubles.

Nothing that is there is lost, so adding the same contents twice changes nothing.
"""

import heapq
import sqlite3
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ..game.game import Game
from ..game.people import Person, Role, after_joins
from ..progress import Progress
from .adding_lists import add_lists, free_names, lists_removed, new_lists
from .game_rows import load_games
from .match_format import StoredSetup
from .people import load_people, people_now, save_person
from .renamed_list import new_names, rename_all
from .rooms import LATER_ROOM, LATER_ROUND, forgotten_rooms, room_games_missing, wipe_names
from .schema import NOBODY, OWN_TABLES
from .second_attempts import mark_second_attempts
from .word_lists import StoredLists

LET_GO = f"profile = {NOBODY} OR id IN (SELECT match FROM seats WHERE hidden)"
"""In SQL, this holds for a game that someone has erased, and someone else still has."""


class Placed(NamedTuple):
    """A game that counts has this place in the order of the store that is being added."""

    number: int
    started: float
    sequence: int
    is_new: bool


def games_missing(other: sqlite3.Connection, store: sqlite3.Connection) -> int:
    """Count the games of `store` that `other` lacks, or has only at an earlier stage."""
    return room_games_missing(other, store) + sum(
        not any(_leads_to(game, twin) for twin in twins_of(other, game)) for game in _games(store)
    )


def add_backup_contents(
    live: sqlite3.Connection, backup: sqlite3.Connection, progress: Progress
) -> None:
    """The caller holds a transaction on `live`."""
    # A stranger's lists were never this store's, even if they have the same words.
    if load_people(live).keys().isdisjoint(load_people(backup)):
        rename_all(backup, free_names(live, new_lists(live, backup)))
    else:
        rename_all(backup, new_names(backup, live))
    removed = _removed(live)
    order = add_games(live, backup, "1", progress)
    if new := {each.number for each in order if each.is_new}:
        _put_in_order(live, order)
        mark_second_attempts(live, new)
    add_all_but_games(live, backup, is_earlier=False)
    # A removed person who comes back also has the games that they shared after the backup.
    query = "SELECT * FROM matches WHERE id IN (SELECT match FROM seats WHERE person = ?)"
    for person in removed - _removed(live):
        for game in live.execute(query, (person,)).fetchall():
            if not twins_of(backup, game):
                seat = game["id"], person
                live.execute("UPDATE seats SET hidden = 0 WHERE match = ? AND +person = ?", seat)


def add_all_but_games(
    live: sqlite3.Connection, source: sqlite3.Connection, is_earlier: bool
) -> None:
    """`is_earlier` says that `source` is this store as it was, so the clock has no say."""
    _add_people(live, source)
    _add_ratings(live, source, is_earlier)
    wipe_names(source, forgotten_rooms(live))
    for table in OWN_TABLES:
        _add_rows(live, source, table)
    # An undo leaves a list that was removed since, but a backup brings it back.
    removed = set() if is_earlier else lists_removed(live, source)
    add_lists(live, source, new_lists(live, source) | removed)


def _removed(store: sqlite3.Connection) -> set[int]:
    return {person for person, now in people_now(store).items() if now.role is Role.REMOVED}


def _games(store: sqlite3.Connection, which: str = "1") -> Iterator[sqlite3.Row]:
    """Yield, in their order, all but the games that were only set up."""
    select = f"SELECT * FROM matches WHERE {which} AND sequence"
    rows = store.execute(f"{select} IS NULL").fetchall()
    games, _ = load_games(rows, StoredLists.on(store))
    untouched = {game.loaded_from for game in games if _is_untouched(game)}
    yield from (row for row in rows if (row["id"], row["revision"]) not in untouched)
    yield from store.execute(f"{select} IS NOT NULL ORDER BY sequence")


def _is_untouched(game: Game) -> bool:
    return not (game.worth_keeping or game.match.helps or game.notes or game.draft.symbols)


def twins_of(store: sqlite3.Connection, game: sqlite3.Row) -> list[sqlite3.Row]:
    """Find the same game at any stage. Two windows may have played it on in different ways."""
    query = """
        SELECT id, profile, revision, setup, turns, outcome, resumable, sequence
        FROM matches INDEXED BY by_start WHERE started = ? AND mode = ? AND rules = ?
    """
    return store.execute(query, (game["started"], game["mode"], game["rules"])).fetchall()


def is_same_game(one: sqlite3.Row, other: sqlite3.Row) -> bool:
    return (one["turns"], one["outcome"]) == (other["turns"], other["outcome"])


def _leads_to(first: sqlite3.Row, second: sqlite3.Row) -> bool:
    """Say whether `second` is the game `first` as it stood, or played on from there."""
    if first["outcome"]:
        return is_same_game(first, second) or _was_corrected(first, second)
    return str(second["turns"]).startswith(str(first["turns"]))


def _was_corrected(first: sqlite3.Row, second: sqlite3.Row) -> bool:
    """A friend's later news can change the result of a live game."""
    with suppress(ValueError, TypeError):  # A damaged game is reported when it is opened.
        then, now = (StoredSetup.read(row["setup"]).logs for row in (first, second))
        if then and now:
            logs = zip(then.by_player, now.by_player, strict=True)
            return all(later[: len(earlier)] == earlier for earlier, later in logs)
    return False


def add_games(
    live: sqlite3.Connection, source: sqlite3.Connection, which: str, progress: Progress
) -> list[Placed]:
    """`which` is a condition in SQL. Return those that count, in their order in `source`."""
    (count,) = source.execute(f"SELECT count(*) FROM matches WHERE {which}").fetchone()
    (touched,) = source.execute("SELECT ifnull(max(touched), 0) FROM matches").fetchone()
    let_go = {number for (number,) in live.execute(f"SELECT id FROM matches WHERE {LET_GO}")}
    order: list[Placed] = []
    for done, game in enumerate(_games(source, which)):
        if done % 100 == 0:
            progress(done / count)
        twins = sorted(twins_of(live, game), key=lambda twin: not is_same_game(game, twin))
        here = next((twin for twin in twins if _leads_to(game, twin)), None)
        # With no guess between them, the later save may have help, notes or a typed secret.
        stale = here and here["resumable"] and here["revision"] < game["revision"]
        if here and not (stale and is_same_game(game, here)):
            number, is_new = here["id"], False
            if number in let_go:
                _give_back(live, source, game, here)
        else:
            behind = next((twin for twin in twins if _leads_to(twin, game)), None)
            # An added game in progress does not take the place of the one on the board.
            changes = {"touched": game["touched"] - touched, "writer": None}
            row = dict(zip(game.keys(), game, strict=True)) | changes
            number, is_new = _insert_game(live, source, row, behind), True
        if game["sequence"] and (is_new or (here and is_same_game(game, here))):
            order.append(Placed(number, game["started"], game["sequence"], is_new))
    return order


def _give_back(
    live: sqlite3.Connection, source: sqlite3.Connection, game: sqlite3.Row, here: sqlite3.Row
) -> None:
    """Someone who had let the game go has it again, if they have it in `source`."""
    if here["profile"] == NOBODY != game["profile"]:
        live.execute("UPDATE matches SET profile = ? WHERE id = ?", (game["profile"], here["id"]))
    query = "SELECT ?, person FROM seats WHERE match = ? AND NOT hidden"
    for seat in source.execute(query, (here["id"], game["id"])):
        live.execute("UPDATE seats SET hidden = 0 WHERE match = ? AND +person = ?", seat)


def _insert_game(
    live: sqlite3.Connection,
    source: sqlite3.Connection,
    game: dict[str, Any],
    replacing: sqlite3.Row | None,
) -> int:
    """A game that comes back keeps its number, which the export shows."""
    seats = source.execute("SELECT * FROM seats WHERE match = ?", (game["id"],)).fetchall()
    kept_by = set()
    if replacing:
        game["id"], game["profile"] = replacing["id"], replacing["profile"] or game["profile"]
        query = "SELECT person FROM seats WHERE match = ? AND NOT hidden"
        kept_by = {person for (person,) in live.execute(query, (game["id"],))}
        live.execute("DELETE FROM seats WHERE match = ?", (game["id"],))
    elif live.execute("SELECT 1 FROM matches WHERE id = ?", (game["id"],)).fetchone():
        game["id"] = None
    query = f"INSERT OR REPLACE INTO matches VALUES ({', '.join('?' * len(game))})"
    number = live.execute(query, tuple(game.values())).lastrowid or 0
    for _, place, person, *result, hidden, studied in seats:
        seat = number, place, person, *result, hidden and person not in kept_by, studied
        live.execute("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", seat)
    return number


def _put_in_order(live: sqlite3.Connection, added: list[Placed]) -> None:
    """Each store's games keep their order. Where neither says, the one that began first leads."""
    waiting, merged = deque(added), []
    new = {each.number for each in added if each.is_new}
    in_both = {each.number for each in added if not each.is_new}

    def take() -> None:
        game = waiting.popleft()
        in_both.discard(game.number)
        if game.is_new:
            merged.append((game.number, game.sequence))

    query = "SELECT id, started, sequence FROM matches WHERE sequence NOT NULL ORDER BY sequence"
    for number, started, sequence in live.execute(query).fetchall():
        if number in new:
            continue
        if number in in_both:
            while number in in_both:
                take()
        else:
            while waiting and waiting[0].is_new and waiting[0].started <= started:
                take()
        merged.append((number, sequence))
    while waiting:
        take()
    last = 0
    for number, sequence in merged:
        if (last := max(last + 1, sequence)) != sequence:
            live.execute("UPDATE matches SET sequence = ? WHERE id = ?", (last, number))


def _add_people(live: sqlite3.Connection, source: sqlite3.Connection) -> None:
    """Someone who is here keeps their name, and stays joined or apart as they are."""
    were, people = load_people(live), load_people(source).values()
    here = dict(were)
    # An old backup may have a guest's name where the games that are here have a player's.
    wanted = seated_people(live)
    wanted.update(*((each.id, each.joined_to) for each in people if each.joined_to))
    for person in people:
        if known := here.get(person.id):
            name, face = known.name or person.name, known.face or person.face
            here[person.id] = known._replace(name=name, face=face, role=higher_role(known, person))
        elif person.role is Role.PLAYER or person.id in wanted:
            here[person.id] = person
    for person in list(here.values()):
        if person.joined_to in here:
            to = after_joins(here[person.joined_to], here)
            here[person.id] = person._replace(joined_to=to.id)
            here[to.id] = to._replace(role=higher_role(to, person), name=to.name or person.name)
    for person in here.values():
        if person != were.get(person.id):
            save_person(live, person)


def higher_role(one: Person, other: Person) -> Role:
    return max(one.role, other.role, key=list(Role).index)


def seated_people(store: sqlite3.Connection) -> set[int | None]:
    return {person for (person,) in store.execute("SELECT DISTINCT person FROM seats")}


def _add_ratings(live: sqlite3.Connection, source: sqlite3.Connection, is_earlier: bool) -> None:
    """The last row is the rating in force, so older ones must not come after it."""
    query = "SELECT * FROM ratings ORDER BY rowid"
    here, theirs = ({row[:2]: row for row in store.execute(query)} for store in (live, source))
    if new := [row for key, row in theirs.items() if key not in here]:
        by_time = heapq.merge(new, here.values(), key=lambda row: row["started"])
        live.execute("DELETE FROM ratings")
        query = "INSERT INTO ratings VALUES (?, ?, ?, ?, ?)"
        live.executemany(query, (theirs | here).values() if is_earlier else by_time)


def _add_rows(live: sqlite3.Connection, source: sqlite3.Connection, table: str) -> None:
    """The best stars stand, and a room's later state. Any other row that is here stays as it is."""
    conflict = {
        "journey": "(profile, step) DO UPDATE SET stars = max(stars, excluded.stars)",
        "rooms": LATER_ROOM.format(">"),
        "room_rounds": LATER_ROUND.format(">"),
    }.get(table, "DO NOTHING")
    for row in source.execute(f"SELECT * FROM {table} WHERE profile != {NOBODY} ORDER BY rowid"):
        slots = ", ".join("?" * len(row))
        live.execute(f"INSERT INTO {table} VALUES ({slots}) ON CONFLICT {conflict}", row)
