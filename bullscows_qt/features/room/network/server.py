"""The server puts one room at one address. All of it runs on the network's thread."""

from collections.abc import Callable
from typing import Any, NamedTuple

from twisted.internet import reactor as untyped
from twisted.internet.defer import Deferred, maybeDeferred, succeed
from twisted.internet.error import CannotListenError
from twisted.internet.task import LoopingCall

from bullscows_qt.reasons import Illegal, Reason, Refusal

from ..room import Room
from ..saved_room import SavedRoom
from . import limits
from .addresses import USUAL_PORT, check_still_own, own_address, short_address
from .gate import Gate
from .live_room import ReportError
from .reception import Reception
from .site import RoomSite

reactor: Any = untyped
_BACKLOG = 512
"""A whole class may scan the code in the same second."""


class Showing(NamedTuple):
    """The host's screen is given this. The room in it has been saved."""

    room: Room
    address: str
    port: int
    trouble: Refusal | None


class RoomServer:
    """It tells `show` of each saved change, and of trouble with its address."""

    def __init__(
        self, room: Room, saved: SavedRoom, show: Callable[[Showing], None], report: ReportError
    ) -> None:
        self._saved, self._limits = saved, limits.LIMITS
        self._address, self._port = "", 0
        self._trouble: Refusal | None = None
        self._listening: Any = None
        self._reception = Reception(
            room,
            lambda room, done: saved.save(room, self._address, self._port, done),
            lambda room: show(Showing(room, self._address, self._port, self._trouble)),
            self._limits,
            report,
        )
        self._watching = LoopingCall(self._watch)

    def open(self, address: str, port: int | None) -> None:
        """Listen, or raise a `Refusal` and stay as before. None takes the usual port if free."""
        try:
            self._listen(address, USUAL_PORT if port is None else port)
        except Refusal:
            if port is not None:
                raise
            self._listen(address, 0)

    def reopen(self, address: str, port: int) -> None:
        """The guests' pages know only this address and port, so the room waits for them."""
        self._address, self._port = address, port
        self._watch()
        self._keep_watch()

    def move_to(self, address: str) -> None:
        if not (self._listening and address == self._address):
            self.open(address, None)

    def do(self, change: Callable[[Room], Room]) -> None:
        self._reception.do(change)

    def close(self, for_good: bool, closed: Callable[[], None]) -> None:
        """Unless it is for good, the room stays saved and its guests keep trying to come back."""
        live = self._reception.live
        live.stop()
        if self._watching.running:
            self._watching.stop()
        if for_good:
            self._saved.close(live.latest)
            for tab in list(self._reception.tabs.open):
                tab.say_closed()
        else:
            self._saved.save(live.latest, self._address, self._port, lambda: None)
        # One more turn of the reactor sends the last messages.
        self._stop_listening().addBoth(lambda _: reactor.callLater(0, closed))

    def _listen(self, address: str, port: int) -> None:
        gate = Gate(own_address(address), self._limits)
        try:
            listening = reactor.listenTCP(port, gate, _BACKLOG, address)
        except CannotListenError as error:
            cause = getattr(error.socketError, "strerror", None) or error.socketError
            place = f"{address}:{port}"
            raise Illegal(Reason.ROOM_CANNOT_LISTEN, address=place, text=cause) from error
        self._stop_listening()
        self._listening, self._trouble = listening, None
        self._address, self._port = address, listening.getHost().port
        host = short_address(address, self._port)
        gate.wrappedFactory = RoomSite(host, self._reception.tabs, self._limits.idle_http)
        self._reception.presence.give_grace()
        self._reception.live.run_clock(True)
        self._keep_watch()

    def _stop_listening(self) -> Deferred[Any]:
        listening, self._listening = self._listening, None
        if not listening:
            return succeed(None)
        for visit in listening.factory.visits:
            visit.leave()
        return maybeDeferred(listening.stopListening)

    def _keep_watch(self) -> None:
        if not self._watching.running:
            self._watching.start(self._limits.watch, now=False)

    def _watch(self) -> None:
        """An address can go and come back, as when the host's own Wi-Fi drops."""
        try:
            if not self._listening:
                self._listen(self._address, self._port)
            check_still_own(self._address)
        except Refusal as trouble:
            if not (self._trouble and self._trouble.reason is trouble.reason):
                self._trouble = trouble
                self._stop_listening()
                self._reception.live.run_clock(False)
        else:
            self._listening.factory.watch()
            self._reception.watch()
