"""How the game went: the animals, the stars, skill and luck, and what to do next."""

from collections.abc import Callable
from functools import partial
from sqlite3 import Connection
from typing import NamedTuple

from PySide6.QtCore import QTimer

from bullscows_qt.features.coach.qt.skill_and_luck import SkillAndLuck
from bullscows_qt.features.coach.rating_wording import rating_move_text
from bullscows_qt.features.coach.review_wording import advice
from bullscows_qt.features.journey.games import ends_tutorial, stars_for
from bullscows_qt.features.puzzles.learning_recorder import LearningRecorder
from bullscows_qt.features.records.statistics import Figures, best_time, figures
from bullscows_qt.game.match import Match, Outcome
from bullscows_qt.game.presets import smaller_preset
from bullscows_qt.game.reactions import rival_in
from bullscows_qt.game.series import keeps_tally, tally
from bullscows_qt.game.standing import Category, category
from bullscows_qt.game.starting import solo
from bullscows_qt.game.way import Extra, Tally
from bullscows_qt.play.controller import Controller
from bullscows_qt.play.ending_wording import ending_words
from bullscows_qt.play.grading.rating import Rating, is_rated, rate
from bullscows_qt.play.grading.reviewer import Reviewer
from bullscows_qt.play.preferences import Preferences
from bullscows_qt.play.state import PlayState
from bullscows_qt.progress import Progress
from bullscows_qt.storage.store import Store
from bullscows_qt.text.language import number, tr, tr_n
from bullscows_qt.text.match_wording import player_name
from bullscows_qt.text.wording import time_text

from ..game_chooser import GameChooser
from ..kit.animals import RIVALS
from ..kit.celebration import Animals, Podium, Stars, stars_text
from ..kit.speech import announce
from ..kit.widgets import Button, Card, Label, column, holder, row
from ..page_opener import PageOpener
from ..worker import Workers


class _Record(NamedTuple):
    figures: Figures
    best_time: float | None


