"""The reception answers what guests send."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bullscows_qt.reasons import Illegal, Reason, Refusal

from .. import admitting, guest_view, playing
from ..room import Room
from .gate import Trust
from .limits import Allowance, Limits
from .live_room import LiveRoom, ReportError, Save
from .messages import (
    Check,
    Join,
    Knock,
    Message,
    Ping,
    Return,
    SentGuess,
    SentSecret,
    digest_of,
    language_in,
    token_for,
    write_message,
    write_secret_refusal,
)
from .news import News
from .pin_queue import PinQueue
from .presence import Presence
from .tab import OpenTabs, Tab


class Reception:
    """A tab gets no view until it has a seat, and then only that seat's."""

    def __init__(
        self,
        room: Room,
        save: Save,
        show: Callable[[Room], None],
        limits: Limits,
        report: ReportError,
    ) -> None:
        self.live = LiveRoom(room, save, self._spread, report)
        self.tabs = OpenTabs(limits, self._receive, self._note_gone)
        self._show_host, self._limits = show, limits
        self._news = News(self.tabs, room, self._show)
        self._pins = PinQueue(room.pin, limits)
        self.presence = Presence(self.live, self.tabs)
        self._frames = defaultdict[int, Allowance](lambda: Allowance(limits.frames))

    def watch(self) -> None:
        for tab in list(self.tabs.open):
            tab.watch()
        self.presence.watch()

    def do(self, change: Callable[[Room], Room]) -> None:
        """The host sees their own change at once, as a guest does."""
        self.live.change(change, self._show)

    def _show(self) -> None:
        if not self.live.is_stopped:  # The news may still be going round when the window has gone.
            self._show_host(self.live.saved)

    def _spread(self, before: Room) -> None:
        room = self.live.saved
        if replace(before, now=room.now) == room:
            self._show()  # A timer has ticked, or the address has changed.
        else:
            self._news.spread(room)

    def _note_gone(self, tab: Tab) -> None:
        self._pins.forget(tab)
        self.presence.note(tab)

    def _receive(self, tab: Tab, message: Message) -> None:
        if isinstance(message, Knock | Join | Return):
            tab.language = language_in(message.language)
        match message:
            case Ping():
                tab.send(write_message("pong"))
            case Knock() | Join() if message.pin == tab.pin:
                self._open_door(tab, message, is_right=True)
            case Knock() | Join():
                self._pins.ask(
                    tab, tab.visit.peer, message.pin, partial(self._open_door, tab, message)
                )
            case Return(token):
                if (guest := self.live.saved.tokens.get(digest_of(token))) is None:
                    raise Illegal(Reason.NO_SEAT)
                self._come_back(tab, guest)
            case _:
                self._play(tab, message)

    def _play(self, tab: Tab, message: SentGuess | SentSecret | Check) -> None:
        if (guest := tab.guest) is None:
            raise Illegal(Reason.NO_SEAT)
        match message:
            case SentGuess(code, serial, row):
                self._change_for(tab, lambda room: playing.guess(room, guest, code, serial, row))
            case SentSecret(code, serial):
                try:
                    self._change_for(tab, lambda room: playing.hide(room, guest, code, serial))
                except Refusal as refusal:
                    tab.send(write_secret_refusal(self.live.latest.rules, refusal, tab.language))
            case Check(code):
                rows = guest_view.checked(self.live.saved, guest, code, tab.language)
                tab.send(write_message("checked", code=code, rows=rows))

    def _change_for(self, tab: Tab, change: Callable[[Room], Room]) -> None:
        self.live.change(change, lambda: self._news.answer(tab, self.live.saved))

    def _open_door(self, tab: Tab, message: Knock | Join, is_right: bool) -> None:
        if not is_right:
            tab.refuse(Illegal(Reason.WRONG_PIN))
            return
        tab.pin = message.pin
        if tab.visit.trust is Trust.STRANGER:
            tab.visit.gate.trust_more(tab.visit, Trust.AT_DOOR)
        if isinstance(message, Knock):
            tab.send(write_message("door", animal_names=self.live.saved.animal_names))
            return
        try:
            self._join(tab, message)
        except Refusal as refusal:
            tab.refuse(refusal)

    def _join(self, tab: Tab, join: Join) -> None:
        token = token_for(self.live.latest.id, join.ticket)
        digest = digest_of(token)

        def seat() -> None:
            tab.send(write_message("seated", token=token))
            self._come_back(tab, self.live.saved.tokens[digest])

        self.live.change(lambda room: admitting.join(room, digest, join.name, join.face), seat)

    def _come_back(self, tab: Tab, guest: int) -> None:
        if tab not in self.tabs.open:
            return
        # A flooder gains nothing by connecting again, or by opening more tabs.
        tab.guest, tab.frames = guest, self._frames[guest]
        tab.visit.gate.trust_more(tab.visit, Trust.SEATED)
        others = [each for each in self.tabs.of(guest) if each is not tab]
        if len(others) >= self._limits.most_tabs:
            others[0].visit.turn_away(Reason.TOO_MANY_TABS)
        self._change_for(tab, partial(self.presence.with_return_of, guest))
