"""Plays the real window with key and mouse events."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QLabel,
    QMessageBox,
)

from bullscows_qt.game.seating import solo
from bullscows_qt.rules import parse_code, parse_rules
from bullscows_qt.storage.database import store_path
from bullscows_qt.storage.store import Store
from bullscows_qt.ui.window import MainWindow


class Driver:
    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.open()

    def open(self):
        self.store = Store(store_path())
        self.window = MainWindow(self.store)
        self.controller = self.window.parts.controller
        self.commands = self.window.parts.commands
        self.page = self.window.play
        self.window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def close(self):
        self.window.close()
        self.window.deleteLater()
        self.store.close()

    def reopen(self):
        self.close()
        self.open()

    def start(self, notation, secret, **options):
        rules = parse_rules(notation, self.store.lists)
        self.controller.open_game(solo(rules, parse_code(rules, secret), **options))
        return self

    def set_up(self, mode, kind="Numbers", **choices):
        """Start a way of playing from the Play menu and its dialog."""
        dialog = self.dialog(self.window.parts.commands.modes[mode])
        self.pick(dialog.sizes.kind, kind)
        for name, value in choices.items():
            field = getattr(dialog.players if hasattr(dialog.players, name) else dialog.sizes, name)
            if isinstance(field, list):
                for each, text in zip(field, value, strict=True):
                    self.fill(each, text)
            elif isinstance(field, QCheckBox):
                field.setChecked(value)
            else:
                (self.pick if isinstance(field, QComboBox) else self.fill)(field, value)
        assert dialog.start.isEnabled(), dialog.message.text()
        self.answer("Start")
        self.settle()
        return self

    @property
    def match(self):
        return self.controller.match

    @property
    def row(self):
        """What the entry row shows, with _ for a gap."""
        alphabet = self.match.rules.alphabet
        pegs = self.page.board.entry.pegs
        return "".join("_" if peg.symbol is None else alphabet[peg.symbol] for peg in pegs)

    @property
    def history(self):
        return self.history_of(self.page.board)

    @staticmethod
    def history_of(board):
        model = board.view.model()
        return [text for i in range(model.rowCount()) if (text := model.index(i).data())]

    @property
    def message(self):
        return self.page.message.text()

    def text(self, within=None):
        """All the text that is on show."""
        labels = (within or self.window).findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisible())

    def type(self, text, modifiers=Qt.NoModifier, scan_code=0):
        for character in text:
            key = ord(character.upper()[0])
            event = QKeyEvent(QEvent.KeyPress, key, modifiers, scan_code, 0, 0, character)
            QApplication.sendEvent(QApplication.focusWidget(), event)

    def press(self, *names):
        for name in names:
            keys = QKeySequence(name)[0]
            QTest.keyClick(QApplication.focusWidget(), keys.key(), keys.keyboardModifiers())

    def guess(self, *codes):
        for code in codes:
            self.type(code)
            self.press("Return")

    def button(self, name, within=None):
        buttons = (within or QApplication.activeModalWidget() or self.window).findChildren(
            QAbstractButton
        )
        (found,) = [
            button
            for button in buttons
            if button.isVisible()
            and name in (button.text().replace("&", ""), button.accessibleName())
        ]
        return found

    def click(self, *targets, within=None, button=Qt.LeftButton):
        for target in targets:
            widget = self.button(target, within) if isinstance(target, str) else target
            QTest.mouseClick(widget, button)

    def dialog(self, action):
        action.trigger()
        dialog = QApplication.activeModalWidget()
        self.qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    @staticmethod
    def pick(choice, text):
        """Walk a combo box to an item with the arrow keys."""
        target = choice.findText(text, Qt.MatchStartsWith)
        assert target >= 0
        while choice.currentIndex() != target:
            QTest.keyClick(choice, Qt.Key_Down if choice.currentIndex() < target else Qt.Key_Up)

    @staticmethod
    def fill(field, text):
        field.selectAll()
        QTest.keyClick(field, Qt.Key_Backspace)
        QApplication.sendEvent(field, QKeyEvent(QEvent.KeyPress, 0, Qt.NoModifier, str(text)))

    def question(self):
        box = QApplication.activeModalWidget()
        return box.text() if isinstance(box, QMessageBox) else None

    def answer(self, name):
        self.click(name)
        self.activate()

    def settle(self):
        """Wait for the worker, and for any pause before the computer's move."""
        parts = self.window.parts
        workers, pause = (parts.worker, parts.background), parts.opponent.pause
        self.qtbot.waitUntil(
            lambda: not any(w.busy for w in workers) and not pause.isActive(), timeout=60_000
        )

    def hint(self):
        self.click("Hint")
        self.settle()

    def stored(self, columns="turns, outcome"):
        rows = self.store.connection.execute(f"SELECT {columns} FROM matches ORDER BY id")
        return [tuple(row) for row in rows]
