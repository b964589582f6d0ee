"""This module decides what each sheet says and holds."""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows_qt.game.match import Match
from bullscows_qt.rules import Kind, Rules
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import app_name, tr
from bullscows_qt.text.match_wording import difficulty_name
from bullscows_qt.text.wording import code_description, rules_name, symbol_name

from .blocks import Block, Grid, PuzzleAnswer
from .order import Order


class Sheet(NamedTuple):
    """It begins on a new page. Each of its pages has the title and the introduction."""

    title: str
    introduction: str
    blocks: Sequence[Block]
    has_name: bool = True
    fills_page: bool = False
    """This says that its one block is repeated as often as a page can hold it."""


def sheets_for(order: Order, puzzles: Sequence[Match]) -> list[Sheet]:
    rules = order.rules
    title = f"{app_name()} · {rules_name(rules)}"
    if not puzzles:
        task = tr("One player hides the code. The other writes guesses, and is told each score.")
        grid = Grid(tr("Score sheet"), rules, [None] * order.guesses)
        return [Sheet(title, _introduction(rules, task), [grid], fills_page=True)]
    named = [(_puzzle_title(number, puzzle), puzzle) for number, puzzle in enumerate(puzzles, 1)]
    task = tr("In each puzzle just one code fits all the scores. Write it in the thick boxes.")
    return [
        Sheet(
            title,
            _introduction(rules, task),
            [Grid(name, rules, puzzle.board.turns) for name, puzzle in named],
        ),
        Sheet(
            " · ".join((tr("Answers"), rules_name(rules))),
            tr("To play a puzzle in the game, type the ID under its answer on the Play page."),
            [PuzzleAnswer(name, puzzle) for name, puzzle in named],
            has_name=False,
        ),
    ]


def _puzzle_title(number: int, puzzle: Match) -> str:
    difficulty = puzzle.setup.origin.difficulty
    assert difficulty
    return " · ".join((tr("Puzzle {number}").format(number=number), difficulty_name(difficulty)))


def _introduction(rules: Rules, task: str) -> str:
    sentences = [
        tr("The hidden code is {description}.").format(description=code_description(rules)),
        tr("A bull is a right symbol in the right place."),
        tr("A cow is a right symbol in the wrong place."),
        *[tr("Each symbol of the code counts only once.")] * rules.repeats,
        task,
        tr("Cross out the symbols under a grid as you rule them out."),
    ]
    lines = [paragraph(*sentences)]
    if rules.kind is Kind.COLOURS:
        keys = (f"{key} = {symbol_name(rules, i)}" for i, key in enumerate(rules.alphabet))
        lines.append(",  ".join(key.replace(" ", "\N{NO-BREAK SPACE}") for key in keys))
    return "\n".join(lines)
