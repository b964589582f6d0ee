"""These commands work on codes and games. A command's docstring is its line in `--help`."""

import os
from argparse import Namespace
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from .. import today
from ..first_use import OnFirstUse
from ..rules import Illegal, Malformed, Reason, Rules, Turn, parse_code, parse_turn, scoring
from ..rules.notation import parse_clue, write_turn
from ..rules.strategy import Strategy
from .meter import meter
from .stored_lists import read_rules

if TYPE_CHECKING:
    from .. import engine
    from ..engine import explaining, hints, solving
    from ..features.daily import codes as daily_codes
    from ..game import ids, moves, starting
    from . import steps
else:
    engine = OnFirstUse("..engine", __package__)
    explaining = OnFirstUse("..engine.explaining", __package__)
    hints = OnFirstUse("..engine.hints", __package__)
    solving = OnFirstUse("..engine.solving", __package__)
    daily_codes = OnFirstUse("..features.daily.codes", __package__)
    ids = OnFirstUse("..game.ids", __package__)
    moves = OnFirstUse("..game.moves", __package__)
    starting = OnFirstUse("..game.starting", __package__)
    steps = OnFirstUse(".steps", __package__)


class Report(NamedTuple):
    """A command prints its `text`, or with `--json` its `fields`."""

    text: str
    fields: dict[str, object]


def score(arguments: Namespace) -> Report:
    """Score a guess against a secret."""
    rules = read_rules(arguments.rules)
    given = scoring.score(parse_code(rules, arguments.secret), parse_code(rules, arguments.guess))
    return Report(f"{some(given.bulls, 'bull')}, {some(given.cows, 'cow')}", given._asdict())


def hint(arguments: Namespace) -> Report:
    """Suggest the next guess."""
    rules = read_rules(arguments.rules)
    rules = rules.opened_up() if arguments.any_word else rules
    turns = [parse_turn(rules, text) for text in arguments.rows]
    within = None if arguments.within is None else _guess_count(arguments.within)
    with meter() as progress:
        if within is None:
            found = engine.hint(rules, turns, Strategy(arguments.strategy), progress=progress)
        else:
            found = engine.hint_within(rules, turns, within, progress=progress)
    guess = rules.write(found.guess)
    fields: dict[str, object] = {"guess": guess, "remaining": found.remaining, "exact": found.exact}
    lines = [
        guess,
        f"{some(found.remaining, 'code')} left; {found.average_left:,.1f} on average after it",
    ]
    if arguments.strategy == Strategy.PERFECT:
        fields["total"] = found.total
    if within:
        fields["cracked"] = found.cracked
        lines.append(f"{found.cracked:,} of them can be cracked by guess {len(turns) + within}")
    elif found.total:
        lines.append(f"{found.total:,} more guesses over all of them")
    if not found.exact:
        lines.append("The best guess found: an estimate, not proven")
    return Report("\n".join(lines), fields)


def explain(arguments: Namespace) -> Report:
    """Reason from the scores, step by step."""
    rules, turns = _read_clues(arguments)
    with meter() as progress:
        told = steps.step_fields(rules, turns, list(explaining.explain(rules, turns, progress)))
    return Report("\n".join(steps.step_lines(told)) or "Nothing is certain yet.", {"steps": told})


def solve(arguments: Namespace) -> Report:
    """Find the codes that fit a riddle's clues."""
    rules, clues = _read_clues(arguments)
    with meter() as progress:
        found = solving.solve(rules, clues, progress)
    codes = [rules.write(code) for code in found.codes]
    lines = codes.copy()
    if found.conflict:
        named = " ".join(write_turn(rules, clues[row]) for row in found.conflict)
        why = "these clues conflict" if len(found.conflict) > 1 else "nothing fits this clue"
        lines.append(f"No answer; {why}: {named}")
        if rules.words and not rules.any_word:
            lines.append("Only familiar words were tried; --any-word tries the rest")
    elif found.total > 1:
        listed = f"; these are the first {len(codes)}" * (found.total > len(codes))
        lines.append(f"More than one answer: {found.total:,} codes fit{listed}")
    conflict = [row + 1 for row in found.conflict]
    return Report("\n".join(lines), {"count": found.total, "codes": codes, "conflict": conflict})


