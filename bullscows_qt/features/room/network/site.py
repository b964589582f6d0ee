"""This serves the joining page, which is the same for everyone, and opens WebSockets."""

import gzip
import hashlib
from functools import cache
from http import HTTPStatus
from typing import Any, NamedTuple

from autobahn.twisted.resource import WebSocketResource
from msgspec import json
from twisted.web.resource import Resource
from twisted.web.server import Request, Site

from bullscows_qt.reasons import Reason
from bullscows_qt.resources import resource
from bullscows_qt.text.languages import Language

from ..guest_view import page_texts
from .gate import Visit
from .messages import language_in

# Python's own table reads the registry on Windows, where scripts are often called plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff2": "font/woff2",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Server": "bullscows",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # A browser keeps each file but asks whether it has changed, so a new release is never missed.
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding, Accept-Language",
}


class _File(NamedTuple):
    content_type: str
    plain: bytes
    packed: bytes
    tag: str


def _file(content_type: str, plain: bytes) -> _File:
    tag = f'W/"{hashlib.sha256(plain).hexdigest()[:20]}"'
    return _File(content_type, plain, gzip.compress(plain, mtime=0), tag)


@cache
def _files() -> dict[bytes, _File]:
    """A request only ever looks in this table, so no path can lead anywhere else."""
    page, art = resource("room"), resource("art")
    paths = {f"/{each.relative_to(page).as_posix()}": each for each in page.rglob("*")}
    for each in (*art.glob("*.svg"), *art.glob("faces/*.svg")):
        paths[f"/art/{each.relative_to(art).as_posix()}"] = each
    return {
        url.removesuffix("index.html").encode(): _file(_TYPES[path.suffix], path.read_bytes())
        for url, path in paths.items()
        if path.suffix in _TYPES
    }


@cache
def _texts(language: Language) -> _File:
    return _file("application/json", json.encode(page_texts(language)))


class _Request(Request):
    """The page sends no bodies, so one is refused before any of it is kept."""

    def gotLength(self, length: int | None) -> None:
        super().gotLength(0)
        visit: Any = self.transport
        if length != 0:
            visit.turn_away(Reason.UNREADABLE_REQUEST)
        elif not visit.requests.spend():
            visit.turn_away(Reason.TOO_MUCH_SENT)

    def process(self) -> None:
        if isinstance(self.transport, Visit) and not self.transport.is_leaving:
            super().process()


class _Pages(Resource):
    isLeaf = True

    def __init__(self, host: str, sockets: Any) -> None:
        super().__init__()
        self._host = host
        self._sockets = WebSocketResource(sockets)
        self._files = _files()

    def render(self, request: Any) -> Any:
        for name, value in _HEADERS.items():
            request.setHeader(name, value)
        request.setHeader("Content-Security-Policy", _POLICY.format(host=self._host))
        # Another site's page could reach this address by a name of its own, or by a script.
        if _header(request, "Host") != self._host:
            return _refuse(request, HTTPStatus.FORBIDDEN, f"Open http://{self._host}/")
        if _header(request, "Origin") not in ("", f"http://{self._host}"):
            return _refuse(request, HTTPStatus.FORBIDDEN, "Only the room's own page may ask.")
        if request.method not in (b"GET", b"HEAD"):
            request.setHeader("Allow", "GET, HEAD")
            return _refuse(request, HTTPStatus.METHOD_NOT_ALLOWED)
        if request.path == b"/play" and _header(request, "Upgrade").lower() == "websocket":
            return self._sockets.render(request)
        if request.path == b"/texts.json":
            chosen = request.args.get(b"language", [b""])[0].decode("latin-1")
            wishes = f"{chosen},{_header(request, 'Accept-Language')}"
            return _send(request, _texts(language_in(wishes)))
        if found := self._files.get(request.path):
            return _send(request, found)
        return _refuse(request, HTTPStatus.NOT_FOUND)


class RoomSite(Site):
    """`host` is the address and port as a browser writes them."""

    def __init__(self, host: str, sockets: Any, idle_seconds: float) -> None:
        super().__init__(_Pages(host, sockets), _Request, timeout=idle_seconds)

    def log(self, request: object) -> None:
        """Nothing is logged, since the link has the PIN in it."""


def _header(request: Any, name: str) -> str:
    values = request.requestHeaders.getRawHeaders(name.encode(), [])
    return b",".join(values).decode("latin-1")


def _send(request: Any, file: _File) -> bytes:
    request.setHeader("Content-Type", file.content_type)
    request.setHeader("ETag", file.tag)
    if file.tag in _header(request, "If-None-Match"):
        request.setResponseCode(HTTPStatus.NOT_MODIFIED.value)
        return b""
    if "gzip" not in _header(request, "Accept-Encoding"):
        return file.plain
    request.setHeader("Content-Encoding", "gzip")
    return file.packed


def _refuse(request: Any, status: HTTPStatus, text: str = "") -> bytes:
    request.setResponseCode(status.value)
    request.setHeader("Content-Type", "text/plain; charset=utf-8")
    return (text or status.phrase).encode()
