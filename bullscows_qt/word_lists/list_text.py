"""This writes a player's list as one text, for the store and for a friend.

Its heading says what else may be guessed, and gives the alphabet. The sorted words follow, one a
line. If only some can be the secret, as in a list that was joined from a shipped one, those come
again after a blank line. A list that release 1.0.0 stored has no heading.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..reasons import Illegal, Reason
from .by_length import ByLength, as_sets
from .lists import ANY_LETTERS, OWN_WORDS, REPEATS, SHIPPED, WordList, version_of

HEADING = "+"
MOST_CARRIED = 200
"""A list of up to so many words travels inside its games' IDs."""
CARRIED = "✉"
"""Words that came with a friend's game have this name, which no player can give to a list."""
_LONGEST_RELEASED = 6


def write_list(
    guesses: str, alphabet: str, words: Iterable[str], secrets: Iterable[str] | None = None
) -> str:
    """`guesses` is `ANY_LETTERS`, `OWN_WORDS` or the version of a shipped list."""
    accepted = "\n".join(sorted(words)) + "\n"
    hidden = accepted if secrets is None else "\n".join(sorted(secrets)) + "\n"
    heading = f"{HEADING}{guesses} {alphabet}\n"
    return heading + (accepted if hidden == accepted else f"{accepted}\n{hidden}")


def read_list(name: str, text: str) -> WordList:
    if not text.startswith(HEADING):
        return WordList.of(name, *_parts(text))
    heading, _, body = text.partition("\n")
    guesses, _, alphabet = heading.removeprefix(HEADING).partition(" ")
    words = WordList.of(name, *_parts(body), version=version_of(text), alphabet=alphabet)
    words = replace(words, text=text, repeats=True, whole=True)
    if guesses in (ANY_LETTERS, OWN_WORDS):
        return replace(words, guesses=guesses)
    if not (dictionary := SHIPPED.with_version(guesses)):
        raise Illegal(Reason.NEWER_DICTIONARY)

    def with_dictionary(length: int) -> Sequence[str]:
        known = dictionary.accepted[length]
        more = (word for word in words.sorted_accepted[length] if word not in known)
        return sorted([*dictionary.sorted_accepted[length], *more])

    both = ByLength(with_dictionary)
    with_both = replace(words, sorted_accepted=both, accepted=as_sets(both))
    return replace(with_both, guesses=dictionary.name, dictionary=dictionary)


def own_words(text: str) -> list[str]:
    """Return the words that a list holds itself, without its dictionary's."""
    return _parts(text.partition("\n")[2] if text.startswith(HEADING) else text)[0].split()


def count_words(text: str) -> int:
    return _parts(text)[0].count("\n") - text.startswith(HEADING)


def carried_part(words: WordList, length: int) -> WordList | None:
    """Return all that a game of this length needs of a player's list, if the list is small."""
    if not words.imported or "\n\n" in words.text or count_words(words.text) > MOST_CARRIED:
        return None
    guesses = words.dictionary.version if words.dictionary else words.guesses
    guesses = ANY_LETTERS if words.takes_any_letters(length) else guesses
    part = read_list(CARRIED, write_list(guesses, words.alphabet, words.secrets[length]))
    return part if words.repeats else part.distinct


def as_released(words: WordList) -> list[WordList]:
    """Return the list and the twin that release 1.0.0 made of the same words, for its IDs."""
    short = [word for word in own_words(words.text) if len(word) <= _LONGEST_RELEASED]
    plain = [word for word in short if len(set(word)) == len(word)]
    both = ((CARRIED, plain), (CARRIED + REPEATS, short))
    made = (WordList.of(name, "\n".join(kept) + "\n") for name, kept in both if kept)
    return [replace(each, guesses_needed=words.guesses_needed) for each in made]


def _parts(text: str) -> tuple[str, str | None]:
    accepted, gap, secrets = text.partition("\n\n")
    return (accepted + "\n", secrets) if gap else (text, None)
