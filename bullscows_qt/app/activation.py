"""A second start passes its right to the keyboard on to the window that is already open.

A desktop lets a program come forward only if the player has just asked for it. It gives that right
to the new process: as a token on Wayland, and unseen on Windows.
"""

import os
import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QWidget

if sys.platform == "win32":
    from ctypes import windll

_TOKEN = "XDG_ACTIVATION_TOKEN"


def give_right(process: int) -> str:
    """Let that process come forward, and return the token to send to it, if there is one."""
    if sys.platform == "win32":
        windll.user32.AllowSetForegroundWindow(process)
    # Older launchers give the token under the second name.
    return os.environ.get(_TOKEN) or os.environ.get("DESKTOP_STARTUP_ID", "")


def bring_forward(window: QWidget, token: str) -> None:
    """Raise the window, and give the keyboard to it or to its open dialog."""
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    if token:
        os.environ[_TOKEN] = token  # Qt looks for it there.
    (QApplication.activeModalWidget() or window).activateWindow()
    os.environ.pop(_TOKEN, None)
