"""A tab is the WebSocket of one open page. It carries messages, and knows nothing of the game."""

import time
from collections.abc import Callable
from typing import Any

from autobahn.twisted.websocket import WebSocketServerFactory, WebSocketServerProtocol

from bullscows_qt.reasons import Illegal, Reason, Refusal
from bullscows_qt.text.languages import Language

from .gate import Visit
from .limits import Allowance, Limits
from .messages import Message, read_message, write_message, write_refusal


class OpenTabs(WebSocketServerFactory):
    """This keeps the open tabs, and tells of each message and of each tab that has gone."""

    def __init__(
        self,
        limits: Limits,
        received: Callable[["Tab", Message], None],
        gone: Callable[["Tab"], None],
    ) -> None:
        super().__init__(server="")
        self.limits, self.received, self.gone = limits, received, gone
        self.open: dict[Tab, None] = {}
        """They are in the order in which they opened."""
        # autobahn's limit on messages would also stop the views, so a tab adds its frames up.
        self.setProtocolOptions(maxFramePayloadSize=limits.longest_message, failByDrop=False)

    def buildProtocol(self, addr: object) -> "Tab":
        return Tab(self)

    def of(self, guest: int) -> list["Tab"]:
        return [tab for tab in self.open if tab.guest == guest]


class Tab(WebSocketServerProtocol):
    """autobahn calls the methods in camel case, and Twisted those about producing."""

    def __init__(self, tabs: OpenTabs) -> None:
        super().__init__()
        self.factory = self._tabs = tabs
        self.guest: int | None = None
        self.pin: str | None = None
        """It is set once the tab has given the right one."""
        self.language = Language.ENGLISH
        self.last_view: object = None
        self.heard = self._pinged = time.monotonic()
        self.is_behind = False
        """The page is not reading what it is sent, so it is sent no views."""
        self.caught_up: Callable[[], None] = lambda: None
        self.frames = Allowance(tabs.limits.frames)
        self._message_length = 0

    @property
    def visit(self) -> Visit:
        assert isinstance(self.transport, Visit)
        return self.transport

    def send(self, message: bytes) -> None:
        if self.state == self.STATE_OPEN:
            self.sendMessage(message)

    def refuse(self, refusal: Refusal) -> None:
        self.send(write_refusal(refusal, self.language))

    def say_closed(self) -> None:
        self.send(write_message("closed"))
        self._hang_up()

    def watch(self) -> None:
        """A browser answers pings by itself, so silence means that the phone is out of reach."""
        now, limits = time.monotonic(), self._tabs.limits
        if now - self.heard > limits.grace:
            self._forget()
            self.visit.drop()
        elif now - self._pinged > limits.ping and self.state == self.STATE_OPEN:
            self._pinged = now
            self.sendPing()

    def onOpen(self) -> None:
        self._tabs.open[self] = None
        self.visit.say_why = self._say_why
        self.unregisterProducer()  # It was HTTP's.
        self.registerProducer(self, True)

    def onMessageBegin(self, isBinary: bool) -> None:
        super().onMessageBegin(isBinary)
        self._message_length = 0

    def onMessageFrameBegin(self, length: int) -> None:
        super().onMessageFrameBegin(length)
        self._count_frame()
        self._message_length += length
        if length <= self._tabs.limits.longest_message < self._message_length:
            self.visit.turn_away(Reason.TOO_MUCH_SENT)

    def onPing(self, payload: bytes) -> None:
        self._count_frame()
        super().onPing(payload)

    def onPong(self, payload: bytes) -> None:
        self._count_frame()

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self not in self._tabs.open:
            return
        try:
            self._tabs.received(self, read_message(payload))
        except Refusal as refusal:
            self.refuse(refusal)

    def onClose(self, wasClean: bool, code: Any, reason: Any) -> None:
        self.heard = time.monotonic()
        self._forget()

    def pauseProducing(self) -> None:
        self.is_behind = True

    def resumeProducing(self) -> None:
        self.is_behind = False
        self.caught_up()

    def stopProducing(self) -> None:
        self.is_behind = True

    def _count_frame(self) -> None:
        if not self.frames.spend():
            self.visit.turn_away(Reason.TOO_MUCH_SENT)
        elif not self.is_behind:
            self.heard = time.monotonic()

    def _say_why(self, reason: Reason) -> None:
        self.refuse(Illegal(reason))
        self._hang_up()

    def _hang_up(self) -> None:
        self._forget()
        self.sendClose(self.CLOSE_STATUS_CODE_NORMAL)
        self.dropConnection()  # This also stops the reading of frames that have already come.

    def _forget(self) -> None:
        if self in self._tabs.open:
            del self._tabs.open[self]
            self._tabs.gone(self)
