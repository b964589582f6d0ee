"""What the Windows and macOS builds are given, checked on any system."""

import plistlib
import shutil
import struct
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from freezing import desktop_bundles as bundles
from freezing.macos_version import oldest_macos

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def build_on(monkeypatch):
    monkeypatch.setattr(bundles, "__version__", "1.2rc3")
    return lambda platform: monkeypatch.setattr(bundles, "sys", SimpleNamespace(platform=platform))


def read_version_resource(path):
    """Evaluates it as PyInstaller does, whose own classes load only on Windows."""
    classes = {
        "VSVersionInfo": lambda ffi, kids: (ffi, *kids),
        "FixedFileInfo": dict,
        "StringFileInfo": dict,
        "StringTable": lambda name, kids: (name, dict(kids)),
        "StringStruct": lambda name, value: (name, value),
        "VarFileInfo": dict,
        "VarStruct": lambda name, kids: (name, kids),
    }
    return eval(Path(path).read_text(encoding="utf-8"), classes)


def mach_o(major, minor, patch=0):
    """An empty library. Before macOS 10.14 the version had a load command of another kind."""
    version, sdk = major << 16 | minor << 8 | patch, 99 << 16
    fields = (0x32, 24, 1, version, sdk, 0) if major > 10 else (0x24, 16, version, sdk)
    header = (0xFEEDFACF, 0x0100000C, 0, 6, 1, fields[1], 0, 0)
    return struct.pack(f"<{len(header) + len(fields)}I", *header, *fields)


def universal(*libraries):
    """One file with a library for each processor."""
    places = [(0x0100000C, 0, 256 * at, len(each), 8) for at, each in enumerate(libraries, 1)]
    header = struct.pack(">2I", 0xCAFEBABE, len(places))
    header += b"".join(struct.pack(">5I", *place) for place in places)
    return b"".join(part.ljust(256, b"\0") for part in (header, *libraries))


def test_linux_gets_nothing(build_on, tmp_path):
    build_on("linux")
    assert bundles.exe_options(tmp_path) == {}
    assert bundles.bundle_options([]) is None


def test_windows_gets_an_icon_and_a_version(build_on, tmp_path, monkeypatch):
    build_on("win32")
    monkeypatch.chdir(tmp_path)
    options = bundles.exe_options(Path("not", "made", "yet"))
    assert Path(options["icon"]).read_bytes().startswith(b"\0\0\1\0")
    assert Path(options["version"]).is_absolute()
    numbers, tables, variables = read_version_resource(options["version"])
    assert numbers == {"filevers": (1, 2, 0, 0), "prodvers": (1, 2, 0, 0)}
    # Windows finds the strings by the language and code page that Translation names.
    details = tables["{:04X}{:04X}".format(*variables["Translation"])]
    assert details["ProductVersion"] == "1.2rc3"
    assert details["FileDescription"] == "Bulls and Cows"
    assert details["LegalCopyright"].startswith("Copyright (c) 20")
    assert bundles.bundle_options([]) is None


def test_macos_gets_a_bundle(build_on, tmp_path):
    build_on("darwin")
    (tmp_path / "QtCore").write_bytes(mach_o(14, 4))
    options = bundles.bundle_options([tmp_path / "QtCore"])
    assert options["name"] == "Bulls and Cows.app"
    assert options["bundle_identifier"] == "org.bullscows.BullsAndCows"
    assert Path(options["icon"]).read_bytes().startswith(b"icns")
    assert bundles.exe_options(tmp_path) == {"icon": options["icon"]}
    plist = plistlib.loads(plistlib.dumps(options["info_plist"]))
    assert options["version"] == plist["CFBundleVersion"] == "1.2.0"
    assert plist["LSMinimumSystemVersion"] == "14.4"
    assert plist["CFBundleExecutable"] == "bullscows"
    assert [kind["CFBundleURLSchemes"] for kind in plist["CFBundleURLTypes"]] == [["bullscows"]]


@pytest.mark.parametrize(
    ("contents", "oldest"),
    [
        ([mach_o(11, 0), mach_o(14, 4), mach_o(14, 0)], "14.4"),
        ([mach_o(10, 9), mach_o(10, 13, 6)], "10.13.6"),
        ([universal(mach_o(10, 9), mach_o(15, 0)), mach_o(14, 4)], "15.0"),
    ],
    ids=["several", "old", "universal"],
)
def test_the_oldest_macos_is_the_newest_that_a_file_asks_for(tmp_path, contents, oldest):
    for number, content in enumerate(contents):
        (tmp_path / str(number)).write_bytes(content)
    assert oldest_macos(tmp_path.iterdir()) == oldest


@pytest.mark.parametrize(
    ("version", "numbers"),
    [
        ("0.1.0", (0, 1, 0)),
        ("2", (2, 0, 0)),
        ("1.10.3.4", (1, 10, 3)),
        ("1.2.dev7", (1, 2, 0)),
        ("1.2+local.5", (1, 2, 0)),
    ],
)
def test_a_version_becomes_plain_numbers(version, numbers):
    assert bundles.release_numbers(version, 3) == numbers


@pytest.mark.skipif(not shutil.which("git"), reason="needs Git")
def test_a_windows_checkout_keeps_line_ends(tmp_path):
    files = {
        ".ci/run": b"one\ntwo\n",
        "packaging/bootstrap.py": b"one\ntwo\n",
        "resources/book/numbers.json": b"one\ntwo\n",
        "resources/notice.txt": b"one\r\ntwo\r\n",
        "tests/data/unix.txt": b"one\ntwo\n",
        "tests/data/windows.txt": b"one\r\ntwo\r\n",
    }
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    for command in ("init", "add .", "checkout-index --all --prefix=out/"):
        git = ["git", "-c", "core.autocrlf=true", *command.split()]
        subprocess.run(git, cwd=tmp_path, check=True, capture_output=True)
    assert {name: (tmp_path / "out" / name).read_bytes() for name in files} == files
