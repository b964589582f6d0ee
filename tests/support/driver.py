"""Plays the real window with key and mouse events."""

import threading
from weakref import WeakSet

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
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
from shiboken6 import ownedByPython

from bullscows_qt.app.launch import make_window
from bullscows_qt.features.friends.qt.far_away import PasteBox
from bullscows_qt.features.puzzles.occasion import Puzzles
from bullscows_qt.game.people import Person, Role, called, new_id
from bullscows_qt.game.players import Level
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.starting import solo
from bullscows_qt.game.ways import BY_NAME
from bullscows_qt.play.player_data import PlayerData
from bullscows_qt.qt.language import spoken_language
from bullscows_qt.qt.lobby.options_dialog import HeadStartField
from bullscows_qt.qt.lobby.play_page import PlayPage
from bullscows_qt.qt.window import MainWindow
from bullscows_qt.qt.worker import workers_in
from bullscows_qt.rules import Kind, parse_code, parse_rules
from bullscows_qt.storage.paths import store_path
from bullscows_qt.text.language import tr


def _parentless():
    widgets = QApplication.topLevelWidgets()
    loose = {each for each in widgets if not each.parent() and ownedByPython(each)}
    return {each for each in loose if not isinstance(each, MainWindow)}


def _names(text):
    return [name.strip() for name in text.split(",") if name.strip()]


def finish_unheard(worker):
    """Wait until the worker's jobs have sent their answers, and let the window hear none yet."""
    reached = threading.Event()
    worker.start("after the others", lambda _: reached.set(), lambda _: None)
    assert reached.wait(30)


class _LayoutWatch(QObject):
    stirred = True

    def eventFilter(self, _watched, event):
        self.stirred |= event.type() in (QEvent.LayoutRequest, QEvent.Resize, QEvent.Move)
        return False


