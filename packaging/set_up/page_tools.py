"""This module installs the npm packages that check the room's page, and runs their scripts."""

import shutil
import subprocess

from set_up.project_venv import ROOT
from set_up.system_install import SetupError

WEB = ROOT / "packaging" / "web"


def install() -> None:
    """Install the locked versions, unless they are there: `npm ci` always starts afresh."""
    lock = (WEB / "package-lock.json").read_bytes()
    installed_from = WEB / "node_modules" / ".installed-from"
    if installed_from.exists() and installed_from.read_bytes() == lock:
        return
    if npm("ci", "--ignore-scripts", "--no-audit", "--no-fund"):
        raise SetupError(f"Could not set up {installed_from.parent}; npm gives the reason above.")
    installed_from.write_bytes(lock)


def npm(*arguments: str) -> int:
    # On Windows it is npm.cmd, which only a search of PATH finds.
    program = shutil.which("npm")
    if program is None:
        raise SetupError("The checks of the room's page need npm. Install Node.js, and try again.")
    return subprocess.call([program, "--no-update-notifier", *arguments], cwd=WEB)
