# The one-folder program. Build it with: python3 packaging/bootstrap.py package
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from bullscows_qt import APP_ID, APP_NAME, __version__

ROOT = Path(SPECPATH).parent
ICONS = ROOT / "resources" / "icons"
# A Linux executable cannot hold an icon; there the window sets its own.
ICON = {"win32": str(ICONS / "bullscows.ico"), "darwin": str(ICONS / "bullscows.icns")}.get(
    sys.platform
)

analysis = Analysis(
    [str(ROOT / "packaging" / "launch.py")],
    pathex=[str(ROOT)],
    # Some modules are imported only after the first paint.
    hiddenimports=collect_submodules("bullscows_qt", on_error="raise"),
    datas=[
        (str(ROOT / "resources"), "bullscows_qt/_resources"),
        (str(ROOT / "LICENSE"), "."),
        # These libraries keep their licence notices in their metadata.
        *copy_metadata("numpy"),
        *copy_metadata("platformdirs"),
    ],
    # None is used, and readline would bring in a GPL library.
    excludes=["readline", "tkinter", "PySide6.QtNetwork"],
)
executable = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="bullscows",
    console=False,
    icon=ICON,
    upx=False,
)
folder = COLLECT(executable, analysis.binaries, analysis.datas, name="bullscows", upx=False)

if sys.platform == "darwin":
    BUNDLE(folder, name=f"{APP_NAME}.app", icon=ICON, bundle_identifier=APP_ID, version=__version__)
