"""This turns a player's words, or a friend's, into a list that is ready to store."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.progress import Progress, part_of
from bullscows_qt.rules import Illegal, Malformed, Reason, Rules
from bullscows_qt.storage.word_lists import NewList
from bullscows_qt.word_lists.by_length import grouped
from bullscows_qt.word_lists.letters import MOST_LETTERS, is_alphabet, whole_alphabet
from bullscows_qt.word_lists.list_text import HEADING, count_words, own_words, read_list, write_list
from bullscows_qt.word_lists.lists import (
    ANY_LETTERS,
    LENGTHS,
    OWN_WORDS,
    REPEATS,
    SHIPPED,
    ListSource,
    WordList,
    all_of,
    other_version,
    version_of,
)

if TYPE_CHECKING:
    from bullscows_qt import engine

    from . import importing
else:
    engine = OnFirstUse("bullscows_qt.engine")
    importing = OnFirstUse(".importing", __package__)

LONGEST_SHORT_LIST = 1_000
_LOOKED_UP = 60
# Playing every word of a longer list would take longer than reading it.
_MOST_TO_PLAY = 5_000
_GUESSES_FOR_MORE = 20


def guess_choices() -> list[str]:
    """A list takes its guesses from a shipped language, from any letters or from itself."""
    return [*SHIPPED.names(), ANY_LETTERS, OWN_WORDS]


def check_guesses(guesses: str) -> None:
    if guesses not in guess_choices():
        raise Illegal(Reason.NO_SUCH_GUESSES, text=guesses, choices=", ".join(guess_choices()))


def usual_guesses(words: Sequence[str], language: str = "") -> str:
    """Choose the dictionary that knows most of a short list's words. A tie goes to `language`."""
    if len(words) > LONGEST_SHORT_LIST:
        return OWN_WORDS
    shares = {name: _share_known(all_of(name, SHIPPED), words) for name in SHIPPED.names()}
    best = max(shares, key=lambda name: (shares[name], name == language))
    return best if shares[best] > 0.5 else ANY_LETTERS


def _share_known(dictionary: WordList, words: Sequence[str]) -> float:
    """Search the dictionary's text for a sample, which is quicker than loading its words."""
    asked = [word for word in words if dictionary.sorted_secrets[len(word)]]
    asked = [dictionary.spelt(word) for word in asked[:: len(asked) // _LOOKED_UP + 1]]
    text, letters = "\n" + dictionary.text, set(dictionary.alphabet)
    known = sum(letters.issuperset(word) and f"\n{word}\n" in text for word in asked)
    return known / max(1, len(asked))


def prepare_list(
    words: Collection[str], guesses: str, progress: Progress, secrets: Collection[str] | None = None
) -> NewList:
    """Make a list of different words, spelt as an import spells them.

    `guesses` is one of `guess_choices`. Without `secrets`, any of the words can be the secret.
    """
    check_guesses(guesses)
    if not (letters := set("".join(words))):
        raise Illegal(Reason.EMPTY_LIST)
    if guesses in SHIPPED.names():
        dictionary = all_of(guesses, SHIPPED)
        guesses, letters = dictionary.version, letters | set(dictionary.alphabet)
    if len(letters) > MOST_LETTERS:
        raise Malformed(Reason.NOT_ALPHABETIC, most=MOST_LETTERS)
    progress(0)
    text = write_list(guesses, whole_alphabet(letters), words, secrets)
    hidden = secrets or words
    order = " ".join(hidden) if len(hidden) <= LONGEST_SHORT_LIST else ""
    return NewList(text, version_of(text), _guesses_needed(grouped(hidden), progress), order)


def join_lists(
    lists: ListSource, names: Iterable[str], accents: bool | None, progress: Progress
) -> NewList:
    """A word that its own list never hides is only a guess in the joined one too."""
    parts = [all_of(name, lists) for name in names]
    if len({words.name for words in parts}) < len(parts):
        raise Illegal(Reason.SAME_LIST)
    accepted = (own_words(words.text) for words in parts)
    read = importing.join_words(accepted, accents, part_of(progress, 0, 0.25))
    hidden = (group for words in parts for group in words.sorted_secrets.values())
    secrets = importing.join_words(hidden, accents, part_of(progress, 0.25, 0.25))
    # Only any letters allow all that two different dictionaries do.
    wider = {words.guesses for words in parts} - {OWN_WORDS} or {OWN_WORDS}
    guesses = wider.pop() if len(wider) == 1 else ANY_LETTERS
    return prepare_list(read.words, guesses, part_of(progress, 0.5, 0.5), secrets.words)


def ready_to_store(words: WordList, progress: Progress) -> NewList:
    return NewList(words.text, words.version, _guesses_needed(words.sorted_secrets, progress))


def _guesses_needed(secrets: Mapping[int, Sequence[str]], progress: Progress) -> dict[int, int]:
    """The fair Hint guesses only possible secrets, so the other words make no difference."""
    needed = {}
    for step, (length, group) in enumerate(secrets.items()):
        if len(group) > _MOST_TO_PLAY:
            needed[length] = _GUESSES_FOR_MORE
        elif group:
            rules = Rules.of_words(length, WordList.of(REPEATS, "\n".join(group)))
            share = part_of(progress, step / len(LENGTHS), 1 / len(LENGTHS))
            needed[length] = engine.measure(rules, progress=share).worst
    return needed


def check_sent_list(text: str, version: str, twin: bool) -> WordList:
    """A friend's list must be one that an import could have made, and the one that was offered."""
    whole = text.startswith(HEADING)
    body = text.partition("\n")[2] if whole else text
    *lines, rest = body.replace("\n\n", "\n", 1).split("\n")
    playable = (len(w) in LENGTHS and (whole or twin or len(set(w)) == len(w)) for w in lines)
    if not rest and all(playable) and "".join(lines).isalpha():
        words = read_list("friend" + REPEATS * twin, text)
        own = set(own_words(text))
        letters = set(body).union(words.dictionary.alphabet if words.dictionary else "") - {"\n"}
        if (
            version in (words.version, whole and other_version(words.version))
            and len(own) == count_words(text)
            and words.lengths
            and all(group <= own for group in words.secrets.values())
            and all(len(words.secrets[n]) == len(words.sorted_secrets[n]) for n in LENGTHS)
            and is_alphabet(words.alphabet)
            and letters <= set(words.alphabet)
        ):
            return words
    raise Malformed(Reason.BAD_MESSAGE)
