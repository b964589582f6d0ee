"""Windows and macOS give menus and message boxes fonts of their own, which may lack Chinese."""

from PySide6.QtGui import QFont, QFontInfo
from PySide6.QtWidgets import QApplication, QMenu


def test_menus_keep_the_games_font(game):
    usual = QApplication.font()
    for widget_class in ("QMenuBar", "QMenu"):
        QApplication.setFont(QFont("Serif"), widget_class)
    try:
        game.reopen()
        bar = game.window.menuBar()
        menu = game.window.findChild(QMenu)
        menu.ensurePolished()
        assert [QFontInfo(widget.font()).family() for widget in (bar, menu)] == ["Inter"] * 2
    finally:
        QApplication.setFont(usual)
