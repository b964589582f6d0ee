"""In a live game: the state of the line, and the phrases that can be said."""

from functools import partial

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QMenu

from bullscows_qt.game.match import Match
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.state import Change
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.widgets import Button, ElidedLabel, Label, holder, row
from bullscows_qt.qt.notices import Notices
from bullscows_qt.qt.play_page.play_page import PlayPage
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr

from ..friend_line import FriendLine
from ..friend_wording import friend_name, line_words, phrase_text
from ..messages import Phrase
from ..network.events import State

_PHRASE_MS = 20_000
_SETTLE_MS = 700
"""A state is spoken once it has lasted this long, so that reconnecting is not chatter."""


class FriendBar(QObject):
    """It adds its widgets to the play page, and is made for the first live game."""

    def __init__(
        self, page: PlayPage, controller: Controller, line: FriendLine, notices: Notices
    ) -> None:
        super().__init__(page)
        self._page = page
        self._controller = controller
        self._line = line
        self._notices = notices
        self._phrases = ["", ""]
        self._spoken = ""
        self._dot = Label("●", wrap=False)
        self._dot.setAccessibleName(" ")
        self.status = ElidedLabel(snug=True)
        self.advice = Label(tone="muted", centred=True, focusable=True)
        self.reconnect = Button(tr("Connect"), line.connect_now, "primary")
        self.say = Button(tr("Say…"), self._offer_phrases)
        self.menu = QMenu(self.say)
        for phrase in Phrase:
            self.menu.addAction(phrase_text(phrase), partial(line.say, phrase))
        self._bar = holder(row(self._dot, self.status, self.reconnect, self.say))
        page.top_bar.add_before_buttons(self._bar)
        page.add_under_top_bar(self.advice)
        self._fading = [QTimer(self, singleShot=True, interval=_PHRASE_MS) for _ in self._phrases]
        for player, timer in enumerate(self._fading):
            timer.timeout.connect(partial(self._show_phrase, player, None))
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._speak)
        line.changed.connect(self._refresh)
        line.paused.connect(self._tell_of_pause)
        line.said.connect(self._show_phrase)
        controller.on(Change.MOVED | Change.FRIEND, self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state, exchange = self._controller.state, self._line.exchange
        self._bar.setVisible(state.friend is not None)
        if not state.friend:
            self._phrases = ["", ""]
            self.advice.hide()
            return
        status, advice = line_words(state, exchange)
        working = exchange is not None and not exchange.failure
        connected = working and exchange is not None and exchange.state is State.CONNECTED
        self.status.say(status, "" if connected else "muted")
        self._dot.say("●" if connected else "○", "good" if connected else "costly")
        self.advice.setText(advice)
        self.advice.setVisible(bool(advice))
        self.reconnect.setVisible(not working and not state.friend.parted)
        self.say.setEnabled(connected)
        self._page.table.show_phrases(self._phrases)
        self._settling.start()

    def _tell_of_pause(self, match: Match) -> None:
        text = tr("Your game with {name} waits under Games in progress, on the Play page.")
        self._notices.tell(text.format(name=friend_name(match)))

    def _speak(self) -> None:
        text = as_sentences(self.status.accessibleName(), self.advice.text())
        if self._controller.state.friend and text != self._spoken:
            self._spoken = text
            announce(self._page, text)

    def _offer_phrases(self) -> None:
        self.menu.popup(self.say.mapToGlobal(self.say.rect().bottomLeft()))

    def _show_phrase(self, player: int, phrase: Phrase | None) -> None:
        view = self._controller.state.view
        text = tr("“{remark}”").format(remark=phrase_text(phrase)) if phrase else ""
        if phrase and player and view.friend and text != self._phrases[player]:
            said = tr("{name}: “{remark}”")
            said = said.format(name=friend_name(view), remark=phrase_text(phrase))
            if self._page.isVisible():
                announce(self._page, said)
            else:
                self._notices.tell(said)
        self._phrases[player] = text
        self._fading[player].stop()
        if phrase and phrase is not Phrase.MUST_GO:  # That one explains the wait that follows.
            self._fading[player].start()
        self._refresh()
