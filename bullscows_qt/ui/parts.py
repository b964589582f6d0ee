"""The working parts of a window, which its pages share."""

from PySide6.QtWidgets import QMainWindow

from ..storage.store import Store
from .accountant import Accountant
from .actions import Actions
from .adviser import Adviser
from .controller import Controller
from .hand import Hand
from .language import install_language
from .notebook import Notebook
from .notices import Notices
from .opponent import Opponent
from .preferences import Preferences
from .worker import Worker


class Parts:
    def __init__(self, window: QMainWindow, store: Store) -> None:
        self.store = store
        self.preferences = Preferences(window, store)
        install_language(self.preferences.now.language)
        self.worker = Worker(window)
        self.background = Worker(window, behind=self.worker)
        """For reviews and other long work, so that a hint never queues behind them."""
        self.controller = Controller(window, store, self.preferences)
        self.hand = Hand(window, self.controller, self.preferences)
        self.notebook = Notebook(window, self.controller)
        self.adviser = Adviser(window, self)
        self.opponent = Opponent(window, self.controller, self.worker, self.preferences)
        self.accountant = Accountant(window, store, self.controller, self.background)
        self.notices = Notices()
        self.commands = Actions(window, self.preferences)
