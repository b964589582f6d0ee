# The one-folder program. Build it with: python3 packaging/bootstrap.py package
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

# Unlike Python with a script, PyInstaller does not put the spec's folder on the import path.
sys.path.insert(0, SPECPATH)
from freezing.desktop_bundles import bundle_options, exe_options
from freezing.frozen_notices import require_credit, with_notices
from freezing.frozen_parts import UNSEEN_MODULES, UNUSED_MODULES, used
from freezing.linux_libraries import carried, is_system_library, stripped
from freezing.notice_audit import require_notices

ROOT = Path(SPECPATH).parent
WORK = Path(workpath)
# The start-up benchmark freezes an empty window in the same way: pyinstaller SPEC -- SCRIPT
SCRIPT = sys.argv[1] if sys.argv[1:] else str(ROOT / "packaging" / "freezing" / "launch.py")
# Features and pages are imported by name, which PyInstaller cannot follow.
OWN_MODULES = collect_submodules(
    "bullscows_qt", filter=lambda name: name not in UNUSED_MODULES, on_error="raise"
)
LATE_MODULES = [*OWN_MODULES, *UNSEEN_MODULES]
RELAY_SCHEMAS = collect_data_files("wormhole_mailbox_server", includes=["db-schemas/*.sql"])

analysis = Analysis(
    [SCRIPT],
    pathex=[str(ROOT)],
    hiddenimports=[] if sys.argv[1:] else LATE_MODULES,
    datas=[(str(ROOT / "resources"), "bullscows_qt/_resources"), *RELAY_SCHEMAS],
    excludes=UNUSED_MODULES,
)
require_credit(name for name, _, _ in analysis.pure)

modules = PYZ(analysis.pure)
binaries, system_libraries = used(analysis.binaries), []
if sys.platform == "linux":
    binaries = carried(binaries)
    system_libraries = [entry[0] for entry in binaries if is_system_library(entry)]
    binaries = [stripped(entry, WORK) for entry in binaries]
    modules.dependencies = [stripped(entry, WORK) for entry in modules.dependencies]
datas = with_notices(used(analysis.datas), system_libraries, WORK)
require_notices(place for place, _, _ in (*binaries, *datas))


def executable(name, console):
    options = {"exclude_binaries": True, "upx": False, **exe_options(WORK)}
    return EXE(modules, analysis.scripts, name=name, console=console, **options)


executables = [executable("bullscows", console=False)]
if sys.platform != "linux":
    # The window stays last, because a bundle takes after the last.
    executables.insert(0, executable("bullscows-cli", console=True))
folder = COLLECT(*executables, binaries, datas, name="bullscows", upx=False)
if sys.platform == "linux":
    # Here a console program is no different, so a second one would only repeat all the modules.
    Path(DISTPATH, "bullscows", "bullscows-cli").symlink_to("bullscows")
if options := bundle_options(Path(source) for _, source, kind in binaries if kind != "SYMLINK"):
    BUNDLE(folder, **options)
