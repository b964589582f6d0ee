"""The room's page is made for a projector, and takes the whole window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from bullscows_qt.qt.board.word_bank import WordBank
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.confirm import confirm
from bullscows_qt.qt.kit.go_on_button import GoOnButton
from bullscows_qt.qt.kit.widgets import (
    GAP,
    ActionButton,
    Button,
    Stack,
    column,
    keep_room,
    row,
    tab_through,
)
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr

from .. import admitting, playing
from ..host_wording import board_progress, code_text, guests_text, title
from ..hosting import Hosting
from ..room import Room, RoomStage
from ..terms import RoomWay
from .gathering import Gathering
from .guest_wall import GuestWall
from .guests_dialog import GuestsDialog
from .herald import Herald
from .joining_card import JoiningCard
from .joining_help import JoiningHelp
from .room_head import HiddenCode, RoundTimer
from .round_scenes import BoardAndLanes, Finale, HostHides, Lanes
from .scene import Scene
from .together import Together

_SCENE_LINES = 13
"""The rest of the page needs this height, in lines of the bank."""


class RoomPage(Page):
    """It has only the view that everyone may see: no secret, and no racer's guess."""

    may_show_old_games = False
    hides_rail = True

    def __init__(self, shell: Shell, room: Room, age: float, close: Callable[[], None]) -> None:
        """The view is `age` seconds old, and its timer has run on since."""
        super().__init__(tr("A whole room"), "play")
        self._shell, self._room, self._close = shell, room, close
        self._hosting = hosting = shell.play.part(Hosting)
        self._scene_key: object = None
        self.title.set_scale(2.2)
        self.title.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.code, self.timer = HiddenCode(self), RoundTimer()
        self.head.addWidget(self.code, 1)
        self.head.addWidget(self.timer, 1)
        self.joining = JoiningCard(self._lock, self._manage, self._advise)
        self._stack = Stack()
        self.bank = WordBank(1.35)
        self.bank.picked.connect(lambda word: self.scene.take_word(word))
        played = column((self._stack, 1), self.bank)
        self.body.addLayout(row((self.joining, 1), (played, 3), spacing=GAP), 1)
        self.leave = Button("", self._leave)
        self.end_round = Button(tr("End the round"), lambda: self.scene.do(playing.end_round))
        self.main = GoOnButton(self._press_main)
        keep_room(self.main)
        self._full = ActionButton(tr("Full screen"), shell.commands["full_screen"])
        self.body.addLayout(row(self._full, self.leave, self.end_round, 1, self.main))
        self.herald = Herald(self, shell.sounds, room)
        follow(self, hosting.changed, self._follow)
        # Tab goes from each new scene, which comes last, round by the head to the foot.
        foot = self._full, self.leave, self.end_round, self.main
        tab_through(*foot, *self.joining.tab_stops)
        self._show(room, age)
        self.first = self.scene.first or (
            self.main if self.scene.fills_page else self.joining.address
        )

    def stop(self) -> None:
        super().stop()
        self.scene.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.bank.keep_to(self.height() // self.bank.cell("").height() - _SCENE_LINES)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape closes the coach first, then leaves the full screen, and then the room."""
        if event.key() != Qt.Key.Key_Escape:
            event.ignore()
        elif event.isAutoRepeat() or self.scene.dismiss():
            return
        elif self.window().isFullScreen():
            self._full.click()
        else:
            self._close()

    def _follow(self) -> None:
        if (room := self._hosting.view) and self._shell.pages.page is self:
            self._show(room)
            self.herald.follow(room)

    def _show(self, room: Room, age: float = 0) -> None:
        self._room, hosting = room, self._hosting
        kind = _scene_for(room)
        key = kind, room.stage, room.round.serial if room.rounds else None
        old = self.scene if self._scene_key else None
        is_new = key != self._scene_key
        if is_new:
            self._scene_key = key
            self._begin(kind(self._shell, room))
        self.scene.show_room(room)
        self.joining.show_room(room, hosting)
        self._show_head(room, age)
        self._show_foot(room)
        self.bank.setVisible(has_bank := room.is_in_round and room.terms.shows_word_bank)
        if has_bank:
            self.bank.show_rules(room.rules)
        if is_new and old:
            self._take_over_from(old)
        self.joining.setHidden(self.scene.fills_page)

    def _show_head(self, room: Room, age: float) -> None:
        self.title.setText(title(room))
        revealed = code_text(room) if room.is_in_round else ""
        self.title.setAccessibleName(revealed and as_sentences(title(room), revealed))
        shows_code = room.is_in_round and not self.scene.has_code
        self.code.show_room(room if shows_code else None)
        self.head.setStretchFactor(self.code, 3 * shows_code)
        self.head.setStretchFactor(self.title, 3 if shows_code else 1 if room.is_in_round else 2)
        count = "" if room.is_in_round else guests_text(len(room.seated))
        if self.scene.has_code and room.stage is RoomStage.GUESSING:
            count = board_progress(room, room.round.board())
        left = room.seconds_left
        self.timer.count_down(None if left is None else left - age, count)

    def _show_foot(self, room: Room) -> None:
        self.leave.setText(tr("End the game") if room.is_in_round else tr("Close the room"))
        offer = self.scene.main()
        gone = [self.main] * (not offer) + [self.end_round] * (room.stage is not RoomStage.GUESSING)
        if any(button.hasFocus() for button in gone):
            self.setFocus()  # Or Qt would pass it on to a button that does harm.
        self.main.setText(offer[0] if offer else "")
        for button in (self.main, self.end_round):
            button.setVisible(button not in gone)

    def _begin(self, scene: Scene) -> None:
        self.scene: Scene = scene
        if self.main.hasFocus() and not self._waits_for_host:
            self.setFocus()  # Or the button's next words would be spoken as the focus left it.
        self._stack.parts.addWidget(scene)
        for wall in scene.findChildren(GuestWall):
            wall.entered_on.connect(lambda lane: self._manage(lane.guest))

    def _take_over_from(self, old: Scene) -> None:
        """A press that was meant for the last stage must not skip this one."""
        self.main.wait_for_a_look()
        self._stack.parts.setCurrentWidget(self.scene)
        (self.scene.first or (self.main if self._waits_for_host else self)).setFocus()
        old.stop()
        self._stack.parts.removeWidget(old)
        old.deleteLater()

    @property
    def _waits_for_host(self) -> bool:
        return self._room.stage not in (RoomStage.HIDING, RoomStage.GUESSING)

    def _press_main(self) -> None:
        if offer := self.scene.main():
            offer[1]()

    def _lock(self) -> None:
        self._hosting.do(partial(admitting.lock, locked=not self._room.locked))

    def _advise(self) -> None:
        JoiningHelp(self, self._hosting.address, self._hosting.move_to).open()

    def _manage(self, guest: int | None = None) -> None:
        GuestsDialog(self, self._hosting, guest).open()

    def _leave(self) -> None:
        if self._room.is_in_round:
            question = tr("End the game now, and show the podium?")
            end = partial(self._hosting.do, playing.end_game)
            confirm(self, question, tr("End the game"), tr("&Keep playing"), end)
        else:
            self._close()


def _scene_for(room: Room) -> type[Scene]:
    if not room.is_in_round:
        return Finale if room.rounds else Gathering
    if room.stage is RoomStage.HIDING:
        return HostHides if room.round.hider is None else Lanes
    if room.terms.way is RoomWay.RACE:
        return Lanes
    suggesting = room.terms.way is RoomWay.TOGETHER and room.stage is RoomStage.GUESSING
    return Together if suggesting else BoardAndLanes
