"""Makes the computer's moves, on the worker."""

from functools import partial

from PySide6.QtCore import QObject, QTimer

from ...game.board import Scorer
from ...game.match import Match, Step
from ...rules import Code, Score
from . import jobs
from .controller import Controller
from .preferences import Preferences
from .worker import Worker

_PAUSE_MS = 700


class Opponent(QObject):
    def __init__(
        self, parent: QObject, controller: Controller, worker: Worker, preferences: Preferences
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._worker = worker
        self._preferences = preferences
        self._ready: Match | None = None
        # Without a pause, the computer's guess would seem part of the player's own move.
        self.pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self.pause.timeout.connect(self._move)
        controller.settled.connect(self.think)

    def think(self) -> None:
        match = self._controller.match
        self._worker.cancel("opponent")
        self.pause.stop()
        self._ready = None
        known = match.rules_of(match.seat.board), match.board.turns
        if match.step is Step.COMPUTER_SCORE and match.board.pending:
            work = partial(jobs.evade, *known, match.board.pending)
            self._worker.start("opponent", work, self._evaded)
        elif match.step is Step.COMPUTER_GUESS and match.player.level:
            if self._preferences.now.motion and match.board.scorer is Scorer.SECRET:
                self.pause.start()
            guess = partial(jobs.computer_guess, *known, match.player.level, match.seed)
            # Scores that conflict leave it nothing to guess. The adviser names them.
            self._worker.start("opponent", guess, self._guessed, refused=lambda _: None)

    def hurry(self) -> None:
        self.pause.stop()
        self._move()

    def _guessed(self, guess: Code) -> None:
        self._ready = self._controller.match.play(guess)
        self._move()

    def _evaded(self, answer: tuple[Score, Code]) -> None:
        self._ready = self._controller.match.evade(*answer)
        self._move()

    def _move(self) -> None:
        if self._ready and not self.pause.isActive():
            self._controller.advance(self._ready, self._controller.draft)
