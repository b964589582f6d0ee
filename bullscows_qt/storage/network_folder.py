"""A folder on another computer cannot hold SQLite's write-ahead log, which needs shared memory."""

import os
import re
import sys
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from ..first_use import OnFirstUse

if TYPE_CHECKING:
    import subprocess
else:
    subprocess = OnFirstUse("subprocess")  # Only macOS needs it.

_NETWORK_KINDS = {
    *("nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "afs", "webdav", "9p", "ceph", "lustre"),
    *("fuse.sshfs", "fuse.glusterfs", "fuse.rclone"),
}


def is_on_network(path: Path) -> bool:
    real = os.path.realpath(path)
    if sys.platform == "win32":
        return real.startswith("\\\\")  # A drive's letter has been replaced by its share.
    try:
        kinds = _mounted()
    except OSError:
        return False
    nearest = (kinds[folder] for folder in PurePosixPath(real).parents if folder in kinds)
    return next(nearest, None) in _NETWORK_KINDS


@cache
def _mounted() -> dict[PurePosixPath, str]:
    """Return the kind of file system at each mount point."""
    if sys.platform == "darwin":
        listed = subprocess.run(["/sbin/mount"], capture_output=True, check=False).stdout
        return macos_mounts(os.fsdecode(listed))
    return linux_mounts(os.fsdecode(Path("/proc/self/mounts").read_bytes()))


def linux_mounts(table: str) -> dict[PurePosixPath, str]:
    """The table writes a space in a folder's name as an octal escape."""
    return {
        PurePosixPath(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), folder)): kind
        for folder, kind in re.findall(r"^[^ \n]* ([^ ]+) ([^ ]+)", table, re.MULTILINE)
    }


def macos_mounts(table: str) -> dict[PurePosixPath, str]:
    found = re.findall(r" on (/.*) \((\w+)[^()]*\)$", table, re.MULTILINE)
    return {PurePosixPath(folder): kind for folder, kind in found}
