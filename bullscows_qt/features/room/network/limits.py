"""These limit what guests may send, and say how long the room waits for them."""

import time
from typing import NamedTuple


class Rate(NamedTuple):
    """So many may come at once, and then so many each second."""

    burst: float
    each_second: float


class Limits(NamedTuple):
    """A whole class may share one address, so no limit on an address is below a class's needs."""

    longest_message: int = 2048
    bytes_sent: Rate = Rate(32_768, 8192)
    """This and the next two are for each connection. A seat's tabs share their frames."""
    requests: Rate = Rate(100, 20)
    frames: Rate = Rate(60, 20)
    connections_from_peer: Rate = Rate(2000, 50)
    cost_of_flooding: int = 50
    """A connection that sends too much counts as so many more."""
    wrong_pins_from_peer: Rate = Rate(10, 1)
    wrong_pins: Rate = Rate(30, 4)

    most_strangers: int = 200
    """So many connections may have shown neither the PIN nor a token."""
    most_at_door: int = 120
    """So many may have shown the PIN and not joined."""
    most_tabs: int = 4
    most_connections: int = 480
    """Windows lets Twisted watch 512 sockets."""

    watch: float = 1
    """The room looks for silence at this interval. This and the rest are in seconds."""
    ping: float = 4
    grace: float = 15
    """A silent socket is dropped after this, and a guest who has had none for so long is away."""
    stranger: float = 30
    idle_http: float = 5
    longest_queue: float = 4
    """A peer's connections wait their turn for up to this long, and beyond that are refused."""
    goodbye: float = 2
    """A connection that is turned away has this long to take its last message."""
    between_news: float = 0.1
    """What others have done reaches a guest, or the host's screen, at most this often."""


LIMITS = Limits()


class Allowance:
    """It is spent as things come, and fills again at its rate."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left, self._counted = rate.burst, time.monotonic()

    @property
    def left(self) -> float:
        earned = (time.monotonic() - self._counted) * self._rate.each_second
        return min(self._rate.burst, self._left + earned)

    @property
    def is_full(self) -> bool:
        return self.left == self._rate.burst

    @property
    def seconds_in_debt(self) -> float:
        return max(0, -self.left / self._rate.each_second)

    def spend(self, amount: float = 1) -> bool:
        """Return whether there was enough. If not, nothing is spent."""
        if is_enough := self.left >= amount:
            self.borrow(amount)
        return is_enough

    def borrow(self, amount: float) -> None:
        self._left, self._counted = self.left - amount, time.monotonic()


class PeerAllowances(dict[str, Allowance]):
    """Each address has an allowance of its own."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate

    def __missing__(self, peer: str) -> Allowance:
        return self.setdefault(peer, Allowance(self._rate))

    def forget_full(self) -> None:
        for peer in [peer for peer, allowance in self.items() if allowance.is_full]:
            del self[peer]
