"""The commands that start, resume and end games. They ask the player, and the flow decides."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from ..features.journey.games import is_passed
from ..features.journey.lessons import BY_ID, Lesson
from ..features.puzzles.learning import LearningRecord
from ..features.puzzles.qt.puzzle_wait import PuzzleWait
from ..game.game import Game
from ..game.match import Match
from ..game.players import Level, Player
from ..game.setup import Difficulty, Setup
from ..game.starting import arrange
from ..game.way import Way
from ..game.ways import DUEL_WITH_COMPUTER, PUZZLE, SET_UP_BY_PLAYERS, SOLO
from ..play import jobs
from ..play.controller import Controller
from ..play.flow import Flow, PuzzleRequest
from ..play.preferences import Preferences
from ..rules import Kind, Rules
from ..storage.profiles import SavedProfiles
from ..storage.remembered import recall, recall_puzzle, remember
from ..storage.word_lists import StoredLists
from ..text.joining import paragraph
from ..text.language import tr
from ..text.match_wording import game_title, player_name
from ..text.wording import rules_name
from .kit.confirm import confirm, when_no_dialog
from .worker import Worker


class GameChooser(QObject):
    """Dialogs are imported when first asked for, to keep start-up short."""

    chosen = Signal()
    """The player wants to see the board, even if the game on it is the same."""
    print_wanted = Signal(object)
    """With the rules of the puzzles."""
    players_wanted = Signal()
    lesson_passed = Signal(str)
    """The player goes on from the game of the lesson with this ID."""
    pasted = Signal(object)
    """With a game, or whatever else a friend has sent."""
    reply_wanted = Signal()
    resumed = Signal()

    def __init__(
        self,
        window: QWidget,
        flow: Flow,
        learning: LearningRecord,
        controller: Controller,
        preferences: Preferences,
        lists: StoredLists,
        worker: Worker,
        profiles: SavedProfiles,
    ) -> None:
        super().__init__(window)
        self._window = window
        self._flow = flow
        self._learning = learning
        self._controller = controller
        self._preferences = preferences
        self._lists = lists
        self._worker = worker
        self._profiles = profiles

    @property
    def in_progress(self) -> list[Game]:
        """The game on the board comes first, if it has something to carry on with."""
        return [*[self._flow.game] * self._flow.game.worth_keeping, *self._flow.put_aside]

    @property
    def lesson(self) -> Lesson | None:
        """The one whose game is on the board."""
        return BY_ID.get(self._flow.game.match.setup.origin.lesson)

    @property
    def kind(self) -> Kind:
        """The player's own choice, which a lesson's game does not change."""
        return self._preferences.now.kind if self.lesson else self._flow.game.match.rules.kind

    @property
    def player_name(self) -> str:
        """As a duel with the computer would have it."""
        return self._recall(DUEL_WITH_COMPUTER, None).players[0].name

    @property
    def _usual_difficulty(self) -> Difficulty | None:
        now = self._preferences.now
        return None if now.puzzles_follow_rating else now.difficulty

    def start(self, match: Match) -> None:
        self._choose(lambda flow: flow.start(match))

    @property
    def usual_list(self) -> str:
        """The name of the word list that a new game of Words would use."""
        words = self._flow.usual(Kind.WORDS).rules.words
        return words.name if words else ""

    def start_shared(self, match: Match) -> None:
        self._choose(lambda flow: flow.start_shared(match))

    def resume(self, game: Game) -> None:
        self._choose(lambda flow: flow.resume(game.key))
        self.resumed.emit()

    def choose_kind(self, kind: Kind) -> None:
        self._preferences.remember(kind=kind)
        self._choose(lambda flow: flow.choose_kind(kind))

    def puzzle(self, difficulty: Difficulty | None, kind: Kind | None = None) -> None:
        """With no difficulty, this and the next ones suit the player's rating."""
        last = difficulty or self._preferences.now.difficulty
        self._preferences.remember(difficulty=last, puzzles_follow_rating=not difficulty)
        self._make_puzzle(self._flow.ask_for_puzzle(self.puzzle_rules(kind), difficulty))

    def puzzle_rules(self, kind: Kind | None = None) -> Rules:
        """The size last chosen for puzzles of this kind, or else the classic one."""
        rules = self._flow.game.match.rules
        if (kind := kind or self.kind) is not rules.kind:
            rules = self._flow.usual(kind).rules
        return recall_puzzle(self._preferences.now.ways, rules, self._lists)

    def go_on(self) -> None:
        match = self._flow.game.match
        if is_passed(match):
            self._choose(lambda flow: flow.leave_lesson(self.kind))
            self.lesson_passed.emit(match.setup.origin.lesson)
        elif match.awaits_reply:
            self.reply_wanted.emit()
        else:
            self._choose(Flow.go_on)

    def new_game(self) -> None:
        asked_about = self._flow.game

        def replace_it() -> None:
            if self._flow.game.key == asked_about.key:
                self._choose(Flow.new_game)

        if asked_about.logs and asked_about.has_work:
            from ..features.friends.friend_wording import leaving_question
            from ..game.live.playing import leaving_loses

            question = leaving_question(asked_about.match, leaving_loses(asked_about))
            confirm(self._window, question, tr("&Leave"), tr("&Keep playing"), replace_it)
        elif asked_about.has_work:
            question = tr("Start a new game? The one in progress will end here.")
            if asked_about.match.setup.origin.counts_for_streak:
                question = paragraph(question, tr("It is a daily, so this also ends your streak."))
            confirm(self._window, question, tr("&New game"), tr("&Keep playing"), replace_it)
        else:
            replace_it()

    def give_up(self, game: Game | None = None, then: Callable[[], None] = lambda: None) -> None:
        """By default, the game on the board."""
        asked_about = game or self._flow.game
        match = asked_about.match

        def act() -> None:
            with self._controller.changing() as flow:
                if game and game.key == flow.game.key:
                    flow.abandon()
                else:
                    flow.give_up(asked_about.key)
            then()

        if game:
            name = f"{game_title(game.match)} · {rules_name(game.match.rules)}"
            question = tr("Give up “{game}” for good?").format(game=name)
        elif match.friend and len(match.seats) > 1:
            text = tr("Give up and see the code? {name} wins this game.")
            question = text.format(name=player_name(match.friend))
        elif match.passes_the_screen and match.seat != match.seats[-1]:
            question = tr("Give up your turn? The code stays hidden until everyone has played.")
        else:
            question = tr("Give up and see the code?")
        if asked_about.match.setup.origin.counts_for_streak:
            question = paragraph(question, tr("It is a daily, so this also ends your streak."))
        confirm(self._window, question, tr("&Give up"), tr("&Keep playing"), act)

    def play_as(self, way: Way, kind: Kind | None = None) -> None:
        """At once, with the settings and the names that this way last had."""
        if way is PUZZLE:
            self.puzzle(self._usual_difficulty, kind)
        else:
            self.start(arrange(self._recall(way, kind)))

    def duel(self, rival: Level) -> None:
        """At once, with the options that a duel with the computer last had."""
        setup = self._recall(DUEL_WITH_COMPUTER, None)
        self._start_as_set_up(replace(setup, players=(setup.players[0], Player(level=rival))))

    def set_up(self, way: Way | None = None, kind: Kind | None = None) -> None:
        """By default, for a game like the one on the board."""
        from ..features.puzzles.qt.puzzle_dialog import PuzzleDialog
        from .dialogs.new_game_dialog import NewGameDialog

        if way is PUZZLE:
            rules, last = self.puzzle_rules(kind), self._usual_difficulty
            puzzles = PuzzleDialog(self._window, self._lists, rules, last)
            puzzles.chosen.connect(self._start_puzzle_as_set_up)
            puzzles.print_wanted.connect(self.print_wanted)
            puzzles.open()
            return
        on_board = self._flow.game.match.way
        like = self._recall(way or (on_board if on_board in SET_UP_BY_PLAYERS else SOLO), kind)
        recalled = partial(self._recall, kind=kind)
        dialog = NewGameDialog(self._window, self._lists, like, recalled, self._profiles)
        dialog.chosen.connect(self._start_as_set_up)
        dialog.players_wanted.connect(self.players_wanted)
        dialog.open()

    def open_by_id(self) -> None:
        from ..features.friends.qt.open_game_dialog import OpenGameDialog

        dialog = OpenGameDialog(self._window, self._lists)
        dialog.chosen.connect(self.pasted)
        dialog.open()

    def _start_as_set_up(self, setup: Setup) -> None:
        """The size of a solo game becomes the usual one for its kind."""
        if setup.way is SOLO:
            size = {setup.rules.kind: [str(setup.rules), setup.limit]}
            self._preferences.remember(sizes=self._preferences.now.sizes | size)
        else:
            self._preferences.remember(ways=remember(self._preferences.now.ways, setup))
        self.start(arrange(setup))

    def _start_puzzle_as_set_up(self, rules: Rules, difficulty: Difficulty | None) -> None:
        ways = remember(self._preferences.now.ways, Setup(rules, None, PUZZLE))
        self._preferences.remember(ways=ways)
        self.puzzle(difficulty, rules.kind)

    def _recall(self, way: Way, kind: Kind | None) -> Setup:
        usual = self._flow.usual(kind or self.kind).setup

        def nth_player(number: int) -> str:
            return tr("Player {number}").format(number=number)

        stored = self._preferences.now.ways
        return recall(stored, way, usual, self._lists, nth_player, self._profiles.names)

    def _choose(self, request: Callable[[Flow], PuzzleRequest | None]) -> None:
        with self._controller.changing() as flow:
            puzzle = request(flow)
            self._preferences.remember(kind=self.kind)
        if puzzle:
            self._make_puzzle(puzzle)
        else:
            self.chosen.emit()

    def _make_puzzle(self, request: PuzzleRequest) -> None:
        def open_it(puzzle: Match) -> None:
            if self._flow.wants(request):
                self._choose(lambda flow: flow.open_puzzle(request, puzzle))

        work = partial(jobs.rated_puzzle, request.rules, self._learning.strength)
        if request.difficulty and self._usual_difficulty:
            work = partial(jobs.puzzle, request.rules, request.difficulty)
        cancel = partial(self._worker.cancel, "puzzle")
        wait = PuzzleWait(self._window, partial(self._flow.wants, request), cancel)
        # A question on screen is about the game on the board, so that game stays until it closes.
        self._worker.start(
            "puzzle",
            work,
            lambda puzzle: when_no_dialog(self, partial(open_it, puzzle)),
            progressed=wait.show,
            ended=wait.end,
        )
