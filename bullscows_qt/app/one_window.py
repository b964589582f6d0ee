"""A second start brings the first window forward, and hands it any game to open."""

import os
import time
import zlib
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QDeadlineTimer, QLockFile, QStandardPaths, QTimer

from ..first_use import OnFirstUse
from .activation import give_right

if TYPE_CHECKING:
    from PySide6 import QtNetwork
else:
    QtNetwork = OnFirstUse("PySide6.QtNetwork")

_ANSWER_MS = 5000
# Loading QtNetwork would hold up the first picture. A second start keeps trying meanwhile.
_LISTEN_AFTER_MS = 200
_RETRY_SECONDS = 0.02


class OneWindow:
    """This keeps one window for each data folder and display.

    A lock says which start is the first, since a QLocalServer cannot: a later one would take its
    name. That also replaces the socket of a window that was killed.
    """

    def __init__(self, data_folder: Path) -> None:
        display = map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
        key = zlib.crc32(ascii([os.path.realpath(data_folder), *display]).encode())
        # This folder is the user's own, and its path is short enough for a socket.
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.RuntimeLocation)
        self._address = f"{folder}/bullscows-{key:08x}"
        self._lock = QLockFile(f"{self._address}.lock")
        self._server: QtNetwork.QLocalServer | None = None

    def hand_over(self, game: str) -> bool:
        """Return whether a running window took the game. One that does not answer is left alone."""
        deadline = QDeadlineTimer(_ANSWER_MS)
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError or deadline.hasExpired():
                return False
            if self._send(game, deadline):
                return True
            time.sleep(_RETRY_SECONDS)
        return False

    def listen(self, asked: Callable[[str, str], None]) -> None:
        """From now on, give `asked` each game, and the desktop's token for coming forward."""
        self._asked = asked
        QTimer.singleShot(_LISTEN_AFTER_MS, self._serve)

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _send(self, game: str, deadline: QDeadlineTimer) -> bool:
        socket = QtNetwork.QLocalSocket()
        socket.connectToServer(self._address)
        if not socket.waitForConnected(deadline.remainingTime()):
            return False
        first_process, *_ = self._lock.getLockInfo()
        request = f"{game}\0{give_right(first_process)}".encode(errors="replace")
        socket.write(QByteArray(request).toBase64().append(b"\n"))
        return socket.waitForReadyRead(deadline.remainingTime())

    def _serve(self) -> None:
        if self._lock.isLocked() and not self._server:
            self._server = QtNetwork.QLocalServer()
            self._server.setSocketOptions(QtNetwork.QLocalServer.SocketOption.UserAccessOption)
            self._server.newConnection.connect(partial(self._accept, self._server))
            self._server.listen(self._address)

    def _accept(self, server: "QtNetwork.QLocalServer") -> None:
        socket = server.nextPendingConnection()
        socket.readyRead.connect(partial(self._receive, socket))
        socket.disconnected.connect(socket.deleteLater)

    def _receive(self, socket: "QtNetwork.QLocalSocket") -> None:
        if socket.canReadLine():
            request = bytes(QByteArray.fromBase64(socket.readLine()).data())
            socket.write(b"\n")  # This tells the second start that it may end.
            socket.flush()
            game, _, token = request.decode(errors="replace").partition("\0")
            self._asked(game, token)
