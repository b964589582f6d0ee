"""A second start. `end_to_end/desktops_frozen.py` tries it under a real compositor and on X11."""

from PySide6.QtWidgets import QApplication, QWidget

from bullscows_qt.app.launch import come_forward


def test_a_minimised_window_comes_back_and_an_open_dialog_gets_the_keys(game, qtbot):
    game.window.showMinimized()
    come_forward(game.window, "")
    assert not game.window.isMinimized()
    dialog = game.dialog(game.commands["word_lists"])
    other = QWidget()
    qtbot.addWidget(other)
    other.show()
    other.activateWindow()
    qtbot.waitUntil(lambda: QApplication.activeWindow() is other)
    come_forward(game.window, "")
    qtbot.waitUntil(lambda: QApplication.activeWindow() is dialog)
    dialog.reject()
