"""Build the Windows installer, and install, upgrade and uninstall it under Wine.

usage: python -m tests.end_to_end.install_under_wine [FOLDER]

FOLDER is a built Windows program. Without one, Wine's own cmd.exe stands in for both executables.
It needs Debian's nsis, wine, wine64 and xvfb. CI does not run it.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

from bullscows_qt import APP_ID, APP_NAME, __version__
from freezing.windows_installer import build_installer
from tests.end_to_end import DEAD_RELAY
from tests.end_to_end.frozen_game import Failure
from tests.end_to_end.processes import started, until
from tests.end_to_end.virtual_screen import virtual_screen

LINKS = r"HKCU\Software\Classes\bullscows"
LISTED = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{APP_ID}"
MOST_SECONDS = 300


class Wine:
    """This is a new Windows with one user."""

    def __init__(self, folder: Path, screen: Mapping[str, str]) -> None:
        self.environment = {
            **os.environ,
            **screen,
            **DEAD_RELAY,
            "WINEPREFIX": str(folder),
            "WINEDEBUG": "-all",
            # Otherwise Wine offers to download the first two, and adds menus to the real desktop.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }
        self.drive = folder / "drive_c"

    def run(self, *command: str | Path) -> tuple[int, str]:
        # Not a pipe, which Wine's own services would keep open.
        with tempfile.TemporaryFile("w+", errors="replace") as said:
            status = subprocess.call(
                ["wine", *command],
                env=self.environment,
                stdout=said,
                stderr=said,
                timeout=MOST_SECONDS,
            )
            said.seek(0)
            return status, said.read()

    def key(self, name: str) -> str:
        status, values = self.run("reg", "query", name, "/s")
        return "" if status else values

    def shortcuts(self) -> list[Path]:
        return list(self.drive.glob(f"users/*/AppData/**/Start Menu/Programs/{APP_NAME}.lnk"))

    def close(self) -> None:
        subprocess.call(["wineserver", "--kill"], env=self.environment)


def expect(what: str, holds: object) -> None:
    if not holds:
        raise Failure(what)
    print("ok", what, flush=True)


def contents(folder: Path) -> dict[Path, int]:
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != "uninstall.exe")
    return {path.relative_to(folder): hash(path.read_bytes()) for path in files}


def stand_in(cmd: Path, folder: Path) -> Path:
    (folder / "_internal/bullscows_qt").mkdir(parents=True)
    for place in ("bullscows.exe", "bullscows-cli.exe", "_internal/bullscows_qt/library.dll"):
        shutil.copy(cmd, folder / place)
    return folder


def check(wine: Wine, given: Path | None, scratch: Path) -> None:
    wine.run("wineboot", "--init")
    cmd = wine.drive / "windows/system32/cmd.exe"
    program = given or stand_in(cmd, scratch / "program")
    installer = build_installer(program, scratch)
    print(f"{installer.name}: {installer.stat().st_size / 1e6:.1f} MB", flush=True)
    expect("it asks for no administrator", b'level="asInvoker"' in installer.read_bytes())

    expect("it installs", wine.run(installer, "/S")[0] == 0)
    (folder,) = wine.drive.glob(f"users/*/AppData/Local/Programs/{APP_NAME}")
    game = "C:\\" + "\\".join((folder / "bullscows.exe").relative_to(wine.drive).parts)
    expect("every file is in the user's own folder", contents(folder) == contents(program))
    expect("the Start menu has it", wine.shortcuts())
    links = wine.key(LINKS)
    expect("links go to it", "URL Protocol" in links and f'"{game}" -- "%1"' in links)
    expect("the list of apps has it", __version__ in wine.key(LISTED))

    store = folder.parents[1] / "bullscows/games.sqlite3"
    store.parent.mkdir()
    store.write_text("games")
    (folder / "_internal/earlier.dll").touch()
    running = shutil.copy(cmd, folder / "bullscows.exe")
    before = contents(folder)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with started(["wine", str(running)], env=wine.environment, **pipes) as process:
        expect("a stand-in for the game runs", process.stdout and process.stdout.readline())
        refused = wine.run(installer, "/S")[0]
        expect("a running game is left whole", refused and contents(folder) == before)
        process.communicate("exit\n", MOST_SECONDS)
    expect("it upgrades", wine.run(installer, "/S")[0] == 0)
    expect("no earlier file is left", contents(folder) == contents(program))

    wine.run(folder / "uninstall.exe", "/S")
    # The uninstaller hands over to a copy of itself, which removes this key last.
    until("the uninstaller to end", lambda: not wine.key(LISTED))
    expect("it uninstalls", not (folder.exists() or wine.shortcuts() or wine.key(LINKS)))
    expect("the player's data stays", store.read_text() == "games")


def main() -> None:
    if missing := [tool for tool in ("makensis", "wine", "Xvfb") if not shutil.which(tool)]:
        sys.exit(f"Install {', '.join(missing)} first.")
    given = Path(sys.argv[1]) if sys.argv[1:] else None
    with tempfile.TemporaryDirectory() as scratch, virtual_screen(Path(scratch)) as screen:
        wine = Wine(Path(scratch, "wine"), screen.variables)
        try:
            check(wine, given, Path(scratch))
        except Failure as failure:
            sys.exit(f"FAILED {failure}")
        finally:
            wine.close()


if __name__ == "__main__":
    main()
