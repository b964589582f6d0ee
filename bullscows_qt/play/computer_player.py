"""Makes the computer's moves, on the worker."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

from ..game.board import Scorer
from ..game.match import Phase
from ..game.moves import Move
from ..game.players import Location
from ..qt.worker import Worker
from . import jobs
from .chase import Chase
from .controller import Controller
from .preferences import Preferences
from .state import Change

_PAUSE_MS = 700


class ComputerPlayer(QObject):
    """Guesses for a computer's seat, and scores for an evasive host, from the turns alone."""

    def __init__(
        self, parent: QObject, controller: Controller, worker: Worker, preferences: Preferences
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._worker = worker
        self._preferences = preferences
        self._ready: Callable[[], None] | None = None
        # Without a pause, the computer's guess would seem part of the player's own move.
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.pause.timeout.connect(self._move_if_ready)
        controller.on(Change.MOVED, self._think)
        self._think()

    def hurry(self) -> None:
        self.pause.stop()
        self._move_if_ready()

    def _think(self) -> None:
        view = self._controller.state.view
        self._worker.cancel("computer")
        self.pause.stop()
        self._ready = None
        if view.waits_for is not Location.COMPUTER:
            return
        clues = view.clues(view.seat.board)
        decided = partial(self._decided, self._controller.unless_moved(self._play))
        if view.phase is Phase.SCORE and view.board.pending:
            self._worker.start("computer", partial(jobs.evade, *clues, view.board.pending), decided)
        elif view.player.level:
            if self._preferences.now.motion and view.board.scorer is Scorer.SECRET:
                self.pause.start()
            guess = partial(
                jobs.computer_guess, *clues, view.player.level, view.seed, Chase.of(view)
            )
            # Scores that conflict leave it nothing to guess. The adviser names them.
            self._worker.start("computer", guess, decided, refused=lambda _: None)

    def _decided(self, play: Callable[[Move], None], move: Move) -> None:
        self._ready = partial(play, move)
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        if self._ready and not self.pause.isActive():
            self._ready()

    def _play(self, move: Move) -> None:
        self._controller.play(move, Location.COMPUTER, self._controller.state.draft)
