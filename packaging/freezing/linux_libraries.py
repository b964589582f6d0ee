"""This module decides which libraries the Linux program carries, and which the player supplies.

PyInstaller copies whatever it finds on the builder. Copies of a desktop's own libraries would be
loaded in place of the player's newer ones, and break the themes and drivers that need those.
"""

import re
import subprocess
import sysconfig
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from freezing.frozen_parts import ProgramFile
from set_up.system_needs import CARRIED, QT, WAYLAND, X11

GLIBC = (
    *("libc.so.6", "libm.so.6", "libmvec.so.1", "libdl.so.2"),
    *("libpthread.so.0", "libresolv.so.2", "librt.so.1", "libutil.so.1"),
)
# Every desktop has these. Each is given with its Debian package.
FROM_SYSTEM = {
    **dict.fromkeys((*GLIBC, "ld-linux-x86-64.so.2", "ld-linux-aarch64.so.1"), "libc6"),
    **{need.name: need.apt for need in (*QT, *X11, *WAYLAND) if need not in CARRIED},
    "libexpat.so.1": "libexpat1",
    "libffi.so.8": "libffi8",
    "libgcc_s.so.1": "libgcc-s1",
    # The system's own gets its distribution's fixes, which a copy of the builder's never would.
    "libsqlite3.so.0": "libsqlite3-0",
    "libstdc++.so.6": "libstdc++6",
    "libwayland-egl.so.1": "libwayland-egl1",
}
# These use the player's own GTK and CUPS. Qt skips a plugin whose library is not installed.
OPTIONAL_PLUGINS = ("libqgtk3.so", "libcupsprintersupport.so")


@cache
def _headers(binary: Path) -> str:
    return subprocess.check_output(["objdump", "-p", binary], text=True)


def linked(binary: Path) -> set[str]:
    if binary.name in OPTIONAL_PLUGINS:
        return set()
    return set(re.findall(r"^\s*NEEDED\s+(\S+)", _headers(binary), re.MULTILINE))


def _from_wheel(source: str) -> bool:
    return Path(source).resolve().is_relative_to(Path(sysconfig.get_path("platlib")).resolve())


def is_system_library(entry: ProgramFile) -> bool:
    """Return whether it is a library of the builder's system, and no part of Python or a wheel."""
    place, source, kind = entry
    return kind == "BINARY" and not _from_wheel(source) and not place.startswith("libpython")


def carried(binaries: Iterable[ProgramFile]) -> list[ProgramFile]:
    """Return Python and the wheels, with the libraries that they need and a desktop may lack."""
    entries = list(binaries)
    spare = {entry[0]: entry for entry in entries if is_system_library(entry)}
    kept = [entry for entry in entries if entry[0] not in spare]
    for _, source, _ in kept:  # Libraries appended below are visited too.
        wanted = linked(Path(source)) - FROM_SYSTEM.keys()
        kept.extend(spare.pop(name) for name in sorted(wanted) if name in spare)
    return kept


def stripped(entry: ProgramFile, work_folder: Path) -> ProgramFile:
    """Return a copy that has neither debugging symbols nor the builder's library path."""
    place, source, kind = entry
    if kind not in ("BINARY", "EXTENSION"):
        return entry
    # strip can corrupt the libraries that a wheel bundles, and a module patched to find them.
    if _from_wheel(source) and (
        kind == "BINARY" or re.search("R(UN)?PATH", _headers(Path(source)))
    ):
        return entry
    copy = work_folder / "stripped" / place
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    subprocess.run(["patchelf", "--remove-rpath", copy], check=True)
    return place, str(copy), kind


def binaries_in(folder: Path) -> list[Path]:
    def is_elf(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4) == b"\x7fELF"

    files = (path for path in sorted(folder.rglob("*")) if path.is_file() and not path.is_symlink())
    return [path for path in files if is_elf(path)]


def system_packages(folder: Path) -> set[str]:
    """Return the Debian packages that hold what a built program links to and does not carry."""
    binaries = binaries_in(folder)
    outside = {name for path in binaries for name in linked(path)} - {p.name for p in binaries}
    if unknown := outside - FROM_SYSTEM.keys():
        raise LookupError(f"Neither carried nor in FROM_SYSTEM: {', '.join(sorted(unknown))}")
    return {FROM_SYSTEM[name] for name in outside}


def oldest_glibc(folder: Path) -> str:
    """Return the newest symbol version that anything in a built program asks of glibc."""
    headers = "".join(map(_headers, binaries_in(folder)))
    return f"2.{max(map(int, re.findall(r'GLIBC_2[.]([0-9]+)', headers)))}"
