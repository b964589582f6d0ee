"""A finished game, guess by guess, against perfect play."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from ...game.match import Match
from ...game.starting import practice
from ...game.way import Feature
from ..control.jobs import ReviewJob
from ..control.preferences import Preferences
from ..control.worker import Worker
from ..kit.chart import Chart, split_bars
from ..kit.forms import Choice, Switch
from ..kit.speech import announce
from ..kit.widgets import GAP, Button, Card, Label, column, row, scrolling
from ..text.ending_wording import ending_title
from ..text.language import number, tr
from ..text.match_wording import player_name
from ..text.wording import refusal_text, spoken_code
from .page import Page, Section
from .review_table import ReviewTable

if TYPE_CHECKING:
    from ...engine import ReviewRow


class ReviewPage(Page):
    shared = Signal()
    retried = Signal(object)

    def __init__(
        self,
        match: Match,
        preferences: Preferences,
        worker: Worker,
        go_on: Callable[[], None] | None,
        first_row: int = 0,
    ) -> None:
        """`go_on` is for a game that is still on the board."""
        title = tr("Review: {result}").format(result=ending_title(match))
        super().__init__(title, Section.BOARD if go_on else Section.RECORD, back=True)
        self._match = match
        self._preferences = preferences
        self._worker = worker
        self.summary = Label(tone="muted", focusable=True)
        self.side = Choice((_side_name(match, board), board) for board in range(len(match.boards)))
        self.side.name(tr("Whose guesses"))
        self.head.insertWidget(1, self.side)
        self.side.setVisible(len(match.boards) > 1)
        self.table: ReviewTable | None = None
        self._rows = Card(margin=12)
        self.caption = Label(bold=True)
        self.chart = Chart()
        self.show_best = Switch(tr("Show better guesses"))
        self.show_best.setChecked(preferences.now.show_best)
        self.retry = Button(tr("&Retry from here"), self._retry)
        heading = row(self.caption, self.show_best, self.retry, spacing=12)
        heading.setStretch(0, 1)
        self._add_ways_on(go_on)
        self._rows.box.addWidget(self.summary)
        cards = column((self._rows, 5), (Card(heading, self.chart, margin=12), 2), spacing=GAP)
        self.body.addWidget(scrolling(cards), 1)
        self.side.currentIndexChanged.connect(self._begin)
        self.show_best.toggled.connect(self._show_best)
        self._begin()
        assert self.table is not None
        self.table.setCurrentIndex(self.table.currentIndex().siblingAtRow(first_row))

    def _add_ways_on(self, go_on: Callable[[], None] | None) -> None:
        if self._match.allows(Feature.SHARE):
            self.head.insertWidget(1, Button(tr("Share"), self.shared.emit))
        if go_on:
            self.head.addWidget(Button(tr("Play on"), go_on, "primary"))

    def _begin(self) -> None:
        board = self.side.value
        rules, turns = self._match.rules_of(board), self._match.boards[board].turns
        if self.table:
            self.table.hide()
            self.table.deleteLater()
        self.table = table = ReviewTable(rules, turns)
        table.show_best(self.show_best.isChecked())
        table.selectionModel().currentRowChanged.connect(self._show_row)
        self._rows.box.insertWidget(0, table, 1)
        self.first = table
        self.setTabOrder(table, self.summary)
        self.summary.setText(tr("Thinking…") if turns else tr("There are no guesses to review."))
        self._job = ReviewJob(rules, turns)
        self._show_row()
        self._ask()

    def _ask(self) -> None:
        self.run(
            self._worker,
            self._job.next_row,
            self._add,
            lambda refusal: self.summary.setText(refusal_text(refusal)),
        )

    def _add(self, judged: "ReviewRow | None") -> None:
        assert self.table is not None
        if judged:
            self.table.review.add(judged)
            self._show_row()
            self._ask()
        elif rows := self.table.review.rows:
            self.summary.setText(_summary(rows))
            announce(self, self.summary.text())

    def _show_row(self) -> None:
        assert self.table is not None
        rows, index = self.table.review.rows, self.table.currentIndex().row()
        board = self._match.boards[self.side.value]
        self.retry.setEnabled(index >= 0 and board.answer is not None)
        title, bars = tr("How the guess splits the codes"), []
        if 0 <= index < len(rows):
            judged = rows[index]
            title = tr("How {guess} splits %Ln code(s) (bulls, cows)", None, judged.before)
            title = title.format(guess=spoken_code(self._match.rules, judged.guess))
            bars = split_bars(judged.split, judged.score)
        self.caption.setText(title)
        self.chart.show_bars(title, bars)

    def _show_best(self, shown: bool) -> None:
        assert self.table is not None
        self._preferences.set(show_best=shown)
        self.table.show_best(shown)

    def _retry(self) -> None:
        assert self.table is not None
        again = practice(self._match, self.side.value, self.table.currentIndex().row())
        self.retried.emit(again)


def _side_name(match: Match, board: int) -> str:
    return player_name(match.players[match.guesser(board, 0)])


def _summary(rows: list["ReviewRow"]) -> str:
    cost, luck = sum(row.cost for row in rows), sum(row.luck for row in rows)
    exact = all(row.exact for row in rows)
    sentences = [
        tr("Perfect play averages {average} guesses.")
        if exact
        else tr("Good play needs about {average} guesses."),
        tr("The choices cost {cost},") if cost >= 0.005 else tr("The choices cost nothing,"),
        tr("and luck saved {luck}.") if luck < 0 else tr("and luck added {luck}."),
    ]
    if not exact:
        sentences.append(tr("An estimate goes by the sizes of the groups that a guess leaves."))
    figures = {"average": rows[0].expected, "cost": cost, "luck": abs(luck)}
    return " ".join(sentences).format(**{name: number(value, 2) for name, value in figures.items()})
