"""The commands that start, resume and end games. They ask the player, and the flow decides."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ...game.flow import Flow, PuzzleRequest
from ...game.game import Game
from ...game.limits import usual_limit
from ...game.match import Match
from ...game.setup import Difficulty, Setup
from ...game.starting import arrange
from ...game.way import Cast, Option, Way
from ...game.ways import SOLO
from ...rules import Kind
from ...storage.word_lists import StoredLists
from ..control import jobs
from ..control.controller import Controller
from ..control.preferences import Preferences
from ..control.worker import Worker
from ..kit.confirm import confirm, when_no_dialog
from ..text.language import tr


def needs_options(way: Way) -> bool:
    """Whether there is more to agree than the rules."""
    return way.cast is not Cast.ONE_PERSON


class GameChooser(QObject):
    """Dialogs are imported when first asked for, to keep start-up short."""

    chosen = Signal()
    """The player wants to see the board, even if the game on it is the same."""

    def __init__(
        self,
        window: QWidget,
        flow: Flow,
        controller: Controller,
        preferences: Preferences,
        lists: StoredLists,
        worker: Worker,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._flow = flow
        self._controller = controller
        self._preferences = preferences
        self._lists = lists
        self._worker = worker

    @property
    def put_aside(self) -> list[Game]:
        return self._flow.put_aside

    def start(self, match: Match) -> None:
        self._choose(lambda flow: flow.start(match))

    def start_shared(self, match: Match) -> None:
        self._choose(lambda flow: flow.start_shared(match))

    def resume(self, game: Game) -> None:
        self._choose(lambda flow: flow.resume(game.key))

    def choose_kind(self, kind: Kind) -> None:
        self._choose(lambda flow: flow.choose_kind(kind))

    def puzzle(self, difficulty: Difficulty) -> None:
        self._make_puzzle(self._flow.ask_for_puzzle(difficulty))

    def go_on(self) -> None:
        self._choose(Flow.go_on)

    def new_game(self) -> None:
        asked_about = self._flow.game

        def replace_it() -> None:
            if self._flow.game.key == asked_about.key:
                self._choose(Flow.new_game)

        if asked_about.has_work:
            question = tr("Start a new game? The one in progress will end here.")
            confirm(self._window, question, tr("&New game"), tr("&Keep playing"), replace_it)
        else:
            replace_it()

    def give_up(self, game: Game | None = None, then: Callable[[], None] = lambda: None) -> None:
        """By default, the game on the board."""
        asked_about = game or self._flow.game

        def act() -> None:
            with self._controller.changing() as flow:
                flow.give_up(asked_about.key)
            then()

        if game:
            question = tr("Give up this game for good?")
        elif asked_about.match.one_after_another:
            question = tr("Give up your turn? The code stays hidden until everyone has played.")
        else:
            question = tr("Give up and see the code?")
        confirm(self._window, question, tr("&Give up"), tr("&Keep playing"), act)

    def play_as(self, way: Way) -> None:
        if needs_options(way):
            self.set_up(way)
            return
        rules = replace(self._flow.game.match.rules, any_word=False)
        limit = usual_limit(rules) if Option.LIMIT in way.options else None
        self.start(arrange(Setup(rules, limit, way)))

    def set_up(self, way: Way | None = None) -> None:
        from ..dialogs.new_game_dialog import NewGameDialog

        like = self._flow.game.match.setup
        dialog = NewGameDialog(self._window, self._lists, like, way or like.way)
        dialog.chosen.connect(self._start_as_set_up)
        dialog.open()

    def open_by_id(self) -> None:
        from ..dialogs.id_dialogs import OpenGameDialog

        dialog = OpenGameDialog(self._window, self._lists)
        dialog.chosen.connect(self.start_shared)
        dialog.open()

    def _start_as_set_up(self, setup: Setup) -> None:
        """The size of a solo game becomes the usual one for its kind."""
        if setup.way is SOLO:
            size = {setup.rules.kind: [str(setup.rules), setup.limit]}
            self._preferences.remember(sizes=self._preferences.now.sizes | size)
        self.start(arrange(setup))

    def _choose(self, request: Callable[[Flow], PuzzleRequest | None]) -> None:
        with self._controller.changing() as flow:
            puzzle = request(flow)
            self._preferences.remember(kind=flow.game.match.rules.kind)
        if puzzle:
            self._make_puzzle(puzzle)
        else:
            self.chosen.emit()

    def _make_puzzle(self, request: PuzzleRequest) -> None:
        def open_it(puzzle: Match) -> None:
            if self._flow.wants(request):
                self._choose(lambda flow: flow.open_puzzle(request, puzzle))

        # A question on screen is about the game on the board, so that game stays until it closes.
        self._worker.start(
            "puzzle",
            partial(jobs.puzzle, request.rules, request.difficulty),
            lambda puzzle: when_no_dialog(self, partial(open_it, puzzle)),
        )
