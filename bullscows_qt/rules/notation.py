"""Reads and writes rules, codes and turns as text."""

import re
import unicodedata

from .codes import TRAITS, Code, Kind, Rules
from .errors import Illegal, Malformed, Reason
from .scoring import Score, Turn, check_score

_RULES = re.compile(
    r"(?P<kind>numbers|colours)"
    r"(?::(?P<length>\d{1,6})(?:[x×](?P<symbols>\d{1,6}))?)?"
    r"(?:\+(?P<repeats>repeats|distinct))?"
)
_TURN = re.compile(r"(?P<guess>[^=]*)=\s*(?P<bulls>\d{1,3})\s*,\s*(?P<cows>\d{1,3})\s*")
_SEPARATORS = re.compile(r"[\s,.\-\u200b\ufeff]")


def parse_rules(text: str) -> Rules:
    """Read ``KIND[:SIZE][+repeats|+distinct]``.

    >>> parse_rules("numbers").count, parse_rules("colors:5x8").count
    (5040, 32768)
    """
    found = _RULES.fullmatch(re.sub("^colors", "colours", text.strip().lower()))
    if not found or (found["symbols"] and found["kind"] != Kind.COLOURS):
        raise Malformed(Reason.BAD_RULES, text=text)
    kind = Kind(found["kind"])
    traits = TRAITS[kind]
    symbols = int(found["symbols"] or traits.symbols)
    if not 2 <= symbols <= len(traits.alphabet):
        raise Illegal(Reason.BAD_COLOUR_COUNT, least=2, most=len(traits.alphabet), got=symbols)
    repeats = found["repeats"] == "repeats" if found["repeats"] else traits.repeats
    return Rules(kind, int(found["length"] or 4), traits.alphabet[:symbols], repeats)


def parse_symbols(rules: Rules, text: str) -> Code:
    """Read any number of symbols, passing over spaces and the usual separators."""
    characters = _SEPARATORS.sub("", unicodedata.normalize("NFC", text))
    return tuple(rules.symbol(character) for character in characters)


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
    found = _TURN.fullmatch(text)
    if not found:
        raise Malformed(Reason.BAD_TURN, text=text)
    turn = Turn(parse_code(rules, found["guess"]), Score(int(found["bulls"]), int(found["cows"])))
    check_score(turn.score, rules.length)
    return turn


def write_turn(rules: Rules, turn: Turn) -> str:
    return f"{rules.write(turn.guess)}={turn.score.bulls},{turn.score.cows}"
