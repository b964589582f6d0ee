"""This page lists the games in progress, to carry on with or give up."""

from bullscows_qt.game.game import Game
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import progress_text
from bullscows_qt.text.wording import rules_name

from ..asking import ask_to_give_up_for_good
from ..kit.text_table import TextTable
from ..kit.widgets import Button, Card, Label, row
from ..language import date_and_time
from ..page import Page
from ..shell import Shell


class InProgressPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(tr("Games in progress"), "play", back=True)
        self._play = shell.play
        self.table = TextTable(
            self.title.text(), (tr("Game"), tr("Rules"), tr("So far"), tr("Started"))
        )
        self._note = Label(tone="muted")
        self._resume = Button(
            tr("Carry on"), lambda: shell.play.chooser.resume(self._chosen), "primary"
        )
        self._give_up = Button(
            tr("Give up"), lambda: ask_to_give_up_for_good(shell, self._chosen, self.refresh)
        )
        foot = row((self._note, 1), self._give_up, self._resume)
        self.body.addWidget(Card(self.table, foot, margin=10))
        self.table.activated.connect(self._resume.click)
        self.refresh()
        self.first = self.table if self._games else self.back

    def refresh(self) -> None:
        self._games = self._play.chooser.in_progress
        self.table.texts.show(
            [
                [
                    self._play.occasion_of(g.match).title(g.match),
                    rules_name(g.match.rules),
                    progress_text(g.match),
                    date_and_time(g.started),
                ]
                for g in self._games
            ]
        )
        self.table.selectRow(0)
        for button in (self._resume, self._give_up):
            button.setEnabled(bool(self._games))
        if not self._games:
            note = tr("When you start another game, the one you were playing waits here.")
        elif any(game.match.setup.origin.daily for game in self._games):
            note = tr(
                "These games wait as long as you like, but a daily counts for its streak only if "
                "you finish it within two days of its date."
            )
        else:
            note = tr("These games wait as long as you like. A win counts whenever you finish it.")
        self._note.setText(note)

    @property
    def _chosen(self) -> Game:
        return self._games[max(0, self.table.currentIndex().row())]
