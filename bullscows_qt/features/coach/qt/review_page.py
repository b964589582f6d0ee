"""The review opens on the moment of a finished game that mattered most."""

from functools import partial

from PySide6.QtCore import QTimer

from bullscows_qt.game.match import Match
from bullscows_qt.game.way import Extra
from bullscows_qt.play.ending_wording import ending_title
from bullscows_qt.play.grading.assessment import assess, has_luck, helped_rows
from bullscows_qt.play.grading.reviewer import ToGrade
from bullscows_qt.play.own_side import own_result, own_rows, own_side, with_own_help
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, Label, holder, row
from bullscows_qt.qt.page import Page
from bullscows_qt.qt.shell import Shell
from bullscows_qt.rules import Code
from bullscows_qt.rules.known_words import with_known_words
from bullscows_qt.rules.verdicts import GradedTurn
from bullscows_qt.text.joining import labelled
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import player_name
from bullscows_qt.text.wording import refusal_text

from ..replay import real_rival
from ..review_wording import totals_text
from ..story import Story, key_moment, trial_story, turn_story
from .replay_page import ReplayPage
from .review_entry import TrialPad
from .review_list import ReviewList
from .review_parts import CodeLine
from .review_story import StoryCard
from .skill_and_luck import SkillAndLuck
from .solution_page import SolutionPage