class EndingCard(Card):
    """The title is there at once. The rating and the record are shown when they are ready."""

    def __init__(
        self,
        controller: Controller,
        preferences: Preferences,
        store: Store,
        workers: Workers,
        reviewer: Reviewer,
        chooser: GameChooser,
        pages: PageOpener,
        learning: LearningRecorder,
    ) -> None:
        self._controller = controller
        self._preferences = preferences
        self._store = store
        self._workers = workers
        self._reviewer = reviewer
        self._rated_board: int | None = None
        self._rating: Rating | None = None
        self._chooser = chooser
        self._pages = pages
        self._learning = learning
        self._shown: Match | None = None
        self._found: _Record | None = None
        self._par: float | None = None
        self._offered: Callable[[], None] = pages.review
        self.animals, self.stars, self.podium = Animals(), Stars(), Podium()
        self.title = Label(scale=2, bold=True, centred=True)
        self.measures = SkillAndLuck()
        self.solution = Button(tr("Solution"), pages.puzzle_solution)
        self.solution.setAccessibleDescription(tr("How to work out the code, step by step"))
        self._tip_title, self.tip = Label(bold=True), Label(focusable=True)
        self._offer = Button("", lambda: self._offered(), "link")
        tip = (self._tip_title, self.tip, row(self._offer, 1))
        self._tip_card = Card(*tip, margin=10, spacing=2, look="tinted")
        self.figures = [Label(scale=1.6, bold=True, centred=True, wrap=False) for _ in range(3)]
        self._captions = [Label(tone="muted", scale=0.9, centred=True) for _ in range(3)]
        pairs = zip(self.figures, self._captions, strict=True)
        self._columns = [holder(column(*pair, 1, spacing=0)) for pair in pairs]
        self._record = holder(row(*((each, 1) for each in self._columns), spacing=4))
        self._whose = Label(tr("How well you guessed"), tone="muted", centred=True)
        top = (1, (self.animals, 4), self.title, self._whose, self.stars, (self.podium, 3), 1)
        self.puzzle_rating = Label(bold=True, centred=True, focusable=True)
        middle = (self.puzzle_rating, self.solution, self.measures, self._tip_card)
        super().__init__(*top, *middle, 1, self._record, spacing=10)
        reviewer.graded.connect(self._show_rating)
        learning.changed.connect(self._show_puzzle_rating)

    def show_state(self, state: PlayState | None) -> None:
        """None drops the work for an ending that is no longer on show."""
        view = state.view if state else None
        if view is self._shown or view == self._shown:
            return
        self._shown, self._found, self._par = view, None, None
        self._rated_board = self._rating = None
        self._workers.reading.cancel("ending")
        if not state or not view:
            return
        self.title.setText(ending_words(state, self._store).title)
        levels = [view.players[winner].level for winner in view.winners if rival_in(view)]
        self.animals.react(state.is_good_news, RIVALS[levels[0]] if levels and levels[0] else None)
        rated = view.over and is_rated(view) and bool(view.boards[state.board].turns)
        rated &= view.outcome is not Outcome.GAVE_UP  # One good guess is not perfect skill.
        for part in (self.stars, self.measures):
            part.setVisible(rated)
        self._whose.setVisible(rated and len(view.players) > 1)  # The title may name the other.
        self.solution.setVisible(view.over and bool(view.setup.origin.difficulty))
        self._show_puzzle_rating()
        self._show_podium(view)
        self._show_next_step(view)
        self._record.hide()
        if rated:
            self.stars.show_stars(0)
            self.measures.show_rating(None)
            self._rated_board = state.board
            self._show_rating()
        if view.over and view.way.tally is Tally.STATISTICS:
            self._workers.reading.start(
                "ending", partial(self._read_record, view), self._show_record
            )

    def _show_puzzle_rating(self) -> None:
        moved = self._learning.moved_by_puzzle_on_board() if self._shown else None
        self.puzzle_rating.setVisible(bool(moved))
        early = self._learning.record.strength.is_provisional
        if moved and self.puzzle_rating.text() != (text := rating_move_text(*moved, early)):
            self.puzzle_rating.setText(text)
            QTimer.singleShot(0, self, partial(announce, self, text))

    def _show_podium(self, view: Match) -> None:
        self.podium.setVisible(view.over and keeps_tally(view))
        standings = zip(map(player_name, view.players), tally(view), strict=True)
        self.podium.show_standings(sorted(standings, key=lambda each: -each[1]))

    def _show_next_step(self, view: Match) -> None:
        """After a loss, something that is easier or that teaches."""
        self._tip_card.hide()
        if ends_tutorial(view):
            text = tr("That was the tutorial. A real game works the same way, with a longer code.")
            link = tr("More steps ›")
            self._show_tip(tr("You are ready!"), text, link, self._go_to_journey)
        if view.outcome not in (Outcome.LOST, Outcome.GAVE_UP) or len(view.players) > 1:
            return
        title = tr("Everyone misses some")
        if view.setup.origin.difficulty:
            text = tr("Notes help with puzzles: cross out what each score rules out.")
            self._show_tip(title, text, tr("See how it works ›"), self._pages.journey.show)
        elif not view.setup.origin.lesson and (smaller := smaller_preset(view.rules)):
            text = tr("A smaller code is a good way to learn the tricks.")
            link = tr("Try a smaller one ›")
            self._show_tip(title, text, link, lambda: self._chooser.start(solo(smaller)))
        else:
            text = tr("Next time, try Nudge when you are stuck. It points out one thing you know.")
            self._show_tip(title, text, tr("See how it works ›"), self._pages.journey.show)

    def _go_to_journey(self) -> None:
        self._chooser.go_on()
        self._pages.journey.show()

    def _show_tip(self, title: str, text: str, link: str, act: Callable[[], None]) -> None:
        self._tip_title.setText(title)
        self.tip.setText(text)
        self._offer.setText(link)
        self._offered = act
        self._tip_card.show()

    def _show_rating(self) -> None:
        """Once every row is graded, and again if a review then refines an estimate."""
        view, board = self._shown, self._rated_board
        if not view or board is None:
            return
        rules, turns = view.clues(board)
        rows = self._reviewer.rows(rules, turns)
        if len(rows) < len(turns) or (rating := rate(view, board, rows)) == self._rating:
            return
        self._rating = rating
        stars = stars_for(view, rating) if view.setup.origin.lesson else rating.stars
        self.stars.setVisible(bool(stars))
        self.stars.show_stars(stars or 0)
        self.measures.show_rating(rating)
        self._show_next_step(view)
        if rating.dearest is not None and self._tip_card.isHidden():
            self._show_tip(
                tr("One thing to try"),
                advice(rules, rating.dearest, rows[rating.dearest].grade),
                tr("See why ›"),
                partial(self._pages.review, row=rating.dearest, board=board),
            )
        self._par = rating.par
        if self._found:
            self._show_record(self._found)
        said = [stars_text(stars)] if stars else []
        said.append(self.measures.spoken)
        if self.isVisible():
            # After the result itself, which the narrator may not have spoken yet.
            QTimer.singleShot(0, self, partial(announce, self, ". ".join(said)))

    def _read_record(self, view: Match, progress: Progress) -> _Record:
        key = (
            view.way,
            str(view.rules),
            Category.UNAIDED if category(view) is Category.UNAIDED else None,
        )

        def query(connection: Connection) -> _Record:
            return _Record(figures(connection, *key), best_time(connection, *key))

        self._store.wait()
        return self._store.read(query)

    def _show_record(self, record: _Record) -> None:
        assert self._shown
        self._found = record
        found, view = record.figures, self._shown
        shown = [
            (number(found.streak), tr("in a row")),
            (number(found.won), tr_n("won", "won", found.won)),
        ]
        if view.allows(Extra.REVIEW):
            missed = found.won < found.played
            name = tr("average, with misses") if missed else tr("your average")
            shown.insert(1, (number(found.average, 1), name))
        if self._par:
            shown[-1] = number(self._par, 1), tr("perfect play")
        if self._preferences.now.clock and record.best_time is not None:
            is_best = view.outcome is Outcome.WON and record.best_time == self._controller.seconds
            shown[-1] = (
                time_text(record.best_time),
                tr("new best time!") if is_best else tr("best time"),
            )
        for index, (figure, caption) in enumerate(zip(self.figures, self._captions, strict=True)):
            text, name = shown[index] if index < len(shown) else ("", "")
            figure.setText(text)
            caption.setText(name)
            self._columns[index].setVisible(bool(text))
        self._record.setVisible(category(view) in (Category.UNAIDED, Category.ASSISTED))
