"""No shortcut is one that a desktop or an input method takes first, as they are shipped."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from bullscows_qt.qt import commands

# Keys that an input method takes only while it is composing, such as Ctrl+1, do no harm.
# Anthy also takes F11, which stays: it is full screen in every other program.
PC = {
    "IBus": "Ctrl+Shift+U Ctrl+Shift+E Ctrl+. Ctrl+; Ctrl+Space Alt+`",
    "IBus engines": "Ctrl+, Ctrl+/ Ctrl+J Ctrl+< Ctrl+> Ctrl+Shift+F Shift+Space F12",
    "Fcitx": "Ctrl+Shift+U Ctrl+Shift+F Ctrl+. Ctrl+; Ctrl+Space Ctrl+5",
    "GNOME": "Alt+F1 Alt+F2 Alt+F4 Alt+F6 Alt+F7 Alt+F8 Alt+F10 Alt+Tab Alt+Esc Alt+Space",
    "KDE": "Ctrl+F1 Ctrl+F2 Ctrl+F3 Ctrl+F4 Ctrl+F7 Ctrl+F8 Ctrl+F9 Ctrl+F10 Ctrl+F11 Ctrl+F12",
    "Windows": "Ctrl+Esc Ctrl+Shift+Esc Ctrl+Shift+0 Ctrl+Shift+1 Ctrl+Shift+2 Ctrl+Shift+B",
}
MAC = {
    "macOS": "Ctrl+H Ctrl+M Ctrl+Space Ctrl+Tab Ctrl+` Ctrl+? Ctrl+Shift+Q Ctrl+Meta+Q F11",
    "Screenshots": "Ctrl+Shift+3 Ctrl+Shift+4 Ctrl+Shift+5",
    "Input sources": "Meta+Space Ctrl+Meta+Space Meta+Shift+J Meta+Shift+K",
}


def shortcuts(game):
    return [keys for action in game.commands.values() for keys in action.shortcuts()]


@pytest.mark.parametrize(("system", "owned"), [("linux", PC), ("win32", PC), ("darwin", MAC)])
def test_no_shortcut_is_owned_by_another(game, monkeypatch, system, owned):
    monkeypatch.setattr(commands, "sys", SimpleNamespace(platform=system))
    game.reopen()
    ours = {keys.toString() for keys in shortcuts(game)}
    assert {"Ctrl+U", "Ctrl+I"} <= ours
    for owner, names in owned.items():
        assert not ours & {QKeySequence(name).toString() for name in names.split()}, owner


def test_no_shortcut_is_a_letter_typed_with_altgr_or_option(game):
    for keys in shortcuts(game):
        is_character = keys[0].key() < Qt.Key_Escape
        assert not (is_character and keys[0].keyboardModifiers() & Qt.AltModifier), keys.toString()


def test_no_shortcut_is_given_twice(game):
    names = [keys.toString() for keys in shortcuts(game)]
    assert sorted(names) == sorted(set(names))
