"""Numbers are written as a country writes them, with no Qt."""

from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import NamedTuple


class NumberMarks(NamedTuple):
    """A language has these marks in its usual country."""

    group_mark: str
    decimal_mark: str
    shortest_grouped: int = 4
    """A whole part with fewer digits than this is written in one piece."""

    def write(self, value: float, decimals: int) -> str:
        # Decimal does not take numpy's numbers, and a float would round a long integer.
        exact = Decimal(value if isinstance(value, int) else float(value))
        with localcontext(rounding=ROUND_HALF_UP):
            whole, point, fraction = f"{exact:,.{decimals}f}".partition(".")
        grouped = sum(map(str.isdigit, whole)) >= self.shortest_grouped
        whole = whole.replace(",", self.group_mark if grouped else "")
        return whole + self.decimal_mark + fraction if point else whole
