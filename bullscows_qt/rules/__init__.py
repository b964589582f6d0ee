"""What is legal and what it scores."""

from .codes import Code, Kind, Rules
from .errors import Illegal, Malformed, Reason, Refusal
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
