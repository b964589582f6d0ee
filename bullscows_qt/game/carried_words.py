"""The ID of a game from a small list carries the list's words of that length.

The layout is in docs/maintaining/formats.md. Released IDs must open for ever, so nothing here may
change.
"""

from bisect import bisect_left
from collections.abc import Sequence

from ..rules import Illegal, Malformed, Reason
from ..word_lists.letters import MOST_LETTERS, SCRIPTS, in_order, is_alphabet
from ..word_lists.list_text import CARRIED, MOST_CARRIED, read_list, write_list
from ..word_lists.lists import ANY_LETTERS, LENGTHS, OWN_WORDS, SHIPPED, VERSION_DIGITS, WordList
from .mixed_radix import MixedRadix

_WITHOUT_DICTIONARY = (OWN_WORDS, ANY_LETTERS)
_SCRIPTS = ("", *SCRIPTS)
_LAST_CHARACTER = 0x10FFFF


def put_words(number: MixedRadix, words: WordList, length: int) -> None:
    """A word that the dictionary has takes only its place there, which is about half as long."""
    number.put(words.repeats, 2)
    known: Sequence[str] = ()
    if dictionary := words.dictionary:
        number.put(len(_WITHOUT_DICTIONARY), 3)
        number.put(int(dictionary.version, 16), 16**VERSION_DIGITS)
        usual, known = dictionary.alphabet, dictionary.sorted_accepted[length]
    else:
        number.put(_WITHOUT_DICTIONARY.index(words.guesses), 3)
        usual = max((each for each in _SCRIPTS if set(each) <= set(words.alphabet)), key=len)
        number.put(_SCRIPTS.index(usual), 8)
    _put_letters(number, sorted(set(words.alphabet) - set(usual)))
    places, spelt = [], []
    for word in words.sorted_secrets[length]:
        place = bisect_left(known, word)
        if word in known[place : place + 1]:
            places.append(place)
        else:
            spelt.append(_as_number(word, words.alphabet))
    if dictionary:
        number.put_set(places, len(known))
    number.put_set(sorted(spelt), len(words.alphabet) ** length)


def take_words(number: MixedRadix, length: int) -> WordList:
    """Only a list that an import could have made is taken."""
    if length not in LENGTHS:
        raise Malformed(Reason.MISTYPED_ID)
    repeats, source, dictionary = number.take(2), number.take(3), None
    if source < len(_WITHOUT_DICTIONARY):
        guesses, usual = _WITHOUT_DICTIONARY[source], _SCRIPTS[number.take(8)]
    else:
        guesses = f"{number.take(16**VERSION_DIGITS):0{VERSION_DIGITS}x}"
        if not (dictionary := SHIPPED.with_version(guesses)):
            raise Illegal(Reason.NEWER_DICTIONARY)
        usual = dictionary.alphabet
    if not is_alphabet(alphabet := in_order({*usual, *_take_letters(number)})):
        raise Malformed(Reason.MISTYPED_ID)
    words = set()
    if dictionary:
        known = dictionary.sorted_accepted[length]
        words = {known[place] for place in number.take_set(len(known), MOST_CARRIED)}
    spelt = number.take_set(len(alphabet) ** length, MOST_CARRIED - len(words))
    words.update(_as_word(each, alphabet, length) for each in spelt)
    carried = read_list(CARRIED, write_list(guesses, alphabet, words))
    return carried if repeats else carried.distinct


def _put_letters(number: MixedRadix, letters: Sequence[str]) -> None:
    number.put_count(len(letters))
    for last, letter in zip(["\0", *letters], letters, strict=False):
        number.put_count(ord(letter) - ord(last))


def _take_letters(number: MixedRadix) -> list[str]:
    letters, point = [], 0
    for _ in range(min(number.take_count(), MOST_LETTERS)):
        point += number.take_count()
        letters.append(chr(min(point, _LAST_CHARACTER)))
    return letters


def _as_number(word: str, alphabet: str) -> int:
    number = MixedRadix()
    for letter in word:
        number.put(alphabet.index(letter), len(alphabet))
    return number.value


def _as_word(value: int, alphabet: str, length: int) -> str:
    number = MixedRadix(value)
    return "".join(alphabet[number.take(len(alphabet))] for _ in range(length))
