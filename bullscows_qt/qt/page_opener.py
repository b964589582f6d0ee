"""The commands that open a page. Each page is imported when first asked for."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtGui import QAction

from ..features.friends.qt.friend_opener import FriendOpener
from ..features.friends.qt.sharing import Sharing
from ..features.journey.qt.journey_opener import JourneyOpener
from ..features.records.statistics import first_attempt
from ..game.game import Game
from ..game.match import Match
from ..play.controller import Controller
from ..play.grading.reviewer import Reviewer
from ..play.preferences import Preferences
from ..rules import Rules, Turn
from ..storage.game_rows import load_games
from ..storage.store import Store
from ..storage.word_lists import StoredLists
from .game_chooser import GameChooser
from .pages.page import Section
from .pages.page_stack import PageStack
from .worker import Workers


class PageOpener:
    """Gives each page the parts that it uses, and connects what the page asks for."""

    def __init__(
        self,
        stack: PageStack,
        *,
        controller: Controller,
        preferences: Preferences,
        store: Store,
        lists: StoredLists,
        workers: Workers,
        reviewer: Reviewer,
        chooser: GameChooser,
        sharing: Sharing,
        journey: JourneyOpener,
        friends: FriendOpener,
        report: Callable[[BaseException], object],
        try_sound: Callable[[], None],
    ) -> None:
        self._stack = stack
        self._controller = controller
        self._preferences = preferences
        self._store = store
        self._lists = lists
        self._workers = workers
        self._reviewer = reviewer
        self._chooser = chooser
        self._sharing = sharing
        self.journey = journey
        self.friends = friends
        friends.open_settings = lambda: self.settings("relay")
        self._report = report
        self._try_sound = try_sound
        self.settings_links: tuple[list[QAction], list[QAction]] = [], []
        """The commands that the Settings page lists under data and under help."""
        stack.left.connect(lambda: self.go_back())

    @property
    def covers_game(self) -> bool:
        return self._stack.page is not None

    def board(self) -> None:
        self._stack.show_game()

    def go_back(self) -> None:
        """From an inner page to the first page of its section, and from there to the board."""
        page = self._stack.page
        if page and page.go_back:
            page.go_back()
            return
        first_pages = {
            Section.PLAY: self.ways,
            Section.JOURNEY: self.journey.show,
            Section.RECORD: self.statistics,
            Section.SETTINGS: self.settings,
        }
        (first_pages.get(page.section, self.board) if page and page.is_inner else self.board)()

    def ways(self) -> None:
        from .pages.ways_page import WaysPage

        chooser = self._chooser
        page = WaysPage(chooser.kind, chooser.in_progress)
        page.started.connect(chooser.play_as)
        page.options_wanted.connect(chooser.set_up)
        page.resumed.connect(chooser.resume)
        page.all_games_wanted.connect(lambda: self.games_in_progress())
        page.friends_wanted.connect(self.friends.show)
        page.id_wanted.connect(chooser.open_by_id)
        self._stack.show_page(page)

    def games_in_progress(self) -> None:
        from .pages.in_progress_page import InProgressPage

        page = InProgressPage(lambda: self._chooser.in_progress)
        page.resumed.connect(self._chooser.resume)
        page.given_up.connect(lambda game: self._chooser.give_up(game, page.refresh))
        self._stack.show_page(page)

    def daily(self) -> None:
        from ..features.daily.qt.daily_page import DailyPage

        kind, language = self._controller.state.rules.kind, self._chooser.usual_list
        page = DailyPage(self._store, kind, language, self._chooser.in_progress)
        page.chosen.connect(self._chooser.start_shared)
        page.shared.connect(lambda series, day: self._share_daily(series, day))
        self._stack.show_page(page)

    def statistics(self) -> None:
        from ..features.records.qt.statistics_page import StatisticsPage

        view, timed = self._controller.state.view, self._preferences.now.clock
        page = StatisticsPage(
            self._store, self._lists, self._workers, view, timed, self.journey.training_card
        )
        page.reviewed.connect(lambda game: self.review(game))
        page.solution_wanted.connect(lambda game: self.puzzle_solution(game))
        page.duel_wanted.connect(self._chooser.duel)
        page.failed.connect(lambda error: self._report(error))
        page.play_wanted.connect(lambda: self.ways())
        self._stack.show_page(page)

    def review(self, past: Game | None = None, row: int = 0, board: int | None = None) -> None:
        """By default, of the game on the board."""
        from ..features.coach.qt.review_page import ReviewPage

        match: Match = past.match if past else self._controller.state.view
        go_on = None if past else self._chooser.go_on
        page = ReviewPage(match, self._preferences, self._reviewer, go_on, row, board)
        page.shared.connect(lambda: self._sharing.offer_result(match))

        def explain(board: int, row: int) -> None:
            rules, turns = match.clues(board)
            self.solution(rules, turns[:row], partial(self.review, past, row, board))

        page.solution_wanted.connect(explain)
        self._stack.show_page(page)

    def solution(
        self, rules: Rules, turns: tuple[Turn, ...], back: Callable[[], None] | None = None
    ) -> None:
        """How the code follows from these turns. `back` reopens the page that asked."""
        from ..features.coach.qt.solution_page import SolutionPage

        page = SolutionPage(rules, turns, self._workers.pages)
        if back and self._stack.page:
            page.section = self._stack.page.section
        page.go_back = back or self.board
        self._stack.show_page(page)

    def puzzle_solution(self, past: Game | None = None) -> None:
        """By default, of the puzzle on the board."""
        match = past.match if past else self._controller.state.view
        rules, turns = match.unplayed().clues(0)
        self.solution(rules, turns, self.statistics if past else None)

    def settings(self, focus: str = "appearance") -> None:
        from .pages.settings_page import SettingsPage

        self._stack.show_page(
            SettingsPage(self._preferences, *self.settings_links, self._try_sound, focus)
        )

    def codes_that_fit(self) -> None:
        from ..features.coach.qt.codes_page import CodesPage

        self._stack.show_page(CodesPage(self._controller, self._workers.game))

    def how_to_play(self) -> None:
        from .pages.help_page import how_to_play

        self._stack.show_page(how_to_play())

    def keys(self, actions: list[QAction]) -> None:
        from .pages.help_page import keys

        self._stack.show_page(keys(actions))

    def about(self) -> None:
        from .pages.about_page import AboutPage

        self._stack.show_page(AboutPage())

    def _share_daily(self, series: str, day: date) -> None:
        rows = self._store.read(partial(first_attempt, series=series, day=day))
        games, errors = load_games(rows, self._lists)
        for game in games:
            self._sharing.offer_result(game.match)
        for error in errors:
            self._report(error)
