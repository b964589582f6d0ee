"""This turns a player's words, or a friend's, into a list that is ready to store."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.progress import Progress, part_of
from bullscows_qt.rules import Illegal, Malformed, Reason, Rules
from bullscows_qt.storage.word_lists import NewList
from bullscows_qt.word_lists.letters import MOST_LETTERS
from bullscows_qt.word_lists.list_text import read_list, write_list
from bullscows_qt.word_lists.lists import LENGTHS, REPEATS, ListSource, WordList

if TYPE_CHECKING:
    from bullscows_qt import engine

    from . import importing
else:
    engine = OnFirstUse("bullscows_qt.engine")
    importing = OnFirstUse(".importing", __package__)

# Playing every word of a longer list would take longer than reading it.
_MOST_TO_PLAY = 5_000
_GUESSES_FOR_MORE = 20


def prepare_list(
    read: "importing.Imported", progress: Progress, secrets: "importing.Imported | None" = None
) -> NewList:
    """Without `secrets`, any of the words can be the secret."""
    hidden = secrets or read
    text = write_list(read.words, hidden.words)
    plain = ready_to_store(text, part_of(progress, 0, 0.5))
    if not read.repeating:
        return plain
    text = write_list(read.words + read.repeating, hidden.words + hidden.repeating)
    return replace(plain, twin=ready_to_store(text, part_of(progress, 0.5, 0.5), repeats=True))


def join_lists(
    lists: ListSource, names: Iterable[str], accents: bool | None, progress: Progress
) -> NewList:
    """A word that its own list never hides is only a guess in the joined one too."""
    whole = []
    for name in names:
        if not (words := lists.named(name + REPEATS) or lists.named(name)):
            raise Illegal(Reason.NO_SUCH_LIST, name=name)
        whole.append(words)
    if len({words.name for words in whole}) < len(whole):
        raise Illegal(Reason.SAME_LIST)
    accepted = chain.from_iterable(words.accepted.values() for words in whole)
    read = importing.join_words(accepted, accents, part_of(progress, 0, 0.125))
    hidden = chain.from_iterable(words.secrets.values() for words in whole)
    secrets = importing.join_words(hidden, accents, part_of(progress, 0.125, 0.125))
    if not secrets.words:
        raise Illegal(Reason.ALL_REPEAT)
    return prepare_list(read, part_of(progress, 0.25, 0.75), secrets)


def ready_to_store(text: str, progress: Progress, repeats: bool = False) -> NewList:
    words = read_list(REPEATS * repeats, text)
    needed = {}
    for step, (length, group) in enumerate(words.secrets.items()):
        if len(group) > _MOST_TO_PLAY:
            needed[length] = _GUESSES_FOR_MORE
        elif group:
            rules = Rules.of_words(length, words)
            share = part_of(progress, step / 4, 1 / 4)
            needed[length] = engine.measure(rules, progress=share).worst
    return NewList(text, words.version, needed)


def check_sent_list(text: str, version: str, repeats: bool) -> WordList:
    """A friend's list must be one that an import could have made, and the one that was offered."""
    *lines, rest = text.replace("\n\n", "\n", 1).split("\n")
    playable = (
        w.isalpha() and len(w) in LENGTHS and (repeats or len(set(w)) == len(w)) for w in lines
    )
    if not rest and all(playable) and len(set(text)) <= MOST_LETTERS + 1:
        words = read_list("friend" + REPEATS * repeats, text)
        if (
            words.version == version
            and any(words.secrets.values())
            and all(words.secrets[length] <= words.accepted[length] for length in LENGTHS)
            and all(words.letter(c) == c for c in words.alphabet)
        ):
            return words
    raise Malformed(Reason.BAD_MESSAGE)
