"""This sends guests their views: at once to whoever has acted, and in passing to the rest."""

import time
from collections.abc import Callable
from typing import Any

from msgspec import structs
from twisted.internet import reactor as untyped

from ..guest_view import GuestViews
from ..room import Room
from .messages import write_message
from .tab import OpenTabs, Tab

reactor: Any = untyped
_LONGEST_TURN = 0.003
"""After so many seconds of making views, the thread looks for guesses again."""


class News:
    """It goes round the tabs with the latest state, so a busy room skips the states between."""

    def __init__(self, tabs: OpenTabs, room: Room, show: Callable[[], None]) -> None:
        """`show` tells the host's screen, which is not repainted for every guess either."""
        self._tabs, self._show = tabs, show
        self._room, self._views = room, GuestViews(room)
        self._untold: list[Tab] = []
        self._has_news = self._is_going_round = False

    def answer(self, tab: Tab, room: Room) -> None:
        """Send a view even if it has not changed, since the page is waiting for one."""
        self._take(room)
        tab.last_view = None
        self._tell(tab)

    def spread(self, room: Room) -> None:
        self._take(room)
        self._has_news = True
        if not self._is_going_round:
            self._begin_round()

    def _take(self, room: Room) -> None:
        if room is not self._room:
            self._room, self._views = room, GuestViews(room)

    def _begin_round(self) -> None:
        self._is_going_round, self._has_news = self._has_news, False
        if self._is_going_round:
            self._show()
            self._untold = list(self._tabs.open)
            reactor.callLater(0, self._go_on)

    def _go_on(self) -> None:
        end = time.monotonic() + _LONGEST_TURN
        try:
            while self._untold and time.monotonic() < end:
                self._tell(self._untold.pop())
        finally:  # A fault in one guest's view must not end the news for all.
            if self._untold:
                reactor.callLater(0, self._go_on)
            else:
                reactor.callLater(self._tabs.limits.between_news, self._begin_round)

    def _tell(self, tab: Tab) -> None:
        if tab.guest is None or tab not in self._tabs.open:
            return
        if tab.is_behind:
            tab.caught_up = lambda: self._tell(tab)
            return
        view = self._views.of(tab.guest, tab.language)
        # The page counts a timer down by itself, so the passing of time is no news.
        if (timeless := structs.replace(view, seconds_left=None)) != tab.last_view:
            tab.last_view = timeless
            tab.send(write_message("view", view=view))
