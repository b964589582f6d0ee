"""Asks the player for a file."""

import os
from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from ...storage.store import Store


def choose_to_open(parent: QWidget, store: Store, title: str, kinds: str = "") -> Path | None:
    return _chosen(store, QFileDialog.getOpenFileName(parent, title, "", kinds)[0])


def choose_to_save(parent: QWidget, store: Store, title: str, suffix: str) -> Path | None:
    usual = Path.home() / f"bulls-and-cows-{date.today()}.{suffix}"
    path = _chosen(store, QFileDialog.getSaveFileName(parent, title, str(usual), f"*.{suffix}")[0])
    if not path or path.suffix or not path.name:
        return path
    # Not every dialog adds the suffix. It has not asked about replacing the longer name either.
    suffixed = path.with_suffix(f".{suffix}")
    return path if os.path.lexists(suffixed) else suffixed


def _chosen(store: Store, text: str) -> Path | None:
    store.reconnect()
    return Path(text) if text else None
