"""The commands that open a page. Each page is imported when first asked for."""

from collections.abc import Callable

from PySide6.QtGui import QAction

from ...game.game import Game
from ...game.match import Match
from ...rules import Kind
from ...storage.store import Store
from ...storage.word_lists import StoredLists
from ..control.controller import Controller
from ..control.preferences import Preferences
from ..control.worker import Workers
from ..pages.page_stack import PageStack
from .game_chooser import GameChooser
from .sharing import Sharing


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
        chooser: GameChooser,
        sharing: Sharing,
        report: Callable[[BaseException], object],
    ) -> None:
        self._stack = stack
        self._controller = controller
        self._preferences = preferences
        self._store = store
        self._lists = lists
        self._workers = workers
        self._chooser = chooser
        self._sharing = sharing
        self._report = report

    @property
    def covers_game(self) -> bool:
        return self._stack.page is not None

    def choose_kind(self, kind: Kind) -> None:
        """A page that is about one kind stays open, for the new one."""
        reopen = self._stack.page and self._stack.page.for_another_kind
        self._chooser.choose_kind(kind)
        if reopen:
            reopen()

    def games_in_progress(self) -> None:
        from ..pages.in_progress_page import InProgressPage

        page = InProgressPage(lambda: self._chooser.put_aside)
        page.resumed.connect(self._chooser.resume)
        page.given_up.connect(lambda game: self._chooser.give_up(game, page.refresh))
        self._stack.show_page(page)

    def daily(self) -> None:
        from ..pages.daily_page import DailyPage

        page = DailyPage(self._store, self._controller.state.rules.kind)
        page.for_another_kind = self.daily
        page.chosen.connect(self._chooser.start_shared)
        self._stack.show_page(page)

    def statistics(self) -> None:
        from ..pages.statistics_page import StatisticsPage

        view = self._controller.state.view
        page = StatisticsPage(self._store, self._lists, self._workers.pages, view)
        page.for_another_kind = self.statistics
        page.reviewed.connect(lambda game: self.review(game))
        page.failed.connect(lambda error: self._report(error))
        self._stack.show_page(page)

    def review(self, past: Game | None = None) -> None:
        """By default, of the game on the board."""
        from ..pages.review_page import ReviewPage

        match: Match = past.match if past else self._controller.state.view
        go_on = None if past else self._chooser.go_on
        page = ReviewPage(match, self._preferences, self._workers.pages, go_on)
        page.shared.connect(lambda: self._sharing.copy_result(match))
        page.retried.connect(self._chooser.start)
        self._stack.show_page(page)

    def codes_that_fit(self) -> None:
        from ..pages.codes_page import CodesPage

        self._stack.show_page(CodesPage(self._controller, self._workers.game))

    def learn(self) -> None:
        from ..pages.guide_page import GuidePage

        self._stack.show_page(GuidePage(self._workers.pages))

    def how_to_play(self) -> None:
        from ..pages.help_page import how_to_play

        self._stack.show_page(how_to_play())

    def keys(self, actions: list[QAction]) -> None:
        from ..pages.help_page import keys

        self._stack.show_page(keys(actions))

    def about(self) -> None:
        from ..pages.about_page import AboutPage

        self._stack.show_page(AboutPage())
