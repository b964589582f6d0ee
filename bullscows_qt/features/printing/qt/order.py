"""An order is what the player has asked to have printed."""

from dataclasses import dataclass
from enum import Enum

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPageSize

from bullscows_qt.game.setup import Difficulty
from bullscows_qt.rules import Rules

_LETTER_COUNTRIES = {"US", "CA", "MX", "PR", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "SV", "NI"}


class Paper(Enum):
    A4 = QPageSize.PageSizeId.A4
    LETTER = QPageSize.PageSizeId.Letter


def usual_paper(locale: QLocale) -> Paper:
    country = QLocale.territoryToCode(locale.territory())
    return Paper.LETTER if country in _LETTER_COUNTRIES else Paper.A4


@dataclass(frozen=True)
class Order:
    """It asks for a puzzle of each grade listed or, with none, for a page of score sheets."""

    rules: Rules
    paper: Paper
    grades: tuple[Difficulty, ...] = ()
    guesses: int = 0
    """Each score sheet has this many rows."""
