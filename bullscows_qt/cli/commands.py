"""What each command does. Each imports the engine or the game itself, so that all start fast."""

import os
from argparse import Namespace
from typing import NamedTuple

from ..rules import Illegal, Malformed, Reason, parse_code, parse_turn, scoring
from ..rules.strategy import Strategy
from .meter import meter
from .stored_lists import read_rules


class Answer(NamedTuple):
    text: str
    fields: dict[str, object]


def score(arguments: Namespace) -> Answer:
    """score a guess against a secret"""
    rules = read_rules(arguments.rules)
    given = scoring.score(parse_code(rules, arguments.secret), parse_code(rules, arguments.guess))
    return Answer(f"{some(given.bulls, 'bull')}, {some(given.cows, 'cow')}", given._asdict())


def hint(arguments: Namespace) -> Answer:
    """suggest the next guess"""
    from .. import engine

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
    return Answer("\n".join(lines), fields)


def explain(arguments: Namespace) -> Answer:
    """reason from the scores, step by step"""
    from ..engine import explaining
    from .steps import step_fields, step_lines

    rules = read_rules(arguments.rules)
    turns = [parse_turn(rules, text) for text in arguments.rows]
    with meter() as progress:
        steps = step_fields(rules, turns, list(explaining.explain(rules, turns, progress)))
    return Answer("\n".join(step_lines(steps)) or "Nothing is certain yet.", {"steps": steps})


def measure(arguments: Namespace) -> Answer:
    """play every code with a strategy, and count the guesses"""
    from .. import engine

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
    return Answer("\n".join(lines), {name: getattr(played, name) for name in names})


def review(arguments: Namespace) -> Answer:
    """weigh each guess of a game against perfect play"""
    from .. import engine
    from ..game.moves import Guess, apply_move
    from ..game.starting import solo

    rules = read_rules(arguments.rules)
    match = solo(rules, parse_code(rules, arguments.secret), None)
    for text in arguments.rows:
        match = apply_move(match, Guess(parse_code(rules, text)))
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
    return Answer("\n".join(lines), {"rows": rows, "average": judged[0].expected})


def make_id(arguments: Namespace) -> Answer:
    """make a game ID, for `bullscows --game`"""
    from ..game.ids import game_id
    from ..game.starting import solo

    rules = read_rules(arguments.rules)
    secret = None if arguments.secret is None else parse_code(rules, arguments.secret)
    text = game_id(solo(rules.opened_up() if secret else rules, secret))
    return Answer(text, {"id": text})


def daily(arguments: Namespace) -> Answer:
    """give the ID of a day's code"""
    from datetime import date

    from ..features.daily.codes import daily as daily_game
    from ..features.daily.codes import daily_number, now
    from ..game.ids import game_id

    rules = read_rules(arguments.rules)
    try:
        day = now().date() if arguments.date is None else date.fromisoformat(arguments.date)
    except ValueError as error:
        raise Malformed(Reason.BAD_DATE, text=arguments.date) from error
    text = game_id(daily_game(rules, day))
    return Answer(text, {"id": text, "number": daily_number(day), "date": day.isoformat()})


def words(arguments: Namespace) -> Answer:
    """list the words that may be guessed"""
    rules = read_rules(arguments.rules)
    if not rules.words:
        raise Illegal(Reason.NOT_WORDS)
    listed = sorted(
        (rules if arguments.secrets else rules.opened_up()).secret_words, key=rules.read
    )
    return Answer("\n".join(listed), {"words": listed})


def _usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _guess_count(text: str) -> int:
    from ..engine.hints import MOST_WITHIN

    try:
        return int(text)
    except ValueError as error:
        raise Malformed(Reason.BAD_WITHIN, most=MOST_WITHIN, text=text) from error


def some(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
