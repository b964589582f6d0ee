"""The Play page has a card for riddles, beside that for puzzles."""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from bullscows_qt.game.ways import RACE
from bullscows_qt.qt.board.way_pictures import Canvas
from bullscows_qt.qt.kit.painting import paint_box
from bullscows_qt.qt.pages.ways_page import WaysPage
from bullscows_qt.rules import Kind
from bullscows_qt.text.language import tr

_GROUND, _INK, _BRASS = "#DCEBD0", "#2A2220", "#F2C14E"


def _padlock(canvas: Canvas) -> None:
    paint_box(canvas.painter, QRectF(68, 10, 64, 84), 32, None, _INK, 9)
    paint_box(canvas.painter, QRectF(34, 52, 132, 58), 12, _BRASS, _INK, 3)
    canvas.hidden(81, 29)


def add_card(page: WaysPage, show_page: Callable[[Kind, bool], None]) -> None:
    """`show_page` is told whether to begin by pasting."""
    words = tr("Your own riddle"), tr("Type one in from a newspaper or a chat.")
    paste = tr("Paste"), lambda kind: show_page(kind, True)
    page.add_card((_GROUND, _padlock), words, lambda kind: show_page(kind, False), paste, RACE)