class Driver:
    def __init__(self, qtbot):
        self._from_other_tests = WeakSet(_parentless())
        self.qtbot = qtbot
        self.hasty = False
        """Whether to press on at an ending without first looking at it, as a person would."""
        self.open()

    def open(self):
        self.data = PlayerData(store_path(), spoken_language)
        self.store, self.lists = self.data.store, self.data.lists
        self._open_window()

    def _open_window(self):
        self.data.settings.set(muted=True)
        QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        if not any(isinstance(each, MainWindow) for each in QApplication.topLevelWidgets()):
            QApplication.instance().setStyleSheet("")  # As `launch` does, for speed.
        self.window = make_window(self.data)
        self.play, self.shell = self.window.play, self.window.shell
        self.chooser = self.play.chooser
        self.commands = self.shell.commands
        self.page = self.window.board_page
        self.window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def close(self):
        self.window.shut_down()
        self.window.hide()
        self.window.deleteLater()
        self.data.close()

    def reopen(self):
        self.close()
        self.open()

    def add_player(self, name, face=None, own_name="Ann"):
        """`own_name` is for the first time, when whoever has played alone is asked for one."""
        self.run(self.commands["players"])
        self.click("Add a player")
        dialog = QApplication.activeModalWidget()
        if dialog.own_name.isVisible():
            self.fill(dialog.own_name, own_name)
        self.fill(dialog.name, name)
        self.click(*filter(None, [face]), "Add")
        self.settle()
        self.activate()

    def switch_to(self, name):
        """From the rail. The window is then reopened on the same data, as `launch` does it."""
        self.click(self.shell.rail.buttons["players"], f"{name}: {tr('Play')}")
        self.qtbot.waitUntil(self.window.isHidden)
        self.data.switch_to(self.window.next_player)
        self.window.deleteLater()
        self._open_window()

    def start(self, notation, secret, **options):
        rules = parse_rules(notation, self.lists)
        self.chooser.start(solo(rules, parse_code(rules, secret), **options))
        self.look()
        return self

    def start_puzzle(self, grade=None):
        """With no grade it suits the rating. The puzzle is on the board after `settle`."""
        self.play.part(Puzzles).start(grade and Difficulty(grade))
        self.look()

    def look(self):
        """Wait for the last move to be shown, and take the time to read an ending."""
        self.qtbot.waitUntil(lambda: not self.play.controller.awaiting_save)
        if not self.hasty:
            self.play.reader.just_moved.stop()
            if self.play.controller.state.shows_result:
                self.page.foot.result.again.waiting.stop()

    def set(self, **settings):
        self.play.preferences.set(**settings)

    def go_to(self, section):
        """By the rail."""
        self.click(self.shell.rail.buttons[section])
        return self.window.page

    def run(self, action):
        action.trigger()
        self.look()

    def abandon(self):
        self.press("Ctrl+N")
        if self.question():
            self.answer("Skip it" if isinstance(self.play.occasion, Puzzles) else "New game")

    def give_up(self):
        self.press("Ctrl+G")
        self.answer("Give up")

    def lobby(self, way):
        """Open the lobby of a way of playing, and give its panel."""
        page = PlayPage(self.shell, BY_NAME[way])
        page.first = next(card for card in page.panel.ways.cards if card.isChecked())
        self.shell.show(page)
        self.look()
        return self.window.page.panel

    def paste(self, text):
        """Open what a friend has sent, from the box on the Play page that is on show."""
        box = self.window.page.findChild(PasteBox)
        self.fill(box.field, text)
        self.click(box.open)

    def change(self):
        """Open the options of the lobby that is on show."""
        self.click(self.window.page.panel.change)
        dialog = QApplication.activeModalWidget()
        self.qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    def set_up(self, way, kind="Numbers", party="", sides=(), teams=("", ""), **choices):
        """Start a way of playing from its lobby. Anyone who is not known here is made a guest."""
        members = [_names(team) or [side] for side, team in zip(sides, teams, strict=False)]
        people = self._people_called(_names(party) or [name for team in members for name in team])
        panel = self.lobby(way)
        if not people and len(panel.lobby.picked) < panel.lobby.least_people:
            usual = self.chooser.recall(BY_NAME[way]).players
            people = self._people_called([player.name for player in usual])
            panel = self.lobby(way)
        if people:
            faces = {person.id: button for person, button in panel.faces.items()}
            self.click(*(faces[each.id] for each in (*panel.lobby.picked, *people)))
        self.click(panel.kinds.buttons[Kind(kind.lower())])
        if level := choices.pop("level", None):
            self.click(panel.rivals.cards[list(Level).index(Level(level.lower()))])
        if choices or any(teams):
            dialog = self.change()
            if any(teams):
                for person, button in dialog.first_team.buttons.items():
                    if button.isChecked() != (person in people[: len(members[0])]):
                        self.click(button)
                for field, side, team in zip(dialog.team_names, sides, teams, strict=True):
                    self.fill(field, side if team else "")
            for name, value in choices.items():
                self._choose(
                    getattr(dialog if hasattr(dialog, name) else dialog.sizes, name), value
                )
            assert dialog.save.isEnabled(), dialog.message.text()
            self.answer(dialog.save)
        self.click(panel.start)
        assert not self.window.page, panel.seating.text()
        self.settle()
        return self

    def _people_called(self, names):
        people, found = self.data.people, []
        for name in names:
            known = called(name, [*people.players, *people.in_role(Role.GUEST)])
            person = next((each for each in known if each not in found), None)
            person = person or people.save(Person(new_id(), name, role=Role.GUEST))
            found.append(people.with_face(person))
        if found:
            self.play.show_people()
        return found

    def _choose(self, field, value):
        if isinstance(field, HeadStartField):
            self.pick(field.side, value[0])
            self.pick(field.guesses, str(value[1]))
        elif isinstance(field, QCheckBox):
            field.setChecked(value)
        else:
            (self.pick if isinstance(field, QComboBox) else self.fill)(field, value)

    @property
    def match(self):
        return self.data.flow.game.match

    @property
    def row(self):
        """What the entry row shows, with _ for a gap."""
        character = self.match.rules.character
        pegs = self.page.board.entry.pegs
        return "".join("_" if peg.symbol is None else character(peg.symbol) for peg in pegs)

    @property
    def history(self):
        return self.history_of(self.page.board)

    @staticmethod
    def history_of(board):
        return Driver.items_of(board.view)

    @staticmethod
    def items_of(view):
        model = view.model()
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
            self.look()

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
            and {name, tr(name)} & {button.text().replace("&", ""), button.accessibleName()}
        ]
        return found

    def click(self, *targets, within=None, button=Qt.LeftButton):
        for target in targets:
            widget = self.button(target, within) if isinstance(target, str) else target
            QTest.mouseClick(widget, button)
            self.look()

    def click_peg(self, row, place, board=None, held=Qt.NoModifier):
        """Click a symbol that has been played. Rows and places count from 0."""
        view = (board or self.page.board).view
        box = QRectF(view.visualRect(view.model().index(row)))
        middle = view.delegate.row_layout.peg_box(box, place).center().toPoint()
        QTest.mouseClick(view.viewport(), Qt.LeftButton, held, middle)

    def dialog(self, action):
        action.trigger()
        dialog = QApplication.activeModalWidget()
        self.qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    @staticmethod
    def pick(choice, text):
        """Walk a combo box to an item, given by its text or its index, with the arrow keys."""
        target = text if isinstance(text, int) else choice.findText(text, Qt.MatchStartsWith)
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
        window = self.window

        def idle():
            waiting = window.play.computer.pause.running or window.play.controller.awaiting_save
            return not waiting and not any(worker.busy for worker in workers_in(window))

        for _ in range(2):  # What the store reports can start more work.
            self.qtbot.waitUntil(idle, timeout=120_000)
            self.store.wait()
            QApplication.processEvents()
        if not QApplication.activeWindow() and window.isVisible():
            self.activate()  # A dialog of progress has come and gone, as on a busy machine.
        self.look()
        self.check_parents()

    @staticmethod
    def lay_out():
        """Run Qt's events until a whole round of them has moved and resized nothing."""
        watch = _LayoutWatch()
        QApplication.instance().installEventFilter(watch)
        while watch.stirred:
            watch.stirred = False
            QApplication.processEvents()
        QApplication.instance().removeEventFilter(watch)

    def check_parents(self):
        """Python's collector may free a widget that has no parent while Qt is restyling them all,
        which crashes the program."""
        strays = _parentless() - set(self._from_other_tests)
        assert not strays, f"no parent: {strays}"

    def hint(self):
        self.click("Hint")
        self.settle()

    def stored(self, columns="turns, outcome"):
        self.store.wait()
        query = f"SELECT {columns} FROM matches ORDER BY id"
        return self.store.read(lambda connection: list(map(tuple, connection.execute(query))))

    def record_tab(self, name):
        """Open a tab of the record. This gives None if it is not offered."""
        page = self.go_to("record")
        self.settle()
        if tr(name) not in [each.text() for each in page.findChildren(QAbstractButton)]:
            return None
        self.click(name)
        self.settle()
        return page.stack.parts.currentWidget()

    def figures(self, category="Unaided"):
        """The record's tiles, by their captions."""
        tab = self.record_tab("Figures")
        if not tab or tab.category.findText(category, Qt.MatchStartsWith) < 0:
            return {}
        self.pick(tab.category, category)
        self.settle()
        return {tile.caption: tile.figure.text() for tile in tab.tiles}

    def rivalry(self, name):
        """Each side's wins as the league says them, in the latest contest with this opponent."""
        tab = self.record_tab("League")
        (face,) = tab.faces.findItems(name, Qt.MatchStartsWith)
        tab.faces.scrollToItem(face)
        middle = tab.faces.visualItemRect(face).center()
        QTest.mouseClick(tab.faces.viewport(), Qt.LeftButton, pos=middle)
        self.settle()
        return [
            each.wins.accessibleName() for each in (tab.own, tab.other) if each.wins.isVisible()
        ]

    def table(self, name):
        if not (tab := self.record_tab(name)):
            return []
        model = tab.table.model()
        columns = range(model.columnCount())
        return [[model.index(r, c).data() for c in columns] for r in range(model.rowCount())]

    def follow_the_coach(self, until):
        """Go through its reasoning, a stage and a step at a time, until it says this."""
        self.press("Ctrl+U")
        for _ in range(60):
            self.settle()
            card = self.page.side.advice
            if until in self.text(card):
                return
            goes_on = card.other.text() == tr("Next step", "of reasoning")
            self.click(card.other if goes_on else card.offer)
        raise AssertionError(f"the coach never said {until!r}")

    def win(self):
        self.guess(self.match.rules.write(self.match.board.secret))

    def miss(self):
        rules, board = self.match.rules, self.match.board
        while (guess := rules.random_code()) in [board.secret, *(t.guess for t in board.turns)]:
            pass
        self.guess(rules.write(guess))
