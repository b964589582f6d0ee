"""Write the notices of the third-party code inside the parts of Qt that the program carries.

usage: python packaging/run.py freezing.qt_notices QTBASE QTSVG

Each argument is the unpacked source of a Qt module. Qt describes each piece of others' code in a
`qt_attribution.json` there, and the wheels hold none of these.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from set_up.project_venv import ROOT

NOTICE = ROOT / "resources" / "licences" / "Qt-third-party-code.txt"
# Raise it after running this script for a newer Qt. A test compares it with uv.lock.
WRITTEN_FOR = "6.12"
# Qt files the Wayland client's protocols under the compositor.
CARRIED_MODULES = {
    *("qtcore", "qtdbus", "qtgui", "qtnetwork", "qtopengl", "qtprintsupport", "qtsvg"),
    *("qtwaylandcompositor", "qtwidgets"),
}
# For Android, for WebAssembly, and in a plugin that is left out.
NOT_CARRIED = {"android-gradle-wrapper", "android-native-style", "dejayvu", "libjpeg"}
HEAD = """Third-party code in Qt

Qt's libraries and plugins hold the code and data below. Some of it is used on
one system only. The terms follow the list, each under the number given here.

Portions of this software are copyright (c) The FreeType Project
(www.freetype.org). All rights reserved.
"""


class Piece(NamedTuple):
    """This is one piece of others' work inside Qt."""

    name: str
    licence: str
    copyright: str
    terms: str


def pieces(source: Path) -> Iterator[Piece]:
    for path in sorted(source.glob("src/**/qt_attribution.json")):
        # Qt writes line ends inside its strings.
        entries = json.loads(path.read_text(encoding="utf-8"), strict=False)
        for entry in _as_list(entries):
            if entry["QDocModule"] in CARRIED_MODULES and entry["Id"] not in NOT_CARRIED:
                yield _piece(entry, path.parent, source)


def _piece(entry: dict[str, Any], folder: Path, source: Path) -> Piece:
    named = _as_list(entry.get("LicenseFiles") or entry.get("LicenseFile") or [])
    licences = [word for word in entry["LicenseId"].split() if word not in ("AND", "OR")]
    files = [folder / name for name in named]
    files = files or [source / "LICENSES" / f"{licence}.txt" for licence in licences]
    if "FTL" in licences:  # FreeType's own file only names its terms.
        files.append(source / "LICENSES" / "FTL.txt")
    if "CopyrightFile" in entry:
        holders = _read(folder / entry["CopyrightFile"])
    else:
        holders = "\n".join(_as_list(entry["Copyright"]))
    return Piece(entry["Name"], entry["License"], holders, "\n\n".join(map(_read, files)))


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _read(path: Path) -> str:
    return "\n".join(line.rstrip() for line in path.read_text("utf-8").splitlines()).strip("\n")


def notice(found: Iterable[Piece]) -> str:
    """Many pieces share their terms, so each text is given once."""
    numbers: dict[str, int] = {}
    parts = [HEAD]
    for piece in sorted(set(found), key=lambda piece: (piece.name.lower(), piece)):
        number = numbers.setdefault(piece.terms, len(numbers) + 1)
        parts.append(f"== {piece.name}\n{piece.copyright}\n{piece.licence}: terms {number}\n")
    parts += [f"==== Terms {number} ====\n\n{terms}\n" for terms, number in numbers.items()]
    return "\n".join(parts)


def main() -> None:
    sources = [Path(argument) for argument in sys.argv[1:]]
    if not sources or not all((source / "src").is_dir() for source in sources):
        sys.exit(__doc__)
    found = [piece for source in sources for piece in pieces(source)]
    NOTICE.write_text(notice(found), encoding="utf-8", newline="\n")
    print(f"Wrote {len(set(found))} notices to {NOTICE}")


if __name__ == "__main__":
    main()
