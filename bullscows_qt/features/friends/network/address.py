"""This module completes a relay's address."""

import re
from contextlib import suppress
from urllib.parse import urlsplit

from bullscows_qt.reasons import Malformed, Reason

PUBLIC_RELAY = "wss://relay.magic-wormhole.io/v1"
USUAL_PORT = 4000
OVERRIDE = "BULLSCOWS_RELAY"
"""This environment variable takes the place of the setting."""


def relay_address(text: str) -> str:
    """Return the full form of an address. A computer's name is enough.

    >>> relay_address("school-pc"), relay_address(" wss://example.org/v1 ")
    ('ws://school-pc:4000/v1', 'wss://example.org/v1')
    """
    plain = text.strip()
    with suppress(ValueError):
        parts = urlsplit(plain if "://" in plain else f"ws://{plain}")
        host = re.fullmatch(r"[\w.-]{1,253}|[0-9a-f:]+", parts.hostname or "", re.ASCII)
        path = re.fullmatch(r"[\w/.-]*", parts.path, re.ASCII)
        if parts.scheme in ("ws", "wss") and host and path and parts.port != 0:
            port = "" if parts.port or "://" in plain else f":{USUAL_PORT}"
            return f"{parts.scheme}://{parts.netloc}{port}{parts.path.rstrip('/') or '/v1'}"
    raise Malformed(Reason.BAD_RELAY, text=text)
