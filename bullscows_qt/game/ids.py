"""A game ID holds the rules, the limit and the obscured secret in a few checked characters.

The layout is in docs/maintaining/formats.md. Released IDs must open for ever, so nothing here may
change.
"""

import binascii
import re
import unicodedata

from ..rules import Code, Illegal, Kind, Malformed, Reason, Refusal, Rules, parse_rules
from ..rules.codes import NO_ZERO
from ..rules.notation import rules_with_version
from ..rules.scoring import UNTOLD, Score, Turn, score
from ..word_lists.lists import SHIPPED, VERSION_DIGITS, ListSource
from .limits import MOST_GUESSES
from .match import Match
from .setup import Difficulty
from .starting import puzzle, riddle, solo
from .ways import RIDDLE

_VERSION, _WITHOUT_ZERO, _RIDDLE = 1, 2, 3
"""Version 2 has the same layout. Release 0.1.0 would misread such a game, so it is told apart."""
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OIL", "011")
_KINDS = (Kind.NUMBERS, Kind.COLOURS, Kind.WORDS)
_PUZZLE = 3
_DIFFICULTIES = (Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)
_GROUP = 4
_CHECK = 4
_LONGEST_TEXT = 100_000
# A prime above every alphabet's size, so that multiplying by it can be undone.
_SCRAMBLE = 2**61 - 1
_SHIFT = 0x5DEECE66D


class _MixedRadix:
    """This packs several bounded fields into one integer. The first is the least significant."""

    def __init__(self, value: int = 0) -> None:
        self.value = value
        self._scale = 1

    def put(self, field: int, bound: int) -> None:
        self.value += field * self._scale
        self._scale *= bound

    def take(self, bound: int) -> int:
        self.value, field = divmod(self.value, bound)
        return field

    def put_code(self, rules: Rules, code: Code) -> None:
        plain = _MixedRadix()
        for symbol in code:
            plain.put(symbol, rules.symbols)
        bound = rules.symbols**rules.length
        self.put((plain.value * _SCRAMBLE + _SHIFT) % bound, bound)

    def take_code(self, rules: Rules) -> Code:
        bound = rules.symbols**rules.length
        plain = _MixedRadix((self.take(bound) - _SHIFT) * pow(_SCRAMBLE, -1, bound) % bound)
        return tuple(plain.take(rules.symbols) for _ in range(rules.length))


def game_id(match: Match) -> str:
    """Return the ID that starts this game afresh."""
    rules = match.rules
    number = _MixedRadix()
    if difficulty := match.setup.origin.difficulty:
        number.put(_PUZZLE, 4)
        number.put(_DIFFICULTIES.index(difficulty), 4)
    number.put(_KINDS.index(rules.kind), 4)
    number.put(rules.length, 16)
    number.put(rules.any_word if rules.words else rules.repeats, 2)
    number.put(match.limit or 0, 32)
    if rules.words:
        number.put(int(rules.words.version, 16), 16**VERSION_DIGITS)
    else:
        number.put(rules.symbols, 16)
    assert match.board.secret
    number.put_code(rules, match.board.secret)
    clues = match.board.turns[: match.setup.origin.given] if match.way.one_try else ()
    for clue in clues:
        number.put_code(rules, clue.guess)
    if match.way is RIDDLE:
        for clue in clues:
            number.put(clue.score.bulls_only, 2)
        return seal(_RIDDLE, number.value)
    return seal(_WITHOUT_ZERO if rules.alphabet == NO_ZERO else _VERSION, number.value)


def open_id(text: str, lists: ListSource = SHIPPED) -> Match:
    """Start the game whose ID is somewhere in the text."""
    version, value = _unseal(text)
    if version > _RIDDLE:
        raise Illegal(Reason.NEWER_ID)
    try:
        return _read(_MixedRadix(value), lists, version)
    except (Refusal, IndexError) as error:
        if isinstance(error, Refusal) and error.reason is Reason.ID_NEEDS_LIST:
            raise
        # Its checksum is right, so a later version that makes no sense has some new rule in it.
        raise Malformed(Reason.MISTYPED_ID if version <= _VERSION else Reason.NEWER_ID) from error


