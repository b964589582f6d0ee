"""The positions that the lessons ask about, as packaging/data/build_journey.py found them."""

import json
from typing import NamedTuple

from bullscows_qt.resources import resource
from bullscows_qt.rules import Code, Rules, Turn, parse_turn

from .lessons import Lesson

Turns = tuple[Turn, ...]


class Setting(NamedTuple):
    """A question as it is stored: the rows, and a code with a guess or three codes to pick from."""

    turns: Turns = ()
    codes: tuple[Code, ...] = ()

    def write(self, rules: Rules) -> str:
        turns = (f"{rules.write(guess)}={bulls},{cows}" for guess, (bulls, cows) in self.turns)
        return " ".join((*turns, *map(rules.write, self.codes)))

    @classmethod
    def read(cls, rules: Rules, text: str) -> "Setting":
        turns = (parse_turn(rules, part) for part in text.split() if "=" in part)
        return cls(
            tuple(turns), tuple(rules.read(part) for part in text.split() if "=" not in part)
        )


def settings_of(lesson: Lesson, rules: Rules) -> list[Setting]:
    stored = json.loads(resource("journey.json").read_bytes())
    return [Setting.read(rules, text) for text in stored[lesson.id][str(rules)]]
