"""This declares the commands and their flags."""

import argparse
import io
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from typing import NoReturn

from .. import __version__
from ..features.friends.network.address import USUAL_PORT
from ..features.room.limits import MOST_GUESTS, MOST_ROUNDS, USUAL_ROUNDS
from ..game.players import Level
from ..rules.strategy import Strategy
from . import commands, list_commands, network_commands
from .streams import write_answer

_RULES_HELP = "KIND[:SIZE][@LIST][+repeats|+distinct]: numbers, colours:5x8, words:4@es"
_TURN_HELP = "GUESS=BULLS,COWS"
_CLUE_HELP = f"{_TURN_HELP}, or GUESS=BULLS,? if the cows are not told"


class UsageError(Exception):
    """The command line names no command, or has the wrong arguments for it."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    try:
        # argparse would hide a failure to write what --help and --version print.
        with redirect_stdout(io.StringIO()) as printed:
            arguments, rest = parser.parse_known_args(argv)
    except SystemExit:
        write_answer(printed.getvalue())
        raise
    # argparse stops collecting a list at the first flag, but turns may follow one.
    if hasattr(arguments, "rows") and not any(word.startswith("-") for word in rest):
        arguments.rows += rest
    elif rest:
        parser.error(f"unrecognised arguments: {' '.join(rest)}")
    if getattr(arguments, "join", None) is not None and arguments.rules:
        parser.error("the side that invites chooses the rules")
    if hasattr(arguments, "preview") and not arguments.preview and arguments.name is None:
        parser.error("import-words needs --name, or --preview")
    return arguments


def _number(what: str, least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (
            text.isascii() and text.isdecimal() and len(text) < 6 and least <= int(text) <= most
        ):
            raise argparse.ArgumentTypeError(f"{what} is a number from {least} to {most}")
        return int(text)

    return read


_port = _number("a port", 0, 65535)


def _parser() -> _Parser:
    parser = _Parser(prog="bullscows-cli", description="The Bulls and Cows engine, for scripts.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)

    def add(
        name: str, run: Callable[[argparse.Namespace], commands.Report], rules: bool = True
    ) -> _Parser:
        command = subparsers.add_parser(name, help=run.__doc__, description=run.__doc__)
        command.set_defaults(run=run)
        command.add_argument(
            "--json", action="store_true", default=argparse.SUPPRESS, help="print one JSON object"
        )
        if rules:
            command.add_argument("rules", metavar="RULES", help=_RULES_HELP)
        return command

    score = add("score", commands.score)
    score.add_argument("secret", metavar="SECRET")
    score.add_argument("guess", metavar="GUESS")

    hint = add("hint", commands.hint)
    explain = add("explain", commands.explain)
    solve = add("solve", commands.solve)
    for command, form in ((hint, _TURN_HELP), (explain, _CLUE_HELP), (solve, _CLUE_HELP)):
        command.add_argument("rows", metavar="TURN", nargs="*", default=[], help=form)
        command.add_argument(
            "--any-word", action="store_true", help="a person chose the secret word"
        )
    hint.add_argument(
        "--within",
        metavar="K",
        help="crack the most codes within K more guesses; overrides --strategy",
    )

    measure = add("measure", commands.measure)
    for command in (hint, measure):
        command.add_argument("--strategy", choices=[s.value for s in Strategy], default="fair")
    measure.add_argument("--no-book", action="store_true", help="derive perfect play from nothing")

    review = add("review", commands.review)
    review.add_argument("secret", metavar="SECRET")
    review.add_argument("rows", metavar="GUESS", nargs="+")

    make_id = add("id", commands.make_id)
    make_id.add_argument("secret", metavar="SECRET", nargs="?", help="random if left out")

    daily = add("daily", commands.daily)
    daily.add_argument("--date", metavar="YYYY-MM-DD", help="today, if left out")

    words = add("words", commands.words)
    words.add_argument("--secrets", action="store_true", help="only those that the computer hides")

    importing = add("import-words", list_commands.import_words, rules=False)
    importing.add_argument("file", metavar="FILE", help="- for standard input")
    importing.add_argument("--name", metavar="LIST", help="needed unless --preview is given")
    importing.add_argument("--encoding", help="if the letters come out wrong: cp1251, say")
    importing.add_argument("--column", help="a column's number or heading, or all for every word")
    importing.add_argument(
        "--header", choices=["yes", "no"], help="whether the first line is a title or heading"
    )
    importing.add_argument(
        "--guesses",
        metavar="LIST",
        help="what else may be guessed: a language such as en, any (letters) or own (words only)",
    )
    importing.add_argument("--preview", action="store_true", help="report, and store nothing")

    joining = add("join-words", list_commands.join_words, rules=False)
    joining.add_argument("lists", metavar="LIST", nargs=2)
    joining.add_argument("--name", metavar="NEW", required=True)
    for command in (importing, joining):
        command.add_argument(
            "--accents",
            choices=["matter", "optional"],
            help="whether an accent makes another letter; by default it does, except in Greek",
        )

    renaming = add("rename-words", list_commands.rename_words, rules=False)
    renaming.add_argument("name", metavar="LIST")
    renaming.add_argument("new_name", metavar="NEW")

    removing = add("remove-words", list_commands.remove_words, rules=False)
    removing.add_argument("name", metavar="LIST")

    relay = add("relay", network_commands.relay, rules=False)
    relay.add_argument("--port", type=_port, default=USUAL_PORT, help="0 for any free one")
    relay.add_argument(
        "--interface",
        metavar="ADDRESS",
        default="127.0.0.1",
        help="by default this computer only; 0.0.0.0 serves the network",
    )

    duel = add("duel", network_commands.duel, rules=False)
    duel.add_argument("rules", metavar="RULES", nargs="?", help=f"with --invite: {_RULES_HELP}")
    side = duel.add_mutually_exclusive_group(required=True)
    side.add_argument("--invite", action="store_true", help="print a code, and wait for a guest")
    side.add_argument("--join", metavar="CODE", help="accept the invitation that has this code")
    duel.add_argument("--level", choices=[level.value for level in Level], default="fair")

    room = add("room", network_commands.room)
    room.add_argument("--interface", metavar="ADDRESS", help="by default the Wi-Fi's or Ethernet's")
    room.add_argument(
        "--port", type=_port, help="by default 8642 if it is free; 0 for any free one"
    )
    players, rounds = _number("it", 1, MOST_GUESTS), _number("it", 1, MOST_ROUNDS)
    room.add_argument(
        "--players", metavar="K", type=players, required=True, help="start when K have joined"
    )
    room.add_argument(
        "--rounds",
        metavar="R",
        type=rounds,
        help=f"by default {USUAL_ROUNDS}, or all of a short word list",
    )
    room.add_argument(
        "--word-bank", action="store_true", help="show a short list's words on the phones"
    )
    room.add_argument(
        "--seconds", metavar="S", type=_number("it", 1, 3600), help="end each round after so long"
    )
    return parser
