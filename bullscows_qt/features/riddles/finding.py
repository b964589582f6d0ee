"""This counts a riddle's answers, and tries whether the other rule about repeats does better."""

from typing import NamedTuple

from bullscows_qt.engine.solving import Answers, solve
from bullscows_qt.game.match import Match
from bullscows_qt.game.starting import riddle as riddle_match
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Rules, Turn

from .riddle import Riddle


class Finding(NamedTuple):
    """This is what some clues allow."""

    rules: Rules
    """In Words these allow rare words, if no familiar one fits."""
    turns: tuple[Turn, ...]
    answers: Answers
    otherwise: int | None = None
    """So many would fit if the rule about repeats were the other way. It is None if not tried."""

    @property
    def match(self) -> Match | None:
        """Only a riddle with just one answer can be played."""
        if self.answers.total != 1 or not self.turns:
            return None
        return riddle_match(self.rules, self.answers.codes[0], self.turns)


def judge(riddle: Riddle, other_way: Riddle | None, progress: Progress) -> Finding:
    """`other_way` is the same riddle with the other rule about repeats."""
    rules, answers = _solved(riddle, progress)
    finding = Finding(rules, tuple(riddle.turns.values()), answers)
    may_help = answers.total > 1 if rules.repeats else not answers.total
    if other_way and may_help:
        return finding._replace(otherwise=_solved(other_way, progress)[1].total)
    return finding


def _solved(riddle: Riddle, progress: Progress) -> tuple[Rules, Answers]:
    rules, rows, turns = riddle.rules, list(riddle.turns), list(riddle.turns.values())
    answers = solve(rules, turns, progress)
    if rules.words and not answers.total:
        rules = rules.opened_up()
        answers = solve(rules, turns, progress)
    return rules, answers._replace(conflict=tuple(rows[index] for index in answers.conflict))
