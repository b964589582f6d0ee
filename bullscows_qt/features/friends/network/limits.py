"""These fix the version of what is sent, its size, and how long things are waited for."""

from dataclasses import dataclass

PROTOCOL = 2
LONGEST_MESSAGE = 40_000
"""A message has at most this many bytes."""


@dataclass(frozen=True)
class Patience:
    """A line waits for each thing for this many seconds."""

    relay: float = 10
    """The relay must answer in this time."""
    greeting: float = 6
    """A side that has begun to meet must finish in this time."""
    host: float = 10
    """Somebody must be there with the code that was typed in this time."""
    invitation: float = 1800
    ping: float = 6
    """A side that has said nothing for this long shows that it is still there."""
    silence: float = 15
    """A side that has not been heard for this long is taken to have gone."""
    reunion: float = 30
    """A side waits this long at one meeting place before it looks through them all again."""
    retry: float = 2
    """The relay is tried again after this time, which grows to five times as much."""


PATIENCE = Patience()
