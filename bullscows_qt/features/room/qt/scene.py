"""A scene fills the room's page, beside the joining card, for one stage of one round."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.advice import Offer
from bullscows_qt.text.language import tr

from .. import playing
from ..hosting import Hosting
from ..room import Room


class Scene(QWidget):
    """It is given only the view that everyone may see."""

    has_code = False
    """It shows the code itself, so the page's head does not."""
    fills_page = False
    """It takes the joining card's place too."""

    def __init__(self, shell: Shell, room: Room) -> None:
        super().__init__()
        self.shell, self.room = shell, room
        self.first: QWidget | None = None
        """This takes the focus when the scene begins. Otherwise the page's main button does."""

    def show_room(self, room: Room) -> None:
        self.room = room

    def main(self) -> Offer | None:
        """Give the words and the work of the page's main button."""
        return None

    def dismiss(self) -> bool:
        """Put away whatever Escape should close first, and return whether there was any."""
        return False

    def take_word(self, word: str) -> None:
        """Put a word from the bank in the host's row, if the scene has one."""

    def stop(self) -> None:
        """End any work, as the scene is about to be deleted."""

    def do(self, change: Callable[[Room], Room]) -> None:
        """Change the room, unless it has moved on from what the host saw when they pressed."""
        seen = _moment(self.room)
        self.shell.play.part(Hosting).do(
            lambda room: change(room) if _moment(room) == seen else room
        )

    def going_on(self) -> Offer:
        is_last = self.room.has_last_round
        return tr("Show the podium") if is_last else tr("Next round"), partial(
            self.do, playing.go_on
        )


def _moment(room: Room) -> object:
    if not room.rounds:
        return room.earlier_rounds
    played = room.round
    return room.stage, played.serial, played.hider, played.turn, len(played.guessers)
