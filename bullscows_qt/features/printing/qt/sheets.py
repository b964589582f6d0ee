"""This module decides what each sheet says and holds."""

from collections.abc import Sequence
from typing import NamedTuple

from bullscows_qt.game.ids import game_id
from bullscows_qt.game.match import Match
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.rules import Code, Kind, Rules, Turn
from bullscows_qt.text.joining import labelled, paragraph
from bullscows_qt.text.language import app_name, tr
from bullscows_qt.text.match_wording import difficulty_name
from bullscows_qt.text.wording import code_description, isolated, rules_name, symbol_name

from .blocks import Block, Grid, PuzzleAnswer, WordAnswer
from .order import Order

_LONGEST_BANK_ABOVE = 600
"""A bank of more characters would crowd the grids out, so it has a page of its own."""
_LONGEST_ID = 64
"""Nobody would type more characters than this."""
_ROWS_WITH_A_BANK = 3


class Sheet(NamedTuple):
    """It begins on a new page. Each of its pages has the title and the introduction."""

    title: str
    introduction: str
    blocks: Sequence[Block]
    has_name: bool = True
    fills_page: bool = False
    """This says that its one block is repeated as often as a page can hold it."""


class _PrintedPuzzle(NamedTuple):
    rules: Rules
    grade: Difficulty
    rows: Sequence[Turn | None]
    secret: Code = ()
    game_id: str = ""


def sheets_for(order: Order, puzzles: Sequence[Match]) -> list[Sheet]:
    def printed(puzzle: Match) -> _PrintedPuzzle:
        grade, board = puzzle.setup.origin.difficulty, puzzle.board
        assert grade and board.secret
        typed = "" if order.short_list else game_id(puzzle)  # That would carry the list.
        typed = typed if len(typed) <= _LONGEST_ID else ""
        return _PrintedPuzzle(puzzle.rules, grade, board.turns, board.secret, typed)

    return _sheets(order, [printed(puzzle) for puzzle in puzzles])


def likely_sheets(order: Order) -> list[Sheet]:
    """Put blank grids of the usual height in the place of the puzzles, which take time to make."""
    sizes, blanks = [rules for rules, _ in order.list_secrets] or [order.rules], []
    for number, grade in enumerate(order.grades):
        rules = sizes[number * len(sizes) // len(order.grades)]
        rows = _ROWS_WITH_A_BANK if order.word_bank else rules.length
        blanks.append(_PrintedPuzzle(rules, grade, [None] * rows))
    return _sheets(order, blanks)


def _sheets(order: Order, puzzles: Sequence[_PrintedPuzzle]) -> list[Sheet]:
    rules = order.rules
    name = isolated(rules.words.title) if rules.words and order.whole_list else rules_name(rules)
    title = f"{app_name()} · {name}"
    words = ",  ".join(order.short_list.all_secrets) if order.word_bank and order.short_list else ""
    first, bank = [], words and labelled(tr("Word bank"), words)
    if len(words) > _LONGEST_BANK_ABOVE:
        first = [Sheet(" · ".join((tr("Word bank"), name)), words, [], has_name=False)]
        bank = tr("The word bank is on page 1.")
    if not puzzles:
        task = tr("One player hides the code. The other writes guesses, and is told each score.")
        if rules.words:
            task = tr("One player hides a word. The other writes guesses, and is told each score.")
        if order.word_bank:
            task = paragraph(task, tr("The hidden word must be one from the word bank."))
        grid = Grid(tr("Score sheet"), rules, [None] * order.guesses)
        return [*first, Sheet(title, _introduction(order, task, bank), [grid], fills_page=True)]
    task = tr("In each puzzle just one code fits all the scores. Write it in the thick boxes.")
    if order.short_list:
        task = tr("In each puzzle just one word of the list fits. Write it in the thick boxes.")
    elif rules.words:
        task = tr("In each puzzle just one word fits all the scores. Write it in the thick boxes.")
    if any(row and each.rules.is_loose_letters(row.guess) for each in puzzles for row in each.rows):
        task = paragraph(task, tr("Some guesses are loose letters, not words."))
    grids, answers = list[Block](), list[Block]()
    for number, (size, grade, rows, secret, typed) in enumerate(puzzles, 1):
        heading = tr("Puzzle {number}").format(number=number)
        heading = heading if order.word_bank else " · ".join((heading, difficulty_name(grade)))
        grids.append(Grid(heading, size, rows, _has_key(order)))
        answers.append(
            WordAnswer(number, size.write(secret))
            if order.short_list
            else PuzzleAnswer(heading, size, secret, typed)
        )
    how = tr("To play a puzzle in the game, type the ID under its answer on the Play page.")
    how *= any(puzzle.game_id for puzzle in puzzles)
    return [
        *first,
        Sheet(title, _introduction(order, task, bank), grids),
        Sheet(" · ".join((tr("Answers"), name)), how, answers, has_name=False),
    ]


def _has_key(order: Order) -> bool:
    """A puzzle with a word bank is solved by ruling out words, and not letters."""
    return not (order.word_bank and order.grades)


def _introduction(order: Order, task: str, bank: str) -> str:
    rules = order.rules
    hidden, bull, cow, once, cross_out = (
        (
            tr("Find {description}."),
            tr("A bull is a right letter in the right place."),
            tr("A cow is a right letter in the wrong place."),
            tr("Each letter of the word counts only once."),
            tr("Cross out the letters under a grid as you rule them out."),
        )
        if rules.words
        else (
            tr("The hidden code is {description}."),
            tr("A bull is a right symbol in the right place."),
            tr("A cow is a right symbol in the wrong place."),
            tr("Each symbol of the code counts only once."),
            tr("Cross out the symbols under a grid as you rule them out."),
        )
    )
    sentences = [
        *[hidden.format(description=code_description(rules))] * (not order.whole_list),
        bull,
        cow,
        *[once] * rules.repeats,
        task,
        *[cross_out] * _has_key(order),
    ]
    lines = [paragraph(*sentences)]
    if rules.kind is Kind.COLOURS:
        keys = (f"{key} = {symbol_name(rules, i)}" for i, key in enumerate(rules.alphabet))
        lines.append(",  ".join(key.replace(" ", "\N{NO-BREAK SPACE}") for key in keys))
    if bank:
        lines += ["", bank]
    return "\n".join(lines)
