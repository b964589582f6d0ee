"""The stand-alone program adds or leaves out these parts of Python and Qt, on every system."""

import re
from collections.abc import Iterable
from importlib.metadata import files
from importlib.util import find_spec
from pathlib import PurePath

from bullscows_qt.text.languages import TRANSLATED

# As PyInstaller lists a file: its place in the program, its source and its kind.
ProgramFile = tuple[str, str, str]

# PyInstaller cannot see an import from C, as miniaudio's of cffi and msgspec's of the next three.
UNSEEN_MODULES = ["_cffi_backend", "decimal", "msgspec._utils", "uuid"]
# OpenSkill's compiled modules load their code from one more, whose name holds a hash.
UNSEEN_MODULES += [
    file.name.partition(".")[0] for file in files("openskill") or () if "__mypyc." in file.name
]

UNUSED_MODULES = [
    *("multiprocessing", "tkinter", "numpy.f2py", "numpy.testing"),
    # NumPy loads these only when they are named, and the game never names them.
    *("numpy.fft", "numpy.random"),
    # Each would bring a library with it, and readline's is under the GPL.
    *("readline", "ssl", "_ssl", "_bz2", "_lzma", "_uuid"),
    "bullscows_qt.engine.parallel",  # The program searches on one core.
    # Live play and rooms use no Tor, no file transfer, and no protocols but HTTP and WebSocket.
    *("txtorcon", "click", "noise", "twisted.conch", "twisted.trial", "twisted.test"),
    *("twisted.mail", "twisted.names", "twisted.words"),  # The web server imports twisted.spread.
    # A search for plugins would write dropin.cache into the program, and break its signature.
    "twisted.plugins",
    # Autobahn's other formats, and its C helpers, which need their source and a C parser to load.
    *("autobahn.flatbuffers", "autobahn.xbr", "cbor2", "msgpack", "qrcode", "ujson"),
    *("autobahn.nvx", "_nvx_utf8validator", "_nvx_xormasker", "cffi"),
    # On Windows, Twisted needs pywin32 only for processes, pipes and other reactors.
    *("pywintypes", "win32api", "win32con", "win32event", "win32file", "win32gui", "win32pipe"),
    *("win32process", "win32security", "win32console", "win32com", "pythoncom", "winerror"),
    # Python would use these to write to the event log of Windows.
    *("win32evtlog", "win32evtlogutil"),
    # tqdm would use these for colours on Windows, and for a notebook or a window.
    *("colorama", "IPython", "ipywidgets", "matplotlib"),
    # openpyxl would use these for pictures, tables and speed, if they happened to be installed.
    *("PIL", "pandas", "lxml"),
    # Imported only to build or test those libraries.
    *("setuptools", "pkg_resources", "distutils", "packaging", "pytest"),
]
# Most Pythons can hash without OpenSSL.
if find_spec("_sha2") or find_spec("_sha256"):
    UNUSED_MODULES.append("_hashlib")

# By folder, a pattern for the plugins to keep. Accessibility is inside Qt's own libraries.
PLUGINS = {
    "platforms": "xcb|wayland|windows|cocoa|offscreen",
    "platforminputcontexts": "compose|ibus",
    # These tell Qt whether the desktop is dark, and give it the desktop's file dialog.
    "platformthemes": "gtk3|xdgdesktopportal",
    # Linux only: elsewhere printing is inside Qt's own library.
    "printsupport": "cups",
    "styles": "windows|mac",
    "iconengines": "svg",
    "imageformats": "svg",
    "wayland-shell-integration": "xdg-shell",
    "wayland-decoration-client": "adwaita|bradient",
    # Qt needs this one to draw its own title bar, and GNOME on Wayland does not supply one.
    "wayland-graphics-integration-client": "wayland-egl",
}
TRANSLATIONS = {f"{language.qt_catalogue}.qm" for language in TRANSLATED}
# Only plugins that are left out link to these.
UNUSED_LIBRARY = re.compile(
    r"(lib)?Qt6?(Pdf|Qml|Quick|VirtualKeyboard|EglF[Ss]|WlShell)|opengl32sw"
    r"|lib(crypto|ssl)[-.].*\.(dll|dylib)"  # For Qt's TLS, if the builder happens to have them.
)


def is_used(place: str) -> bool:
    path = PurePath(place)
    if path.name == ".gitattributes" or any(UNUSED_LIBRARY.match(part) for part in path.parts):
        return False
    if path.parts[0] != "PySide6":
        return True
    if "plugins" in path.parts:
        pattern = PLUGINS.get(path.parent.name)
        return bool(pattern and re.search(pattern, path.name))
    return "translations" not in path.parts or path.name in TRANSLATIONS


def used(entries: Iterable[ProgramFile]) -> list[ProgramFile]:
    return [entry for entry in entries if is_used(entry[0])]
