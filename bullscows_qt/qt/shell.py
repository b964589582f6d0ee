"""The shell is all of the window that a feature uses, and all that it adds itself to."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtWidgets import QMainWindow, QWidget

from ..game.match import Match
from ..play.broadcast import Broadcast
from ..play.play import Play
from ..text.advice import Advice
from .commands import Commands
from .error_reporter import ErrorReporter
from .kit.widgets import column
from .notices import Notices
from .page import Page
from .page_stack import PageStack
from .rail import Rail
from .sound_effects import SoundEffects
from .spots import Spots

if TYPE_CHECKING:
    from .lobby.play_page import PlayPage


class RecordTab(NamedTuple):
    """A feature adds this to the record's page, where it appears once it has something to show."""

    name: str
    has_contents: Callable[[Connection], bool]
    """It is asked on a worker."""
    make: Callable[[Page], QWidget]


class Shell:
    """Each feature's `add_to` is given this once, before the menus and the board are built."""

    def __init__(self, window: QMainWindow, play: Play) -> None:
        self.window = window
        self.play = play
        self.pages = PageStack(lambda section: self.commands.run(section))
        self.commands = Commands(window, lambda: None if self.pages.page else play.state)
        self.rail = Rail(self.commands)
        self.spots = Spots(play)
        self.notices = Notices()
        self.banners = column()
        """What is added to this stays above every page, and the player cannot dismiss it."""
        self.sounds = SoundEffects(play)
        self.errors = ErrorReporter(window, self.notices)

        self.play_page_parts: list[Callable[[PlayPage], None]] = []
        """Each adds to the Play page: a card to its `companies`, or a control to its `head`."""
        self.list_offers: list[tuple[str, Callable[[Callable[[str | None], None]], object]]] = []
        """Each is a link beside a lobby's word list. It calls back with any list to play."""
        self.record_tabs: list[RecordTab] = []
        self.tips: list[Callable[[Match], Advice | None]] = []
        """An ending shows the tip of the last of these that has one."""
        self.may_quit: list[Callable[[], bool]] = []
        """Each can keep the window open, while it asks the player a question of its own."""
        self.may_switch: list[Callable[[Callable[[], object]], bool]] = []
        """Each can hold up a change of player likewise, and is given a way to try it again."""
        self.advised = Broadcast[Advice | None]()
        """This goes on the card beside the board. None puts the card away."""
        self.said_aside = Broadcast[int, str]()
        """In a duel, this line goes under that player's name."""
        self.practice_wanted = Broadcast[str, Callable[[], None]]()
        """The player wants to practise this technique of reasoning, and then to go back."""
        self.share_wanted = Broadcast[Match]()
        self.friend_wanted = Broadcast[int]()
        """The player wants another game with this friend far away."""
        self.reopen_wanted = Broadcast[int | None]()
        """The window must be built again: for this player, or with None for a new language."""

    def show(self, page: Page) -> None:
        """Put a page in the board's place, until the player leaves it."""
        self.pages.show_page(page)
