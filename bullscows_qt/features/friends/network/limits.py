"""The version of what is sent, its size, and how long things are waited for."""

from dataclasses import dataclass

PROTOCOL = 1
LONGEST_MESSAGE = 40_000
"""In bytes."""


@dataclass(frozen=True)
class Patience:
    """How long a line waits for each thing, in seconds."""

    relay: float = 10
    """For the relay to answer."""
    greeting: float = 6
    """For a side that has begun to meet to finish doing so."""
    host: float = 10
    """For anyone to be there with the code that was typed."""
    invitation: float = 1800
    ping: float = 6
    """With nothing to say, before showing that this side is still there."""
    silence: float = 15
    """Before the other side is taken to have gone."""
    reunion: float = 30
    """At one meeting place, before looking through them all again."""
    retry: float = 2
    """Before trying the relay again. It grows to five times this."""


PATIENCE = Patience()
