"""What each command does. Those that need the engine import it, so that the rest start fast."""

from argparse import Namespace
from typing import NamedTuple

from ..game.ids import game_id
from ..game.match import solo
from ..rules import parse_code, parse_rules, parse_turn, scoring
from .meter import meter


class Answer(NamedTuple):
    text: str
    fields: dict[str, object]


def score(arguments: Namespace) -> Answer:
    """score a guess against a secret"""
    rules = parse_rules(arguments.rules)
    given = scoring.score(parse_code(rules, arguments.secret), parse_code(rules, arguments.guess))
    return Answer(f"{_some(given.bulls, 'bull')}, {_some(given.cows, 'cow')}", given._asdict())


def hint(arguments: Namespace) -> Answer:
    """suggest the next guess"""
    from .. import engine

    rules = parse_rules(arguments.rules)
    turns = [parse_turn(rules, text) for text in arguments.rows]
    with meter() as progress:
        found = engine.hint(rules, turns, engine.Strategy(arguments.strategy), progress=progress)
    guess = rules.write(found.guess)
    return Answer(
        f"{guess}\n{_some(found.remaining, 'code')} left; "
        f"this guess leaves {found.average_left:,.1f} on average",
        {"guess": guess, "remaining": found.remaining, "exact": found.exact},
    )


def measure(arguments: Namespace) -> Answer:
    """play every code with a strategy, and count the guesses"""
    from .. import engine

    rules = parse_rules(arguments.rules)
    with meter() as progress:
        played = engine.measure(rules, engine.Strategy(arguments.strategy), progress=progress)
    lines = [
        f"{played.codes:,} codes, {played.total:,} guesses: "
        f"{played.total / played.codes:.4f} on average, {played.worst} at worst",
        *(f"{guesses:>3}: {codes:,}" for guesses, codes in played.distribution.items()),
    ]
    names = ("codes", "total", "worst", "distribution")
    return Answer("\n".join(lines), {name: getattr(played, name) for name in names})


def make_id(arguments: Namespace) -> Answer:
    """make a game ID, for `bullscows --game`"""
    rules = parse_rules(arguments.rules)
    secret = None if arguments.secret is None else parse_code(rules, arguments.secret)
    text = game_id(solo(rules, secret))
    return Answer(text, {"id": text})


def _some(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "s")
