"""This module reads from a set of files the oldest macOS that they can run on.

A wheel's tag will not do: PySide6's says 14.0 of files that ask for more.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

from macholib.mach_o import LC_BUILD_VERSION, LC_VERSION_MIN_MACOSX
from macholib.MachO import MachO


def oldest_macos(binaries: Iterable[Path]) -> str:
    """Return the newest version that any of these Mach-O files asks for, on any processor."""
    newest = max(version for binary in binaries for version in _asked_for(binary))
    major, minor, patch = newest >> 16, newest >> 8 & 0xFF, newest & 0xFF
    return f"{major}.{minor}.{patch}".removesuffix(".0")


def _asked_for(binary: Path) -> Iterator[int]:
    for header in MachO(str(binary), allow_unknown_load_commands=True).headers:
        for load, command, _ in header.commands:
            if load.cmd == LC_BUILD_VERSION:
                yield int(command.minos)
            elif load.cmd == LC_VERSION_MIN_MACOSX:
                yield int(command.version)
