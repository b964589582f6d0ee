"""What a cost deserves to be called. Luck has no part in it."""

from enum import Enum, auto


class Verdict(Enum):
    """How good a guess was, best first."""

    PERFECT = auto()
    CLOSE = auto()
    FAIR = auto()
    COSTLY = auto()


_UP_TO = ((1e-9, Verdict.PERFECT), (0.15, Verdict.CLOSE), (0.6, Verdict.FAIR))


def verdict(cost: float) -> Verdict:
    return next((verdict for most, verdict in _UP_TO if cost <= most), Verdict.COSTLY)
