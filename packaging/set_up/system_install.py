"""Missing Linux packages are installed at once as root, and otherwise only with consent."""

import importlib
import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from typing import NamedTuple

from set_up.system_needs import Need, is_met


class SetupError(Exception):
    """Set-up cannot go on. The message tells the user what to do."""


class PackageManager(NamedTuple):
    """This says how to ask one Linux package manager to install packages."""

    program: str
    package: Callable[[Need], str]
    install: str
    refresh: str = ""

    def commands(self, needs: Iterable[Need], *prefix: str) -> list[list[str]]:
        packages = sorted({self.package(need) for need in needs})
        install = [*prefix, self.program, *self.install.split(), *packages]
        return [[*prefix, self.program, self.refresh], install] if self.refresh else [install]


MANAGERS = (
    PackageManager(
        "apt-get", lambda need: need.apt, "install -y --no-install-recommends", "update"
    ),
    PackageManager("dnf", lambda need: need.dnf, "install -y"),
    PackageManager("pacman", lambda need: need.pacman, "-S --needed --noconfirm"),
)


def provide(needs: Iterable[Need]) -> None:
    """Return once every need is met, or raise SetupError with the command that meets them."""
    if sys.platform != "linux":
        return
    missing = [need for need in needs if not is_met(need)]
    if not missing:
        return
    print(f"This system lacks {_names(missing)}.", file=sys.stderr)
    manager = next((each for each in MANAGERS if shutil.which(each.program)), None)
    if manager is None:
        options = "".join(f"\n  {_written(each.commands(missing))}" for each in MANAGERS)
        raise SetupError(f"Install your system's equivalent of one of these:{options}")

    root = os.geteuid() == 0
    sudo = ["sudo"] if not root and shutil.which("sudo") else []
    commands = manager.commands(missing, *sudo)
    if not (root or (sudo and _agrees(commands))):
        who = "" if sudo else " as root"
        raise SetupError(f"Run this{who}, then try again:\n  {_written(commands)}")

    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    for command in commands:
        # The exit status is ignored: one unreachable repository fails the refresh, though the
        # install may still work. What is still missing is checked below.
        subprocess.call(command, env=environment, stdout=sys.stderr.fileno())
    importlib.invalidate_caches()
    if left := [need for need in missing if not is_met(need)]:
        raise SetupError(f"Still missing {_names(left)}, after:\n  {_written(commands)}")


def _agrees(commands: list[list[str]]) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(f"  {_written(commands)}\nRun this now? [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _names(needs: list[Need]) -> str:
    return ", ".join(need.name for need in needs)


def _written(commands: list[list[str]]) -> str:
    return "; ".join(shlex.join(command) for command in commands)
