"""This reads and writes rules, codes and turns as text."""

import re
import unicodedata

from ..reasons import Illegal, Malformed, Reason
from ..word_lists.lists import REPEATS, SHIPPED, ListSource
from ..word_lists.names import NAME_CHARACTER, lower_case
from .codes import NO_ZERO, TRAITS, USUAL_LIST, Code, Kind, Rules
from .scoring import UNTOLD, Score, Turn, check_clue, check_turn

_RULES = re.compile(
    r"(?P<kind>numbers|colours|words)"
    r"(?::(?P<length>\d{1,6})(?:[x×](?P<symbols>\d{1,6}))?)?"
    rf"(?:@(?P<list>{NAME_CHARACTER}+))?"
    r"(?:\+(?P<repeats>repeats|distinct))?"
)
_TURN = re.compile(r"(?P<guess>[^=]*)=\s*(?P<bulls>\d{1,3})\s*,\s*(?P<cows>\d{1,3}|\?)\s*")
_SEPARATORS = re.compile(r"[\s,.\-\u200b\ufeff]")


def parse_rules(text: str, lists: ListSource = SHIPPED) -> Rules:
    """Read ``KIND[:SIZE][@LIST][+repeats|+distinct]``.

    >>> parse_rules("numbers").count, parse_rules("colors:5x8").count
    (5040, 32768)
    """
    found = _RULES.fullmatch(re.sub("^colors", "colours", lower_case(text)))
    if not found:
        raise Malformed(Reason.BAD_RULES, text=text)
    kind = Kind(found["kind"])
    if found["symbols" if kind is Kind.WORDS else "list"]:
        raise Malformed(Reason.BAD_RULES, text=text)
    traits, length = TRAITS[kind], int(found["length"] or 4)
    repeats = found["repeats"] == "repeats" if found["repeats"] else traits.repeats
    if kind is Kind.WORDS:
        name = found["list"] or USUAL_LIST
        if not (words := (repeats and lists.named(name + REPEATS)) or lists.named(name)):
            reason = Reason.LIST_NEEDS_REPEATS if lists.named(name + REPEATS) else None
            raise Illegal(reason or Reason.NO_SUCH_LIST, name=name)
        if words.whole:
            return Rules.of_words(
                length, words.distinct if found["repeats"] == "distinct" else words
            )
        return Rules(kind, length, words.alphabet, repeats, words)
    symbols = int(found["symbols"] or traits.symbols)
    if kind is Kind.NUMBERS and symbols != traits.symbols:
        if symbols != len(NO_ZERO):
            raise Malformed(Reason.BAD_RULES, text=text)
        return Rules(kind, length, NO_ZERO, repeats)
    if not 2 <= symbols <= len(traits.alphabet):
        raise Illegal(Reason.BAD_COLOUR_COUNT, least=2, most=len(traits.alphabet), got=symbols)
    return Rules(kind, length, traits.alphabet[:symbols], repeats)


def rules_with_version(length: int, version: str, lists: ListSource) -> Rules:
    """Return the rules of Words with one exact version of a list, as a saved game or an ID has."""
    if not (words := lists.with_version(version)):
        raise Illegal(Reason.ID_NEEDS_LIST)
    return Rules.of_words(length, words)


def parse_symbols(rules: Rules, text: str, *, typed: bool = False) -> Code:
    """Read any number of symbols, passing over spaces and the usual separators.

    What is `typed` into an entry row may have letters that the word list lacks.
    """
    characters = _SEPARATORS.sub("", unicodedata.normalize("NFC", text))
    if rules.words and "Œ" not in rules.alphabet:
        characters = re.sub("[œŒ]", "OE", characters)
    return tuple(map(rules.typed if typed else rules.symbol, characters))


def parse_code(rules: Rules, text: str) -> Code:
    """Read a legal guess.

    >>> parse_code(parse_rules("numbers"), "0395")
    (0, 3, 9, 5)
    """
    code = parse_symbols(rules, text)
    rules.check(code)
    return code


def parse_turn(rules: Rules, text: str) -> Turn:
    """Read ``GUESS=BULLS,COWS``."""
    turn = _read_turn(rules, text)
    if turn.score.bulls_only:
        raise Malformed(Reason.BAD_TURN, text=text)
    rules.check(turn.guess)
    check_turn(rules, turn)
    return turn


def parse_clue(rules: Rules, text: str) -> Turn:
    """Read a riddle's clue. Its row may be any symbols, and ``GUESS=2,?`` gives only bulls."""
    clue = _read_turn(rules, text)
    check_clue(rules, clue)
    return clue


def _read_turn(rules: Rules, text: str) -> Turn:
    if not (found := _TURN.fullmatch(text)):
        raise Malformed(Reason.BAD_TURN, text=text)
    cows = UNTOLD if found["cows"] == "?" else int(found["cows"])
    return Turn(parse_symbols(rules, found["guess"]), Score(int(found["bulls"]), cows))


def write_turn(rules: Rules, turn: Turn) -> str:
    cows = "?" if turn.score.bulls_only else turn.score.cows
    return f"{rules.write(turn.guess)}={turn.score.bulls},{cows}"
