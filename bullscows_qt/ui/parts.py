"""The working parts of a window, which its pages share."""

from PySide6.QtWidgets import QMainWindow

from ..storage.store import Store
from .actions import Actions
from .control.accountant import Accountant
from .control.adviser import Adviser
from .control.controller import Controller
from .control.hand import Hand
from .control.notebook import Notebook
from .control.opponent import Opponent
from .control.preferences import Preferences
from .control.worker import Worker
from .notices import Notices
from .text.language import install_language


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
