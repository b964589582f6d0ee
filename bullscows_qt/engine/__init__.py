"""The engine reasons about the codes that still fit. Nothing here is ever given a secret."""

from ..rules.strategy import Strategy
from .hints import Hint, hint, hint_within
from .measuring import Measurement, measure
from .position import count_remaining
from .reviewing import ReviewRow, review

__all__ = [
    "Hint",
    "Measurement",
    "ReviewRow",
    "Strategy",
    "count_remaining",
    "hint",
    "hint_within",
    "measure",
    "review",
]
