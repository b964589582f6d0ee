"""A live game's logs as JSON values and back. It is not loaded until there is such a game."""

from typing import Any

from ..game.live.log_entries import Revealed, read_entry, write_entry
from ..game.live.logs import Logs
from ..game.match import Foul


def log_fields(logs: Logs) -> dict[str, Any]:
    return vars(logs) | {
        "own": list(map(write_entry, logs.own)),
        "friends": list(map(write_entry, logs.friends)),
        "hidden": logs.hidden and write_entry(logs.hidden),
    }


def read_logs(fields: dict[str, Any]) -> Logs:
    hidden = fields["hidden"] and read_entry(fields["hidden"])
    return Logs(
        bytes.fromhex(fields["key"]).hex(),
        bool(fields["hosting"]),
        tuple(map(read_entry, fields["own"])),
        tuple(map(read_entry, fields["friends"])),
        hidden if isinstance(hidden, Revealed) else None,
        int(fields["delivered"]),
        fields["foul"] and Foul(fields["foul"]),
        bool(fields["out_of_step"]),
        float(fields["last_played"]),
    )
