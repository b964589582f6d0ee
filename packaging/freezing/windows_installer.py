"""Wrap a built Windows program as an installer, which is written beside the program's folder.

usage: PYTHONPATH=. python3 packaging/run.py freezing.windows_installer FOLDER

It needs Debian's nsis, which can make a 64-bit installer, and no library of Python's.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from bullscows_qt import APP_ID, APP_NAME, __version__
from set_up.project_venv import ROOT


def build_installer(program: Path, folder: Path) -> Path:
    installer = folder.resolve() / f"bullscows-{__version__}-windows-x86_64-setup.exe"
    names = {
        "NAME": APP_NAME,
        "ID": APP_ID,
        "VERSION": __version__,
        "ICON": ROOT / "resources/icons/bullscows.ico",
        "PROGRAM": program.resolve(),
        "INSTALLER": installer,
    }
    defined = [f"-D{name}={value}" for name, value in names.items()]
    script = ROOT / "packaging/freezing/installer.nsi"
    subprocess.run(
        ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defined, script], check=True
    )
    return installer


def main() -> None:
    if len(sys.argv) != 2 or not Path(sys.argv[1], "bullscows.exe").is_file():
        sys.exit(__doc__)
    if not shutil.which("makensis"):
        sys.exit("Install nsis first.")
    program = Path(sys.argv[1]).resolve()
    print("Built", build_installer(program, program.parent))


if __name__ == "__main__":
    main()
