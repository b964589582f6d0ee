"""A daily has a number and a streak, and its ending leads to the next one that is still to play."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial

from bullscows_qt import today
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Match, Outcome
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.ending_wording import EndingWords
from bullscows_qt.play.occasion import Occasion
from bullscows_qt.play.play import Play
from bullscows_qt.play.prompts import prompt
from bullscows_qt.play.state import Change, PlayState
from bullscows_qt.rules import Kind
from bullscows_qt.rules.codes import USUAL_LIST
from bullscows_qt.text.joining import paragraph, with_stop
from bullscows_qt.text.language import tr, tr_n
from bullscows_qt.word_lists.lists import SHIPPED

from .codes import (
    Day,
    as_daily,
    daily_in,
    daily_number,
    four_series,
    series_of,
    streaks,
    word_series,
)
from .daily_wording import daily_name, finish_label, name_with_language, series_name
from .results import daily_results, latest_word_series


class Daily(Occasion):
    """It covers each game that is a daily code or a daily puzzle."""

    offers_kinds = False  # The tabs would be taken for the day's other codes.

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.share_wanted = Broadcast[date]()
        """A front copies this day's four results as one text."""
        self.chosen_language = ""
        play.controller.on(Change.OPENED, self._follow_language)
        self._follow_language()

    @property
    def language(self) -> str:
        """Unless the player chooses another, the daily word keeps to the streak under way."""
        if self.chosen_language:
            return self.chosen_language
        data, names = self.play.data, SHIPPED.names()
        latest = data.store.read(latest_word_series)
        if played := next((name for name in names if word_series(name) == latest), None):
            return played
        usual = data.flow.usual(Kind.WORDS).rules.words
        return usual.name if usual and usual.name in names else USUAL_LIST

    def start(self, series: str, day: date) -> None:
        self.play.start_shared(daily_in(series, day))

    def results(self, series: str, only: date | None = None) -> dict[date, Day]:
        """The game on the board is among them, even if the disk does not have its ending yet."""
        stored = self.play.data.store.read(partial(daily_results, series=series, only=only))
        match = self.play.data.flow.game.match
        origin, won = match.setup.origin, match.outcome is Outcome.WON
        if origin.daily and match.over and not origin.replayed and series_of(match) == series:
            helped = bool(match.helps)
            ended = Day(origin.daily, won, match.moves, helped, origin.on_time, origin.utc_offset)
            stored.setdefault(origin.daily, ended)
        return stored

    def four_results(self, day: date) -> dict[str, Day | None]:
        return {each: self.results(each, day).get(day) for each in four_series(self.language)}

    def begun(self, series: str) -> dict[date, Game]:
        """Give the unfinished dailies that can still count for the streak, earliest first."""
        return {_date(g.match): g for g in self._still_counting if series_of(g.match) == series}

    def left_over(self) -> Game | None:
        """Give the earliest daily that was begun before today, and can still count."""
        return next((g for g in self._still_counting if _date(g.match) < today.now().date()), None)

    def streaks(self, series: str, results: Mapping[date, Day]) -> tuple[int, int]:
        """A daily that can still be finished holds the run together, as a win with help does."""
        held = {
            day: Day(day, True, 0, True, True, game.match.setup.origin.utc_offset)
            for day, game in self.begun(series).items()
        }
        return streaks({**held, **results}.values(), today.now())

    def covers(self, match: Match) -> bool:
        return match.setup.origin.daily is not None

    def recognise(self, match: Match) -> Match:
        return as_daily(match)

    def new_game(self) -> None:
        """The day has only one puzzle, so an everyday game takes its place."""
        if self.play.state.view.way.one_try:
            self.play.chooser.choose(lambda flow: flow.new_game(flow.usual(Kind.NUMBERS)))
        else:
            super().new_game()

    def go_on(self) -> None:
        if self.play.state.view.over:
            _, take_it = self._next_step(self.play.state.view)
            take_it()

    def shares_on_going_on(self, match: Match) -> bool:
        return self._next_step(match)[0] == tr("Share your day")

    def name(self, match: Match) -> str:
        name = daily_name(_date(match))
        return f"{name} · {self._label(series_of(match))}"

    def title_with_rules(self, match: Match) -> str:
        """A daily's name says already which of the four it is."""
        return self.title(match)

    def prompt(self, state: PlayState) -> str:
        text = tr("Daily {number}: guess {code}.")
        if state.view.way.one_try:
            text = tr("Just one code fits these clues: {code}. You have one try.")
        return prompt(state, text.format(number=daily_number(_date(state.view)), code="{code}"))

    def ending(self, state: PlayState) -> EndingWords:
        words, view = super().ending(state), state.view
        detail = paragraph(with_stop(daily_name(_date(view))), self._streak(view), words.detail)
        return words._replace(detail=detail, next_step=self._next_step(view)[0])

    def stakes(self, match: Match) -> str:
        text = tr("It is a daily, so this also ends your streak.")
        return text if match.setup.origin.counts_for_streak else ""

    def cost_of_help(self, match: Match) -> str:
        text = tr(
            "A daily that you win with help keeps your streak going, but does not add a day to it."
        )
        return text if match.setup.origin.counts_for_streak else ""

    @property
    def _still_counting(self) -> list[Game]:
        games = (
            g for g in self.play.data.flow.unfinished if g.match.setup.origin.counts_for_streak
        )
        return sorted(games, key=lambda game: _date(game.match))

    def _follow_language(self) -> None:
        match = self.play.state.view
        if self.covers(match) and (words := match.rules.words) and words.name in SHIPPED.names():
            self.chosen_language = words.name

    def _label(self, series: str) -> str:
        """The word's language is named only if it is not the one that the player reads."""
        is_own = series == word_series(self.play.data.language)
        return series_name(series) if is_own else name_with_language(series)

    def _next_step(self, ended: Match) -> tuple[str, Callable[[], None]]:
        """Give the words of the ending's main button, and what it does."""
        day, date_here = _date(ended), today.now().date()
        if game := self.left_over():
            return finish_label(_date(game.match), date_here), partial(
                self.play.chooser.resume, game
            )
        waiting = self._waiting(day, ended)
        # After midnight, those of the old day that were not begun would no longer count.
        if waiting and ended.setup.origin.on_time and day != date_here:
            day, waiting = date_here, self._waiting(date_here, ended)
        if not waiting:
            return tr("Share your day"), partial(self.share_wanted.emit, day)
        text = tr("Next: {kind}").format(kind=self._label(waiting[0]))
        return text, partial(self.start, waiting[0], day)

    def _waiting(self, day: date, ended: Match) -> list[str]:
        """List the day's dailies that are still to play, starting after the one that has ended."""
        results = self.four_results(day)
        order, last = list(results), series_of(ended)
        after = order.index(last) + 1 if last in order and day == _date(ended) else 0
        played = {each for each in order if results[each] or (each, day) == (last, _date(ended))}
        return [each for each in order[after:] + order[:after] if each not in played]

    def _streak(self, match: Match) -> str:
        origin, series = match.setup.origin, series_of(match)
        if origin.replayed or not origin.on_time:
            return ""
        days, _ = self.streaks(series, self.results(series))
        helped = match.outcome is Outcome.WON and match.helps
        if not days:
            text = tr("A win without help starts your {kind} streak.") if helped else ""
        elif helped:
            text = tr_n(
                "You had help, so your {kind} streak stays at {n} day.",
                "You had help, so your {kind} streak stays at {n} days.",
                days,
            )
        else:
            text = tr_n("Your {kind} streak is {n} day.", "Your {kind} streak is {n} days.", days)
        return text.format(kind=series_name(series))


def _date(match: Match) -> date:
    assert match.setup.origin.daily
    return match.setup.origin.daily
