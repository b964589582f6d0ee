"""Draws every page and ending, in each theme and at each size: python -m tests.contact_sheets.

The sheets go to build/contact-sheets. Name themes or sizes to draw only those, or give `--each`
to keep every picture at its full size too. They are in English, unless languages are named by their
codes: python -m tests.contact_sheets ru light smallest.
"""

import os
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en_GB"

from PySide6.QtCore import QRect, Qt, qInstallMessageHandler
from PySide6.QtGui import QColor, QFont, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from bullscows_qt.app.launch import make_application
from bullscows_qt.storage.settings import Appearance
from bullscows_qt.text.languages import LANGUAGES, Language
from tests.support.driver import Driver
from tests.support.scenes import SIZES, scenes

FOLDER = Path(__file__).parent.parent / "build" / "contact-sheets"
THEMES = [theme for theme in Appearance if theme is not Appearance.SYSTEM]
ACROSS, DOWN, WIDTH, CAPTION = 3, 4, 660, 22


class Waiter:
    """The part of pytest-qt that the driver uses."""

    @staticmethod
    def waitUntil(holds, timeout=5000):
        for _ in range(timeout // 5):
            if holds():
                return
            QTest.qWait(0)
            time.sleep(0.005)  # qWait would keep the interpreter from the workers.
        raise TimeoutError


def pictures(language, theme, size, text_size):
    with tempfile.TemporaryDirectory() as home:
        os.environ["BULLSCOWS_HOME"] = home
        game = Driver(Waiter)
        game.set(appearance=theme, text_size=text_size, motion=False, language=language)
        game.reopen()
        game.window.resize(*size)
        for name in scenes(game):
            QTest.qWait(10)
            yield name, (QApplication.activeModalWidget() or game.window).grab().toImage(), size
        game.close()


def sheet(shots):
    (width, height) = shots[0][2]
    scale, cell = (WIDTH - 8) / width, round(WIDTH * height / width) + CAPTION
    image = QImage(ACROSS * WIDTH, -(-len(shots) // ACROSS) * cell, QImage.Format_RGB32)
    image.fill(QColor("#808080"))
    with QPainter(image) as painter:
        painter.setFont(QFont("Inter", 10))
        for index, (name, picture, _) in enumerate(shots):
            left, top = index % ACROSS * WIDTH + 4, index // ACROSS * cell
            painter.drawText(QRect(left, top, WIDTH, CAPTION), Qt.AlignVCenter, name)
            small = picture.scaledToWidth(round(picture.width() * scale), Qt.SmoothTransformation)
            painter.drawImage(left, top + CAPTION, small)
    return image


def report(kind, context, text):
    if not text.startswith("This plugin does not support"):
        print(text, file=sys.stderr)


def main(words):
    qInstallMessageHandler(report)
    make_application()
    FOLDER.mkdir(parents=True, exist_ok=True)
    languages = [language for language in LANGUAGES if language in words] or [Language.ENGLISH]
    themes = [theme for theme in THEMES if theme in words] or THEMES
    for language, theme in product(languages, themes):
        for size in [size for size in SIZES if size in words] or SIZES:
            shots = list(pictures(language, theme, *SIZES[size]))
            for number, start in enumerate(range(0, len(shots), ACROSS * DOWN), 1):
                path = FOLDER / f"{language}-{theme}-{size}-{number}.png"
                sheet(shots[start : start + ACROSS * DOWN]).save(str(path))
                print(path)
            for name, picture, _ in shots if "--each" in words else ():
                picture.save(str(FOLDER / f"{language}-{theme}-{size} {name}.png"))


if __name__ == "__main__":
    main(sys.argv[1:])
