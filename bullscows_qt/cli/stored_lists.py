"""The command line's way to the player's word lists."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from ..rules import Illegal, Reason, Refusal, Rules, parse_rules


@contextmanager
def open_store() -> Iterator[sqlite3.Connection]:
    from ..storage.database import connect
    from ..storage.paths import store_path

    try:
        with closing(connect(store_path())) as connection:
            yield connection
    except (sqlite3.Error, OSError) as error:
        raise Illegal(Reason.STORE_UNUSABLE, text=error) from error


def read_rules(text: str) -> Rules:
    """The store is opened only for a list that does not come with the game."""
    try:
        return parse_rules(text)
    except Refusal as refusal:
        if refusal.reason is not Reason.NO_SUCH_LIST:
            raise
    from ..storage.word_lists import StoredLists

    with open_store() as connection:
        return parse_rules(text, StoredLists.on(connection))
