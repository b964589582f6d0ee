"""This finds a riddle's clues in pasted text.

A score may be in notation, in the game's own words, or in the English of the usual lock riddles.
One that cannot be read for certain is left for the player to give.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from bullscows_qt.game.ids import open_id
from bullscows_qt.rules import Illegal, Kind, Malformed, Reason, Refusal, Score
from bullscows_qt.rules.codes import TRAITS
from bullscows_qt.rules.scoring import UNTOLD
from bullscows_qt.text.wording import score_text
from bullscows_qt.word_lists.lists import ListSource

from .riddle import Clue, Riddle, WrittenClue
from .riddle_wording import clue_text

_LONGEST_TEXT, _LONGEST_LINE = 20_000, 200
_DIGITS = r"\d{2,}|\d(?:[ \-]\d\b){2,}"
_LETTERS = r"[^\W\d_]{2,}|[^\W\d_](?: [^\W\d_]\b){2,}"
_LINE = re.compile(rf"\W*(?:(?:\d\d?|[a-z])[.)]\s+\W*)?({_DIGITS}|{_LETTERS})\b(.*)", re.IGNORECASE)
_BETWEEN_CLUES = re.compile(r"[\n\r]|(?<==\d,[\d?])[\s,;]+|[;.]\s+(?=\w+\s?[:=])")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_COUNTS = {"nothing": 0, "none": 0, "no": 0} | {word: n for n, word in enumerate(_NUMBERS)}
_COUNT = re.compile(rf"\b(\d|{'|'.join(_COUNTS)})\b")
_PLACE = r"\b(?:place|position|spot)\w*"
_BADLY = r"wrong|incorrect|badly|different|in another|out of|\bnot\b|n't"
_WELL = r"\b(?:right|correct|proper|exact|same|well|its|their|in)(?:ly)?"
_WRONG_PLACE = re.compile(rf"\bcows?\b|misplaced|(?:{_BADLY}).*?{_PLACE}|placed (?:wrong|incorr)")
_RIGHT_PLACE = re.compile(rf"\bbulls?\b|{_WELL}.{_PLACE}|placed (?:right|correct)")
_RIGHT = re.compile(r"\b(right|correct)\b")


def read_riddle(
    text: str, usual: Callable[[Kind], Riddle], kind: Kind, lists: ListSource
) -> Riddle:
    """`usual` gives the rules for each kind, and letters are read as `kind` if they can be."""
    if len(text) > _LONGEST_TEXT:
        raise Illegal(Reason.FAR_TOO_LONG)
    try:
        return _from_id(text, lists)
    except Refusal as refusal:
        if not (clues := find_clues(text)):
            if refusal.reason is Reason.NOT_AN_ID:
                raise Malformed(Reason.NO_CLUES_FOUND) from None
            raise
    symbols, colours = set("".join(row for row, _ in clues).upper()), TRAITS[Kind.COLOURS].alphabet
    if all(map(str.isdecimal, symbols)):
        like, needed = usual(Kind.NUMBERS), 10 * ("0" in symbols)
    elif kind is not Kind.WORDS and symbols <= set(colours):
        like, needed = usual(Kind.COLOURS), 1 + max(map(colours.index, symbols))
    else:
        like, needed = usual(Kind.WORDS), 0
    if needed > like.rules.symbols:
        like = Riddle(like.rules).ruled(needed, like.rules.repeats, lists)
    return Riddle.read(like.rules, clues)


def find_clues(text: str) -> list[WrittenClue]:
    """Return the lines that begin with a row. A title, or any other line, is passed over."""
    lines = _BETWEEN_CLUES.split(unicodedata.normalize("NFKC", text))
    own_words = _own_words()
    found = [
        (
            re.sub(r"[ \-]", "", line[1]),
            own_words.get(words := _bare(line[2])) or _read_score(words),
        )
        for line in (_LINE.fullmatch(each) for each in lines if len(each) <= _LONGEST_LINE)
        if line and (line[1].isupper() or line[1][0].isdecimal() or line[2][:1] in ("=", ":"))
    ]
    scored = [row for row, score in found if score]
    rows = scored or [row for row, _ in found if row.isdecimal() or row.isupper()]
    if not rows:
        return []
    shape, _ = Counter(map(_shape, rows)).most_common(1)[0]
    return [(row, score) for row, score in found if score or _shape(row) == shape]


def _own_words() -> dict[str, Score]:
    """Return each score under the words that the game has for it, in the player's language."""
    every = [Score(bulls, cows) for bulls in range(10) for cows in range(UNTOLD, 11 - bulls)]
    return {_bare(word(each)): each for each in every for word in (clue_text, score_text)}


def _read_score(text: str) -> Score | None:
    if found := re.fullmatch(r"(\d+)\s*[,a/]\s*(\d+|\?)\s*b?", text):
        return Score(int(found[1]), UNTOLD if found[2] == "?" else int(found[2]))
    if text and set(text) <= set("🐂🐄➖ "):
        return Score(text.count("🐂"), text.count("🐄"))
    return _read_english(text)


def _read_english(text: str) -> Score | None:
    """Each count begins a clause, which says whether it is of bulls or of cows."""
    if re.fullmatch(r"all( \w+){0,2} (wrong|incorrect)", text):
        return Score(0, 0)
    opening, *parts = _COUNT.split(text)
    if _RIGHT.search(opening) or re.search(_PLACE, opening):  # This clause has no count.
        return None
    counts: dict[str, int] = {}
    for word, clause in zip(parts[::2], parts[1::2], strict=True):
        count = _COUNTS[word] if word in _COUNTS else int(word)
        rest, moved = _WRONG_PLACE.subn("", clause)
        placed = _RIGHT_PLACE.search(rest)
        if not (moved or placed):
            # “Two are right” may or may not mean that they are in their places.
            is_nothing = not (count or counts) and _RIGHT.search(clause)
            return Score(0, 0) if is_nothing and not re.search(_PLACE, clause) else None
        if (moved and placed) or (told := "cows" if moved else "bulls") in counts:
            return None
        counts[told] = count
    if counts.keys() == {"bulls"} and not re.search(r"\b(and|bulls?)\b", parts[1]):
        return Score(counts["bulls"], UNTOLD)
    if len(counts) < 2 and not any(counts.values()):  # “No cows” says nothing of the bulls.
        return None
    return Score(counts.get("bulls", 0), counts.get("cows", 0))


def _from_id(text: str, lists: ListSource) -> Riddle:
    """The ID of a riddle or a puzzle says all, whatever language the rest is in."""
    match = open_id(text, lists)
    if not match.way.one_try:
        raise Malformed(Reason.NO_CLUES_FOUND)
    clues = tuple(Clue(*turn) for turn in match.board.turns)
    return Riddle(replace(match.rules, any_word=False), clues)


def _bare(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return plain.strip(' \t:=-–—>→|.;!。()[]*"“”')


def _shape(row: str) -> tuple[int, bool]:
    return len(row), row.isdecimal()
