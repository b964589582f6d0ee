"""What is legal and what it scores."""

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
