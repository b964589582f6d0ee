"""The review compares a finished game with perfect play, guess by guess."""

from functools import partial

from bullscows_qt.game.match import Match
from bullscows_qt.game.way import Extra
from bullscows_qt.play.ending_wording import ending_title
from bullscows_qt.play.grading.assessment import assess, has_luck, helped_rows
from bullscows_qt.play.grading.reviewer import ToGrade
from bullscows_qt.play.own_side import own_result, own_rows, own_side, with_own_help
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.speech import announce
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, Label, holder, row
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules.verdicts import GradedTurn
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import player_name
from bullscows_qt.text.wording import refusal_text

from ..review_wording import totals_text
from .review_list import ReviewList
from .review_parts import CodePicture
from .review_story import StoryCard
from .skill_and_luck import SkillAndLuck
from .solution_page import SolutionPage


class ReviewPage(Page):
    """The guesses are on one side, and the story of the chosen one is on the other."""

    def __init__(
        self,
        shell: Shell,
        past: Match | None = None,
        first_row: int = 0,
        first_player: int | None = None,
    ) -> None:
        """By default it reviews the current player's part in the game on the board."""
        self._match = match = past or shell.play.state.view
        own = own_side(match, shell.play.data.people)
        result = own_result(match, own) if past else ending_title(match)
        title = tr("Review: {result}").format(result=result)
        super().__init__(title, "" if past else "board", back=True)
        self._shell, self._past, self._reviewer = shell, past, shell.play.reviewer
        self._seats = sorted(match.seats, key=lambda seat: seat.player)
        self.side = Choice((player_name(match.players[s.player]), s.board) for s in self._seats)
        self.side.name(tr("Whose guesses"))
        wanted = own if first_player is None else first_player
        guessers = [seat.player for seat in self._seats]
        self.side.setCurrentIndex(guessers.index(wanted) if wanted in guessers else 0)
        self.head.insertWidget(1, self.side)
        self.side.setVisible(len(match.seats) > 1)
        self._add_ways_on()
        guesses = self._make_guesses_card()
        self.story = StoryCard(match.rules, shell.play.preferences)
        self.body.addLayout(row((guesses, 9), (self.story, 11), spacing=GAP), 1)
        self.first = self.guesses

        self.side.currentIndexChanged.connect(lambda: self._begin(0))
        self.guesses.selectionModel().currentRowChanged.connect(self._choose_row)
        self.exact.toggled.connect(self._show)
        self.story.changed.connect(self._study)
        self.story.solution.clicked.connect(self._explain)
        follow(self, self._reviewer.graded, self._show)
        self._begin(first_row)

    def stop(self) -> None:
        super().stop()
        self._reviewer.stop_studying(self)

    @property
    def _row(self) -> int:
        return max(0, self.guesses.currentIndex().row())

    @property
    def _player(self) -> int:
        return self._seats[self.side.currentIndex()].player

    @property
    def _shares_board(self) -> bool:
        return len(self._match.guessers(self.side.value)) > 1

    @property
    def _trial(self) -> ToGrade | None:
        rules, turns = self._match.clues(self.side.value)
        return ToGrade(rules, turns[: self._row], self.story.tried) if self.story.tried else None

    @property
    def _has_luck(self) -> bool:
        return has_luck(self._match, self.side.value)

    def _add_ways_on(self) -> None:
        if self._match.allows(Extra.SHARE) or self._match.awaits_reply:
            share = partial(self._shell.share_wanted.emit, self._match)
            self.head.insertWidget(1, Button(tr("Share"), share))
        if not self._past:
            self.head.addWidget(Button(tr("Play on"), self._shell.play.occasion.go_on, "primary"))

    def _explain(self) -> None:
        """Show how the code followed from the rows before this one."""
        shell, board, row = self._shell, self.side.value, self._row
        player = self._player
        rules, turns = self._match.clues(board)
        page, past = SolutionPage(rules, turns[:row], shell.play.workers.pages), self._past
        page.go_back = lambda: shell.show(ReviewPage(shell, past, row, player))
        shell.show(page)

    def _make_guesses_card(self) -> Card:
        self.secret = CodePicture(self._match.rules, revealed=True)
        self._secret_name = Label(tr("The code"), bold=True, wrap=False, focusable=True)
        self._secret_line = holder(row(self._secret_name, self.secret, 1, spacing=10))
        self.guesses = ReviewList(self._match.rules)
        self.measures = SkillAndLuck(spacing=2)
        self.summary = Label(tone="muted", focusable=True)
        self.exact = Button(tr("Exact figures"), look="link")
        self.exact.setCheckable(True)
        foot = (self.measures, self.summary, row(self.exact, 1))
        return Card(self._secret_line, (self.guesses, 1), *foot, margin=12, spacing=4)

    def _begin(self, first_row: int) -> None:
        board = self._match.boards[self.side.value]
        self._secret_line.setVisible(board.answer is not None)
        self.secret.show_code(tr("The code"), board.answer or ())
        self._secret_name.setAccessibleName(self.secret.accessibleName())
        self.measures.luck.setVisible(self._has_luck)
        self.story.stop_trying()
        match, number, player = self._match, self.side.value, self._player
        own = own_rows(match, number, player)
        self.guesses.review.others = {
            index: player_name(match.players[match.guesser(number, index)])
            for index in range(len(board.turns))
            if index not in own
        }
        self.guesses.review.show_turns(
            board.turns, helped_rows(with_own_help(match, player), number)
        )
        if board.turns:
            first_row = next((index for index in own if index >= first_row), 0)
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
        if self._stopped:
            return
        rules, turns = self._match.clues(self.side.value)
        rows, refusal = self._reviewer.rows(rules, turns), self._reviewer.refusal(rules, turns)
        self.guesses.review.show_rows(rows)
        if name := self.guesses.review.others.get(self._row):
            self.story.show_message(tr("Played by {name}").format(name=name))
        elif self._row < len(rows):
            tried = self._reviewer.grade(self._trial) if self._trial else None
            helped, exact = self._row in self.guesses.review.helped, self.exact.isChecked()
            self.story.show_turn(
                turns[: self._row], rows[self._row], tried, exact, helped, self._has_luck
            )
        elif refusal:
            self.story.show_message(tr("A score is wrong"))
        else:
            nothing = tr("There are no guesses to review.")
            self.story.show_message(tr("Thinking…") if turns else nothing)
        self._show_totals(rows if len(rows) == len(turns) else [])
        for part in (self.measures, self.exact):
            part.setVisible(bool(turns) and not refusal)
        if self._shares_board:  # A whole board's skill and luck are no one player's.
            self.measures.hide()
            self.summary.hide()
        if refusal:
            self.summary.setText(refusal_text(refusal))
            self.summary.show()

    def _show_totals(self, rows: list[GradedTurn]) -> None:
        """`rows` is empty until all of them are graded."""
        self.measures.show_assessment(assess(self._match, self.side.value, rows) if rows else None)
        self.summary.setText(totals_text(rows, self._has_luck) if rows else "")
        self.summary.setVisible(self.exact.isChecked())
