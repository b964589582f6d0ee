"""Plays one side of a live duel in the real window, and prints what happens, with the time.

With `invite` or a code it begins a duel. With no argument it carries on, as after a kill.
"""

import random
import sys
import time

from PySide6.QtCore import QTimer

from bullscows_qt.app import launch
from bullscows_qt.features.friends.friend_line import FriendLine
from bullscows_qt.features.friends.network.events import State
from bullscows_qt.features.friends.qt import far_away
from bullscows_qt.game.match import Phase
from bullscows_qt.game.players import Location
from bullscows_qt.rules import score


def say(*words):
    print(time.time(), *words, flush=True)


def main(words):
    sys.setswitchinterval(0.0005)
    app = launch.make_application()
    data = launch.PlayerData(launch.store_path())
    data.settings.set(own_name=words[0][:6] if words else data.settings.now.own_name, muted=True)
    window = launch.make_window(data)
    window.show()
    line, said = window.play.part(FriendLine), set()

    def once(*news):
        if news not in said:
            said.add(news)
            say(*news)

    def watch_meeting():
        if line.meeting and line.meeting.code:
            once("code", line.meeting.code)
        if getattr(line.meeting, "proposal", None):
            once("joined")
            QTimer.singleShot(0, window.page.main.click)

    def watch_game(*_):
        state = window.play.controller.state
        if state.friend:
            window.repaint()
            once(
                "shown",
                state.view.round,
                len(state.view.boards[1].turns) + state.friend.has_guessed,
            )

    def move():
        view = window.play.controller.state.view
        if not view.friends or window.play.controller.awaiting_save:
            return
        if view.over and "--rematch" in words:
            window.play.occasion.go_on()
        elif not view.over and view.waits_for is Location.HERE:
            turns = view.board.turns
            codes = iter(view.rules.random_code, None)
            code = next(c for c in codes if all(score(c, t.guess) == t.score for t in turns))
            window.play.reader.type_text(view.rules.write(code))
            if view.phase is Phase.GUESS:
                say("guessed", view.round, len(turns) + 1)
            window.play.reader.submit()

    def watch_line():
        if line.exchange and line.exchange.state is State.CONNECTED:
            say("connected")

    def begin():
        far_away.show(window.shell, pasted=words[0])
        say("asked")
        if words[0] == "invite":
            window.page.panel.start.click()
        else:
            window.page.findChild(far_away.PasteBox).open.click()

    line.meeting_changed.connect(watch_meeting)
    line.changed.connect(watch_line)
    window.play.controller.changed.connect(watch_game)
    timer = QTimer(interval=random.randint(250, 450))
    timer.timeout.connect(move)
    timer.start()
    if words:
        QTimer.singleShot(1000, begin)
    else:
        line.connect_now()
    app.exec()


if __name__ == "__main__":
    main(sys.argv[1:])
