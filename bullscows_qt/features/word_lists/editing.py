"""A stored list is edited, renamed and exported here, and a change to it is undone."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from bullscows_qt.progress import Progress, part_of
from bullscows_qt.rules import Illegal, Reason
from bullscows_qt.storage.paths import refuse_store_files, store_path
from bullscows_qt.storage.renamed_list import games_under, put_back_under
from bullscows_qt.storage.whole_file import written_whole
from bullscows_qt.storage.word_lists import (
    NewList,
    StoredLists,
    Versions,
    add_list,
    bring_back_list,
    keep_typed_name,
    list_name,
    rename_list,
)
from bullscows_qt.word_lists.list_text import own_words
from bullscows_qt.word_lists.lists import SHIPPED, ListSource, WordList, all_of
from bullscows_qt.word_lists.names import name_from

from .importing import Imported, Spelling, join_words
from .importing.columns import WORD_HEADING, folded
from .new_list import prepare_list


class ListChange(NamedTuple):
    """This says what became of a list, and holds what is needed to undo that."""

    name: str
    name_before: str
    versions_before: Versions | None
    """This is None if the list is new, or if only its name has changed."""
    title_before: str
    namesakes_games: Mapping[int, str] = {}
    """A removed list had the new name, and played these. They must not leave with this one."""

    @property
    def can_be_undone(self) -> bool:
        return bool(self.versions_before) or self.name != self.name_before

    def undo(self, connection: Connection) -> None:
        if self.name != self.name_before:
            rename_list(connection, self.name, self.name_before)
            put_back_under(connection, self.namesakes_games)
        if self.versions_before:
            versions = {
                self.name_before + row.removeprefix(self.name): version
                for row, version in self.versions_before.items()
            }
            bring_back_list(connection, self.name_before, versions)
        keep_typed_name(connection, self.name_before, self.title_before)


def name_for(typed: str, own: Collection[str]) -> str:
    """A list that took a shipped language's name would hide that language."""
    name = list_name(name_from(typed))
    if name in SHIPPED.names() and name not in own:
        raise Illegal(Reason.SHIPPED_LIST, name=name)
    return name


def secrets_of(words: WordList) -> list[str]:
    return words.typed_order.split() or sorted(words.all_secrets)


def read_stored(words: WordList, accents: bool | None, progress: Progress) -> Imported:
    """Give a list's secrets as an import would, with the spelling that added words should have."""
    if accents is None and Spelling().of(words.alphabet) != words.alphabet:
        accents = True
    read = join_words([secrets_of(words)], accents, progress)
    return replace(read, spelling=Spelling(accents, turkic=words.letter("i") == "İ"))


def prepare_edit(
    before: WordList, secrets: Sequence[str], guesses: str, spelling: Spelling, progress: Progress
) -> NewList | None:
    """Return None if nothing has changed. Words that could only be guessed stay as they were."""
    old_secrets = set(secrets_of(before))
    if guesses == before.guesses and old_secrets == set(secrets):
        return None
    if not secrets:
        raise Illegal(Reason.EMPTY_LIST)
    others = [word for word in own_words(before.text) if word not in old_secrets]
    if not others:
        return prepare_list(secrets, guesses, progress)
    read = join_words([secrets, others], spelling.accents, part_of(progress, 0, 0.5))
    return prepare_list(read.words, guesses, part_of(progress, 0.5, 0.5), secrets)


def store_list(
    connection: Connection, name_before: str, typed: str, new: NewList | None
) -> ListChange:
    """`typed` is the list's name from now on, as the player wrote it."""
    name, title_before = name_from(typed), StoredLists.on(connection).titles().get(name_before, "")
    namesakes_games = {}
    if name != name_before:
        namesakes_games = games_under(connection, name)
        rename_list(connection, name_before, name)
    versions_before = add_list(connection, name, new) if new else None
    keep_typed_name(connection, name, typed)
    return ListChange(name, name_before, versions_before, title_before, namesakes_games)


def export_list(lists: ListSource, name: str, path: Path) -> None:
    """Write the list's secrets, one a line."""
    refuse_store_files(store_path(), path)
    words = secrets_of(all_of(name, lists))
    # An import would take a first line such as WORD for a heading.
    first = next((n for n, word in enumerate(words) if not WORD_HEADING.fullmatch(folded(word))), 0)
    words.insert(0, words.pop(first))
    try:
        with written_whole(path) as scratch:
            scratch.write_text("\n".join(words) + "\n", "utf-8")
    except OSError as error:
        raise Illegal(Reason.FILE_UNWRITABLE, text=error.strerror or str(error)) from error
