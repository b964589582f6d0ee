"""A store in a home folder on the network keeps no write-ahead log."""

import sys
from contextlib import closing

import pytest

from bullscows_qt.storage import network_folder
from bullscows_qt.storage.database import connect

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no mount table")
LINUX = r"""/dev/sda1 / ext4 rw 0 0
auto.home {0}/all\040homes autofs rw 0 0
server:/homes {0}/all\040homes nfs4 rw 0 0
/dev/sdb1 {0}/all\040homes/disk ext4 rw 0 0
"""
MACOS = """/dev/disk3s1 on / (apfs, sealed, local)
//ana@server/homes on {0}/all homes (smbfs, nodev, mounted by ana)
/dev/disk4s1 on {0}/all homes/disk (apfs, local)
"""


def pragma(connection, name):
    return connection.execute(f"PRAGMA {name}").fetchone()[0]


@pytest.fixture(params=[(network_folder.linux_mounts, LINUX), (network_folder.macos_mounts, MACOS)])
def mount(request, monkeypatch, tmp_path):
    read, table = request.param
    kinds = read(table.format(tmp_path.resolve()))
    return lambda: monkeypatch.setattr(network_folder, "_mounted", lambda: kinds)


@pytest.mark.parametrize(
    ("folder", "mode"),
    [
        ("all homes/ana", "delete"),
        ("link", "delete"),
        ("all homes/disk/ana", "wal"),
        ("all homes too", "wal"),
    ],
)
def test_only_a_store_on_the_network_gives_up_its_log(mount, tmp_path, folder, mode):
    (tmp_path / "all homes").mkdir()
    (tmp_path / "link").symlink_to("all homes")
    path = tmp_path / folder / "games.sqlite3"
    with closing(connect(path)) as earlier:
        earlier.execute("INSERT INTO settings (name, value) VALUES ('kept', '1')")
    mount()
    with closing(connect(path)) as store:
        assert pragma(store, "journal_mode") == mode
        assert store.execute("SELECT 1 FROM settings WHERE name = 'kept'").fetchall()
        assert path.with_name("games.sqlite3-shm").exists() == (mode == "wal")


def test_the_store_asks_macos_to_flush_the_drive(tmp_path):
    path = tmp_path / "games.sqlite3"
    with closing(connect(path)) as store:
        assert pragma(store, "fullfsync") == 1
