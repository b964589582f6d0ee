"""This writes a player's list as one text, for the store and for a friend.

It has the sorted words, one a line. If only some can be the secret, as in a list that was joined
from a shipped one, those follow after a blank line.
"""

from collections.abc import Iterable

from .lists import WordList


def write_list(accepted: Iterable[str], secrets: Iterable[str]) -> str:
    guesses, hidden = ("\n".join(sorted(words)) + "\n" for words in (accepted, secrets))
    return guesses if hidden == guesses else f"{guesses}\n{hidden}"


def read_list(name: str, text: str) -> WordList:
    accepted, gap, secrets = text.partition("\n\n")
    return WordList.of(name, accepted + "\n", secrets) if gap else WordList.of(name, text)


def count_words(text: str) -> int:
    return text.partition("\n\n")[0].rstrip("\n").count("\n") + 1
