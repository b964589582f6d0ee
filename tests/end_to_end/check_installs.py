"""Install a fresh wheel, then the last commit by its git URL, and use all of each that differs.

Each gets a new environment outside the checkout, with the newest dependencies that fit.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from set_up.project_venv import ROOT, SCRIPTS, find_uv, install_uv
from tests.end_to_end import DEAD_RELAY
from tests.end_to_end.installed_commands import Commands, use_every_command

# With either of these set, an install could import from the checkout and hide a missing file.
HIDDEN_VARIABLES = ("PYTHONPATH", "VIRTUAL_ENV")


def environment(folder: Path) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name not in HIDDEN_VARIABLES}
    own = {"BULLSCOWS_HOME": str(folder / "data"), "QT_QPA_PLATFORM": "offscreen"}
    return kept | own | DEAD_RELAY


def run(folder: Path, *command: str | Path) -> None:
    if subprocess.call(command, cwd=folder, env=environment(folder)):
        sys.exit(f"FAILED {' '.join(map(str, command))}")


def install(uv: str, folder: Path, requirement: str | Path) -> set[str]:
    """Return the hash of each file that came from a wheel, the game's or a dependency's."""
    folder.mkdir()
    venv = folder / "venv"
    run(folder, uv, "venv", "--quiet", "--python", sys.executable, venv)
    run(folder, uv, "pip", "install", "--quiet", "--python", venv, requirement)
    records = venv.rglob("*.dist-info/RECORD")
    lines = {line for record in records for line in record.read_text("utf-8").splitlines()}
    # These say where it was installed, and from where.
    return {line for line in lines if not re.match(r"\.\./|.*/(direct_url|uv_\w+)\.json,", line)}


def play(folder: Path) -> None:
    venv = folder / "venv"
    run(folder, venv / SCRIPTS / "bullscows", "--self-test")
    run(folder, venv / SCRIPTS / "python", "-I", Path(__file__).with_name("installed_window.py"))
    use_every_command(Commands(venv / SCRIPTS / "bullscows-cli", folder, environment(folder)))
    print("ok", folder.name, flush=True)


def main() -> None:
    uv = find_uv() or install_uv()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # uv makes the wheel from a source archive, so that is checked too.
        run(folder, uv, "build", "--quiet", "--python", sys.executable, "--out-dir", folder, ROOT)
        files = install(uv, folder / "wheel", next(folder.glob("*.whl")))
        play(folder / "wheel")
        if install(uv, folder / "git", f"git+{ROOT.as_uri()}") == files and files:
            print("ok git: the same files as the wheel", flush=True)
        else:
            play(folder / "git")


if __name__ == "__main__":
    main()
