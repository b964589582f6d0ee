"""The command line finds the player's word lists in the store."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

from ..first_use import OnFirstUse
from ..rules import Illegal, Reason, Rules, parse_rules
from ..word_lists.lists import REPEATS, SHIPPED, WordList
from ..word_lists.names import RESERVED

if TYPE_CHECKING:
    import sqlite3

    from ..storage import database, paths, word_lists
else:
    sqlite3 = OnFirstUse("sqlite3")
    database = OnFirstUse("..storage.database", __package__)
    paths = OnFirstUse("..storage.paths", __package__)
    word_lists = OnFirstUse("..storage.word_lists", __package__)


@contextmanager
def open_store() -> Iterator["sqlite3.Connection"]:
    try:
        with closing(database.connect(paths.store_path())) as connection:
            yield connection
    except (sqlite3.Error, OSError) as error:
        raise Illegal(Reason.STORE_UNUSABLE, text=error) from error


class _PlayersLists:
    """This opens the store only for a name that may be the player's own."""

    def named(self, name: str) -> WordList | None:
        plain = name.removesuffix(REPEATS)
        if plain in RESERVED:
            return SHIPPED.named(name)
        if plain in SHIPPED.names() and not os.path.lexists(paths.store_path()):
            return SHIPPED.named(name)
        with open_store() as connection:
            return word_lists.StoredLists.on(connection).named(name)

    def with_version(self, version: str) -> WordList | None:
        return SHIPPED.with_version(version)

    def holding(self, carried: WordList) -> WordList:
        return carried


PLAYERS_LISTS = _PlayersLists()


def read_rules(text: str) -> Rules:
    return parse_rules(text, PLAYERS_LISTS)
