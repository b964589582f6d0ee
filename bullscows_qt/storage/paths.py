"""The player's data is in one folder, where some files must be left to SQLite."""

import os
from contextlib import suppress
from pathlib import Path, PurePath
from urllib.parse import quote

import platformdirs

from ..reasons import Illegal, Reason

_SUFFIXES = ("", "-wal", "-shm", "-journal")


def data_folder() -> Path:
    """Return the one folder that the window and the command line share."""
    if chosen := os.environ.get("BULLSCOWS_HOME"):
        return Path(chosen)
    return platformdirs.user_data_path("bullscows", appauthor=False)


def store_path() -> Path:
    return data_folder() / "games.sqlite3"


def safety_folder(store: Path) -> Path:
    return store.parent / "safety-copies"


def store_files(store: Path) -> list[Path]:
    """List the database itself, and then the files that SQLite keeps beside it."""
    return [Path(f"{store}{suffix}") for suffix in _SUFFIXES]


def refuse_store_files(store: Path, chosen: Path) -> None:
    """Call this before reading or writing any file that the player chose.

    Closing a plain descriptor on one of SQLite's files drops every lock that this process holds
    on it. The next program to open the store would then delete the log that is still in use.
    """
    # If the store is a link, SQLite keeps its other files beside the file that the link names.
    for own in store_files(Path(os.path.realpath(store))):
        same = False
        with suppress(OSError, ValueError, RuntimeError):
            same = chosen.resolve() == own.resolve() or chosen.samefile(own)
        if same:
            raise Illegal(Reason.STORE_OWN_FILE, text=chosen.name)


def sqlite_uri(path: PurePath) -> str:
    r"""The path must be absolute. SQLite takes no host name, so a share's server stays in it.

    >>> from pathlib import PureWindowsPath
    >>> sqlite_uri(PureWindowsPath(r"\\server\share\my games.db"))
    'file:////server/share/my%20games.db'
    >>> sqlite_uri(PureWindowsPath(r"C:\games.db"))
    'file:///C:/games.db'
    """
    text = quote(os.fsencode(path.as_posix()), safe="/:")
    return "file://" + (text if text.startswith("/") else f"/{text}")
