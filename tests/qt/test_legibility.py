"""No text is clipped or overlapped, on any page, at any size, in any language.

Three of the runs also see that every control shows the focus, each in one of the themes.
To save time only the tightest cases are usually tried. BULLSCOWS_ALL_SIZES=1 tries all.
"""

import os

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QWidget

from bullscows_qt.qt.kit.painting import paint_text
from bullscows_qt.qt.kit.widgets import Label
from bullscows_qt.storage.settings import Appearance
from bullscows_qt.text.languages import LANGUAGES, Language
from tests.support.access import hiding_the_focus
from tests.support.legibility import faults
from tests.support.scenes import SIZES, scenes

USUAL_RUNS = {
    Language.ENGLISH: ["200-per-cent"],
    Language.GERMAN: ["smallest"],
    Language.PORTUGUESE: ["smallest"],
    Language.RUSSIAN: ["smallest"],
    Language.CHINESE: ["smallest"],
}
THEMES = {
    Language.GERMAN: Appearance.CONTRAST,
    Language.PORTUGUESE: Appearance.LIGHT,
    Language.RUSSIAN: Appearance.DARK,
}


def sizes_for(language):
    if os.environ.get("BULLSCOWS_ALL_SIZES"):
        return list(SIZES)
    return USUAL_RUNS.get(language, [])


@pytest.mark.parametrize(
    ("size", "language"),
    [
        pytest.param(size, language, id=f"{size}-{language.name.lower()}")
        for language in LANGUAGES
        for size in sizes_for(language)
    ],
)
def test_every_scene(game, monkeypatch, size, language):
    (width, height), text_size = SIZES[size]
    game.set(text_size=text_size, language=language, motion=False)
    game.set(appearance=THEMES.get(language, Appearance.LIGHT))
    game.reopen()
    game.window.resize(width, height)
    found, tried = {}, set()
    for name in scenes(game):
        window = QApplication.activeModalWidget() or game.window
        too_large = window.width() > width or window.height() > max(height, 728)
        found[name] = faults(window, monkeypatch) + [f"{window.size()} is too large"] * too_large
        if language in THEMES:
            window.activateWindow()
            game.qtbot.waitUntil(window.isActiveWindow)
            found[name] += hiding_the_focus(window, tried)
        assert game.window.size().toTuple() == (width, height), "the window resized itself"
    assert len(found) > 30
    lines = [f"{name}: {sorted(set(each))}" for name, each in found.items() if each]
    assert not lines, "\n".join(lines)


def test_the_check_sees_each_kind_of_fault(app, monkeypatch, qtbot):
    class Painted(QWidget):
        def paintEvent(self, event):
            with QPainter(self) as painter:
                paint_text(painter, QRectF(0, 100, 20, 20), "too wide", "black")
                paint_text(painter, QRectF(5, 100, 90, 20), "on top", "black")

    qtbot.addWidget(window := Painted())
    for text, box in (("narrow label", (0, 0, 20, 20)), ("over", (10, 0, 90, 20))):
        label = Label(text, wrap=False)
        label.setParent(window)
        label.setGeometry(*box)
    window.resize(200, 200)
    window.show()
    assert faults(window, monkeypatch) == [
        "clipped: narrow label",
        "overlap: narrow label and over",
        "clipped: 'too wide'",
        "overlap: 'too wide' and 'on top'",
    ]
