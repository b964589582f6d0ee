"""A key is read by what it types, or by its place where a layout lacks the digit or letter."""

import sys
import unicodedata

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from bullscows_qt.rules import Rules
from bullscows_qt.text.french_digits import unshift

# The keys of an American keyboard, and each system's codes for their places.
_PLACES = "1234567890QWERTYUIOPASDFGHJKLZXCVBNM"
_PC_CODES = (*range(2, 12), *range(16, 26), *range(30, 39), *range(44, 51))
_CODES = {
    "win32": _PC_CODES,
    "linux": tuple(code + 8 for code in _PC_CODES),
    "darwin": (
        *(18, 19, 20, 21, 23, 22, 26, 28, 25, 29),
        *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
        *(0, 1, 2, 3, 5, 4, 38, 40, 37),
        *(6, 7, 8, 9, 11, 45, 46),
    ),
}


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def is_command(event: QKeyEvent) -> bool:
    """Return whether the key is held with what makes it a shortcut or a menu's letter."""
    modifier = Qt.KeyboardModifier
    held = event.modifiers() & (modifier.ControlModifier | modifier.AltModifier)
    if sys.platform == "darwin":  # Option types letters there.
        return bool(held & modifier.ControlModifier)
    # Windows reports AltGr as both Ctrl and Alt.
    return held in (modifier.ControlModifier, modifier.AltModifier)


def key_by_place(event: QKeyEvent, character: str) -> str:
    """Return the digit or Latin letter that a key also bears, given the character that it types.

    Czech, Belgian and French rows hide their digits under Shift. Russian, Greek and Hebrew keys
    bear the American letters beside their own.
    """
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    codes = _CODES.get(sys.platform, _CODES["linux"])
    # On-screen keyboards give any code to any key, so a plain letter is always itself.
    if code not in codes or len(character) != 1 or (character.isascii() and character.isalpha()):
        return ""
    key = _PLACES[codes.index(code)]
    if key.isdecimal():
        shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        return "" if shifted or character.isdecimal() else key
    latin = character.isascii() or unicodedata.name(character, "").startswith("LATIN")
    return "" if latin else key


def retry_as_shortcut(event: QKeyEvent) -> bool:
    """Send an unclaimed shortcut again as the American key, and return whether there is one.

    Qt does the same only for letters, and on Linux only if a Latin layout is set up as well.
    """
    if not is_command(event) or event.key() >= Qt.Key.Key_Escape:  # Those are not characters.
        return False
    key, focus = key_by_place(event, chr(event.key())), QApplication.focusWidget()
    if not key or not focus:
        return False
    again = QKeyEvent(event.type(), ord(key), event.modifiers(), "", event.isAutoRepeat())
    QApplication.sendEvent(focus, again)
    return True


def typed_text(event: QKeyEvent, *, digits: bool = False, labels: str = "") -> str:
    """Return the text of a key press, or nothing for a shortcut or a control key.

    `labels` are letters that name things, as R names a peg, and so need no Latin layout.
    """
    text = event.text()
    if not text or is_command(event) or not text.isprintable():
        return ""
    key = key_by_place(event, text)
    if key and (digits if key.isdecimal() else key in labels):
        return key
    # Away from the digit row these two are only the minus key.
    return text if not digits or (event.nativeScanCode() and text in "-_") else unshift(text)


def typed_symbol(event: QKeyEvent, rules: Rules) -> str:
    """Return the text of a key press that is meant for a code. A word is spelt as it is typed."""
    if rules.words:
        return typed_text(event)
    return typed_text(event, digits=True, labels=rules.alphabet)
