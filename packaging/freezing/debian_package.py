"""This module wraps the stand-alone program as a Debian package, from the templates in linux/."""

import gzip
import hashlib
import math
import os
import re
import shutil
import subprocess
import tempfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from string import Template

from bullscows_qt import APP_ID, __version__
from data.build_icons import paint, png
from freezing.linux_libraries import oldest_glibc, system_packages
from set_up.project_venv import ROOT

TEMPLATES = ROOT / "packaging" / "freezing" / "linux"
# Debian requires an address and the project has none, so this uses the reserved domain .invalid.
MAINTAINER = "The Bulls and Cows authors <nobody@bullscows.invalid>"
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
SHARED_FILES = {
    "bullscows.desktop": f"applications/{APP_ID}.desktop",
    "metainfo.xml": f"metainfo/{APP_ID}.metainfo.xml",
    "bullscows.6": "man/man6/bullscows.6.gz",
    "bullscows-cli.6": "man/man6/bullscows-cli.6.gz",
    "changelog": "doc/bullscows/changelog.gz",
    "copyright": "doc/bullscows/copyright",
    "lintian-overrides": "lintian/overrides/bullscows",
}


def debian_version(version: str) -> str:
    """A tilde makes 1.0rc1 older than 1.0, as it is for Python."""
    return re.sub(r"\.?(a|b|rc|dev)(?=\d)", r"~\1", version)


def fields() -> dict[str, str]:
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    moment = datetime.fromtimestamp(int(epoch), UTC) if epoch else datetime.now(UTC)
    return {
        "app_id": APP_ID,
        "version": __version__,
        "debian_version": debian_version(__version__),
        "maintainer": MAINTAINER,
        "day": moment.date().isoformat(),
        "moment": format_datetime(moment),
        "licence": (ROOT / "LICENSE").read_text(encoding="utf-8"),
    }


def filled(template: str, **more: object) -> bytes:
    text = (TEMPLATES / template).read_text(encoding="utf-8")
    return Template(text).substitute(fields(), **more).encode()


def write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(content, mtime=0) if path.suffix == ".gz" else content)


def lay_out(program: Path, root: Path) -> None:
    shutil.copytree(program, root / "usr/lib/bullscows", symlinks=True)
    (root / "usr/games").mkdir()
    for name in ("bullscows", "bullscows-cli"):
        (root / "usr/games" / name).symlink_to(f"../lib/bullscows/{name}")
    share = root / "usr/share"
    for template, place in SHARED_FILES.items():
        write(share / place, filled(template))
    for size in ICON_SIZES:
        write(share / f"icons/hicolor/{size}x{size}/apps/{APP_ID}.png", png(paint(size)))


def describe(program: Path, root: Path) -> None:
    files = [path for path in sorted(root.rglob("*")) if path.is_file() and not path.is_symlink()]
    sums = "".join(
        f"{hashlib.md5(path.read_bytes()).hexdigest()}  {path.relative_to(root)}\n"
        for path in files
    )
    depends = [f"libc6 (>= {oldest_glibc(program)})", "hicolor-icon-theme"]
    depends += sorted(system_packages(program) - {"libc6"})
    control = filled(
        "control",
        architecture=subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip(),
        depends=", ".join(depends),
        kibibytes=sum(math.ceil(path.stat().st_size / 1024) for path in files),
    )
    write(root / "DEBIAN/md5sums", sums.encode())
    write(root / "DEBIAN/control", control)


def set_modes(root: Path) -> None:
    """Whatever the builder's umask, everyone may read; only the program may be run."""
    for path in (root, *root.rglob("*")):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() else 0o644)
    (root / "usr/lib/bullscows/bullscows").chmod(0o755)


def build_deb(program: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        lay_out(program, root)
        describe(program, root)
        set_modes(root)
        # Higher levels of xz take several times as long, to save a few megabytes.
        command = ["dpkg-deb", "--root-owner-group", "-Zxz", "-z0", "--build"]
        subprocess.run([*command, root, folder], check=True, stdout=subprocess.DEVNULL)
