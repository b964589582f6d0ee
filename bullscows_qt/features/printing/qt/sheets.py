"""This module decides what each sheet says and holds."""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows_qt.game.match import Match
from bullscows_qt.rules import Kind
from bullscows_qt.text.joining import labelled, paragraph
from bullscows_qt.text.language import app_name, tr
from bullscows_qt.text.match_wording import difficulty_name
from bullscows_qt.text.wording import code_description, isolated, rules_name, symbol_name

from .blocks import Block, Grid, PuzzleAnswer
from .order import Order

_LONGEST_BANK_ABOVE = 600
"""A bank of more characters would crowd the grids out, so it has a page of its own."""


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
    name = isolated(rules.words.title) if rules.words and order.whole_list else rules_name(rules)
    title = f"{app_name()} · {name}"
    bank = ",  ".join(order.short_list.all_secrets) if order.word_bank and order.short_list else ""
    apart = []
    if len(bank) > _LONGEST_BANK_ABOVE:
        apart, bank = [Sheet(" · ".join((tr("Word bank"), name)), bank, [], has_name=False)], ""
    if not puzzles:
        task = tr("One player hides the code. The other writes guesses, and is told each score.")
        if order.word_bank:
            task = paragraph(task, tr("The hidden word must be one from the word bank."))
        grid = Grid(tr("Score sheet"), rules, [None] * order.guesses)
        return [Sheet(title, _introduction(order, task, bank), [grid], fills_page=True), *apart]
    named = [(_puzzle_title(order, n, puzzle), puzzle) for n, puzzle in enumerate(puzzles, 1)]
    task = tr("In each puzzle just one code fits all the scores. Write it in the thick boxes.")
    if order.short_list:
        task = tr("In each puzzle just one word of the list fits. Write it in the thick boxes.")
    return [
        Sheet(
            title,
            _introduction(order, task, bank),
            [Grid(heading, puzzle.rules, puzzle.board.turns) for heading, puzzle in named],
        ),
        *apart,
        Sheet(
            " · ".join((tr("Answers"), name)),
            tr("To play a puzzle in the game, type the ID under its answer on the Play page."),
            [PuzzleAnswer(heading, puzzle) for heading, puzzle in named],
            has_name=False,
        ),
    ]


def _puzzle_title(order: Order, number: int, puzzle: Match) -> str:
    difficulty = puzzle.setup.origin.difficulty
    assert difficulty
    title = tr("Puzzle {number}").format(number=number)
    return title if order.word_bank else " · ".join((title, difficulty_name(difficulty)))


def _introduction(order: Order, task: str, bank: str) -> str:
    rules = order.rules
    hidden = tr("The hidden code is {description}.").format(description=code_description(rules))
    sentences = [
        *[hidden] * (not order.whole_list),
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
    if bank:
        lines += ["", labelled(tr("Word bank"), bank)]
    return "\n".join(lines)
