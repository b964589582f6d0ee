"""Says what help does to a daily's streak, before the first help is given."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from ..play.controller import Controller
from ..play.state import Change
from ..text.language import tr
from .kit.confirm import confirm


class HelpConsent:
    """It asks once in each daily that counts for the streak, and in no other game."""

    def __init__(self, window: QWidget, controller: Controller) -> None:
        self._window = window
        self._controller = controller
        self._agreed = False
        controller.on(Change.OPENED, self._forget)

    def before(self, give_help: Callable[[], None]) -> Callable[[], None]:
        return partial(self._ask, give_help)

    def _ask(self, give_help: Callable[[], None]) -> None:
        view = self._controller.state.view
        if self._agreed or view.helps or not view.setup.origin.counts_for_streak:
            give_help()
            return
        question = tr(
            "A daily that you win with help keeps your streak going, but does not add a day to it."
        )
        agree = partial(self._controller.unless_moved(self._agree), give_help)
        confirm(self._window, question, tr("&Help me"), tr("&Try by myself"), agree)

    def _agree(self, give_help: Callable[[], None]) -> None:
        self._agreed = True
        give_help()

    def _forget(self) -> None:
        self._agreed = False
