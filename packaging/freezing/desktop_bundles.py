"""On Windows and macOS the spec adds the icon, and the name and version that they show."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from bullscows_qt import APP_ID, APP_NAME, __version__
from freezing.macos_version import oldest_macos

ROOT = Path(__file__).resolve().parents[2]
ICONS = ROOT / "resources" / "icons"
US_ENGLISH, UTF_16 = 0x0409, 0x04B0


def exe_options(work_folder: Path) -> dict[str, Any]:
    """Return the options for PyInstaller's EXE. This may write a file in `work_folder`."""
    if sys.platform == "win32":
        work_folder.mkdir(parents=True, exist_ok=True)
        # PyInstaller would take a relative path to start at the spec.
        version_file = work_folder.resolve() / "version_resource.txt"
        version_file.write_text(version_resource(), encoding="utf-8")
        return {"icon": str(ICONS / "bullscows.ico"), "version": str(version_file)}
    if sys.platform == "darwin":
        return {"icon": str(ICONS / "bullscows.icns")}
    # A Linux executable cannot hold an icon; there the window sets its own.
    return {}


def bundle_options(binaries: Iterable[Path]) -> dict[str, Any] | None:
    """Return the options for PyInstaller's BUNDLE, or None where there are no bundles."""
    if sys.platform != "darwin":
        return None
    version = ".".join(map(str, release_numbers(__version__, 3)))
    return {
        "name": f"{APP_NAME}.app",
        "icon": str(ICONS / "bullscows.icns"),
        "bundle_identifier": APP_ID,
        "version": version,
        "info_plist": {
            # PyInstaller would name whichever of the two executables comes first.
            "CFBundleExecutable": "bullscows",
            "CFBundleURLTypes": [{"CFBundleURLName": APP_ID, "CFBundleURLSchemes": ["bullscows"]}],
            "CFBundleVersion": version,
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
            # An older macOS then shows a message, instead of letting the program crash.
            "LSMinimumSystemVersion": oldest_macos(binaries),
            "NSHumanReadableCopyright": copyright_line(),
            "NSPrincipalClass": "NSApplication",
        },
    }


def version_resource() -> str:
    """Return the Details tab of the file's properties, as an expression for PyInstaller."""
    numbers = release_numbers(__version__, 4)
    details = {
        # Task Manager and the taskbar show the description as the program's name.
        "FileDescription": APP_NAME,
        "FileVersion": __version__,
        "InternalName": "bullscows",
        "LegalCopyright": copyright_line(),
        "OriginalFilename": "bullscows.exe",
        "ProductName": APP_NAME,
        "ProductVersion": __version__,
    }
    strings = ", ".join(f"StringStruct{pair!r}" for pair in details.items())
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=[\n"
        f"    StringFileInfo([StringTable('{US_ENGLISH:04X}{UTF_16:04X}', [{strings}])]),\n"
        f"    VarFileInfo([VarStruct('Translation', [{US_ENGLISH}, {UTF_16}])]),\n"
        "])\n"
    )


def release_numbers(version: str, count: int) -> tuple[int, ...]:
    """Both systems want a fixed count of plain numbers, so 1.2rc1 is (1, 2, 0)."""
    release = re.split(r"\.?[^\d.]", version)[0]
    return (*map(int, release.split(".")), *[0] * count)[:count]


def copyright_line() -> str:
    lines = (ROOT / "LICENSE").read_text(encoding="utf-8").splitlines()
    return next(line for line in lines if line.startswith("Copyright"))
