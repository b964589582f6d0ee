"""This notices which guests have gone, and tells that from a network that has failed for all."""

import time
from collections import defaultdict
from functools import partial

from .. import admitting
from ..room import Room
from .live_room import LiveRoom
from .tab import OpenTabs, Tab


class Presence:
    """Guests who are cut off together go and return together.

    Otherwise a racer who had finished could be the only one there, which would end the round.
    """

    def __init__(self, live: LiveRoom, tabs: OpenTabs) -> None:
        self._live, self._tabs = live, tabs
        self._heard = defaultdict[int, float](time.monotonic)
        self._cut_off: list[int] = []

    def give_grace(self) -> None:
        """Nobody is away for the time in which the room could not be reached."""
        self._heard.update(dict.fromkeys(self._live.latest.guests, time.monotonic()))

    def note(self, tab: Tab) -> None:
        if tab.guest is not None:
            self._heard[tab.guest] = max(tab.heard, self._heard[tab.guest])

    def watch(self) -> None:
        for tab in self._tabs.open:
            self.note(tab)
        here = [guest.id for guest in self._live.latest.guests.values() if not guest.away]
        connected = {tab.guest for tab in self._tabs.open}
        gone = [each for each in here if each not in connected and self._is_silent(each, 1)]
        if not gone:
            return
        if gone == here:
            self._cut_off = gone
        elif self._all_are_silent():
            return
        self._live.change(partial(admitting.set_away, guests=gone, away=True))

    def with_return_of(self, guest: int, room: Room) -> Room:
        """The first to come back shows that the network works, so the rest have the grace anew."""
        if self._all_are_silent():
            self.give_grace()
        back, self._cut_off = [guest, *self._cut_off], []
        self._heard[guest] = time.monotonic()
        return admitting.set_away(room, back, False)

    def _is_silent(self, guest: int, share_of_grace: float) -> bool:
        return time.monotonic() - self._heard[guest] > share_of_grace * self._tabs.limits.grace

    def _all_are_silent(self) -> bool:
        return all(self._is_silent(guest, 0.5) for guest in self._heard)
