"""What goes into the stand-alone program and its downloads, decided without building them."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import PySide6
import pytest

from bullscows_qt import APP_ID
from bullscows_qt.resources import resource
from freezing import build_downloads as downloads
from freezing import debian_package as debian
from freezing import frozen_notices as notices
from freezing import frozen_parts as parts
from freezing import linux_libraries as libraries
from tests.end_to_end import check_downloads as checks

ROOT = Path(__file__).resolve().parents[2]
QT = Path(PySide6.__file__).parent / "Qt"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="concerns the Linux downloads")
reads_elf = pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("objdump"), reason="reads ELF"
)


@pytest.mark.parametrize(
    ("place", "kept"),
    [
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/plugins/platforms/qdirect2d.dll", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6/Qt/plugins/generic/libqtuiotouchplugin.so", False),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", False),
        ("PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", True),
        ("PySide6/opengl32sw.dll", False),
        ("libQt6Network.so.6", True),
        ("libssl-3-x64.dll", False),
        ("libcrypto-3.dll", False),
        ("libssl.3.dylib", False),
        ("libQt6Pdf.so.6", False),
        ("PySide6/Qt/translations/qtbase_es.qm", True),
        ("PySide6/translations/qtbase_pt_BR.qm", True),
        ("PySide6/translations/qt_help_de.qm", False),
        ("bullscows_qt/_resources/translations/es/LC_MESSAGES/bullscows.mo", True),
    ],
)
def test_unused_parts_of_qt_are_left_out_on_every_system(place, kept):
    assert parts.is_used(place) == kept


def kept_plugins():
    plugins = QT.glob("plugins/*/*.so")
    return [path for path in plugins if parts.is_used(str(path.relative_to(QT.parent.parent)))]


@on_linux
@pytest.mark.parametrize(
    "name",
    ["qxcb", "qwayland", "xdg-shell", "wayland-egl", "compose", "ibus", "gtk3", "desktopportal"],
)
def test_the_installed_qt_keeps_what_a_linux_desktop_needs(name):
    assert any(name in plugin.name for plugin in kept_plugins())


@reads_elf
def test_no_kept_plugin_links_to_a_library_that_is_left_out():
    linked = {name for plugin in kept_plugins() for name in libraries.linked(plugin)}
    assert "libQt6Gui.so.6" in linked
    assert [name for name in linked if not parts.is_used(name)] == []


def test_the_game_imports_without_the_modules_that_are_left_out():
    script = f"""
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys({parts.UNUSED_MODULES!r}))
import bullscows_qt
for module in pkgutil.walk_packages(bullscows_qt.__path__, "bullscows_qt."):
    if not module.name.endswith("__main__") and module.name not in sys.modules:
        importlib.import_module(module.name)
"""
    subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=True)


@pytest.mark.parametrize("part", [name for name in parts.UNUSED_MODULES if "numpy." in name])
def test_the_game_names_no_part_of_numpy_that_is_left_out(part):
    """NumPy loads a part when it is named, so importing the game would not show this."""
    name = part.replace("numpy.", "np.")
    files = (ROOT / "bullscows_qt").rglob("*.py")
    assert [file for file in files if name in file.read_text(encoding="utf-8")] == []


@pytest.mark.parametrize(
    ("module", "part"),
    [
        ("wormhole", "live play"),
        ("nacl", "live play"),
        ("OpenSSL", "live play"),
        ("twisted.web.server", "rooms"),
        ("segno", "rooms"),
        ("openskill", "puzzle ratings"),
        ("chardet", "the word import"),
        ("spylls", "the word import"),
    ],
)
def test_the_self_test_notices_a_missing_library(module, part):
    script = f"""
import sys
sys.modules[{module!r}] = None
from bullscows_qt.app import main
sys.exit(main(["--self-test"]))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert f"self-test failed: {part} cannot be loaded" in done.stderr


@reads_elf
def test_the_builders_desktop_libraries_are_not_carried():
    plugins = [QT / "plugins/platformthemes/libqgtk3.so", QT / "plugins/platforms/libqxcb.so"]
    spare = ["libgtk-3.so.0", "libX11.so.6", "libxcb-cursor.so.0", "libunused.so.1"]
    entries = [(path.name, str(path), "BINARY") for path in plugins]
    entries += [(name, shutil.which("true"), "BINARY") for name in spare]
    kept = {place for place, _, _ in libraries.carried(entries)}
    assert kept == {"libqgtk3.so", "libqxcb.so", "libxcb-cursor.so.0"}


@reads_elf
def test_a_library_that_nothing_supplies_stops_the_build(tmp_path):
    shutil.copy(QT / "plugins/platforms/libqxcb.so", tmp_path)
    with pytest.raises(LookupError, match="libxcb-cursor"):
        libraries.system_packages(tmp_path)


def test_a_package_with_no_notice_stops_the_build():
    notices.require_credit(["json.decoder", "numpy.linalg"])
    with pytest.raises(LookupError, match="yaml"):
        notices.require_credit(["json.decoder", "yaml.loader"])


