"""The rules say which codes are legal, how a guess is scored, and how both are written."""

from ..reasons import Illegal, Malformed, Reason, Refusal
from .codes import Code, Kind, Rules
from .notation import parse_code, parse_rules, parse_turn
from .scoring import Score, Turn, score

__all__ = [
    "Code",
    "Illegal",
    "Kind",
    "Malformed",
    "Reason",
    "Refusal",
    "Rules",
    "Score",
    "Turn",
    "parse_code",
    "parse_rules",
    "parse_turn",
    "score",
]
