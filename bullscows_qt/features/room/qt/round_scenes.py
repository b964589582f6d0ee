"""These scenes show a code being hidden, a race, a party, a round's end and the podium."""

from functools import partial

from bullscows_qt.qt.board.palette import Palette
from bullscows_qt.qt.board_page.secret_field import SecretField
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, Label, column, row
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Refusal
from bullscows_qt.rules.notation import parse_code
from bullscows_qt.text.advice import Offer
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import code_description, secret_refusal_text

from .. import playing
from ..host_wording import headline
from ..room import Room, RoomStage
from .guest_wall import GuestWall
from .podium import RoomPodium
from .result_buttons import ResultButtons
from .scene import Scene
from .shared_board import SharedBoard


class Lanes(Scene):
    """This shows every guest, under a line that says whom they wait for or how the round ended."""

    def __init__(self, shell: Shell, room: Room) -> None:
        super().__init__(shell, room)
        self.headline = Label(bold=True, scale=1.9, centred=True, focusable=True)
        self.wall = GuestWall()
        self.parts = column(self.headline, (self.wall, 1))
        self.box = row((self.parts, 1), spacing=GAP)
        self.setLayout(self.box)

    def show_room(self, room: Room) -> None:
        super().show_room(room)
        self.headline.setText(headline(room))
        self.headline.setVisible(bool(self.headline.text()))
        self.wall.show_room(room)

    def main(self) -> Offer | None:
        if self.room.stage is RoomStage.REVEALED:
            return self.going_on()
        if self.room.stage is RoomStage.HIDING or self.room.round.turn is not None:
            return tr("Skip this turn"), partial(self.do, playing.skip)
        return None


class BoardAndLanes(Lanes):
    """A party is played on this, and Together's rounds end on it."""

    has_code = True

    def __init__(self, shell: Shell, room: Room) -> None:
        super().__init__(shell, room)
        self.board = SharedBoard()
        self.headline.set_scale(1.6)
        self.box.insertWidget(0, Card(self.board, margin=10), 7)
        self.box.setStretch(1, 4)

    def show_room(self, room: Room) -> None:
        super().show_room(room)
        self.board.show_room(room)


class HostHides(Lanes):
    """The host types the code unseen, since the whole room is looking."""

    def __init__(self, shell: Shell, room: Room) -> None:
        super().__init__(shell, room)
        rules = room.rules
        self.first = self.secret = SecretField(rules)
        self._asking = paragraph(
            tr("Choose {code}.").format(code=code_description(rules)),
            tr("Use the keyboard if others can see where you click."),
        )
        self.secret.setAccessibleDescription(self._asking)
        self.keys = Palette()
        self.keys.show_rules(rules)
        self.keys.set_discreet(True)
        self.keys.picked.connect(lambda symbol: self.secret.insert(rules.alphabet[symbol]))
        self.secret.entered.connect(self._hide)
        typing = row((self.secret, 1), Button(tr("Delete"), self.secret.backspace))
        self.parts.insertWidget(1, Card(Label(self._asking), typing, self.keys))

    def main(self) -> Offer:
        return tr("Hide it"), self._hide

    def _hide(self) -> None:
        rules, typed = self.room.rules, self.secret.text()
        self.secret.clear()
        try:
            self.room.check_secret(secret := parse_code(rules, typed))
        except Refusal as refusal:
            self.shell.notices.tell(secret_refusal_text(rules, refusal))
        else:
            self.shell.notices.hide()
            self.do(partial(playing.hide, guest=None, secret=secret, serial=self.room.round.serial))


class Finale(Scene):
    """The first three stand on the podium, beside everyone's places."""

    fills_page = True

    def __init__(self, shell: Shell, room: Room) -> None:
        super().__init__(shell, room)
        self.podium, self.wall = RoomPodium(), GuestWall()
        self.results = ResultButtons(shell, room.id, stacked=True)
        side = column((self.wall, 1), Card(self.results, margin=8))
        self.setLayout(row((side, 3), (Card((self.podium, 1), margin=10), 5), spacing=GAP))

    def show_room(self, room: Room) -> None:
        super().show_room(room)
        self.wall.show_room(room)
        self.podium.show_lanes(self.wall.items)

    def main(self) -> Offer:
        return tr("Another game"), partial(self.do, playing.go_on)
