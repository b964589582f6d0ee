"""This page shows today's three codes with their streaks, and beneath them the calendar."""

from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import partial

from PySide6.QtCore import QTimer

from bullscows_qt import today
from bullscows_qt.game.match import Match
from bullscows_qt.qt.board.way_pictures import DAILIES, WayPicture
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.painting import RIGHT
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, Label, column, restyle, row, scrolling
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Kind, parse_rules
from bullscows_qt.rules.codes import USUAL_LIST
from bullscows_qt.storage.game_rows import load_games
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import number, tr, tr_n
from bullscows_qt.text.match_wording import guess_counter
from bullscows_qt.text.wording import kind_name, list_title
from bullscows_qt.word_lists.lists import SHIPPED

from ..codes import Day, daily, series
from ..daily_wording import daily_name, day_result, still_counts
from ..occasion import Daily
from ..results import daily_results, first_attempt, latest_series
from .daily_calendar import CalendarCard


class TodayCard(Card):
    """It offers one kind's code for today, and shows that kind's streak."""

    def __init__(
        self,
        kind: Kind,
        play: Callable[[], None],
        finish: Callable[[], None],
        share: Callable[[], None],
        *choices: Choice,
    ) -> None:
        self._name = kind_name(kind)
        self.status = Label(tone="muted")
        self.streak = Label(bold=True, scale=1.3, wrap=False)
        self.best = Label(tone="muted", scale=0.92)
        self.play, self.share = Button("", play), Button(tr("Share"), share)
        self.finish = Button("", finish)
        self.share.setAccessibleName(f"{self._name}: {self.share.text()}")
        super().__init__(
            (WayPicture(DAILIES[kind], kind), 1),
            row((Label(self._name, bold=True, scale=1.3), 1), self.streak),
            row((self.status, 1), (self.best, 1), spacing=2),
            *choices,
            self.finish,
            row(self.share, (self.play, 1)),
            margin=12,
        )
        self.best.setAlignment(RIGHT)

    def show_day(self, result: Day | None, begun: Match | None, streak: tuple[int, int]) -> None:
        current, best = streak
        self.streak.setText(tr_n("{n} day", "{n} days", current))
        text = tr("in a row; best {best}") if best > current else tr("in a row")
        self.best.setText(text.format(best=number(best)))
        waiting = guess_counter(begun, 0) if begun else tr("Not played")
        self.status.say(
            day_result(result) if result else waiting, "good" if result and result.won else "muted"
        )
        self.play.setText(tr("Play again") if result else tr("Carry on") if begun else tr("Play"))
        self.play.setAccessibleName(f"{self._name}: {self.play.text()}")
        self.play.setAccessibleDescription(
            as_sentences(self.status.text(), f"{self.streak.text()} {self.best.text()}")
        )
        self.share.setVisible(result is not None)

    def offer_to_finish(self, day: date | None, date_here: date) -> None:
        self.finish.setVisible(day is not None)
        if day:
            text = tr("Finish yesterday's") if (date_here - day).days == 1 else tr("Finish {daily}")
            self.finish.setText(text.format(daily=daily_name(day)))
            self.finish.setAccessibleName(f"{self._name}: {self.finish.text()}")
            self.finish.setAccessibleDescription(still_counts())


class DailyPage(Page):
    """It follows the clock, so at midnight the new codes appear."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Today's codes"), "daily")
        self._shell, self._store = shell, shell.play.data.store
        self._daily = shell.play.part(Daily)
        self._begun = {
            (str(game.match.rules), game.match.setup.origin.daily): game.match
            for game in shell.play.chooser.in_progress
        }
        self._today = today.now().date()
        self.countdown = Label(tone="muted", wrap=False, focusable=True)
        self.head.addWidget(self.countdown)
        self.language = Choice((list_title(name), name) for name in SHIPPED.names())
        self.language.name(tr("Language of the daily word"))
        self.language.choose(self._first_language())
        self.language.currentIndexChanged.connect(self.refresh)
        self.cards = {
            each: TodayCard(
                each,
                partial(self._play, each, None),
                partial(self._finish, each),
                partial(self._share, each),
                *([self.language] if each is Kind.WORDS else []),
            )
            for each in Kind
        }
        self.calendar = CalendarCard(shell.play.state.rules.kind, self._play)
        cards = CardGrid(list(self.cards.values()), 10)
        self.body.addWidget(scrolling(column((cards, 2), (self.calendar, 3), spacing=GAP)), 1)
        self._minute = QTimer(self, singleShot=True)
        self._minute.timeout.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        moment = today.now()
        self._today = day = moment.date()
        results = {
            kind: self._store.read(partial(daily_results, series=self._series(kind)))
            for kind in Kind
        }
        open_days = {kind: self._daily.begun(self._series(kind)) for kind in Kind}
        self._earlier = {
            kind: game
            for kind in Kind
            for begun_on, game in reversed(open_days[kind].items())
            if begun_on < day
        }
        for kind, card in self.cards.items():
            streak = self._daily.streaks(self._series(kind), results[kind])
            begun = self._begun.get((self._series(kind), day))
            card.show_day(results[kind].get(day), begun, streak)
            earlier = self._earlier.get(kind)
            card.offer_to_finish(earlier.match.setup.origin.daily if earlier else None, day)
        # The one main button is on a code that is still to play, of the board's kind if possible.
        shown = self.calendar.kinds.value
        waiting = [self.cards[kind].finish for kind in (shown, *Kind) if kind in self._earlier]
        waiting += [self.cards[kind].play for kind in (shown, *Kind) if day not in results[kind]]
        for card in self.cards.values():
            for button in (card.finish, card.play):
                restyle(button, "look", "primary" if [button] == waiting[:1] else "")
        self.first = next(iter(waiting), self.cards[shown].play)
        self.calendar.show_results(results, open_days, day)
        self.countdown.setText(f"{daily_name(day)} · {_time_to_next(moment)}")
        self._minute.start((61 - moment.second) * 1000)

    def _first_language(self) -> str:
        """Prefer that of the latest daily word, so that the page opens on the streak under way."""
        latest = self._store.read(partial(latest_series, kind=Kind.WORDS))
        names = SHIPPED.names()
        played = (name for name in names if series(Kind.WORDS, name) == latest)
        usual = self._shell.play.data.flow.usual(Kind.WORDS).rules.words
        return next(played, usual.name if usual and usual.name in names else USUAL_LIST)

    def _series(self, kind: Kind) -> str:
        return series(kind, self.language.value)

    def _play(self, kind: Kind, day: date | None) -> None:
        self._shell.play.start_shared(daily(parse_rules(self._series(kind)), day or self._today))

    def _finish(self, kind: Kind) -> None:
        self._shell.play.chooser.resume(self._earlier[kind])

    def _share(self, kind: Kind) -> None:
        rows = self._store.read(partial(first_attempt, series=self._series(kind), day=self._today))
        games, errors = load_games(rows, self._shell.play.data.lists)
        for game in games:
            self._shell.share_wanted.emit(game.match)
        for error in errors:
            self._shell.errors.report(error)


def _time_to_next(moment: datetime) -> str:
    # The zone's offset may change before midnight, so midnight is placed by the system's rules.
    midnight = datetime.combine(moment.date() + timedelta(1), time())
    same_zone = moment.astimezone().utcoffset() == moment.utcoffset()
    left = (midnight.astimezone() if same_zone else midnight.replace(tzinfo=moment.tzinfo)) - moment
    hours, minutes = divmod(-(-int(left.total_seconds()) // 60), 60)
    return tr("new codes in {hours} h {minutes} min").format(hours=hours, minutes=minutes)
