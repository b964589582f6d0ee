"""The audit finds the notice that covers each file of a built program, and fails without one."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

from freezing.frozen_notices import NOTICE_OF, PLACE, module_name

_QT = ("Qt-and-PySide6", "Qt-third-party-code", "LGPL-3.0", "GPL-3.0")
_PYTHON = ("Python", "Python-third-party-code")
# The modules and plugins whose third-party code qt_notices.py collects.
_QT_MODULES = "Core|DBus|Gui|Network|OpenGL|PrintSupport|Svg|WaylandClient|Widgets|XcbQpa"
_QT_PLUGINS = "platform[a-z]+|printsupport|styles|wayland-[a-z-]+"

# A library is never credited by the package that it lies in, because wheels bring others' along.
# By a pattern for the end of the file's place, its notices.
LIBRARIES = {
    rf"(lib)?Qt6?({_QT_MODULES})(\.framework(/.*)?|\.[^/]*)?": _QT,
    rf"PySide6/(Qt/)?plugins/(({_QT_PLUGINS})/.*|\w+/(lib)?qsvg.*)": _QT,
    r"(lib)?(pyside6|shiboken6)\.abi3[^/]*": _QT,
    r"libicu(data|i18n|uc)\.so[^/]*": ("ICU",),
    r"(lib)?python3[^/]*|Python(\.framework(/.*)?)?|base_library\.zip": _PYTHON,
    r"((lib)?ffi|libexpat|libmpdec|libz|zlib1?)[-.][^/]*": _PYTHON,
    r"(lib)?sqlite3\.[^/]*": ("SQLite",),
    r"(libscipy_openblas|libgfortran|libquadmath)[^/]*": ("NumPy",),
    r"(vcruntime140|msvcp140|ucrtbase|api-ms-win-)[^/]*\.dll": ("Microsoft-runtime",),
    r"\w+__mypyc\.[^/]*": ("mypyc", "OpenSkill", "chardet"),
    r"bullscows(-cli)?(\.exe)?": ("PyInstaller", "Bulls-and-Cows"),
}
_LIBRARY = re.compile(r".*(\.dll|\.dylib|\.framework/.*|/lib[^/]*\.so[.\d]*)", re.IGNORECASE)
# What is compiled into a package, beyond what its own notice covers.
_COMPILED_IN = {"cryptography": ("OpenSSL", "Rust-libraries"), "nacl": ("libsodium",)}
_RESOURCES = PLACE.parent.as_posix()
_FONTS = {"Inter": "fonts/copyright", "BullsCowsSC": "fonts/copyright-noto"}


def notices_for(place: str) -> list[str]:
    """Return the notices that a file needs, as places among the resources, or [] if unknown."""
    if place.startswith(f"{_RESOURCES}/"):
        return _for_resource(place.removeprefix(f"{_RESOURCES}/"))
    return [f"licences/{name}.txt" for name in _for_code(place)]


def _for_resource(place: str) -> list[str]:
    match place.split("/"):
        case ["words", edition, _]:
            return [f"words/{edition}/copyright"]
        case ["fonts", font] if not font.startswith("copyright"):
            return [notice for family, notice in _FONTS.items() if font.startswith(f"{family}-")]
        case ["meanings", _]:
            return ["licences/WordNet.txt"]
    return ["licences/Bulls-and-Cows.txt"]


def _for_code(place: str) -> tuple[str, ...]:
    for pattern, notices in LIBRARIES.items():
        if re.fullmatch(f"(.*/)?({pattern})", place, re.IGNORECASE):
            return notices
    if place == "LICENSE":  # The archive has a copy beside the program.
        return ("Bulls-and-Cows",)
    if system_library := re.fullmatch(r"(libxcb-[a-z-]+)\.so\.\d+", place):
        return (system_library[1],)
    if _LIBRARY.fullmatch(f"/{place}"):
        return ()
    # The second step makes `attrs` of `attrs-26.1.0.dist-info`.
    package = module_name(place).partition("-")[0]
    if package in sys.stdlib_module_names:
        return _PYTHON
    return (NOTICE_OF[package], *_COMPILED_IN.get(package, ())) if package in NOTICE_OF else ()


def require_notices(places: Iterable[str]) -> None:
    """`places` are those of all of a program's files, its notices among them."""
    files = {PurePath(place).as_posix() for place in places}
    faults = set()
    for file in files:
        if not (notices := notices_for(file)):
            faults.add(f"No notice is known for {file}")
        faults |= {f"{name} is missing" for name in notices if f"{_RESOURCES}/{name}" not in files}
    if faults:
        raise LookupError("\n".join(sorted(faults)))


def audit(program: Path) -> None:
    """Check the folder of a built Linux or Windows program."""
    files = (path.relative_to(program) for path in program.rglob("*") if not path.is_dir())
    require_notices(file.as_posix().removeprefix("_internal/") for file in files)
