"""These commands import, join, rename and remove the player's word lists."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ..first_use import OnFirstUse
from ..progress import part_of
from ..rules import Malformed, Reason
from ..word_lists.lists import ANY_LETTERS, OWN_WORDS
from .commands import Report, some
from .meter import meter
from .stored_lists import PLAYERS_LISTS, open_store

if TYPE_CHECKING:
    from ..features.word_lists import importing, new_list
    from ..storage import paths, word_lists
else:
    importing = OnFirstUse("..features.word_lists.importing", __package__)
    new_list = OnFirstUse("..features.word_lists.new_list", __package__)
    paths = OnFirstUse("..storage.paths", __package__)
    word_lists = OnFirstUse("..storage.word_lists", __package__)

_SAMPLE_WORDS = 12
_GUESSES = {ANY_LETTERS: "Any letters may be guessed", OWN_WORDS: "Only these may be guessed"}
_CHOSEN = {None: None, "yes": True, "no": False, "matter": True, "optional": False}


def import_words(arguments: Namespace) -> Report:
    """Copy in a word list, to play as words@LIST."""
    name = None if arguments.name is None else word_lists.list_name(arguments.name)
    choices = importing.Choices(
        arguments.column, _CHOSEN[arguments.header], _CHOSEN[arguments.accents]
    )
    if arguments.guesses is not None:
        new_list.check_guesses(arguments.guesses)
    source = _source(arguments.file)
    with meter() as progress:
        read = importing.read_words(source, arguments.encoding, part_of(progress, 0, 0.5), choices)
        preparing = part_of(progress, 0.5, 0.5)
        words = read.words
        if len(words) <= new_list.LONGEST_SHORT_LIST:
            words = tuple(entry.word for entry in read.found if entry.word)
        guesses = arguments.guesses or new_list.usual_guesses(words)
        new = None if arguments.preview else new_list.prepare_list(words, guesses, preparing)
    kept = some(len(words), "word")
    if new and name:
        with open_store() as connection:
            word_lists.add_list(connection, name, new)
        lines = [f"Kept {kept} as words@{name}"]
    else:
        lines = [f"Would keep {kept}: {' '.join(read.sample(_SAMPLE_WORDS))}"]
    lines.append(_GUESSES.get(guesses, f"Any word of the dictionary {guesses} may be guessed too"))
    fields = {
        "kept": len(words),
        "guesses": guesses,
        "skipped": sum(read.skipped.values()),
        "why": read.skipped,
        "repeating": 0,
        "sample": read.sample(_SAMPLE_WORDS),
        "column": read.column,
        "columns": [column._asdict() for column in read.columns],
    }
    return Report("\n".join(lines + _summary(read)), fields)


def join_words(arguments: Namespace) -> Report:
    """Make one word list out of two."""
    name = word_lists.list_name(arguments.name)
    parts = [word_lists.checked_name(each) for each in arguments.lists]
    with meter() as progress:
        new = new_list.join_lists(PLAYERS_LISTS, parts, _CHOSEN[arguments.accents], progress)
    with open_store() as connection:
        word_lists.add_list(connection, name, new)
    return Report(f"Kept {some(new.size, 'word')} as words@{name}", {"kept": new.size})


def rename_words(arguments: Namespace) -> Report:
    """Give an imported list another name; its games and records follow."""
    name = word_lists.list_name(arguments.name)
    with open_store() as connection:
        new_name = word_lists.rename_list(connection, name, arguments.new_name)
    return Report(f"Renamed {name} to {new_name}", {"renamed": new_name})


def remove_words(arguments: Namespace) -> Report:
    """Remove an imported list; games that use it still open."""
    name = word_lists.list_name(arguments.name)
    with open_store() as connection:
        word_lists.remove_list(connection, name)
    return Report(f"Removed {name}", {"removed": name})


def _source(file: str) -> Path | bytes:
    if file != "-":
        paths.refuse_store_files(paths.store_path(), Path(file))
        return Path(file)
    try:
        return sys.stdin.buffer.read(importing.MOST_BYTES + 1) if sys.stdin else b""
    except OSError as error:
        raise Malformed(Reason.FILE_UNREADABLE, text=error.strerror or str(error)) from error


def _summary(read: "importing.Imported") -> list[str]:
    lines = [
        f"Skipped {count:,}: {skip.replace('_', ' ')}, such as {read.examples[skip]!r}"
        for skip, count in read.skipped.items()
    ]
    if importing.Skip.OTHER_COLUMN in read.skipped:
        known = (f"{each.number} {each.heading or each.example!r}" for each in read.columns)
        choice = f"{', '.join(known)} or all" if len(read.columns) > 1 else "all"
        lines.append(f"Read column {read.column or 'all'}; --column takes {choice}")
    return lines
