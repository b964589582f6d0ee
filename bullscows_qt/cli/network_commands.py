"""The `relay` and `duel` commands. Each imports its own parts, so that the rest start fast."""

import json
from argparse import Namespace

from .commands import Answer
from .streams import write_answer


def relay(arguments: Namespace) -> Answer:
    """run a relay for play between computers, until stopped"""
    from ..features.friends.network.relay import run_relay

    def ready(port: int) -> None:
        host = f"[{arguments.interface}]" if ":" in arguments.interface else arguments.interface
        address = f"ws://{host}:{port}/v1"
        line = json.dumps({"relay": address}) if arguments.json else f"Listening at {address}"
        write_answer(line + "\n")

    run_relay(arguments.port, arguments.interface, ready)
    raise SystemExit(0)


def duel(arguments: Namespace) -> Answer:
    """let the computer play one side of a duel between two computers"""
    from .two_computers import play_duel

    return play_duel(arguments)
