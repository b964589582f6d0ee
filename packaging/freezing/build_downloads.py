"""Make the Linux downloads from dist/bullscows. `bootstrap.py package` runs this."""

import platform
import shutil
import sys
import tarfile
from pathlib import Path

from bullscows_qt import __version__
from freezing.debian_package import build_deb
from freezing.linux_libraries import oldest_glibc
from set_up.project_venv import ROOT

DIST = ROOT / "dist"
PROGRAM = DIST / "bullscows"


def downloads() -> list[Path]:
    return [*DIST.glob("bullscows-*-linux-*.tar.gz"), *DIST.glob("bullscows_*.deb")]


def without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Reset an archive member's owner and permissions, which would otherwise be the builder's."""
    member.uid = member.gid = 0
    member.uname = member.gname = "root"
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


def build_archive(program: Path, folder: Path) -> None:
    name = f"bullscows-{__version__}"
    path = folder / f"{name}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(program, name, filter=without_owner)
        archive.add(ROOT / "LICENSE", f"{name}/LICENSE", filter=without_owner)


def main() -> None:
    for stale in downloads():
        stale.unlink()
    build_archive(PROGRAM, DIST)
    if shutil.which("dpkg-deb"):
        build_deb(PROGRAM, DIST)
    else:
        print("This system has no dpkg-deb, so there is no .deb.", file=sys.stderr)
    for path in downloads():
        print(f"Built {path}, for glibc {oldest_glibc(PROGRAM)} or newer")


if __name__ == "__main__":
    main()
