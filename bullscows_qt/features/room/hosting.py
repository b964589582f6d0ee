"""The window and the command line host a room through `Hosting`, on the thread that plays."""

import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Protocol

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.clock import Clock
from bullscows_qt.play.network_thread import NETWORK
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.reasons import Refusal

from . import admitting, playing
from .network.addresses import short_address
from .room import Room
from .saved_room import SavedRoom
from .terms import RoomTerms

if TYPE_CHECKING:
    from .network import server
else:
    server = OnFirstUse(".network.server", __package__)

_LONGEST_CLOSING = 5


class PlayParts(Protocol):
    """This is as much of `Play` as a room needs."""

    @property
    def data(self) -> PlayerData: ...

    @property
    def clock(self) -> Clock: ...

    @property
    def closing(self) -> Broadcast[bool]: ...


class Hosting:
    """Nothing here waits. The room is on the network's thread, so no guess waits for a window."""

    def __init__(self, play: PlayParts, saved: SavedRoom | None = None) -> None:
        self.changed = Broadcast[()]()
        """Changes that come while the playing thread is busy are told as one."""
        self.refused = Broadcast[Refusal]()
        self.view: Room | None = None
        """This is the room as all may see it. It is None until the room has opened."""
        self.address, self.port = "", 0
        self.trouble: Refusal | None = None
        """This says why guests cannot reach the open room. It keeps trying, or can be moved."""
        self._clock, self._store = play.clock, play.data.store
        self._saved = saved or SavedRoom(play.data)
        self._room_id: int | None = None
        self._lock = threading.Lock()
        self._unshown: server.Showing | None = None
        self._stopped: threading.Event | None = None
        self._server: server.RoomServer | None = None
        """Only the network's thread touches this."""
        play.closing.connect(self._end_with_play)

    @property
    def is_open(self) -> bool:
        """This holds from `open` or `reopen` on, a moment before there is a `view`."""
        return self._room_id is not None

    @property
    def short_address(self) -> str:
        return short_address(self.address, self.port)

    @property
    def link(self) -> str:
        return f"http://{self.short_address}/?pin={self.view.pin}" if self.view else ""

    def open(self, terms: RoomTerms, address: str, port: int | None = None) -> None:
        """With no port it takes the usual one, or any if that is taken."""
        self._start(admitting.new_room(terms), lambda new: new.open(address, port), is_new=True)

    def reopen(self) -> bool:
        """Open the room that a kill left open, and return whether there was one."""
        try:
            left = None if self.is_open else self._saved.left_open()
        except Refusal as refusal:
            self.refused.emit(refusal)
            return False
        if left:
            room = self._saved.with_history(left.room)
            self._start(room, lambda new: new.reopen(left.address, left.port), is_new=False)
        return bool(left)

    def move_to(self, address: str) -> None:
        self._ask(lambda running: running.move_to(address))

    def do(self, change: Callable[[Room], Room]) -> None:
        """The change runs on the network's thread, and is given the room with its secrets."""
        self._ask(lambda running: running.do(change))

    def first_round(self, room: Room) -> Room:
        """This change starts a game, whose words carry on from the host's earlier ones."""
        return playing.go_on(self._saved.with_history(room))

    def close(self) -> None:
        if self.is_open:
            self._stop(for_good=True)
            self.changed.emit()

    def _start(
        self, room: Room, listen: Callable[["server.RoomServer"], None], is_new: bool
    ) -> None:
        def start() -> None:
            try:
                self._server = server.RoomServer(room, self._saved, self._hand_over, self._report)
                listen(self._server)
            except Exception as error:
                if isinstance(error, Refusal):
                    self._server = None
                self._clock.call_soon_threadsafe(partial(fail, error))

        def fail(error: Exception) -> None:
            if room.id == self._room_id:
                # It may have begun to listen. A room that has been played in stays saved.
                self._stop(for_good=is_new)
                if not isinstance(error, Refusal):
                    self.changed.emit()
            elif isinstance(error, Refusal):
                return
            self._tell(error)

        self.close()
        self._room_id = room.id
        NETWORK.call(start)

    def _report(self, error: Exception) -> None:
        """The network's thread calls this, since Twisted would only log an error."""
        self._clock.call_soon_threadsafe(partial(self._tell, error))

    def _tell(self, error: Exception) -> None:
        if not isinstance(error, Refusal):
            raise error
        self.refused.emit(error)

    def _ask(self, act: Callable[["server.RoomServer"], None]) -> None:
        def run() -> None:
            try:
                if self._server:
                    act(self._server)
            except Exception as error:
                self._report(error)

        if self.is_open:
            NETWORK.call(run)

    def _hand_over(self, showing: "server.Showing") -> None:
        """The network's thread calls this. Only the latest state is kept for a busy window."""
        with self._lock:
            is_due, self._unshown = self._unshown is not None, showing
        if not is_due:
            self._clock.call_soon_threadsafe(self._show)

    def _show(self) -> None:
        with self._lock:
            showing, self._unshown = self._unshown, None
        if not showing or showing.room.id != self._room_id:
            return
        known = self.trouble
        room, self.address, self.port, self.trouble = showing
        self.view = room.view_for(None)
        self.changed.emit()
        if self.trouble and self.trouble is not known:
            self.refused.emit(self.trouble)

    def _stop(self, for_good: bool) -> None:
        def stop() -> None:
            running, self._server = self._server, None
            try:
                if running:
                    running.close(for_good, stopped.set)
                    return
            except Exception as error:
                self._report(error)
            stopped.set()

        self._room_id = self.view = self.trouble = None
        self._stopped = stopped = threading.Event()
        NETWORK.call(stop)

    def _end_with_play(self, for_good: bool) -> None:
        """Wait for the last write to be queued. A new `Play` on the same store can `reopen`."""
        if self.is_open:
            self._stop(for_good)
        if self._stopped:
            self._stopped.wait(_LONGEST_CLOSING)
            self._store.wait(_LONGEST_CLOSING)
