"""The computer makes its moves on a worker, from the scored turns alone."""

import random
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ..first_use import OnFirstUse
from ..game.board import Scorer
from ..game.match import Match, Phase
from ..game.moves import GiveScore, Guess, Hide, Move
from ..game.players import Level, Location
from ..progress import Progress
from ..rules import Code, Rules
from .chase import Chase
from .clock import Clock, Timer
from .controller import Controller
from .preferences import Preferences
from .state import Change
from .worker import Worker

if TYPE_CHECKING:
    from ..engine import evasion
    from . import computer
else:
    evasion = OnFirstUse("..engine.evasion", __package__)
    computer = OnFirstUse(".computer", __package__)

_JOB = "computer"
_PAUSE = 0.7
"""Without a pause, the computer's guess would seem part of the player's own move."""


class ComputerPlayer:
    """It guesses for a rival, scores for an evasive host, and can stand in for the person here."""

    def __init__(
        self,
        controller: Controller,
        preferences: Preferences,
        worker: Worker,
        clock: Clock,
        next_secret: Callable[[Rules], Code],
    ) -> None:
        self._controller = controller
        self._worker = worker
        self._next_secret = next_secret
        self._preferences = preferences
        self._ready: Callable[[], None] | None = None
        self._stand_in: Level | None = None
        self.pause = Timer(clock, _PAUSE, self._move_if_ready)
        controller.on(Change.MOVED, self._think)
        self._think()

    def stand_in(self, level: Level) -> None:
        """From now on, hide and guess for the person at this computer too."""
        self._stand_in = level
        self._think()

    def hurry(self) -> None:
        self.pause.stop()
        self._move_if_ready()

    def _think(self) -> None:
        view = self._controller.state.view
        self._worker.cancel(_JOB)
        self.pause.stop()
        self._ready = None
        if view.waits_for is Location.COMPUTER:
            level, seed = view.player.level, view.seed
            if self._preferences.now.motion and view.board.scorer is Scorer.SECRET:
                self.pause.start()
        elif view.waits_for is Location.HERE and self._stand_in and not view.over:
            level, seed = self._stand_in, random.Random(self._controller.started).getrandbits(32)
        else:
            return
        play = self._controller.unless_moved(partial(self._play, view.waits_for))
        secret = self._next_secret(view.rules) if view.phase is Phase.HIDE else None
        # Scores that conflict leave it nothing to guess. The count deals with them.
        work = partial(_move, view, level, seed, secret)
        self._worker.start(_JOB, work, partial(self._decided, play), refused=lambda _: None)

    def _decided(self, play: Callable[[Move], None], move: Move) -> None:
        self._ready = partial(play, move)
        self._move_if_ready()

    def _move_if_ready(self) -> None:
        if self._ready and not self.pause.running:
            self._ready()

    def _play(self, source: Location, move: Move) -> None:
        self._controller.play(move, source, self._controller.state.draft)


def _move(
    view: Match, level: Level | None, seed: int, secret: Code | None, progress: Progress
) -> Move:
    if secret:
        return Hide(secret)
    rules, turns = view.clues(view.seat.board)
    if view.board.pending:
        return GiveScore(*evasion.evade(rules, turns, view.board.pending, progress))
    assert level
    chase = None if any(board.masked for board in view.boards) else Chase.of(view)
    return Guess(computer.computer_guess(rules, turns, level, seed, progress, chase))
