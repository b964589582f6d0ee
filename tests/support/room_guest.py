"""A scripted guest speaks the room's protocol over a plain socket, with no browser."""

import base64
import json
import secrets
import socket
import struct
from urllib.parse import parse_qs, urlsplit

PATIENCE = 30
"""These seconds only keep a broken room from hanging the tests."""
TEXT, CLOSE, PING, PONG = 1, 8, 9, 10


def frame(payload, opcode=TEXT):
    """A client must mask what it sends, and a mask of zeros will do."""
    if len(payload) < 126:
        size = struct.pack("!B", 0x80 | len(payload))
    elif len(payload) < 1 << 16:
        size = struct.pack("!BH", 0x80 | 126, len(payload))
    else:
        size = struct.pack("!BQ", 0x80 | 127, len(payload))
    return bytes([0x80 | opcode]) + size + bytes(4) + payload


class RoomGuest:
    """It reads, and so answers pings, only while it waits for something."""

    def __init__(self, link, name="Ann", face="cat", language="en", source=None):
        """`source` is the loopback address to come from, so as to be another device."""
        parts = urlsplit(link)
        self.host, self.place = parts.netloc, (parts.hostname, parts.port)
        self.pin = parse_qs(parts.query)["pin"][0]
        self.name, self.face, self.language, self.source = name, face, language, source
        self.ticket = secrets.token_hex(16)
        self.token = self.view = self.socket = self.close_code = None

    def connect(self, **headers):
        """Open the WebSocket. If that is refused, the error has the answer's first line."""
        self.cut()
        source = (self.source, 0) if self.source else None
        self.socket = socket.create_connection(self.place, PATIENCE, source)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        self.unread = b""
        headers = {
            "Host": self.host,
            "Origin": f"http://{self.host}",
            "Upgrade": "websocket",
            "Connection": "Upgrade",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": base64.b64encode(secrets.token_bytes(16)).decode(),
            **headers,
        }
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        self.socket.sendall(f"GET /play HTTP/1.1\r\n{lines}\r\n".encode())
        while b"\r\n\r\n" not in self.unread:
            self._read_more()
        head, self.unread = self.unread.split(b"\r\n\r\n", 1)
        if not head.startswith(b"HTTP/1.1 101"):
            raise ConnectionRefusedError(head.splitlines()[0].decode())
        return self

    def cut(self):
        if self.socket:
            self.socket.close()
            self.socket = None

    close = cut

    def send(self, kind, **fields):
        self.socket.sendall(frame(json.dumps({"type": kind, **fields}).encode()))

    def receive(self):
        """Return the next message, or raise a `ConnectionError` if the room hangs up."""
        while not (message := self.read_frame()):
            pass
        return message

    def read_frame(self):
        """Return the frame's message, or None if it has none."""
        first, size = self._take(2)
        if size >= 126:
            size = int.from_bytes(self._take(2 if size == 126 else 8))
        opcode, payload = first & 15, self._take(size)
        if opcode == PING:
            self.socket.sendall(frame(payload, PONG))
        elif opcode == CLOSE:
            self.close_code = int.from_bytes(payload[:2])
            raise ConnectionResetError("the room hung up")
        elif opcode == TEXT:
            message = json.loads(payload)
            self.view = message.get("view", self.view)
            return message
        return None

    def expect(self, kind):
        """Pass over views until a message of that kind comes. Any other is a fault."""
        while (message := self.receive())["type"] != kind:
            assert message["type"] == "view", message
        return message

    def refusal(self):
        return self.expect("refused")["reason"]

    def until(self, holds):
        """Wait for a view of which that holds, unless the latest is one."""
        while not (self.view and holds(self.view)):
            self.expect("view")
        return self.view

    def ask_to_join(self):
        fields = {"name": self.name, "face": self.face, "language": self.language}
        self.send("join", pin=self.pin, ticket=self.ticket, **fields)

    def join(self):
        self.connect().ask_to_join()
        self.token = self.expect("seated")["token"]
        self.expect("view")
        return self

    def come_back(self):
        self.connect().send("return", token=self.token, language=self.language)
        self.expect("view")
        return self

    @property
    def board(self):
        return self.view["board"] or {}

    @property
    def rows(self):
        return self.board.get("rows", [])

    def guess(self, code):
        """Play the next row of a race or a party, and return it with its score."""
        self.until(lambda _: self.board.get("task") == "guess")
        serial, row = self.board["serial"], len(self.rows)
        self.send("guess", code=code, serial=serial, row=row)
        self.until(lambda _: len(self.rows) > row)
        return self.rows[row]

    def _take(self, size):
        while len(self.unread) < size:
            self._read_more()
        taken, self.unread = self.unread[:size], self.unread[size:]
        return taken

    def _read_more(self):
        if not (data := self.socket.recv(1 << 16)):
            raise ConnectionResetError("the room hung up")
        self.unread += data
