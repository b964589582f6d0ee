"""Everyone must get the same daily code in every release, so nothing here may change."""

import itertools
from collections.abc import Callable, Iterable
from datetime import date, datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from bullscows_qt import today
from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.match import Match
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.starting import numbered_code, puzzle, solo
from bullscows_qt.rules import Code, Kind, Rules, Turn, parse_rules, score
from bullscows_qt.rules.codes import USUAL_LIST
from bullscows_qt.word_lists.lists import SHIPPED

from .counting import counting_solves

if TYPE_CHECKING:
    import hashlib
else:
    hashlib = OnFirstUse("hashlib")

FIRST_DAY = date(2026, 1, 1)
PUZZLE_SERIES = "puzzle"
_CLUES_DRAWN, _CLUES_WANTED = 12, (4, 5)
_DATE_LINE = 12 * 60
NEW_WORDS_DAY = date(2027, 2, 1)
_LONGEST_EARLY_WORD = 6
_FOLDERS = {
    "en": ("en-1", "en-2", "en-3"),
    "es": ("es-1", "es-2", "es-3"),
    "de": ("de-1", "de-1", "de-2"),
    "fr": ("fr-1", "fr-1", "fr-2"),
    "pt": ("pt-1", "pt-1", "pt-2"),
    "ru": ("ru-1", "ru-1", "ru-2"),
}
"""A language's lists are the early one, the early one with repeats, and that of `NEW_WORDS_DAY`."""


class Day(NamedTuple):
    """Only the first attempt at a daily code gives the day its result."""

    day: date
    won: bool
    guesses: int
    assisted: bool
    on_time: bool
    utc_offset: int


def utc_offset(moment: datetime) -> int:
    """Return the offset in minutes."""
    offset = moment.utcoffset()
    return int(offset.total_seconds()) // 60 if offset else 0


def daily_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def four_series(language: str) -> tuple[str, ...]:
    """Name the runs of a day's dailies. Each has a streak, and Words has one for each language."""
    return Kind.NUMBERS.value, Kind.COLOURS.value, word_series(language), PUZZLE_SERIES


def word_series(language: str) -> str:
    return Kind.WORDS.value if language == USUAL_LIST else f"{Kind.WORDS}@{language}"


def series_of(match: Match) -> str:
    return PUZZLE_SERIES if match.way.one_try else str(match.rules)


def daily_in(series: str, day: date) -> Match:
    return daily_puzzle(day) if series == PUZZLE_SERIES else daily(parse_rules(series), day)


def daily(rules: Rules, day: date) -> Match:
    """Return that date's game, as begun now."""
    if rules.words:
        return _begun_now(solo(*_daily_word(rules, day)), day)
    return _begun_now(solo(rules, numbered_code(rules, _hash(rules, day.isoformat()))), day)


def daily_puzzle(day: date) -> Match:
    """Return that date's puzzle, as begun now. It has no clue to spare, and none that is close."""
    rules = parse_rules(Kind.NUMBERS)
    codes = (numbered_code(rules, _hash("puzzle", day.isoformat(), n)) for n in itertools.count())
    secret = next(codes)
    turns = (Turn(guess, score(secret, guess)) for guess in codes)
    drawn = (turn for turn in turns if turn.score.bulls < 3 and sum(turn.score) < rules.length)
    while True:
        clues = list(itertools.islice(drawn, _CLUES_DRAWN))
        for clue in clues.copy():
            others = clues.copy()
            others.remove(clue)
            if counting_solves(others):
                clues = others
        if len(clues) in _CLUES_WANTED:
            guesses = [clue.guess for clue in clues]
            return _begun_now(puzzle(rules, secret, guesses, Difficulty.EASY), day)


def as_daily(match: Match) -> Match:
    """Recognise yesterday's, today's or tomorrow's daily, as sent from another time zone."""
    if match.setup.origin.daily:
        return match
    game_of: Callable[[date], Match]
    if match.setup.origin.difficulty:
        game_of = daily_puzzle
    elif not (words := match.rules.words):
        game_of = partial(daily, parse_rules(match.rules.kind))
    elif words.name in _FOLDERS:
        game_of = partial(daily, parse_rules(word_series(words.name)))
    else:
        return match
    date_here = today.now().date()
    for days in (0, -1, 1):
        known = game_of(date_here + timedelta(days))
        if (known.rules, known.limit, known.boards) == (match.rules, match.limit, match.boards):
            # Playing tomorrow's daily early counts as on time, so that it keeps the streak.
            return known.with_origin(on_time=days >= 0)
    return match


def streaks(days: Iterable[Day], moment: datetime) -> tuple[int, int]:
    """Return the current and the best run of wins on their own day.

    An assisted win keeps a run alive without adding to it.
    """
    date_here, offset = moment.date(), utc_offset(moment)
    current = best = run = 0
    last: Day | None = None
    for day in sorted(day for day in days if day.on_time):
        unbroken = last is not None and _follows(last, day.day, day.utc_offset)
        run = (run if unbroken else 0) + (not day.assisted) if day.won else 0
        best, last = max(best, run), day
        # After flying east over the date line, tomorrow may have been played already.
        if (day.day - date_here).days <= 1:
            current = run if _follows(day, date_here, offset) else 0
    return current, best


def _begun_now(match: Match, day: date) -> Match:
    moment = today.now()
    return match.with_origin(daily=day, on_time=day == moment.date(), utc_offset=utc_offset(moment))


def _follows(last: Day, day: date, offset: int) -> bool:
    """Flying west over the date line can skip a date altogether."""
    return (day - last.day).days <= 1 + (offset - last.utc_offset >= _DATE_LINE)


def _daily_word(rules: Rules, day: date) -> tuple[Rules, Code]:
    """Return the rules with that day's version of their list, and the secret."""
    words, number = rules.words, daily_number(day)
    assert words
    salt: tuple[str, ...] = ()
    if not words.imported:
        early, early_twin, new = _FOLDERS[words.name]
        folder = early_twin if words.repeats else early
        if day >= NEW_WORDS_DAY or rules.length > _LONGEST_EARLY_WORD:
            # The salt keeps the words that both lists have from coming in the same order again.
            folder, number, salt = new, (day - NEW_WORDS_DAY).days, (new,)
        rules = Rules.of_words(rules.length, SHIPPED.in_folder(folder, words.repeats) or words)
    # Each pass goes through the whole list, so that no word comes twice in it.
    turn, index = divmod(number, rules.count)
    in_order = sorted(rules.secret_words, key=lambda word: _hash(*salt, turn, word))
    return rules, rules.read(in_order[index])


def _hash(*parts: object) -> int:
    text = " ".join(map(str, ("bullscows daily", *parts)))
    return int.from_bytes(hashlib.sha256(text.encode()).digest(), "big")