def measure(arguments: Namespace) -> Report:
    """Play every code with a strategy, and count the guesses."""
    rules = read_rules(arguments.rules)
    with meter() as progress:
        played = engine.measure(
            rules,
            Strategy(arguments.strategy),
            book=not arguments.no_book,
            cores=_usable_cores(),
            progress=progress,
        )
    lines = [
        f"{played.codes:,} codes, {played.total:,} guesses: "
        f"{played.total / played.codes:.4f} on average, {played.worst} at worst",
        *(f"{guesses:>3}: {codes:,}" for guesses, codes in played.distribution.items()),
    ]
    if not played.exact:
        lines.append("Some guesses were estimates, so the strategy itself may do better")
    names = ("codes", "total", "worst", "distribution", "exact")
    return Report("\n".join(lines), {name: getattr(played, name) for name in names})


def review(arguments: Namespace) -> Report:
    """Weigh each guess of a game against perfect play."""
    rules = read_rules(arguments.rules)
    match = starting.solo(rules, parse_code(rules, arguments.secret), None)
    for text in arguments.rows:
        match = moves.apply_move(match, moves.Guess(parse_code(rules, text)))
    with meter() as progress:
        judged = list(engine.review(match.rules, match.board.turns, progress=progress))
    rows = [
        {"guess": rules.write(row.guess), **row.score._asdict(), "best": rules.write(row.best)}
        | {name: getattr(row, name) for name in ("before", "after", "cost", "luck", "exact")}
        for row in judged
    ]
    lines = [
        "{guess}={bulls},{cows}  {before:,} -> {after:,}  best {best}  ".format(**row)
        + "cost {cost:.2f}  luck {luck:+.2f}".format(**row)
        + ("" if row["exact"] else "  (estimate)")
        for row in rows
    ]
    return Report("\n".join(lines), {"rows": rows, "average": judged[0].expected})


def make_id(arguments: Namespace) -> Report:
    """Make a game ID, for `bullscows --game`."""
    rules = read_rules(arguments.rules)
    secret = None if arguments.secret is None else parse_code(rules, arguments.secret)
    text = ids.game_id(starting.solo(rules.opened_up() if secret else rules, secret))
    return Report(text, {"id": text})


def daily(arguments: Namespace) -> Report:
    """Give the ID of a day's code."""
    rules = read_rules(arguments.rules)
    try:
        day = today.now().date() if arguments.date is None else date.fromisoformat(arguments.date)
    except ValueError as error:
        raise Malformed(Reason.BAD_DATE, text=arguments.date) from error
    text, number = ids.game_id(daily_codes.daily(rules, day)), daily_codes.daily_number(day)
    return Report(text, {"id": text, "number": number, "date": day.isoformat()})


def words(arguments: Namespace) -> Report:
    """List the words that may be guessed."""
    rules = read_rules(arguments.rules)
    if not rules.words:
        raise Illegal(Reason.NOT_WORDS)
    listed = sorted(
        (rules if arguments.secrets else rules.opened_up()).secret_words, key=rules.read
    )
    any_letters = not arguments.secrets and rules.words.takes_any_letters(rules.length)
    return Report("\n".join(listed), {"words": listed, "any_letters": any_letters})


def _read_clues(arguments: Namespace) -> tuple[Rules, list[Turn]]:
    rules = read_rules(arguments.rules)
    rules = rules.opened_up() if arguments.any_word else rules
    return rules, [parse_clue(rules, text) for text in arguments.rows]


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _guess_count(text: str) -> int:
    try:
        return int(text)
    except ValueError as error:
        raise Malformed(Reason.BAD_WITHIN, most=hints.MOST_WITHIN, text=text) from error


def some(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
