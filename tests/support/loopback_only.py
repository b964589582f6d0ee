"""Stops, and remembers, any attempt in this process to reach an address other than loopback."""

import ipaddress
import sys

_attempts = []


def check():
    """The attempt may have been on another thread, whose error nobody saw."""
    found, _attempts[:] = list(_attempts), []
    assert not found, f"A test tried to reach {found}"


def _is_loopback(host):
    host = host.decode() if isinstance(host, bytes) else host
    try:
        return host in (None, "localhost") or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _watch(event, arguments):
    if event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host = arguments[1][0]
    else:
        return
    if not _is_loopback(host):
        _attempts.append(host)
        raise PermissionError(f"Tests stay on loopback, and {host} is not.")


sys.addaudithook(_watch)
