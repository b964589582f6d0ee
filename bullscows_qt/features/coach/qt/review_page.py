"""A finished game, guess by guess, against perfect play."""

from collections.abc import Callable

from PySide6.QtCore import Signal

from bullscows_qt.game.match import Match
from bullscows_qt.game.way import Extra
from bullscows_qt.play.ending_wording import ending_title
from bullscows_qt.play.grading.rating import hinted_rows, rate
from bullscows_qt.play.grading.reviewer import Question, Reviewer
from bullscows_qt.play.preferences import Preferences
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, Label, holder, row
from bullscows_qt.qt.pages.page import Page, Section
from bullscows_qt.rules.verdicts import GradedTurn
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import player_name
from bullscows_qt.text.wording import refusal_text

from ..review_wording import totals_text
from .review_list import ReviewList
from .review_parts import CodePicture
from .review_story import StoryCard
from .skill_and_luck import SkillAndLuck


class ReviewPage(Page):
    """The guesses on one side, and the story of the chosen one on the other."""

    shared = Signal()
    solution_wanted = Signal(int, int)
    """With a board, and the row before which only one code was left."""

    def __init__(
        self,
        match: Match,
        preferences: Preferences,
        reviewer: Reviewer,
        go_on: Callable[[], None] | None,
        first_row: int = 0,
        first_board: int | None = None,
    ) -> None:
        """`go_on` is for a game that is still on the board."""
        title = tr("Review: {result}").format(result=ending_title(match))
        super().__init__(title, Section.BOARD if go_on else Section.RECORD, back=True)
        self._match = match
        self._reviewer = reviewer
        self._open = True
        self.side = Choice((_side_name(match, board), board) for board in range(len(match.boards)))
        self.side.name(tr("Whose guesses"))
        self.side.setCurrentIndex(first_board or 0)
        self.head.insertWidget(1, self.side)
        self.side.setVisible(len(match.boards) > 1)
        self._add_ways_on(go_on)
        guesses = self._make_guesses_card()
        self.story = StoryCard(match.rules, preferences)
        self.body.addLayout(row((guesses, 9), (self.story, 11), spacing=GAP), 1)
        self.first = self.guesses

        self.side.currentIndexChanged.connect(lambda: self._begin(0))
        self.guesses.selectionModel().currentRowChanged.connect(self._choose_row)
        self.exact.toggled.connect(self._show)
        self.story.changed.connect(self._study)
        self.story.solution_wanted.connect(
            lambda: self.solution_wanted.emit(self.side.value, self._row)
        )
        reviewer.graded.connect(self._show)
        self._begin(first_row)

    def stop(self) -> None:
        super().stop()
        self._open = False
        self._reviewer.stop_studying(self)

    @property
    def _row(self) -> int:
        return max(0, self.guesses.currentIndex().row())

    @property
    def _trial(self) -> Question | None:
        rules, turns = self._match.clues(self.side.value)
        return Question(rules, turns[: self._row], self.story.tried) if self.story.tried else None

    def _add_ways_on(self, go_on: Callable[[], None] | None) -> None:
        if self._match.allows(Extra.SHARE) or self._match.awaits_reply:
            self.head.insertWidget(1, Button(tr("Share"), self.shared.emit))
        if go_on:
            self.head.addWidget(Button(tr("Play on"), go_on, "primary"))

    def _make_guesses_card(self) -> Card:
        self.secret = CodePicture(self._match.rules, revealed=True)
        self._secret_name = Label(tr("The code"), bold=True, wrap=False, focusable=True)
        self._secret_line = holder(row(self._secret_name, self.secret, 1, spacing=10))
        self.guesses = ReviewList(self._match.rules)
        self.measures = SkillAndLuck(spacing=2)
        self.summary = Label(tone="muted", focusable=True)
        self._refining = Label(tone="muted", scale=0.9)
        self.exact = Button(tr("Exact figures"), look="link")
        self.exact.setCheckable(True)
        foot = (self.measures, self.summary, row(self.exact, (self._refining, 1)))
        return Card(self._secret_line, (self.guesses, 1), *foot, margin=12, spacing=4)

    def _begin(self, first_row: int) -> None:
        board = self._match.boards[self.side.value]
        self._secret_line.setVisible(board.answer is not None)
        self.secret.show_code(tr("The code"), board.answer or ())
        self._secret_name.setAccessibleName(self.secret.accessibleName())
        self.story.stop_trying()
        self.guesses.review.show_turns(board.turns, hinted_rows(self._match, self.side.value))
        if board.turns:
            self.guesses.setCurrentIndex(self.guesses.review.index(first_row))
        else:
            self._study()

    def _choose_row(self) -> None:
        self.story.stop_trying()
        self._study()
        if self.isVisible() and self.story.cause.isVisible():
            announce(self, self.story.cause.text())

    def _study(self) -> None:
        self._reviewer.study(self, *self._match.clues(self.side.value), self._trial)
        self._show()

    def _show(self) -> None:
        if not self._open:
            return
        rules, turns = self._match.clues(self.side.value)
        rows, refusal = self._reviewer.rows(rules, turns), self._reviewer.refusal(rules, turns)
        self.guesses.review.show_rows(rows)
        if self._row < len(rows):
            tried = self._reviewer.grade(self._trial) if self._trial else None
            hinted = self._row in self.guesses.review.hinted
            self.story.show_turn(
                turns[: self._row], rows[self._row], tried, self.exact.isChecked(), hinted
            )
        elif refusal:
            self.story.show_message(tr("A score is wrong"))
        else:
            nothing = tr("There are no guesses to review.")
            self.story.show_message(tr("Thinking…") if turns else nothing)
        self._show_totals(rows if len(rows) == len(turns) else [])
        for part in (self.measures, self.exact):
            part.setVisible(bool(turns) and not refusal)
        if refusal:
            self.summary.setText(refusal_text(refusal))
            self.summary.show()

    def _show_totals(self, rows: list[GradedTurn]) -> None:
        """With no rows until all are known."""
        self.measures.show_rating(rate(self._match, self.side.value, rows) if rows else None)
        self.summary.setText(totals_text(rows) if rows else "")
        self.summary.setVisible(self.exact.isChecked())
        refining = rows and self._reviewer.refining
        self._refining.setText(tr("Refining estimates…") if refining else "")


def _side_name(match: Match, board: int) -> str:
    return player_name(match.players[match.guesser(board, 0)])
