"""The lessons ask about positions that packaging/data/build_journey.py found."""

import json
from typing import NamedTuple

from bullscows_qt.resources import resource
from bullscows_qt.rules import Code, Rules, Turn, parse_turn

from .lessons import Lesson


class StoredQuestion(NamedTuple):
    """A stored question has rows, and may have a code and a guess, or three codes to pick from."""

    turns: tuple[Turn, ...] = ()
    codes: tuple[Code, ...] = ()


def stored_questions(lesson: Lesson, rules: Rules) -> list[StoredQuestion]:
    stored = json.loads(resource("journey.json").read_bytes())
    return [_read(rules, text.split()) for text in stored[lesson.id][str(rules)]]


def _read(rules: Rules, parts: list[str]) -> StoredQuestion:
    turns = tuple(parse_turn(rules, part) for part in parts if "=" in part)
    return StoredQuestion(turns, tuple(rules.read(part) for part in parts if "=" not in part))
