"""Run every command of docs/commands.md with an installed `bullscows-cli`."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from set_up.project_venv import ROOT
from tests.support.room_guest import RoomGuest

TIMEOUT = 120
WORD_LISTS = ("de", "en", "es", "fr", "pt", "ru")
# Each command, and some of the fields that its answer must have.
ANSWERS: dict[str, dict[str, Any]] = {
    "score colours RGBY GRRW": {"bulls": 0, "cows": 2},
    "hint numbers 1368=0,2 5706=0,0": {"guess": "2143", "remaining": 126},
    "hint colours --strategy perfect": {"total": 5625, "exact": True},
    "measure colours --strategy knuth": {"codes": 1296, "total": 5801},
    "daily numbers --date 2026-03-01": {"date": "2026-03-01"},
    "import-words farm.txt --name farm": {"kept": 3},
    "import-words wild.txt --name wild": {"kept": 2},
    "join-words farm wild --name both": {"kept": 5},
    "words words:3@both --secrets": {"words": ["COW", "FOX", "HEN", "OWL", "PIG"]},
}


@dataclass
class Commands:
    """This runs an installed `bullscows-cli`, and remembers the commands that it was given."""

    program: Path
    folder: Path
    environment: Mapping[str, str]
    used: set[str] = field(default_factory=set)

    @contextmanager
    def running(self, command: str, **variables: str) -> Iterator[subprocess.Popen[str]]:
        self.used.add(command.split()[0])
        with subprocess.Popen(
            [self.program, *command.split(), "--json"],
            cwd=self.folder,
            env={**self.environment, **variables},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            try:
                yield process
            finally:
                process.kill()

    def ask(self, command: str, **variables: str) -> Any:
        with self.running(command, **variables) as process:
            return _answer(process)


def _answer(process: subprocess.Popen[str]) -> Any:
    text = process.communicate(timeout=TIMEOUT)[0]
    _expect(process.returncode == 0, f"{process.args!s} ended with {process.returncode}")
    return json.loads(text)


def _first_line(process: subprocess.Popen[str]) -> str:
    line = process.stdout.readline() if process.stdout else ""
    _expect(line != "", f"{process.args!s} printed nothing")
    return line


def _expect(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(f"FAILED {fault}")


def _duel(cli: Commands) -> None:
    with cli.running("relay --interface 127.0.0.1 --port 0") as relay:
        address = json.loads(_first_line(relay))["relay"]
        with cli.running("duel colours --invite", BULLSCOWS_RELAY=address) as host:
            guests = cli.ask(f"duel --join {_first_line(host)}", BULLSCOWS_RELAY=address)
            hosts = _answer(host)
    agreed = {hosts["outcome"], guests["outcome"]} in ({"won", "lost"}, {"drawn"})
    _expect(agreed and hosts["verified"] and guests["verified"], f"the duel: {hosts}, {guests}")


def _room(cli: Commands) -> None:
    command = "room colours --interface 127.0.0.1 --port 0 --players 1 --rounds 1 --seconds 1"
    with cli.running(command) as host:
        link = _first_line(host).strip()
        with build_opener(ProxyHandler({})).open(link, timeout=TIMEOUT) as page:
            _expect(b"main.js" in page.read(), "the room served no page")
        with closing(RoomGuest(link, "Ann").join()):
            players = _answer(host)["players"]
    _expect([each["name"] for each in players] == ["Ann"], f"the room: {players}")


def use_every_command(cli: Commands) -> None:
    (cli.folder / "farm.txt").write_text("cow\nhen\npig\n", encoding="utf-8")
    (cli.folder / "wild.txt").write_text("fox\nowl\n", encoding="utf-8")
    for command, fields in ANSWERS.items():
        answer = cli.ask(command)
        _expect(fields.items() <= answer.items(), f"{command} gave {answer}")
    for command, name in (
        ("explain numbers 1368=0,2 5706=0,0", "steps"),
        ("solve numbers:3 682=1,0 614=0,1", "codes"),
        ("review colours RYGB RRYY RYGB", "rows"),
        ("id numbers 4271", "id"),
        ("rename-words both joined", "renamed"),
        ("remove-words joined", "removed"),
        *((f"words words@{name} --secrets", "words") for name in WORD_LISTS),
    ):
        _expect(bool(cli.ask(command)[name]), f"{command} gave no {name}")
    _duel(cli)
    _room(cli)
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    table = page.partition("| Command |")[2].partition("\n\n")[0]
    documented = set(re.findall(r"^\| `([a-z-]+)", table, re.MULTILINE))
    _expect(documented == cli.used, f"not both documented and run: {documented ^ cli.used}")
