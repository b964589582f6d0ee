"""A rival's guesses appear one at a time, beside the player's own."""

from functools import partial

from bullscows_qt.game.match import Match
from bullscows_qt.game.players import Level
from bullscows_qt.play.play import Play
from bullscows_qt.qt.following import follow
from bullscows_qt.qt.kit.animals import RIVALS
from bullscows_qt.qt.kit.forms import Choice
from bullscows_qt.qt.kit.widgets import GAP, Button, Card, row
from bullscows_qt.qt.page import Page
from bullscows_qt.rules import Turn
from bullscows_qt.text.joining import with_commas
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import level_name, player_name
from bullscows_qt.text.rival_wording import rival_name
from bullscows_qt.text.wording import spoken_code

from ..replay import real_rival, rival_story, rival_turns
from ..story import Story
from .review_list import ReviewList
from .review_parts import CodeLine
from .review_story import StoryCard


class ReplayPage(Page):
    """A rival that took part shows its real board. Otherwise any rival tries the same code."""

    def __init__(self, play: Play, match: Match, board: int) -> None:
        super().__init__(tr("Watch a rival"), back=True)
        self._play, self._match, real = play, match, real_rival(match)
        self._board = real[1] if real else board
        self._turns: tuple[Turn, ...] = ()
        self._shown = 1
        self.rival = Choice((with_commas((rival_name(x), level_name(x))), x) for x in Level)
        self.rival.name(tr("Rival"))
        self.rival.choose(real[0] if real else Level.FAIR)
        self.head.insertWidget(1, self.rival)
        self.rival.setVisible(not real)
        self.own, self.guesses = ReviewList(match.rules, ""), ReviewList(match.rules, "")
        self._own_line, self._rival_line = CodeLine(match.rules), CodeLine(match.rules)
        self.next = Button(tr("Next guess"), self._go_on, "primary")
        self.card = StoryCard(match.rules, row(self.next, 1))
        own = Card(self._own_line, (self.own, 1), margin=8)
        rivals = Card(self._rival_line, (self.guesses, 1), margin=8)
        self.body.addLayout(row((own, 7), (rivals, 7), (self.card, 10), spacing=GAP), 1)
        self.first = self.next

        people = [seat for seat in match.seats if not match.players[seat.player].level]
        seat = next((each for each in people if real or each.board == board), None)
        self._own_board = seat.board if seat else board
        if seat:
            names = (player_name(match.players[each]) for each in match.guessers(seat.board))
            turns = match.boards[seat.board].turns
            self.own.setAccessibleName(with_commas(names))
            self._own_line.show_secret(self.own.accessibleName(), match.boards[seat.board].answer)
            self.own.review.show_turns(turns, dict.fromkeys(range(len(turns)), ""))
        own.setVisible(bool(seat))
        self.rival.currentIndexChanged.connect(self._begin)
        self.guesses.selectionModel().currentRowChanged.connect(self._tell)
        follow(self, play.reviewer.graded, self._tell)
        self._begin()

    def stop(self) -> None:
        super().stop()
        self._play.reviewer.stop_studying(self)

    def _begin(self) -> None:
        board, name = self._match.boards[self._board], rival_name(self.rival.value)
        self._rival_line.show_secret(name, board.answer)
        self.guesses.setAccessibleName(name)
        if real_rival(self._match):
            self._take(board.turns)
        elif board.answer:
            self._take(())
            rules = self._match.rules_of(self._board)
            work = partial(rival_turns, rules, board.answer, self.rival.value)
            self.run(self._play.workers.pages, work, self._take)

    def _take(self, turns: tuple[Turn, ...]) -> None:
        self._turns = turns
        self._play.reviewer.study(self, self._match.rules_of(self._board), turns)
        self._reveal(1)

    def _go_on(self) -> None:
        if self._shown < len(self._turns):
            self._reveal(self._shown + 1)
        elif self._turns:
            self._reveal(1)

    def _reveal(self, count: int) -> None:
        self._shown = count
        self.guesses.review.show_turns(self._turns[:count], dict.fromkeys(range(count), ""))
        self.guesses.setCurrentIndex(self.guesses.review.index(count - 1))
        self.next.setText(tr("Watch again") if count == len(self._turns) else tr("Next guess"))
        self._tell()

    def _tell(self) -> None:
        if self._stopped:
            return
        reviewer, rules, level = (
            self._play.reviewer,
            self._match.rules_of(self._board),
            self.rival.value,
        )
        rows = reviewer.rows(rules, self._turns)[: self._shown]
        self.guesses.review.show_rows(rows)
        if self.own.review.turns:
            self.own.review.show_rows(reviewer.rows(*self._match.clues(self._own_board)))
        index, before = max(0, self.guesses.currentIndex().row()), self.card.story
        known = index < len(rows)
        story = rival_story(level, rows[index], index) if known else Story(tr("Thinking…"))
        self.card.show_story(story, face=RIVALS[level])
        if known and story != before:
            self.card.speak(story.subtitle, spoken_code(rules, rows[index].grade.guess))
