"""Seeded random actions on the real window."""

import random
from collections import Counter
from contextlib import suppress

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from bullscows_qt.features.coach.qt.review_page import ReviewPage
from bullscows_qt.features.friends.friend_line import FriendLine
from bullscows_qt.features.friends.links import Attempt, Link, write_link
from bullscows_qt.features.friends.qt import far_away
from bullscows_qt.features.word_lists.qt.list_editor import ListEditor
from bullscows_qt.game.ids import game_id
from bullscows_qt.game.match import Phase
from bullscows_qt.game.moves import GiveUp, Guess, Hide
from bullscows_qt.game.players import Location
from bullscows_qt.game.starting import solo
from bullscows_qt.game.ways import LIVE
from bullscows_qt.qt.lobby.play_page import PlayPage
from bullscows_qt.rules import Refusal, score
from bullscows_qt.word_lists.lists import SHIPPED
from tests.support.friends import Friend, terms

KEYS = "Return Return Backspace Delete Escape Tab Tab Shift+Tab Left Right Up Down Space Home End"
TEXTS = ["Ann, Bo, Cy", "Ann, Bo, Cy", "Zoë", "<b>=1", "0123", "heat", "RYGB", "", "BC1-", "李, ب"]


class Monkey:
    def __init__(self, game, seed, folder):
        self.game, self.folder = game, folder
        self.rng = random.Random(seed)
        self.seen = Counter()
        self.friend = Friend(QCoreApplication.processEvents)
        (folder / "words.txt").write_text("haus\nmaus\nrad\nbad\nfuß\nstein\nwinter\n", "utf-8")
        weights = {
            self.play_on: 36,
            self.click: 22,
            self.press: 12,
            self.command: 13,
            self.fill_in: 8,
            self.type: 4,
            self.wait: 4,
            self.resize: 0.5,
            self.reopen: 0.5,
            self.take_a_link: 0.3,
            self.join_a_friend: 0.2,
            self.choose_terms: 0.05,
        }
        self.actions, self.weights = list(weights), list(weights.values())

        # The calendar's month menu runs its own event loop until it is closed.
        self.closer = QTimer(interval=200)
        self.closer.timeout.connect(self.close_popup)
        self.closer.start()

    def close_popup(self):
        if popup := QApplication.activePopupWidget():
            popup.close()

    def pick_file(self, parent, title, *_):
        """Stands in for the system's file dialog."""
        name = "words.txt" if "list" in title else "games.csv" if "Export" in title else "backup"
        return str(self.folder / name), ""

    def act(self):
        front = self.front
        if not front.isActiveWindow():
            front.activateWindow()
            QCoreApplication.processEvents()
        self.rng.choices(self.actions, self.weights)[0]()
        self.let_the_friend_play()
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.DeferredDelete)
        self.close_popup()
        self.game.check_parents()
        if self.game.window.wants_reopening:
            self.reopen()
        shown = QApplication.activeModalWidget() or self.game.window.page
        self.seen[type(shown).__name__ if shown else self.game.match.way.name] += 1

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.game.window

    def some(self, *kinds):
        found = [w for kind in kinds for w in self.front.findChildren(kind)]
        usable = [widget for widget in found if widget.isVisible() and widget.isEnabled()]
        return self.rng.choice(usable) if usable else None

    def play_on(self):
        """A legal move, so that games get somewhere."""
        game, rng = self.game, self.rng
        match, secret = game.match, game.match.board.secret
        if self.front is not game.window:
            self.fill_in()
            if rng.random() < 0.3:
                self.keys("Return")
        elif isinstance(game.window.page, ReviewPage) and game.window.page.pad.isVisible():
            game.window.page.pad.entry.setFocus()
            self.text(match.rules.write(match.rules.random_code(rng)))
            self.keys("Return")
        elif game.window.page:
            self.click()
        elif match.board.pending:
            self.text("".join(map(str, score(match.rules.random_code(rng), match.board.pending))))
            self.keys("Return")
        else:
            code = secret if secret and rng.random() < 0.2 else match.rules.random_code(rng)
            game.page.take_focus()
            self.keys("Escape")
            self.text(match.rules.write(code))
            self.keys("Return")

    def take_a_link(self):
        """A challenge, or a score to beat."""
        rules = self.game.match.rules
        if self.front is self.game.window and rules.words in (None, SHIPPED.named("en")):
            sent = solo(rules)
            played = (rules.random_code(self.rng), sent.board.secret)
            self.paste_for_friends(
                write_link(Link(sent, Attempt("Bo", self.rng.choice([None, played]))))
            )

    def join_a_friend(self):
        """On the real relay. The friend then plays at random too."""
        window = self.game.window
        if self.front is not window:
            return
        window.play.part(FriendLine).meet(None)
        self.friend.close()
        self.friend = Friend(QCoreApplication.processEvents)
        notation = self.rng.choice(["numbers", "colours", "words"])
        self.paste_for_friends(self.friend.invite(terms(notation, self.rng.choice(list(LIVE)))))
        meeting = window.play.part(FriendLine).meeting

        def dropped():
            return window.play.part(FriendLine).meeting is not meeting

        self.friend.until(lambda: not meeting or meeting.proposal or meeting.failure or dropped())
        assert not dropped(), f"the meeting gave way to {window.page or self.game.match.way.name}"
        if meeting and self.front is window and window.page and self.rng.random() < 0.8:
            window.page.main.click()

    def choose_terms(self):
        """The invitation's options, which random clicks seldom reach."""
        if self.front is self.game.window:
            far_away.show(self.game.shell)
            if isinstance(page := self.game.window.page, PlayPage):
                page.panel.change.click()

    def paste_for_friends(self, text):
        far_away.show(self.game.shell, pasted=text)
        if isinstance(page := self.game.window.page, PlayPage):
            if isinstance(page.panel, far_away.FarAwayPanel):
                page.panel.name.setText(page.panel.name.text() or "Ann")
            page.findChild(far_away.PasteBox).open.click()

    def let_the_friend_play(self):
        friend, rng = self.friend, self.rng
        while not friend.events.empty():
            friend.step()
        if not friend.game or rng.random() < 0.5:
            return
        match = friend.match
        with suppress(Refusal):
            if match.over and rng.random() < 0.05:
                friend.go_on()
            elif not match.over and match.waits_for is Location.HERE:
                move = (Hide if match.phase is Phase.HIDE else Guess)(match.rules.random_code(rng))
                friend.play(GiveUp() if rng.random() < 0.02 else move)

    def click(self):
        if not (widget := self.some(QAbstractButton, QAbstractItemView)):
            return
        target = widget.viewport() if isinstance(widget, QAbstractItemView) else widget
        spot = QPoint(*(self.rng.randrange(max(1, size)) for size in target.size().toTuple()))
        if self.rng.random() < 0.05 and widget.contextMenuPolicy() == Qt.CustomContextMenu:
            QApplication.sendEvent(target, QContextMenuEvent(QContextMenuEvent.Mouse, spot, spot))
        else:
            QTest.mouseClick(target, Qt.LeftButton, pos=spot)

    def press(self):
        self.keys(self.rng.choice(KEYS.split()))

    def type(self):
        if self.rng.random() < 0.2:
            shared = game_id(solo(self.game.match.rules))
            QApplication.clipboard().setText(self.rng.choice([shared, *TEXTS]))
            self.keys("Ctrl+V")
        else:
            self.text(self.rng.choice("0123456789rygbpwheatñ&é<"))

    def command(self):
        commands = self.game.commands
        # Under the offscreen platform, leaving full screen does not restore the window.
        never = (commands["quit"], commands["full_screen"])
        actions = self.game.window.findChildren(QAction, options=Qt.FindDirectChildrenOnly)
        action = self.rng.choice(
            [a for a in actions if a.isEnabled() and a.text() and a not in never]
        )
        rare = action is commands["erase"]
        if self.front is self.game.window and (not rare or self.rng.random() < 0.1):
            self.rng.choice([action] * 9 + [commands["hint"], commands["review"]]).trigger()

    def fill_in(self):
        field = self.some(QComboBox, QSpinBox, QLineEdit)
        if isinstance(field, QLineEdit) and not isinstance(field.parent(), QSpinBox):
            self.game.fill(field, self.rng.choice([*TEXTS, self.folder / "words.txt"]))
        elif isinstance(field, QWidget):
            QTest.keyClick(field, self.rng.choice([Qt.Key_Up, Qt.Key_Down]))

    def wait(self):
        """The disk and the layout catch up. A worker may have minutes of work, and goes on."""
        self.game.store.wait()
        self.game.lay_out()

    def resize(self):
        self.game.window.resize(self.rng.randrange(300, 1400), self.rng.randrange(300, 900))

    def reopen(self):
        while dialog := QApplication.activeModalWidget():
            if isinstance(dialog, ListEditor):
                dialog.done(0)  # Closing would ask about unsaved words for ever.
            else:
                dialog.close()
            QCoreApplication.processEvents()  # A busy dialog closes only when its work is done.
        if (profile := self.game.window.next_player) is not None:
            self.seen["another profile"] += 1
            self.game.window.shut_down()
            self.game.data.switch_to(profile)
        self.game.reopen()

    def keys(self, name):
        if QApplication.focusWidget():
            self.game.press(name)

    def text(self, text):
        for character in text:
            if QApplication.focusWidget():
                self.game.type(character)
