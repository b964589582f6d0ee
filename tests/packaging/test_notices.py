"""Everything that the stand-alone program carries has its notice."""

import json
import re
import sys
from importlib.metadata import files
from pathlib import Path

import PySide6
import pytest

from bullscows_qt.resources import resource
from freezing import frozen_notices, frozen_parts, qt_notices
from freezing.notice_audit import audit, require_notices

ROOT = Path(__file__).resolve().parents[2]
RESOURCES = frozen_notices.PLACE.parent.as_posix()
SHIPPED = [
    f"{RESOURCES}/{path.relative_to(resource()).as_posix()}"
    for path in resource().rglob("*")
    if path.is_file()
]


def with_built(*names):
    return [*SHIPPED, *(f"{RESOURCES}/licences/{name}.txt" for name in names)]


@pytest.mark.parametrize(
    ("place", "notice"),
    [
        ("PySide6/Qt/lib/libQt6Core.so.6", "licences/Qt-third-party-code.txt"),
        ("PySide6/Qt6Gui.dll", "licences/LGPL-3.0.txt"),
        ("PySide6/Qt/lib/QtSvg.framework/Versions/A/QtSvg", "licences/Qt-third-party-code.txt"),
        ("PySide6/plugins/platforms/qwindows.dll", "licences/Qt-third-party-code.txt"),
        ("PySide6/Qt/lib/libicuuc.so.73", "licences/ICU.txt"),
        ("shiboken6/VCRUNTIME140_1.dll", "licences/Microsoft-runtime.txt"),
        ("libxcb-cursor.so.0", "licences/libxcb-cursor.txt"),
        ("libffi-8.dll", "licences/Python-third-party-code.txt"),
        ("_socket.pyd", "licences/Python.txt"),
        ("sqlite3.dll", "licences/SQLite.txt"),
        ("nacl/_sodium.abi3.so", "licences/libsodium.txt"),
        ("662d74fa__mypyc.cp311-win_amd64.pyd", "licences/mypyc.txt"),
        (f"{RESOURCES}/words/de-1/secrets.txt", "words/de-1/copyright"),
        (f"{RESOURCES}/fonts/Inter-Bold.otf", "fonts/copyright"),
    ],
)
def test_a_missing_notice_stops_the_build(place, notice):
    whole = with_built(
        "ICU", "Microsoft-runtime", "libxcb-cursor", "PyNaCl", "libsodium", "chardet"
    )
    require_notices([place, *whole])
    whole.remove(f"{RESOURCES}/{notice}")
    with pytest.raises(LookupError, match=f"{notice} is missing"):
        require_notices([place, *whole])


@pytest.mark.parametrize(
    "place",
    [
        "libreadline.so.8",
        "libcrypto-3.dll",
        "PySide6/opengl32sw.dll",
        "PySide6/Qt/lib/libQt6Sql.so.6",
        "PySide6/Qt/plugins/imageformats/libqjpeg.so",
        "numpy/.dylibs/libomp.dylib",
        "ujson.cpython-311-x86_64-linux-gnu.so",
        "win32/win32evtlog.pyd",
        f"{RESOURCES}/fonts/Other-Regular.otf",
    ],
)
def test_a_file_of_unknown_origin_stops_the_build(place):
    with pytest.raises(LookupError, match=re.escape(f"No notice is known for {place}")):
        require_notices([place, *SHIPPED])


def test_a_built_folder_is_audited(tmp_path):
    for place in (*SHIPPED, "sqlite3.dll"):
        (tmp_path / "_internal" / place).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "_internal" / place).touch()
    audit(tmp_path)
    next(tmp_path.rglob("SQLite.txt")).unlink()
    with pytest.raises(LookupError, match="SQLite"):
        audit(tmp_path)


def test_every_compiled_module_of_openskill_is_carried():
    compiled = [file for file in files("openskill") if file.suffix in (".so", ".pyd")]
    tops = {frozen_notices.module_name(str(file)) for file in compiled}
    assert tops <= {"openskill", *frozen_parts.UNSEEN_MODULES}


def test_qts_notices_were_written_for_the_locked_qt():
    lock = (ROOT / "uv.lock").read_text(encoding="utf-8")
    locked = re.findall(r"pyside6_essentials-(\d+\.\d+)", lock)  # macOS has an older one.
    assert max(locked, key=lambda each: [*map(int, each.split("."))]) == qt_notices.WRITTEN_FOR


@pytest.mark.skipif(sys.platform != "linux", reason="names the Linux libraries")
@pytest.mark.parametrize(
    ("library", "trace", "name", "holder"),
    [
        ("Core", b"NO_START_OPT", "PCRE2", "Philip Hazel"),
        ("Gui", b"HB_SHAPER_LIST", "HarfBuzz-NG", "Behdad Esfahbod"),
        ("Network", b"qIsEffectiveTLD", "The Public Suffix List", "Jo Hermans"),
        ("Gui", b"thetasym", "MD4C", "Martin Mitáš"),
        ("Gui", b"libpng version", "LibPNG", "Glenn Randers-Pehrson"),
    ],
)
def test_what_is_seen_inside_qt_is_credited(library, trace, name, holder):
    assert trace in (Path(PySide6.__file__).parent / f"Qt/lib/libQt6{library}.so.6").read_bytes()
    text = resource("licences", qt_notices.NOTICE.name).read_text(encoding="utf-8")
    assert holder in text.partition(f"\n== {name}\n")[2].partition("\n== ")[0]


def test_qts_attributions_become_one_notice(tmp_path):
    def entry(name, module, **more):
        common = {"License": "MIT License", "LicenseId": "MIT", "Copyright": [f"© {name}"]}
        return {"Id": name, "Name": name, "QDocModule": module, **common, **more}

    entries = [entry("a", "qtgui"), entry("b", "qtcore"), entry("unused", "qtsql")]
    entries.append(entry("c", "qtgui", LicenseFile="COPYING"))
    for place, text in {
        "src/x/qt_attribution.json": json.dumps(entries),
        "src/x/COPYING": "Its own terms",
        "LICENSES/MIT.txt": "The usual terms",
    }.items():
        (tmp_path / place).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / place).write_text(text)
    text = qt_notices.notice(qt_notices.pieces(tmp_path))
    assert re.findall(r"© (\w+)\nMIT License: terms (\d)", text) == [
        *zip("abc", "112", strict=True)
    ]
    assert text.endswith("1 ====\n\nThe usual terms\n\n==== Terms 2 ====\n\nIts own terms\n")
