"""Reads keys by what they type, whatever the keyboard's layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from ...rules import Rules

# What a French digit row types without Shift.
_FRENCH_ROW = dict(zip("&é\"'(-è_çà", "1234567890", strict=True))
# The digit row's own key codes. Czech, Belgian and other rows also hide their digits under Shift.
_ROW_CODES = {"darwin": (18, 19, 20, 21, 23, 22, 26, 28, 25, 29), "win32": range(2, 12)}
_DIGIT_ROW = dict(zip(_ROW_CODES.get(sys.platform, range(10, 20)), "1234567890", strict=True))


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def typed_text(event: QKeyEvent, *, digits: bool) -> str:
    """The text of a key press; nothing for a shortcut or a control key."""
    modifier, text = Qt.KeyboardModifier, event.text()
    held = event.modifiers() & (modifier.ControlModifier | modifier.AltModifier)
    # Windows reports AltGr as both Ctrl and Alt.
    if held in (modifier.ControlModifier, modifier.AltModifier) or not text.isprintable():
        return ""
    if not digits or not text or text.isdecimal():
        return text
    code = event.nativeVirtualKey() if sys.platform == "darwin" else event.nativeScanCode()
    if code in _DIGIT_ROW and not event.modifiers() & modifier.ShiftModifier:
        return _DIGIT_ROW[code]
    # Away from the digit row these two are only the minus key.
    return text if code and text in "-_" else _unshift_digits(text)


def as_meant(rules: Rules, text: str) -> str:
    """Text that was pasted or typed into a field, where the keys behind it are not known."""
    return text if rules.words else _unshift_digits(text)


def _unshift_digits(text: str) -> str:
    """Turn text made only of French digit-row characters into the digits."""
    if all(character in _FRENCH_ROW for character in text):
        return "".join(_FRENCH_ROW[character] for character in text)
    return text
