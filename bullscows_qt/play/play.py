"""`Play` is the whole game without a front. The window and the command line each put one on it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from ..game.match import Match
from .adviser import Adviser
from .broadcast import Broadcast
from .chooser import Chooser
from .clock import Clock
from .code_count import CodeCount
from .computer_player import ComputerPlayer
from .controller import Controller
from .grading.assessment import Assessment
from .grading.judge import Judge
from .grading.reviewer import Reviewer
from .move_reader import MoveReader
from .notebook import Notebook
from .occasion import Occasion
from .pencil import Pencil
from .player_data import PlayerData
from .preferences import Preferences
from .state import PlayState
from .worker import Workers

Part = TypeVar("Part")


class Play:
    """It holds the parts that play for one person, and the logic of each feature that is in use.

    A front makes moves through `reader` or `controller`, picks games through `chooser`, and shows
    `state` whenever `controller.changed` tells it to.
    """

    def __init__(self, data: PlayerData, clock: Clock, workers: Workers) -> None:
        self.data = data
        self.clock = clock
        self.workers = workers
        self.reloaded = Broadcast[bool]()
        """The games were read again. With False, only people's names, faces or roles changed."""
        self.closing = Broadcast[bool]()
        """Play ends. With False, the same games will go on under a new `Play`."""
        self._parts: dict[object, Any] = {}
        self.preferences = preferences = Preferences(data.settings)
        self.controller = controller = Controller(data.flow, data.store, clock)
        self.chooser = Chooser(data, controller, preferences)
        self.reader = MoveReader(controller, clock)
        self.notebook = Notebook(controller)
        self.pencil = Pencil(controller, self.notebook)
        self.count = CodeCount(controller, workers.game)
        self.adviser = Adviser(controller, self.notebook, self.count, preferences, workers.game)
        self.computer = ComputerPlayer(
            controller, preferences, workers.game, clock, data.flow.next_secret
        )
        self.reader.hurried.connect(self.computer.hurry)

    @cached_property
    def reviewer(self) -> Reviewer:
        """Guesses are graded only once a front or a feature has asked for this."""
        return Reviewer(self.controller, self.workers.pages)

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.controller, self.reviewer, self._stars)

    @property
    def state(self) -> PlayState:
        return self.controller.state

    @property
    def occasion(self) -> Occasion:
        return self.occasion_of(self.state.view)

    def part(self, kind: Callable[["Play"], Part]) -> Part:
        """Give a feature's logic, which is made the first time that it is asked for."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        part: Part = self._parts[kind]
        return part

    def occasion_of(self, match: Match) -> Occasion:
        covering = (occasion for occasion in self._occasions if occasion.covers(match))
        return next(covering, None) or Occasion(self)

    def start_shared(self, match: Match) -> None:
        """Play a game that has an ID or a date, and so may have been played before."""
        for occasion in self._occasions:
            match = occasion.recognise(match)
        self.chooser.choose(lambda flow: flow.start_shared(match))

    def reload(self) -> None:
        """Read the store again, after its contents were changed directly."""
        self.data.store.accept_changes()
        self.data.reload_people()
        self.data.forget_records()
        self.preferences.reload()
        with self.controller.changing() as flow:
            flow.load(self.preferences.now.kind)
        self.reloaded.emit(True)

    def show_people(self) -> None:
        """Follow a change that was made through `data.people`."""
        with self.controller.changing() as flow:
            flow.relabel()
        self.reloaded.emit(False)

    def close(self, for_good: bool = True) -> None:
        """Stop all work. The store stays open, and has one more try when it is closed."""
        for worker in self.workers.all:
            worker.close()
        self.computer.pause.stop()
        self.closing.emit(for_good)
        self.controller.detach()

    @property
    def _occasions(self) -> list[Occasion]:
        return [part for part in self._parts.values() if isinstance(part, Occasion)]

    def _stars(self, match: Match, assessment: Assessment) -> int:
        return self.occasion_of(match).stars(match, assessment)
