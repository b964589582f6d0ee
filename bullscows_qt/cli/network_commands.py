"""These commands run a relay, play a duel through one, and host a room."""

import json
from argparse import Namespace
from typing import TYPE_CHECKING

from ..first_use import OnFirstUse
from .commands import Report
from .streams import write_answer

if TYPE_CHECKING:
    from ..features.friends.network import relay as relay_server
    from . import race_host, two_computers
else:
    relay_server = OnFirstUse("..features.friends.network.relay", __package__)
    race_host = OnFirstUse(".race_host", __package__)
    two_computers = OnFirstUse(".two_computers", __package__)


def relay(arguments: Namespace) -> Report:
    """Run a relay for play between computers, until stopped."""

    def ready(port: int) -> None:
        host = f"[{arguments.interface}]" if ":" in arguments.interface else arguments.interface
        address = f"ws://{host}:{port}/v1"
        line = json.dumps({"relay": address}) if arguments.json else f"Listening at {address}"
        write_answer(line + "\n")

    relay_server.run_relay(arguments.port, arguments.interface, ready)
    raise SystemExit(0)


def duel(arguments: Namespace) -> Report:
    """Let the computer play one side of a duel between two computers."""
    return two_computers.play_duel(arguments)


def room(arguments: Namespace) -> Report:
    """Host a race that players join from their browsers."""
    return race_host.host_race(arguments)
