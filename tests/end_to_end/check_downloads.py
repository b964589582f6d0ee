"""Check the Linux downloads: their size, notices and metadata, and that each plays.

Run it with .venv's Python after `bootstrap.py package`. It needs Debian's appstream,
desktop-file-utils and lintian.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from bullscows_qt import APP_ID
from freezing.build_downloads import downloads
from freezing.debian_package import SHARED_FILES
from freezing.notice_audit import audit
from tests.end_to_end import DEAD_RELAY
from tests.end_to_end.own_relay import own_relay

MOST_TO_DOWNLOAD, MOST_UNPACKED = 75, 200  # millions of bytes
TOOLS = ("appstreamcli", "desktop-file-validate", "dpkg-deb", "lintian", "update-desktop-database")


def run(*command: str | Path) -> None:
    if subprocess.call(command, env=os.environ | DEAD_RELAY):
        sys.exit(f"FAILED {' '.join(map(str, command))}")


def check_size(download: Path, unpacked: Path) -> None:
    packed = download.stat().st_size / 1e6
    whole = sum(path.lstat().st_size for path in unpacked.rglob("*")) / 1e6
    print(f"{download.name}: {packed:.1f} MB, and {whole:.1f} MB unpacked", flush=True)
    if packed > MOST_TO_DOWNLOAD or whole > MOST_UNPACKED:
        sys.exit(f"FAILED the limits are {MOST_TO_DOWNLOAD} MB, and {MOST_UNPACKED} MB unpacked")


def check_link(applications: Path) -> None:
    """Debian runs this tool after an install, and a desktop looks a link up in what it writes."""
    run("update-desktop-database", applications)
    handlers = (applications / "mimeinfo.cache").read_text(encoding="utf-8").splitlines()
    if f"x-scheme-handler/bullscows={APP_ID}.desktop;" not in handlers:
        sys.exit("FAILED the package does not register bullscows: links")


def check_command_line(cli: Path) -> None:
    with own_relay(cli) as address:
        print(f"{cli.name} ran a relay at {address}", flush=True)


def check_archive(archive: Path, root: Path) -> None:
    run("tar", "--extract", "--file", archive, "--directory", root, "--strip-components=1")
    check_size(archive, root)
    audit(root)
    unpacked = set(root.rglob("*"))
    run(root / "bullscows", "--self-test")
    check_command_line(root / "bullscows-cli")
    if set(root.rglob("*")) != unpacked:
        sys.exit("FAILED the program wrote into its own folder, which on macOS is signed")


def check_deb(deb: Path, root: Path) -> None:
    run("dpkg-deb", "--extract", deb, root)
    check_size(deb, root)
    audit(root / "usr/lib/bullscows")
    run(root / "usr/games/bullscows", "--self-test")
    check_command_line(root / "usr/games/bullscows-cli")
    share = root / "usr/share"
    run("desktop-file-validate", share / SHARED_FILES["bullscows.desktop"])
    run("appstreamcli", "validate-tree", "--no-net", root)
    check_link(share / "applications")
    # That part spell-checks the libraries, which is slow, and can give neither error nor warning.
    skipped = "--dont-check-part=binaries/spelling"
    run("lintian", "--allow-root", "--fail-on=error,warning", skipped, deb)


def main() -> None:
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"Install {', '.join(missing)} first.")
    if [path.suffix for path in downloads()] != [".gz", ".deb"]:
        sys.exit("Build the downloads first: python3 packaging/bootstrap.py package")
    for check, download in zip((check_archive, check_deb), downloads(), strict=True):
        with tempfile.TemporaryDirectory() as root:
            check(download, Path(root))
        print("ok", download.name, flush=True)


if __name__ == "__main__":
    main()
