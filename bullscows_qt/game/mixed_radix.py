"""This packs the fields of a game ID into one integer, and unpacks them."""

from collections.abc import Sequence

from ..rules import Code, Rules

# A prime above every alphabet's size, so that multiplying by it can be undone.
_SCRAMBLE = 2**61 - 1
_SHIFT = 0x5DEECE66D
_COUNTING_BASE = 8


class MixedRadix:
    """Each field is below a bound that its reader knows. The first is the least significant."""

    def __init__(self, value: int = 0) -> None:
        self.value = value
        self._scale = 1

    def put(self, field: int, bound: int) -> None:
        self.value += field * self._scale
        self._scale *= bound

    def take(self, bound: int) -> int:
        self.value, field = divmod(self.value, bound)
        return field

    def put_code(self, rules: Rules, code: Code) -> None:
        plain = MixedRadix()
        for symbol in code:
            plain.put(symbol, rules.symbols)
        bound = rules.symbols**rules.length
        self.put((plain.value * _SCRAMBLE + _SHIFT) % bound, bound)

    def take_code(self, rules: Rules) -> Code:
        bound = rules.symbols**rules.length
        plain = MixedRadix((self.take(bound) - _SHIFT) * pow(_SCRAMBLE, -1, bound) % bound)
        return tuple(plain.take(rules.symbols) for _ in range(rules.length))

    def put_count(self, count: int) -> None:
        """A count has no bound: each of its digits says whether another follows."""
        more, digit = divmod(count, _COUNTING_BASE)
        self.put(digit, _COUNTING_BASE)
        self.put(bool(more), 2)
        if more:
            self.put_count(more)

    def take_count(self) -> int:
        count, scale = self.take(_COUNTING_BASE), _COUNTING_BASE
        while self.take(2):
            count += self.take(_COUNTING_BASE) * scale
            scale *= _COUNTING_BASE
        return count

    def put_set(self, rising: Sequence[int], bound: int) -> None:
        """Put the gaps between the numbers in a Golomb code, which is nearly the shortest."""
        self.put_count(len(rising))
        for last, each in zip([-1, *rising], rising, strict=False):
            step = _step(len(rising), bound)
            steps, rest = divmod(each - last - 1, step)
            self.put(2**steps - 1, 2 ** (steps + 1))
            self.put(rest, step)

    def take_set(self, bound: int, most: int) -> list[int]:
        """Raise `IndexError` for more than `most` numbers, or for one that is too large."""
        count, rising, last = self.take_count(), [], -1
        if count > most:
            raise IndexError(count)
        for _ in range(count):
            step = _step(count, bound)
            while self.take(2):
                last += step
            last += self.take(step) + 1
            if last >= bound:
                raise IndexError(last)
            rising.append(last)
        return rising


def _step(count: int, bound: int) -> int:
    return bound * 2 // (3 * count) + 1
