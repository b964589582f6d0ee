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
    asks: tuple[float, ...] = (3, 20, 70, 200)
    """A side that awaits the other asks whether they are there after each of these, and no more."""
    answer: float = 6
    """A side that has not answered in this time is taken to have gone."""
    reunion: float = 6
    """A side past the first meeting place looks again after this time, which doubles each time."""
    retry: float = 2
    """The relay is tried again after this time, which doubles up to five times."""


PATIENCE = Patience()
