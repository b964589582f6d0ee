"""In a live game, this bar shows the state of the line and offers the phrases to say."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QWidget

from bullscows_qt.game.live_game import LONG_WAIT
from bullscows_qt.play.state import Change
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.widgets import Button, ElidedLabel, Label, row, show_if
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr

from ..friend_line import FriendLine
from ..friend_wording import claim_words, friend_name, line_words, phrase_text
from ..messages import Phrase
from .absence import Absence

_PHRASE_MS = 20_000
_TICK_MS = 1000
_THINKING_TIME = 60
"""A friend who is there may think for this many seconds before a claim is mentioned."""
_SETTLE_MS = 700
"""A state is spoken once it has lasted this long, so that reconnecting is not chatter."""


class FriendBar(QWidget):
    """The bar is made for the first live game."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._notices = shell, shell.notices
        self._controller = controller = shell.play.controller
        self._line = line = shell.play.part(FriendLine)
        self._phrases = ["", ""]
        self._spoken = ""
        self._dot = Label("●", wrap=False)
        self._dot.setAccessibleName(" ")
        self.status = ElidedLabel(snug=True)
        self.advice = Label(tone="muted", centred=True, focusable=True)
        """This goes under the top bar, and says what to do about a line that is down."""
        self.reconnect = Button(tr("Connect"), line.connect_now, "primary")
        self.claim = Button(tr("Claim the win"), line.claim, "primary")
        self.say = Button(tr("Say…"), self._offer_phrases)
        self.menu = QMenu(self.say)
        for phrase in Phrase:
            self.menu.addAction(phrase_text(phrase), partial(line.say, phrase))
        self.setLayout(row(self._dot, self.status, self.reconnect, self.claim, self.say))
        self._fading = [QTimer(self, singleShot=True, interval=_PHRASE_MS) for _ in self._phrases]
        for player, timer in enumerate(self._fading):
            timer.timeout.connect(partial(self._show_phrase, player, None))
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self._speak)
        self._tick = QTimer(self, singleShot=True, interval=_TICK_MS)
        self._tick.timeout.connect(self._refresh)
        line.changed.connect(self._refresh)
        self._absence = Absence(shell)
        line.said.connect(self._show_phrase)
        controller.on(Change.MOVED | Change.FRIEND, self._refresh)
        self._refresh()
        QTimer.singleShot(0, self, self._refresh)  # By then the advice has its place.

    def _refresh(self) -> None:
        state, exchange = self._controller.state, self._line.exchange
        if not state.friend:
            self._phrases = ["", ""]
            return
        status, advice = line_words(state, exchange)
        connected, to_claim = self._line.friend_is_there, self._line.seconds_to_claim
        if to_claim is not None and not (connected and to_claim > LONG_WAIT - _THINKING_TIME):
            advice = claim_words(state.view, to_claim)
        if to_claim:
            self._tick.start()
        self.claim.setVisible(to_claim == 0)
        self.advice.setText(advice)
        show_if(self.advice, bool(advice))
        working = exchange is not None and not exchange.failure
        self.status.say(status, "" if connected else "muted")
        self._dot.say("●" if connected else "○", "good" if connected else "costly")
        self.reconnect.setVisible(not working and self._line.has_more_to_say)
        self.say.setEnabled(connected)
        for player, phrase in enumerate(self._phrases):
            self._shell.said_aside.emit(player, phrase)
        self._settling.start()

    def _speak(self) -> None:
        text = as_sentences(self.status.accessibleName(), self.advice.text())
        if (friend := self._controller.state.friend) and text != self._spoken:
            self._spoken = text
            if friend.goes_on and self.advice.text() and not self.isVisible():
                self._notices.tell(self.advice.text())
            else:
                announce(self._shell.window, text)

    def _offer_phrases(self) -> None:
        self.menu.popup(self.say.mapToGlobal(self.say.rect().bottomLeft()))

    def _show_phrase(self, player: int, phrase: Phrase | None) -> None:
        view = self._controller.state.view
        text = tr("“{remark}”").format(remark=phrase_text(phrase)) if phrase else ""
        if phrase and player and view.friends and text != self._phrases[player]:
            said = tr("{name}: “{remark}”")
            said = said.format(name=friend_name(view), remark=phrase_text(phrase))
            if self.isVisible():
                announce(self._shell.window, said)
            else:
                self._notices.tell(said)
        self._phrases[player] = text
        self._fading[player].stop()
        if phrase and phrase is not Phrase.MUST_GO:  # That one explains the wait that follows.
            self._fading[player].start()
        self._refresh()
