"""Asks the player for a file."""

from datetime import date
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from ...storage.store import Store


def choose_to_open(parent: QWidget, store: Store, title: str, kinds: str = "") -> Path | None:
    return _chosen(store, QFileDialog.getOpenFileName(parent, title, "", kinds)[0])


def choose_to_save(parent: QWidget, store: Store, title: str, suffix: str) -> Path | None:
    usual = Path.home() / f"bulls-and-cows-{date.today()}.{suffix}"
    return _chosen(store, QFileDialog.getSaveFileName(parent, title, str(usual), f"*.{suffix}")[0])


def _chosen(store: Store, text: str) -> Path | None:
    store.reconnect()
    return Path(text) if text else None
