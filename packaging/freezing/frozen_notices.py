"""Collects the licence notices for the libraries that only the stand-alone program includes."""

import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, version
from pathlib import Path

from freezing.frozen_parts import Entry
from set_up.project_venv import ROOT
from set_up.system_needs import CARRIED

PLACE = Path("bullscows_qt", "_resources", "licences")
CREDITED = {
    "bullscows_qt",
    "PySide6",
    "shiboken6",
    "numpy",
    "openskill",
    "platformdirs",
    "_pyi_rth_utils",
}
# A wheel's own text covers what was compiled into it for this system, such as OpenBLAS.
WHEELS = {"NumPy": "numpy", "PyInstaller": "pyinstaller"}
SHARE = Path("/usr/share")


def require_credit(modules: Iterable[str]) -> None:
    """Stops the build if PyInstaller has included a Python package that has no licence notice."""
    tops = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - CREDITED
    if strays := sorted(top for top in tops if not top.startswith("_sysconfigdata")):
        raise LookupError(f"No notice for {', '.join(strays)}: credit it, or list it as unused.")


def wheel_notices(name: str) -> str:
    files = [file for file in distribution(name).files or () if file.parts[1:2] == ("licenses",)]
    if not files:
        raise LookupError(f"{name} no longer keeps its notices in its metadata.")
    return "\n\n".join(
        f"==== {'/'.join(file.parts[2:])} ====\n\n{file.read_text(encoding='utf-8')}"
        for file in files
    )


def library_notice(library: str) -> str | None:
    """A system library's licence text, read from its package on the building machine."""
    for need in CARRIED:
        if need.name == library:
            files = [*SHARE.glob(f"doc/{need.apt}/copyright")]
            for package in {need.dnf, need.pacman}:
                files += sorted(SHARE.glob(f"licenses/{package}/*"))
            return "\n".join(file.read_text(encoding="utf-8") for file in files) or None
    return None


def with_notices(datas: Iterable[Entry], libraries: Iterable[str], work: Path) -> list[Entry]:
    """`datas` with the notices added. `libraries` are those copied from the builder's system."""
    texts = {title: wheel_notices(name) for title, name in WHEELS.items()}
    qt = (ROOT / "resources/licences/Qt-and-PySide6.txt").read_text(encoding="utf-8")
    texts["Qt-and-PySide6"] = f"{qt}\nThis program carries PySide6 {version('shiboken6')}.\n"
    if sys.platform == "linux":  # Elsewhere Qt uses the system's ICU.
        texts["ICU"] = (ROOT / "packaging/freezing/linux/ICU.txt").read_text(encoding="utf-8")
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (licence := Path(folder, "LICENSE.txt")).exists():
            texts["Python"] = licence.read_text(encoding="utf-8")
    for library in libraries:
        if text := library_notice(library):
            texts[library.partition(".so")[0]] = text
        else:
            print(f"Warning: no notice was found for {library}.", file=sys.stderr)

    entries = {Path(entry[0]): entry for entry in datas}
    for name, text in texts.items():
        source = work / f"{name}.txt"
        source.write_text(text, encoding="utf-8")
        entries[PLACE / source.name] = (str(PLACE / source.name), str(source), "DATA")
    return list(entries.values())
