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
from ..word_lists.list_text import carried_part
from ..word_lists.lists import SHIPPED, VERSION_DIGITS, ListSource, WordList
from .carried_words import put_words, take_words
from .limits import MOST_GUESSES
from .match import Match
from .mixed_radix import MixedRadix
from .setup import Difficulty
from .starting import numbered_code, puzzle, riddle, solo
from .ways import RIDDLE

_VERSION, _WITHOUT_ZERO, _RIDDLE, _WITH_WORDS = 1, 2, 3, 4
"""Version 2 has the same layout. Release 0.1.0 would misread such a game, so it is told apart."""
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OIL", "011")
_KINDS = (Kind.NUMBERS, Kind.COLOURS, Kind.WORDS)
_PUZZLE = 3
_DIFFICULTIES = (Difficulty.EASY, Difficulty.MEDIUM, Difficulty.HARD)
_GROUP = 4
_CHECK = 4
_LONGEST_TEXT = 100_000
_MOST_GROUPS = 31
_TAIL_GROUPS = 4096


def game_id(match: Match) -> str:
    """Return the ID that starts this game afresh. That of a small list's game has the words."""
    words = match.rules.words
    return _written(match, words and carried_part(words, match.rules.length))


def id_without_words(match: Match) -> str:
    """Return the ID that only refers to its word list, as all those of release 1.0.0 do."""
    return _written(match, None)


def _written(match: Match, carried: WordList | None) -> str:
    rules = match.rules
    number = MixedRadix()
    if carried:
        number.put(match.way is RIDDLE, 2)
    if difficulty := match.setup.origin.difficulty:
        number.put(_PUZZLE, 4)
        number.put(_DIFFICULTIES.index(difficulty), 4)
    number.put(_KINDS.index(rules.kind), 4)
    number.put(rules.length, 16)
    number.put(rules.any_word if rules.words else rules.repeats, 2)
    number.put(match.limit or 0, 32)
    if carried:
        put_words(number, carried, rules.length)
    elif rules.words:
        number.put(int(rules.words.version, 16), 16**VERSION_DIGITS)
    else:
        number.put(rules.symbols, 16)
    assert match.board.secret
    if carried:
        number.put(rules.sorted_secret_words.index(rules.write(match.board.secret)), rules.count)
    else:
        number.put_code(rules, match.board.secret)
    clues = match.board.turns[: match.setup.origin.given] if match.way.one_try else ()
    for clue in clues:
        number.put_code(rules, clue.guess)
    if match.way is RIDDLE:
        for clue in clues:
            number.put(clue.score.bulls_only, 2)
    if carried:
        return _seal_with_tail(number.value)
    if match.way is RIDDLE:
        return seal(_RIDDLE, number.value)
    return seal(_WITHOUT_ZERO if rules.alphabet == NO_ZERO else _VERSION, number.value)


def open_id(text: str, lists: ListSource = SHIPPED) -> Match:
    """Start the game whose ID is somewhere in the text."""
    version, value, following = _unseal(text)
    if version > _WITH_WORDS:
        raise Illegal(Reason.NEWER_ID)
    if version == _WITH_WORDS:
        value = _with_tail(MixedRadix(value), following)
    try:
        return _read(MixedRadix(value), lists, version)
    except (Refusal, IndexError) as error:
        if isinstance(error, Refusal) and error.reason is Reason.ID_NEEDS_LIST:
            raise
        # Its checksum is right, so a later version that makes no sense has some new rule in it.
        raise Malformed(Reason.MISTYPED_ID if version <= _VERSION else Reason.NEWER_ID) from error


def _read(number: MixedRadix, lists: ListSource, id_version: int) -> Match:
    has_words = id_version == _WITH_WORDS
    is_riddle = bool(number.take(2)) if has_words else id_version == _RIDDLE
    first, difficulty = number.take(4), None
    if first == _PUZZLE:
        difficulty, first = _DIFFICULTIES[number.take(4)], number.take(4)
    kind, length, wider = _KINDS[first], number.take(16), number.take(2)
    limit = number.take(32)
    if has_words:
        if kind is not Kind.WORDS:
            raise Malformed(Reason.NEWER_ID)
        rules = Rules.of_words(length, lists.holding(take_words(number, length)))
    elif kind is Kind.WORDS:
        version = f"{number.take(16**VERSION_DIGITS):0{VERSION_DIGITS}x}"
        rules = rules_with_version(length, version, lists)
    else:
        symbols = number.take(16)
        size = f"{length}x{symbols}" if kind is Kind.COLOURS or id_version > _VERSION else length
        rules = parse_rules(f"{kind}:{size}+{'repeats' if wider else 'distinct'}")
    if id_version == _WITHOUT_ZERO and rules.alphabet != NO_ZERO:
        raise Malformed(Reason.NEWER_ID)
    rules = rules.opened_up() if wider else rules
    secret = (
        numbered_code(rules, number.take(rules.count)) if has_words else number.take_code(rules)
    )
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
    return f"BC{head[0]}-{_in_groups(head[1:] + _checksum(head))}"


def _seal_with_tail(value: int) -> str:
    """A number that is too long for the envelope follows it. The envelope then checks that tail."""
    if not value * 2 >> 5 * (_MOST_GROUPS * _GROUP - _CHECK - 1):
        return seal(_WITH_WORDS, value * 2)
    groups = -(-value.bit_length() // (5 * _GROUP))
    tail, head = _spell(value, groups * _GROUP), MixedRadix()
    head.put(True, 2)
    head.put(groups, _TAIL_GROUPS)
    head.put(binascii.crc32(tail.encode()), 2**32)
    return f"{seal(_WITH_WORDS, head.value)}-{_in_groups(tail)}"


def _with_tail(head: MixedRadix, following: str) -> int:
    if not head.take(2):
        return head.value
    tail = following[: head.take(_TAIL_GROUPS) * _GROUP]
    if "U" in tail or binascii.crc32(tail.encode()) != head.value:
        raise Malformed(Reason.MISTYPED_ID)
    return _value(tail)


def _in_groups(digits: str) -> str:
    return "-".join(digits[i : i + _GROUP] for i in range(0, len(digits), _GROUP))


def _unseal(text: str) -> tuple[int, int, str]:
    """Return the version, the number, and the text after the envelope.

    It tries what follows each BC, without the spaces, dashes and line breaks that pasting adds.
    """
    plain = unicodedata.normalize("NFKC", text[:_LONGEST_TEXT]).upper()
    plain = re.sub(r"[^0-9A-Z]", "", plain).translate(_LOOKALIKES)
    reason = Reason.NOT_AN_ID
    for found in re.finditer(r"BC(?=(.{2,125}))", plain):
        body = found[1]
        if body[0].isdigit():
            reason = Reason.MISTYPED_ID
        end = 1 + _DIGITS.find(body[1]) * _GROUP
        head, check = body[: end - _CHECK], body[end - _CHECK : end]
        if end > 2 * _GROUP and "U" not in head and check == _checksum(head):
            return _DIGITS.index(head[0]), _value(head[2:]), plain[found.end() + end :]
    raise Malformed(reason)


def _checksum(head: str) -> str:
    # CRC-16 catches every wrong character and swapped pair; four more bits fill the group.
    data = head.encode()
    return _spell(binascii.crc_hqx(data, 0xFFFF) << 4 | binascii.crc32(data) & 15, _CHECK)


def _value(digits: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * i for i, digit in enumerate(digits))


def _spell(value: int, width: int) -> str:
    return "".join(_DIGITS[value >> 5 * i & 31] for i in range(width))
