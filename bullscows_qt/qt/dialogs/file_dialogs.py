"""These functions ask the player for a file."""

import os
from datetime import date
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from bullscows_qt.storage.store import Store


def choose_to_open(parent: QWidget, store: Store, title: str, kinds: str = "") -> Path | None:
    return _chosen(store, QFileDialog.getOpenFileName(parent, title, "", kinds)[0])


def choose_to_save(
    parent: QWidget,
    store: Store,
    title: str,
    suffixes: str,
    folder: str = "",
    about: str = "",
    stem: str = "",
) -> Path | None:
    """Offer a name that is free, in `folder` if that still exists. `about` goes in the name.

    A `stem` replaces the usual name, which has the date.
    `suffixes` has the kinds of file to choose from, with the usual one first, as in "xlsx csv".
    """
    suffix, kinds = suffixes.split()[0], ";;".join(f"*.{each}" for each in suffixes.split())
    # Unlike Path.is_dir, it does not raise for a folder that may not be read.
    place = Path(folder) if os.path.isdir(folder) else Path.home()  # noqa: PTH112
    stem = stem or "-".join(filter(None, ("bulls-and-cows", about, str(date.today()))))
    names = (place / f"{stem}{f'-{n}' if n > 1 else ''}.{suffix}" for n in count(1))
    usual = next(name for name in names if not os.path.lexists(name))
    text, kind = QFileDialog.getSaveFileName(parent, title, str(usual), kinds)
    path = _chosen(store, text)
    if not path or path.suffix or not path.name:
        return path
    # Not every dialog adds the suffix. It has not asked about replacing the longer name either.
    suffixed = path.with_suffix(Path(kind).suffix or f".{suffix}")
    return path if os.path.lexists(suffixed) else suffixed


def _chosen(store: Store, text: str) -> Path | None:
    store.reconnect()
    return Path(text) if text else None