@pytest.mark.parametrize(
    ("place", "module"),
    [
        ("ujson.cpython-311-x86_64-linux-gnu.so", "ujson"),
        ("nacl/_sodium.abi3.so", "nacl"),
        ("python3.11/lib-dynload/zlib.cpython-311-x86_64-linux-gnu.so", "zlib"),
        ("_socket.pyd", "_socket"),
    ],
)
def test_a_compiled_module_is_credited_by_its_package(place, module):
    assert notices.module_name(place) == module


def test_what_is_compiled_into_a_wheel_has_a_notice_of_its_own():
    texts = notices.compiled_in_notices()
    assert "Frank Denis" in texts["libsodium"]
    assert "Apache License" in texts["OpenSSL"]
    assert "pyo3 " in texts["Rust-libraries"]


def test_a_wheels_full_notice_replaces_the_short_one(tmp_path, monkeypatch):
    monkeypatch.delitem(notices.WHEELS, "PyInstaller")  # The tests run without it.
    place = str(notices.PLACE / "NumPy.txt")
    short = (place, str(resource("licences", "NumPy.txt")), "DATA")
    entries = notices.with_notices([short], [], tmp_path)
    (source,) = [source for name, source, _ in entries if name == place]
    assert "OpenBLAS" in Path(source).read_text(encoding="utf-8")


def test_the_shipped_copy_of_the_games_licence_is_current():
    assert resource("licences", "Bulls-and-Cows.txt").read_text() == (ROOT / "LICENSE").read_text()


@pytest.mark.parametrize(
    ("python", "written"), [("1.2.0", "1.2.0"), ("1.0rc1", "1.0~rc1"), ("1.0.dev2", "1.0~dev2")]
)
def test_a_pre_release_sorts_before_its_release_in_debian(python, written):
    assert debian.debian_version(python) == written


@pytest.fixture
def program(tmp_path):
    """A stand-in, built by someone whose files nobody else may read."""
    folder = tmp_path / "program"
    folder.mkdir(mode=0o700)
    shutil.copy(shutil.which("true"), folder / "bullscows")
    (folder / "bullscows").chmod(0o700)
    (folder / "data").touch(mode=0o600)
    return folder


@on_linux
def test_anyone_may_run_the_archives_program(program, tmp_path):
    downloads.build_archive(program, tmp_path)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        modes = {Path(member.name).name: member.mode for member in archive}
    assert (modes["bullscows"], modes["data"]) == (0o755, 0o644)


@on_linux
def test_the_desktop_entry_names_a_program_and_an_icon_in_the_package(program, tmp_path):
    root = tmp_path / "root"
    debian.lay_out(program, root)
    debian.set_modes(root)
    lines = (root / f"usr/share/applications/{APP_ID}.desktop").read_text().splitlines()
    entry = dict(line.split("=", 1) for line in lines[1:])
    assert (root / entry["Exec"].split()[0].lstrip("/")).stat().st_mode & 0o777 == 0o755
    assert (root / f"usr/share/icons/hicolor/48x48/apps/{entry['Icon']}.png").exists()


def test_the_desktop_entry_is_in_every_language():
    entry = debian.filled("bullscows.desktop").decode()
    languages = sorted(path.name for path in resource("translations").iterdir())
    for key in ("Name", "GenericName", "Comment", "Keywords"):
        assert re.findall(rf"^{key}\[(\w+)]=.", entry, re.MULTILINE) == languages


def test_the_package_names_the_licence_of_every_word_list():
    terms, metainfo = (debian.filled(name).decode() for name in ("copyright", "metainfo.xml"))
    for edition in resource("words").glob("*-*"):
        assert f"words/{edition.name.partition('-')[0]}-*" in terms
    sources = (ROOT / "docs/word-sources.md").read_text(encoding="utf-8")
    named = re.findall(r"^\| `\w\w-\d.*\| (GPL|MPL) ([\d.]*\d)", sources, re.MULTILINE)
    assert named
    for licence in map("-".join, named):
        assert f"common-licenses/{licence}" in terms
        assert f" AND {licence}" in metainfo


@pytest.mark.skipif(not shutil.which("update-desktop-database"), reason="needs desktop-file-utils")
def test_a_package_that_does_not_register_the_link_fails(tmp_path):
    entry, path = debian.filled("bullscows.desktop"), tmp_path / f"{APP_ID}.desktop"
    path.write_bytes(entry)
    checks.check_link(tmp_path)
    path.write_bytes(entry.replace(b"handler/bullscows", b"handler/other"))
    with pytest.raises(SystemExit, match="links"):
        checks.check_link(tmp_path)


@pytest.mark.parametrize(("packed", "unpacked"), [(76, 1), (1, 201)])
@on_linux
def test_a_download_over_either_limit_fails(tmp_path, packed, unpacked):
    (tmp_path / "root").mkdir()
    for name, megabytes in (("download", packed), ("root/file", unpacked)):
        (tmp_path / name).touch()
        os.truncate(tmp_path / name, megabytes * 10**6)
    with pytest.raises(SystemExit, match="limits"):
        checks.check_size(tmp_path / "download", tmp_path / "root")
