"""The words that a player has met are read from their stored games."""

import heapq
import sqlite3
from collections.abc import Generator, Iterable, Mapping
from contextlib import closing, suppress
from typing import Any

import msgspec

from ..game.dealing import MetWord, Pack, Place
from ..rules import Kind
from ..word_lists.lists import LENGTHS, REPEATS, SHIPPED, WordList
from .schema import LENGTH_AND_LIST, MY_GAME, MYSELF


class _Secrets(msgspec.Struct):
    """This much of a `StoredSetup` is enough, and is far quicker than replaying the game."""

    secrets: list[str | None]
    whole_list: bool = False
    place: Place | None = None


def versions_of(connection: sqlite3.Connection, words: WordList) -> set[str]:
    """Give every version that a list or its twin has had."""
    if not words.imported:
        return {words.version, *SHIPPED.versions_of(words.name)}
    query = "SELECT version FROM word_lists WHERE name IN (?, ?)"
    rows = connection.execute(query, (words.name, words.name + REPEATS))
    return {words.version, *(version for (version,) in rows)}


def this_pass(
    connection: sqlite3.Connection, pack: Pack, unsaved: Iterable[Mapping[str, Any]] = ()
) -> list[MetWord]:
    """Read back only as far as the pass goes. The `unsaved` rows come latest first."""
    assert pack.rules.words
    versions = versions_of(connection, pack.rules.words)
    lengths = LENGTHS if pack.whole_list else [pack.rules.length]
    query = f"""
        SELECT id, writer, rules, setup, turns, profile IN {MYSELF} AS is_own FROM matches
        WHERE kind = '{Kind.WORDS}' AND {LENGTH_AND_LIST} = substr(?, 1, 12)
        AND sequence IS NOT NULL AND {MY_GAME} ORDER BY id DESC
    """
    keys = [f'{length},"{version}"' for length in lengths for version in versions]
    newer = [row for row in unsaved if row["version"] in versions]
    writers = {row["writer"] for row in newer}

    def history() -> Generator[MetWord, None, None]:
        for row in newer:
            yield from _met_in(row, pack)
        cursors = [connection.execute(query, (key,)) for key in keys]
        try:
            for row in heapq.merge(*cursors, key=lambda row: -row["id"]):
                if row["writer"] not in writers:
                    yield from _met_in(row, pack)
        finally:
            for cursor in cursors:
                cursor.close()

    with closing(history()) as met:
        return pack.this_pass(met)


def _met_in(row: Any, pack: Pack) -> list[MetWord]:
    """A shared game's word is cracked for all who played. It opens only its starter's pass."""
    with suppress(msgspec.DecodeError, TypeError):  # A damaged game is reported when it is opened.
        game = msgspec.json.decode(row["setup"], type=_Secrets)
        if pack.whole_list and not (game.whole_list and game.place):
            return []
        same_twin = row["rules"].endswith(REPEATS) == str(pack.rules).endswith(REPEATS)
        same_pack = pack.whole_list or (same_twin and not game.whole_list)
        opens = bool(game.place and game.place.opens_pass and same_pack and row["is_own"])
        # The dealt word is on the first board. It comes last, since reading may stop at it.
        words = game.secrets[:1] if pack.whole_list else game.secrets
        return [
            MetWord(word, f"{word}={len(word)}," in row["turns"], opens and not board)
            for board, word in reversed(list(enumerate(words)))
            if word
        ]
    return []
