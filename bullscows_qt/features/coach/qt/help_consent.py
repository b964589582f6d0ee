"""Where help has a cost, such as a day of a streak, the player is told before it is given."""

from collections.abc import Callable
from functools import partial

from bullscows_qt.play.state import Change
from bullscows_qt.qt.kit.confirm import confirm
from bullscows_qt.qt.shell import Shell
from bullscows_qt.text.language import tr


class HelpConsent:
    """It asks once in a game."""

    def __init__(self, shell: Shell) -> None:
        self._window, self._play = shell.window, shell.play
        self._agreed = False
        shell.play.controller.on(Change.OPENED, self._forget)

    def ask(self, give_help: Callable[[], None]) -> None:
        view = self._play.state.view
        if self._agreed or view.helps or not (cost := self._play.occasion.cost_of_help(view)):
            give_help()
        else:
            agree = partial(self._play.controller.unless_moved(self._agree), give_help)
            confirm(self._window, cost, tr("&Help me"), tr("&Try by myself"), agree)

    def _agree(self, give_help: Callable[[], None]) -> None:
        self._agreed = True
        give_help()

    def _forget(self) -> None:
        self._agreed = False
