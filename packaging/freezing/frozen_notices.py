"""This module collects the notices of the libraries that only the stand-alone program includes."""

import json
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, version
from pathlib import Path, PurePath

from freezing.frozen_parts import ProgramFile
from set_up.project_venv import ROOT
from set_up.system_needs import CARRIED

PLACE = Path("bullscows_qt", "_resources", "licences")
# By package, its notice in resources/licences.
IN_RESOURCES = {
    "bullscows_qt": "Bulls-and-Cows",
    "PySide6": "Qt-and-PySide6",
    "shiboken6": "Qt-and-PySide6",
    "openskill": "OpenSkill",
    "platformdirs": "platformdirs",
    "_cffi_backend": "cffi",
    "_miniaudio": "miniaudio",
    "miniaudio": "miniaudio",
}
# By the wheel's name, the packages in it. Its own text covers what was compiled into it for this
# system, such as NumPy's OpenBLAS and PyNaCl's libsodium.
WHEELS = {
    "attrs": ("attr", "attrs"),
    "Autobahn": ("autobahn",),
    "Automat": ("automat",),
    "certifi": ("certifi",),
    "chardet": ("chardet",),
    "constantly": ("constantly",),
    "cryptography": ("cryptography",),
    "defusedxml": ("defusedxml",),
    "et_xmlfile": ("et_xmlfile",),
    "hyperlink": ("hyperlink",),
    "idna": ("idna",),
    "ifaddr": ("ifaddr",),
    "Incremental": ("incremental",),
    "magic-wormhole": ("wormhole",),
    "magic-wormhole-mailbox-server": ("wormhole_mailbox_server",),
    "msgspec": ("msgspec",),
    "NumPy": ("numpy",),
    "openpyxl": ("openpyxl",),
    "PyInstaller": ("_pyi_rth_utils",),
    "PyNaCl": ("nacl",),
    "pyOpenSSL": ("OpenSSL",),
    "Segno": ("segno",),
    "service-identity": ("service_identity",),
    "spake2": ("spake2",),
    "spylls": ("spylls",),
    "tqdm": ("tqdm",),
    "Twisted": ("twisted",),
    "txaio": ("txaio",),
    "typing-extensions": ("typing_extensions",),
    "zope.interface": ("zope",),
}
NOTICE_OF = IN_RESOURCES | {name: wheel for wheel, names in WHEELS.items() for name in names}
OPENSSL = """OpenSSL is compiled into cryptography.

Copyright (c) The OpenSSL Project Authors
Copyright (c) 1995-1998 Eric A. Young, Tim J. Hudson
All rights reserved.
"""
SHARE = Path("/usr/share")


def module_name(place: str) -> str:
    """Return the top-level module of a compiled extension, from its place in the program."""
    path = PurePath(place)
    return (path.name if "lib-dynload" in path.parts else path.parts[0]).partition(".")[0]


def require_credit(modules: Iterable[str]) -> None:
    """Stop the build if PyInstaller has included a Python package that has no licence notice."""
    credited = NOTICE_OF.keys() | sys.stdlib_module_names
    tops = {module.partition(".")[0] for module in modules} - credited
    if strays := sorted(top for top in tops if not top.startswith("_sysconfigdata")):
        raise LookupError(f"No notice for {', '.join(strays)}: credit it, or list it as unused.")


def wheel_notices(name: str) -> str:
    # Older wheels keep the notice beside their metadata, with no folder for it.
    files = [
        file
        for file in distribution(name).files or ()
        if file.parts[0].endswith(".dist-info") and file.parts[1].lower().startswith("licen")
    ]
    if not files:
        raise LookupError(f"{name} no longer keeps its notices in its metadata.")
    # The Mozilla Public License, which some have, asks that users are told where the source is.
    source = f"The source is at https://pypi.org/project/{name}/{version(name)}/\n\n"
    return source + "\n\n".join(
        f"==== {'/'.join(file.parts[2:]) or file.name} ====\n\n{file.read_text(encoding='utf-8')}"
        for file in files
    )


def _metadata(wheel: str, place: str) -> str:
    if text := distribution(wheel).read_text(place):
        return text
    raise LookupError(f"{wheel} no longer has {place} in its metadata.")


def compiled_in_notices() -> dict[str, str]:
    """Return the notices of what is linked into the wheels of cryptography and PyNaCl."""
    apache = _metadata("cryptography", "licenses/LICENSE.APACHE")
    bill = json.loads(_metadata("cryptography", "sboms/cryptography-rust.cyclonedx.json"))
    crates = "\n".join(
        f"{crate['name']} {crate['version']}: {crate['licenses'][0]['expression']}\n"
        f"    Copyright {crate.get('author') or 'its authors'}"
        for crate in bill["components"]
        if crate["scope"] == "required"
    )
    terms = (ROOT / "packaging/freezing/rust_terms.txt").read_text(encoding="utf-8")
    return {
        "libsodium": _metadata("PyNaCl", "licenses/licenses/LICENSE.libsodium.txt"),
        "OpenSSL": f"{OPENSSL}\n{apache}",
        "Rust-libraries": f"These are compiled into cryptography.\n\n{crates}\n\n{terms}\n{apache}",
    }


def library_notice(library: str) -> str | None:
    """Return a system library's licence text, read from its package on the building machine."""
    for need in CARRIED:
        if need.name == library:
            files = [*SHARE.glob(f"doc/{need.apt}/copyright")]
            for package in {need.dnf, need.pacman}:
                files += sorted(SHARE.glob(f"licenses/{package}/*"))
            return "\n".join(file.read_text(encoding="utf-8") for file in files) or None
    return None


def with_notices(
    datas: Iterable[ProgramFile], libraries: Iterable[str], work: Path
) -> list[ProgramFile]:
    """Return `datas` and the notices. `libraries` are those copied from the builder's system."""
    texts = {name: wheel_notices(name) for name in WHEELS} | compiled_in_notices()
    qt = (ROOT / "resources/licences/Qt-and-PySide6.txt").read_text(encoding="utf-8")
    texts["Qt-and-PySide6"] = f"{qt}\nThis program carries PySide6 {version('shiboken6')}.\n"
    if sys.platform == "linux":  # Elsewhere Qt uses the system's ICU.
        texts["ICU"] = (ROOT / "packaging/freezing/linux/ICU.txt").read_text(encoding="utf-8")
    if sys.platform == "win32":
        microsoft = ROOT / "packaging/freezing/Microsoft-runtime.txt"
        texts[microsoft.stem] = microsoft.read_text(encoding="utf-8")
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (licence := Path(folder, "LICENSE.txt")).exists():
            texts["Python"] = licence.read_text(encoding="utf-8")
    for library in libraries:
        if library.startswith("libxcb-") and (text := library_notice(library)):
            texts[library.partition(".so")[0]] = text

    entries = {Path(entry[0]): entry for entry in datas}
    for name, text in texts.items():
        source = work / f"{name}.txt"
        source.write_text(text, encoding="utf-8")
        entries[PLACE / source.name] = (str(PLACE / source.name), str(source), "DATA")
    return list(entries.values())
