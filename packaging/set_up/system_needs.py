"""This module lists what Linux must supply because no wheel does, and the packages that hold it."""

import ctypes
import shutil
import sys
import sysconfig
from collections.abc import Mapping
from importlib.util import find_spec
from typing import NamedTuple


class Need(NamedTuple):
    """A need is a library, a program or a Python module, with its package under each manager."""

    name: str
    apt: str
    dnf: str
    pacman: str


# What Qt's libraries link to directly, less the C and C++ runtimes.
QT = (
    Need("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    Need("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    Need("libX11.so.6", "libx11-6", "libX11", "libx11"),
    Need("libbrotlicommon.so.1", "libbrotli1", "libbrotli", "brotli"),
    Need("libbrotlidec.so.1", "libbrotli1", "libbrotli", "brotli"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    Need("libfreetype.so.6", "libfreetype6", "freetype", "freetype2"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Need("libgssapi_krb5.so.2", "libgssapi-krb5-2", "krb5-libs", "krb5"),
    Need("libgthread-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    Need("libz.so.1", "zlib1g", "zlib", "zlib"),
    Need("libzstd.so.1", "libzstd1", "libzstd", "zstd"),
)
X11 = (
    Need("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb", "libx11"),
    Need("libxcb.so.1", "libxcb1", "libxcb", "libxcb"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image", "xcb-util-image"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb", "libxcb"),
    Need("libxcb-render.so.0", "libxcb-render0", "libxcb", "libxcb"),
    Need(
        "libxcb-render-util.so.0",
        "libxcb-render-util0",
        "xcb-util-renderutil",
        "xcb-util-renderutil",
    ),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb", "libxcb"),
    Need("libxcb-shm.so.0", "libxcb-shm0", "libxcb", "libxcb"),
    Need("libxcb-sync.so.1", "libxcb-sync1", "libxcb", "libxcb"),
    Need("libxcb-util.so.1", "libxcb-util1", "xcb-util", "xcb-util"),
    Need("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb", "libxcb"),
    Need("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb", "libxcb"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
)
WAYLAND = (
    Need("libwayland-client.so.0", "libwayland-client0", "libwayland-client", "wayland"),
    Need("libwayland-cursor.so.0", "libwayland-cursor0", "libwayland-cursor", "wayland"),
)
# The system libraries that are copied into the stand-alone program. Many desktops lack the xcb
# utilities.
CARRIED = tuple(need for need in X11 if need.pacman.startswith("xcb-util"))

_PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
ENSUREPIP = Need("ensurepip", f"{_PYTHON}-venv", "python3-libs", "python")
OBJDUMP = Need("objdump", "binutils", "binutils", "binutils")
PATCHELF = Need("patchelf", "patchelf", "patchelf", "patchelf")
CHROMIUM = Need("chromium", "chromium", "chromium", "chromium")
NPM = Need("npm", "npm", "npm", "npm")


def to_play(environment: Mapping[str, str]) -> tuple[Need, ...]:
    """Return Qt's libraries, and those of the one window system that Qt will use."""
    default = "wayland" if environment.get("WAYLAND_DISPLAY") else "xcb"
    platform = environment.get("QT_QPA_PLATFORM") or default
    if platform.startswith("wayland"):
        return QT + WAYLAND
    return QT + X11 if platform.startswith("xcb") else QT


def to_package() -> tuple[Need, ...]:
    """Return what building needs. PyInstaller itself only warns of a missing library."""
    needs = (*QT, *X11, *WAYLAND, OBJDUMP, PATCHELF)
    if sys.base_prefix == "/usr":
        # Debian's interpreter is static, and its shared library is in a separate package.
        library = sysconfig.get_config_var("INSTSONAME")
        return (*needs, Need(library, f"lib{_PYTHON}", "python3-libs", "python"))
    return needs


def is_met(need: Need) -> bool:
    if need == ENSUREPIP:
        return find_spec(need.name) is not None
    if ".so" not in need.name:
        return shutil.which(need.name) is not None
    try:
        ctypes.CDLL(need.name)
    except OSError:
        return False
    return True
