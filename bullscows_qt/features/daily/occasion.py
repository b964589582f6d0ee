"""A daily has a number, and its ending and its help have a bearing on the streak."""

from collections.abc import Mapping
from datetime import date
from functools import partial

from bullscows_qt import today
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Match, Outcome
from bullscows_qt.play.ending_wording import EndingWords
from bullscows_qt.play.occasion import Occasion
from bullscows_qt.play.prompts import prompt
from bullscows_qt.play.state import PlayState
from bullscows_qt.text.joining import paragraph, with_stop
from bullscows_qt.text.language import tr, tr_n

from .codes import Day, as_daily, daily_number, streaks
from .daily_wording import daily_name
from .results import daily_results


class Daily(Occasion):
    """It covers each game that is a daily code."""

    def covers(self, match: Match) -> bool:
        return match.setup.origin.daily is not None

    def recognise(self, match: Match) -> Match:
        return as_daily(match)

    def name(self, match: Match) -> str:
        return daily_name(_date(match))

    def prompt(self, state: PlayState) -> str:
        text = tr("Daily {number}: guess {code}.")
        return prompt(state, text.format(number=daily_number(_date(state.view)), code="{code}"))

    def ending(self, state: PlayState) -> EndingWords:
        words, view = super().ending(state), state.view
        if view.setup.origin.replayed:
            return words
        detail = paragraph(with_stop(self.name(view)), self._streak(view), words.detail)
        return words._replace(detail=detail)

    def stakes(self, match: Match) -> str:
        text = tr("It is a daily, so this also ends your streak.")
        return text if match.setup.origin.counts_for_streak else ""

    def cost_of_help(self, match: Match) -> str:
        text = tr(
            "A daily that you win with help keeps your streak going, but does not add a day to it."
        )
        return text if match.setup.origin.counts_for_streak else ""

    def begun(self, series: str) -> dict[date, Game]:
        """Give the unfinished dailies that can still count for the streak, earliest first."""
        games = (g for g in self.play.data.flow.unfinished if str(g.match.rules) == series)
        open_days = {_date(g.match): g for g in games if g.match.setup.origin.counts_for_streak}
        return dict(sorted(open_days.items()))

    def streaks(self, series: str, results: Mapping[date, Day]) -> tuple[int, int]:
        """A daily that can still be finished holds the run together, as a win with help does."""
        held = {
            day: Day(day, True, 0, True, True, game.match.setup.origin.utc_offset)
            for day, game in self.begun(series).items()
        }
        return streaks({**held, **results}.values(), today.now())

    def _streak(self, match: Match) -> str:
        if not match.setup.origin.on_time:
            return ""
        played = self.play.data.store.read(partial(daily_results, series=str(match.rules)))
        days, _ = self.streaks(str(match.rules), played)
        if match.outcome is Outcome.WON and match.helps:
            return tr_n(
                "You had help, so your streak stays at {n} day.",
                "You had help, so your streak stays at {n} days.",
                days,
            )
        return tr_n("Your streak is {n} day.", "Your streak is {n} days.", days) if days else ""


def _date(match: Match) -> date:
    assert match.setup.origin.daily
    return match.setup.origin.daily
