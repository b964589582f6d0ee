"""Wrong PINs are slowed, however many connections they come by."""

import hmac
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from twisted.internet import reactor as untyped

from .limits import Allowance, Limits, PeerAllowances

reactor: Any = untyped


class _Try(NamedTuple):
    peer: str
    pin: str
    answer: Callable[[bool], None]


class PinQueue:
    """A try waits until there is an allowance for its being wrong. A right one costs nothing.

    Right ones must wait too, or a quick answer would give the PIN away. But the address with the
    fewest wrong tries goes first, so whoever is guessing delays only those at their own address.
    """

    def __init__(self, pin: str, limits: Limits) -> None:
        self._pin = pin.encode()
        self._overall = Allowance(limits.wrong_pins)
        self._by_peer = PeerAllowances(limits.wrong_pins_from_peer)
        self._pause = 1 / limits.wrong_pins.each_second
        self._waiting: dict[Hashable, _Try] = {}
        self._is_pausing = False

    def ask(self, asker: Hashable, peer: str, pin: str, answer: Callable[[bool], None]) -> None:
        """An asker has one place in the queue, which their latest try takes."""
        self._waiting[asker] = _Try(peer, pin, answer)
        self._answer_some()

    def forget(self, asker: Hashable) -> None:
        self._waiting.pop(asker, None)

    def _answer_some(self) -> None:
        while self._waiting and self._overall.left >= 1:
            asker = max(self._waiting, key=self._tries_left)
            if self._tries_left(asker) < 1:
                break
            peer, pin, answer = self._waiting.pop(asker)
            if not (is_right := hmac.compare_digest(pin.encode(), self._pin)):
                self._overall.spend()
                self._by_peer[peer].spend()
            answer(is_right)
        self._by_peer.forget_full()
        if self._waiting and not self._is_pausing:
            self._is_pausing = True
            reactor.callLater(self._pause, self._end_pause)

    def _end_pause(self) -> None:
        self._is_pausing = False
        self._answer_some()

    def _tries_left(self, asker: Hashable) -> int:
        return int(self._by_peer[self._waiting[asker].peer].left)
