"""This page shows a day's four dailies with their streaks, and beneath them the calendar."""

from datetime import date
from functools import partial

from PySide6.QtGui import QGuiApplication

from bullscows_qt import today
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.grid import CardGrid
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.widgets import (
    GAP,
    Button,
    Card,
    Label,
    column,
    holder,
    restyle,
    row,
    scrolling,
)
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Kind
from bullscows_qt.rules.codes import USUAL_LIST
from bullscows_qt.text.joining import as_sentences
from bullscows_qt.text.language import tr
from bullscows_qt.text.wording import list_title
from bullscows_qt.word_lists.lists import SHIPPED

from ..codes import Day, four_series, series_of
from ..daily_wording import daily_name, day_text, result_lines
from ..occasion import Daily
from .daily_calendar import Calendar
from .daily_cards import DailyCard, WholeDayCard, date_text


class DailyPage(Page):
    """It follows the clock, so at midnight the new codes appear."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Today's codes"), "daily")
        self._shell, self._daily = shell, shell.play.part(Daily)
        self._today = today.now().date()
        self.date = Label(tone="muted", wrap=False)
        self.to_today = Button(tr("Back to today"), self._back_to_today, "link")
        self.head.addWidget(self.to_today)
        self.head.addWidget(self.date)
        self.language = Choice((list_title(name), name) for name in SHIPPED.names())
        self.language.name(tr("Language of the daily word"))
        self.language.choose(self._daily.language)
        self.cards = {
            series: DailyCard(
                series, partial(self._play, index), *[self.language] * (series == Kind.WORDS)
            )
            for index, series in enumerate(four_series(USUAL_LIST))
        }
        self.calendar, self.whole_day = Calendar(), WholeDayCard(self._finish, self._copy)
        self.calendar.choose(self._today)
        # They stand in pairs, so that a narrow window never has three in a row and one below.
        four = [(card, 1) for card in self.cards.values()]
        cards = CardGrid([holder(row(*pair, spacing=GAP)) for pair in (four[:2], four[2:])], 20)
        below = row((Card(self.calendar, margin=12), 2), (self.whole_day, 1), spacing=GAP)
        self._area = area = scrolling(column((cards, 4), (below, 5), spacing=GAP))
        self.body.addWidget(area, 1)
        area.verticalScrollBar().rangeChanged.connect(self._scroll_to_main_button)
        self.refresh()
        self.language.currentIndexChanged.connect(self._change_language)
        self.whole_day.countdown.ticked.connect(self.refresh)
        self.calendar.selectionChanged.connect(self._change_day)
        self.calendar.activated.connect(lambda: self.first.setFocus())

    def refresh(self) -> None:
        before, self._today = self._today, today.now().date()
        follows_today = before != self._today and self.calendar.day == before
        results = {each: self._daily.results(each) for each in four_series(self.language.value)}
        self.calendar.show_results(results, self._today)
        if follows_today:
            self.calendar.choose(self._today)
        self._show_day()

    @property
    def _four_results(self) -> dict[str, Day | None]:
        return {each: days.get(self.calendar.day) for each, days in self.calendar.results.items()}

    def _show_day(self) -> None:
        day, results = self.calendar.day, self._four_results
        self.title.setText(tr("Today's codes") if day == self._today else tr("An earlier day"))
        self.date.setText(f"{daily_name(day)} · {date_text(day)}")
        self.to_today.setVisible(day != self._today)
        games = (game.match for game in self._shell.play.chooser.in_progress)
        begun = {series_of(match): match for match in games if match.setup.origin.daily == day}
        waiting = []
        for card, (series, result) in zip(self.cards.values(), results.items(), strict=True):
            streak = self._daily.streaks(series, self.calendar.results[series])
            card.show_day(result, begun.get(series), streak)
            if not result:
                waiting.append(card.main)
        left_over = self._daily.left_over() if day == self._today else None
        self.whole_day.show_day(day, self._today, results, left_over.match if left_over else None)
        finish, copy = self.whole_day.finish, self.whole_day.copy
        self.first = finish if left_over else next(iter(waiting), copy)
        for button in (finish, copy, *(card.main for card in self.cards.values())):
            restyle(button, "look", "primary" if button is self.first else "")

    def _scroll_to_main_button(self) -> None:
        """In a small window it may be out of sight."""
        self._area.verticalScrollBar().setValue(0)
        self._area.ensureWidgetVisible(self.first)

    def _change_language(self) -> None:
        self._daily.chosen_language = self.language.value
        self.refresh()

    def _change_day(self) -> None:
        self._show_day()
        said = result_lines({each: day for each, day in self._four_results.items() if day})
        announce(self, as_sentences(self.date.text(), self.whole_day.headline.text(), *said))

    def _back_to_today(self) -> None:
        self.calendar.choose(self._today)
        self.first.setFocus()

    def _play(self, index: int) -> None:
        self._daily.start(four_series(self.language.value)[index], self.calendar.day)

    def _finish(self) -> None:
        if game := self._daily.left_over():
            self._shell.play.chooser.resume(game)

    def _copy(self) -> None:
        copy_day(self._shell, self.calendar.day)


def copy_day(shell: Shell, day: date) -> None:
    QGuiApplication.clipboard().setText(day_text(day, shell.play.part(Daily).four_results(day)))
    shell.notices.tell(tr("Copied your day, with no spoilers. Paste it into a message."))
