"""Numbers and times are written as a country writes them."""

from dataclasses import dataclass
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Protocol


class Formats(Protocol):
    """The window has its own formats, which follow the system's country."""

    def number(self, value: float, decimals: int) -> str: ...

    def date_and_time(self, timestamp: float) -> str: ...


@dataclass(frozen=True)
class UsualFormats:
    """A language is written like this in its usual country."""

    group_mark: str
    decimal_mark: str
    time_pattern: str
    """`str.format` fills this with a `datetime`."""
    shortest_grouped: int = 4
    """A whole part with fewer digits than this is written in one piece."""

    def number(self, value: float, decimals: int) -> str:
        # Decimal does not take numpy's numbers, and a float would round a long integer.
        exact = Decimal(value if isinstance(value, int) else float(value))
        with localcontext(rounding=ROUND_HALF_UP):
            whole, point, fraction = f"{exact:,.{decimals}f}".partition(".")
        grouped = sum(map(str.isdigit, whole)) >= self.shortest_grouped
        whole = whole.replace(",", self.group_mark if grouped else "")
        return whole + self.decimal_mark + fraction if point else whole

    def date_and_time(self, timestamp: float) -> str:
        return self.time_pattern.format(datetime.fromtimestamp(timestamp))