def _read(number: _MixedRadix, lists: ListSource, id_version: int) -> Match:
    first, difficulty = number.take(4), None
    if first == _PUZZLE:
        difficulty, first = _DIFFICULTIES[number.take(4)], number.take(4)
    kind, length, wider = _KINDS[first], number.take(16), number.take(2)
    limit = number.take(32)
    if kind is Kind.WORDS:
        version = f"{number.take(16**VERSION_DIGITS):0{VERSION_DIGITS}x}"
        rules = rules_with_version(length, version, lists)
        rules = rules.opened_up() if wider else rules
    else:
        symbols = number.take(16)
        size = f"{length}x{symbols}" if kind is Kind.COLOURS or id_version > _VERSION else length
        rules = parse_rules(f"{kind}:{size}+{'repeats' if wider else 'distinct'}")
    if id_version == _WITHOUT_ZERO and rules.alphabet != NO_ZERO:
        raise Malformed(Reason.NEWER_ID)
    secret, is_riddle = number.take_code(rules), id_version == _RIDDLE
    clues = [number.take_code(rules) for _ in range(limit - 1 if difficulty or is_riddle else 0)]
    turns = [_scored(secret, clue, bool(number.take(2))) for clue in clues if is_riddle]
    if number.value or limit > MOST_GUESSES or secret in clues or (is_riddle and difficulty):
        raise Malformed(Reason.MISTYPED_ID)
    if is_riddle:
        return riddle(rules, secret, turns)
    if difficulty:
        return puzzle(rules, secret, clues, difficulty)
    return solo(rules, secret, limit or None)


def _scored(secret: Code, row: Code, bulls_only: bool) -> Turn:
    bulls, cows = score(secret, row)
    return Turn(row, Score(bulls, UNTOLD if bulls_only else cows))


def seal(version: int, value: int) -> str:
    """Wrap a number in the envelope that all versions share: its length and a checksum."""
    groups = 3
    while value >> 5 * (groups * _GROUP - _CHECK - 1):
        groups += 1
    head = _DIGITS[version] + _DIGITS[groups] + _spell(value, groups * _GROUP - _CHECK - 1)
    body = (head + _checksum(head))[1:]
    return "-".join([f"BC{head[0]}", *(body[i : i + _GROUP] for i in range(0, len(body), _GROUP))])


def _unseal(text: str) -> tuple[int, int]:
    """Try what follows each BC, without the spaces, dashes and line breaks that pasting adds."""
    plain = unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).upper()
    plain = re.sub(r"[^0-9A-Z]", "", plain).translate(_LOOKALIKES)
    reason = Reason.NOT_AN_ID
    for body in re.findall(r"BC(?=(.{2,125}))", plain):
        if body[0].isdigit():
            reason = Reason.MISTYPED_ID
        end = 1 + _DIGITS.find(body[1]) * _GROUP
        head, check = body[: end - _CHECK], body[end - _CHECK : end]
        if end > 2 * _GROUP and "U" not in head and check == _checksum(head):
            value = sum(_DIGITS.index(digit) << 5 * i for i, digit in enumerate(head[2:]))
            return _DIGITS.index(head[0]), value
    raise Malformed(reason)


def _checksum(head: str) -> str:
    # CRC-16 catches every wrong character and swapped pair; four more bits fill the group.
    data = head.encode()
    return _spell(binascii.crc_hqx(data, 0xFFFF) << 4 | binascii.crc32(data) & 15, _CHECK)


def _spell(value: int, width: int) -> str:
    return "".join(_DIGITS[value >> 5 * i & 31] for i in range(width))
