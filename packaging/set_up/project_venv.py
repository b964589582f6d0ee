"""This module makes .venv from uv.lock, and first fetches uv if the machine has none."""

import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from set_up.system_install import SetupError, provide
from set_up.system_needs import ENSUREPIP

ROOT = Path(__file__).resolve().parents[2]
VENV = ROOT / ".venv"
TOOLS = ROOT / ".bootstrap"
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
OLDEST_UV = (0, 6)


def program(name: str) -> str:
    """Return the path of a program in .venv."""
    return str(VENV / SCRIPTS / (f"{name}.exe" if os.name == "nt" else name))


def sync(*groups: str) -> None:
    """Install the game and these dependency groups at their locked versions, removing nothing."""
    command = [find_uv() or install_uv(), "sync", "--frozen", "--inexact", "--no-default-groups"]
    command += ["--python", sys.executable, "--no-python-downloads"]
    command += [f"--group={group}" for group in groups]
    # Whichever environment the user has active is not ours to change.
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    environment["UV_PROJECT_ENVIRONMENT"] = str(VENV)
    # Where Autobahn has no wheel, its optional C helpers would need a compiler.
    environment.setdefault("AUTOBAHN_USE_NVX", "0")
    if subprocess.call(command, cwd=ROOT, env=environment):
        raise SetupError(f"Could not set up {VENV}; uv gives the reason above.")


def find_uv() -> str | None:
    # pip's --target may name the folder "bin" even on Windows.
    ours = os.pathsep.join(str(TOOLS / folder) for folder in ("bin", "Scripts"))
    found = (shutil.which("uv"), shutil.which("uv", path=ours))
    return next((uv for uv in found if uv and _version(uv) >= OLDEST_UV), None)


def install_uv() -> str:
    print(f"Installing uv into {TOOLS}", file=sys.stderr)
    shutil.rmtree(TOOLS, ignore_errors=True)
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-user"]
    install += ["--only-binary=:all:", "uv>=" + ".".join(map(str, OLDEST_UV))]
    if find_spec("pip"):
        # With --target, pip leaves the system's Python alone, and so Debian allows it.
        steps = [[sys.executable, *install, "--target", str(TOOLS)]]
    else:
        provide([ENSUREPIP])
        python = str(TOOLS / SCRIPTS / "python")
        steps = [[sys.executable, "-m", "venv", str(TOOLS)], [python, *install]]
    environment = {**os.environ, "PIP_REQUIRE_VIRTUALENV": "0", "PIP_ROOT_USER_ACTION": "ignore"}
    if all(subprocess.call(step, env=environment) == 0 for step in steps) and (uv := find_uv()):
        return uv
    raise SetupError("Could not install uv. Check the network, or put uv on PATH, and try again.")


def _version(uv: str) -> tuple[int, ...]:
    """Return this uv's version, or () if it does not run, as a pyenv shim may not."""
    try:
        said = subprocess.run([uv, "--version"], capture_output=True, text=True).stdout
    except OSError:
        return ()
    numbers = re.match(r"uv (\d+)\.(\d+)", said)
    return tuple(map(int, numbers.groups())) if numbers else ()