class ReviewPage(Page):
    """The guesses are on one side, and the story of the chosen one is on the other."""

    def __init__(
        self,
        shell: Shell,
        past: Match | None = None,
        first_row: int | None = None,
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
        self._tried: Code | None = None
        self._awaits_moment = False
        self._speech = QTimer(self, singleShot=True)  # A new page is spoken once it is on show.
        self._speech.timeout.connect(self._speak)
        self.side = Choice((player_name(match.players[s.player]), s.board) for s in self._seats)
        self.side.name(tr("Whose guesses"))
        wanted = own if first_player is None else first_player
        guessers = [seat.player for seat in self._seats]
        self.side.setCurrentIndex(guessers.index(wanted) if wanted in guessers else 0)
        self.head.insertWidget(1, self.side)
        self.side.setVisible(len(match.seats) > 1)
        if match.allows(Extra.SHARE) or match.awaits_reply:
            self.head.insertWidget(1, Button(tr("Share"), partial(shell.share_wanted.emit, match)))
        if not past:
            self.head.addWidget(Button(tr("Play on"), shell.play.occasion.go_on))
        self._make_cards()
        self.first = self.guesses

        self.side.currentIndexChanged.connect(lambda: self._begin(None))
        self.guesses.selectionModel().currentRowChanged.connect(self._choose_row)
        self.details.toggled.connect(self._show)
        self.pad.entered.connect(self._try)
        self.pad.closed.connect(self._finish_trying)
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
    def _trial(self) -> ToGrade | None:
        rules, turns = self._match.clues(self.side.value)
        if not self._tried:
            return None
        return ToGrade(with_known_words(rules, turns), turns[: self._row], self._tried)

    def _make_cards(self) -> None:
        rules = self._match.rules
        self.secret, self.guesses = CodeLine(rules), ReviewList(rules, tr("Review"))
        self.measures, self.summary = SkillAndLuck(2), Label(tone="muted", focusable=True)
        self.details = Button(tr("Details"), look="link")
        self.details.setCheckable(True)
        self.solution = Button(tr("Here is how to find it ›"), self._explain, "link")
        self.another = Button(tr("Try another guess"), partial(self._try, None))
        self.watch = Button(tr("Watch a rival"), self._watch, "primary")
        self.pad = TrialPad(rules)
        self._buttons = holder(row(self.watch, self.another, 1, self.details))
        self.card = StoryCard(rules, self._buttons, self.pad, below=(row(self.solution, 1),))
        guesses = Card(self.secret, (self.guesses, 1), self.measures, self.summary, margin=12)
        self.body.addLayout(row((guesses, 9), (self.card, 11), spacing=GAP), 1)
        self.pad.hide()

    def _explain(self) -> None:
        """Show how the code followed from the rows before this one."""
        rules, turns = self._match.clues(self.side.value)
        self._visit(SolutionPage(rules, turns[: self._row], self._shell.play.workers.pages))

    def _watch(self) -> None:
        self._visit(ReplayPage(self._shell.play, self._match, self.side.value))

    def _visit(self, page: Page) -> None:
        shell, again = self._shell, (self._past, self._row, self._player)
        page.go_back = lambda: shell.show(ReviewPage(shell, *again))
        shell.show(page)

    def _begin(self, first_row: int | None) -> None:
        match, board = self._match, self.side.value
        turns = match.boards[board].turns
        self.secret.show_secret(tr("The code"), match.boards[board].answer)
        self._own_match = with_own_help(match, self._player)
        self._own_rows = own_rows(match, board, self._player)
        remarks = dict.fromkeys(helped_rows(self._own_match, board), tr("After help"))
        for index in set(range(len(turns))) - set(self._own_rows):
            remarks[index] = player_name(match.players[match.guesser(board, index)])
        self.guesses.review.show_turns(turns, remarks)
        self.guesses.setCurrentIndex(self.guesses.review.index(first_row or 0))
        self._awaits_moment = first_row is None
        self._study()

    def _choose_row(self) -> None:
        self._awaits_moment, self._tried = False, None
        self.pad.hide()
        self._study()

    def _try(self, guess: Code | None) -> None:
        self._tried = guess
        self.pad.show()
        self.pad.entry.setFocus()
        self._study()

    def _finish_trying(self) -> None:
        self.guesses.setFocus()
        self._choose_row()

    def _study(self) -> None:
        self._reviewer.study(self, *self._match.clues(self.side.value), self._trial)
        self._show()

    def _show(self) -> None:
        if self._stopped:
            return
        match, board = self._match, self.side.value
        rules, turns = match.clues(board)
        rows, refusal = self._reviewer.rows(rules, turns), self._reviewer.refusal(rules, turns)
        self.guesses.review.show_rows(rows)
        whole = bool(rows) and len(rows) == len(turns)
        moment = key_moment(self._own_match, board, rows, self._own_rows) if whole else None
        if self._awaits_moment and (whole or refusal):
            self._awaits_moment = False
            self.guesses.setCurrentIndex(self.guesses.review.index(moment or 0))
        graded = self._row < len(rows) and self._row in self._own_rows and not self._awaits_moment
        if graded:
            story = self._story(rows[self._row], self._row == moment)
        elif turns and self._row not in self._own_rows:
            story = Story(
                tr("Played by {name}").format(name=self.guesses.review.remarks[self._row])
            )
        elif refusal:
            story = Story(tr("A score is wrong"))
        else:
            story = Story(tr("Thinking…") if turns else tr("There are no guesses to review."))
        if story != self.card.story:
            self._speech.start()
        self.card.show_story(story, self.details.isChecked())
        self._buttons.setVisible(self.pad.isHidden())
        self.another.setEnabled(graded)
        self.watch.setEnabled(not refusal and bool(match.boards[board].answer or real_rival(match)))
        self.solution.setVisible(
            graded and rows[self._row].grade.before == 1 and self.pad.isHidden()
        )
        # A whole board's skill and luck are no one player's.
        totals = whole and self.details.isChecked() and len(match.guessers(board)) == 1
        if totals:
            self.measures.show_assessment(assess(match, board, rows))
            self.measures.luck.setVisible(has_luck(match, board))
            self.summary.setText(totals_text(rows, has_luck(match, board)))
        elif refusal:
            self.summary.setText(refusal_text(refusal))
        self.measures.setVisible(totals)
        self.summary.setVisible(totals or bool(refusal))

    def _story(self, turn: GradedTurn, is_moment: bool) -> Story:
        rules, turns = self._match.clues(self.side.value)
        if self._trial:
            tried = self._reviewer.grade(self._trial)
            return trial_story(rules, turns, tried, turn.grade) if tried else Story(tr("Thinking…"))
        place = tr("Row {number}").format(number=self._row + 1)
        if not self.pad.isHidden():
            invitation = tr(
                "Use only the scores above it. A guess is graded by what it could find out, so "
                "knowing the code is no help."
            )
            return Story(tr("Try another guess"), place, invitation)
        if is_moment:
            place = labelled(place, tr("the moment that mattered most"))
        elif self._row in self.guesses.review.remarks:
            place = labelled(place, tr("after help, so it earns no stars"))
        story = turn_story(rules, turns, turn, has_luck(self._match, self.side.value))
        return story._replace(subtitle=place)

    def _speak(self) -> None:
        """The list has read out the row and its verdict, but not a trial's."""
        story = self.card.story
        self.card.speak(
            *(story.subtitle,) if self.pad.isHidden() else (story.title, story.subtitle)
        )
