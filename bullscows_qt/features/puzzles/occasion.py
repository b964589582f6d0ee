"""A puzzle is made on a worker, in a size and a grade that the player or their rating chose."""

import operator
import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from bullscows_qt.first_use import OnFirstUse
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Match
from bullscows_qt.game.setup import Difficulty
from bullscows_qt.game.starting import Size
from bullscows_qt.play.broadcast import Broadcast
from bullscows_qt.play.ending_wording import EndingWords
from bullscows_qt.play.occasion import Occasion
from bullscows_qt.play.play import Play
from bullscows_qt.play.prompts import prompt
from bullscows_qt.play.state import PlayState
from bullscows_qt.progress import Progress
from bullscows_qt.rules import Kind, Rules
from bullscows_qt.rules.codes import USUAL_LIST
from bullscows_qt.storage.remembered import recall_puzzle
from bullscows_qt.text.joining import paragraph
from bullscows_qt.text.language import tr
from bullscows_qt.text.match_wording import difficulty_name
from bullscows_qt.text.wording import list_title

from .record import TrainingRecord

if TYPE_CHECKING:
    from . import making, rated_puzzles
else:
    making = OnFirstUse(".making", __package__)
    rated_puzzles = OnFirstUse(".rated_puzzles", __package__)

_JOB = "puzzle"


class Puzzles(Occasion):
    """It covers each game that is a puzzle. A difficulty of None suits the player's rating.

    No puzzle is made while a rated one is unfinished, unless that one is given up as missed.
    """

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self.progressed = Broadcast[float | None]()
        """This much of a puzzle is made. None says that the work has ended."""
        self.print_wanted = Broadcast[Rules, Difficulty | None]()
        self.skip_offered = Broadcast[str, Callable[[], None]]()
        """A front asks this question, and makes the call if the player agrees."""
        self.when_free: Callable[[Callable[[], None]], None] = operator.call
        """A front can hold a new puzzle back while it asks about the game on the board."""

    @property
    def usual_difficulty(self) -> Difficulty | None:
        now = self.play.preferences.now
        return None if now.puzzles_follow_rating else now.difficulty

    def size(self, kind: Kind | None = None) -> Size:
        """Give the size that was last chosen for puzzles of this kind, or else the classic one."""
        data, like = self.play.data, self.play.state.view.setup
        if (kind := kind or self.play.chooser.kind) is not like.rules.kind:
            like = data.flow.usual(kind).setup
        return recall_puzzle(self.play.preferences.now.ways, Size.of(like), data.lists)

    def start(self, difficulty: Difficulty | None, kind: Kind | None = None) -> None:
        """The next puzzles will have this difficulty too."""
        preferences, size = self.play.preferences, self.size(kind)

        def make(replacing: bool = False) -> None:
            last = difficulty or preferences.now.difficulty
            preferences.remember(difficulty=last, puzzles_follow_rating=not difficulty)
            self._make(size, difficulty, replacing)

        if not self._offer_to_skip(partial(make, replacing=True)):
            make()

    def cancel(self) -> None:
        self.play.workers.game.cancel(_JOB)
        self.progressed.emit(None)

    def covers(self, match: Match) -> bool:
        return match.setup.origin.difficulty is not None

    def recognise(self, match: Match) -> Match:
        """A puzzle from an ID is practice, since it can be picked, or read on an answer sheet."""
        waits = any(game.match.unplayed() == match for game in self.waiting)
        if waits or match.setup.origin.daily or not self.covers(match):
            return match
        return match.with_origin(practice=True)

    def new_game(self) -> None:
        flow = self.play.data.flow
        like = flow.game.match.setup.origin.difficulty
        size = Size.of(flow.renewed_setup(flow.game.match.setup))
        make = partial(self._make, size, like if self.usual_difficulty else None, True)
        if _is_at_stake(flow.game) or not self._offer_to_skip(make):
            make()

    def go_on(self) -> None:
        if self.play.state.view.over:
            self.new_game()

    def heading(self, match: Match) -> str:
        heading, words = super().heading(match), match.rules.words
        return (
            f"{heading} · {list_title(words.title)}"
            if words and words.name != USUAL_LIST
            else heading
        )

    def prompt(self, state: PlayState) -> str:
        difficulty = state.view.setup.origin.difficulty
        assert difficulty
        text = tr("{difficulty} puzzle: just one code fits these scores. You have one try.")
        if any(state.rules.is_loose_letters(turn.guess) for turn in state.view.board.turns):
            text = paragraph(text, tr("Some guesses are loose letters, not words."))
        return prompt(state, text.format(difficulty=difficulty_name(difficulty)))

    def ending(self, state: PlayState) -> EndingWords:
        return super().ending(state)._replace(next_step=tr("Next puzzle"))

    def new_game_name(self, match: Match) -> str:
        return tr("New puzzle") if match.over else tr("Skip this puzzle")

    def new_game_question(self, game: Game) -> tuple[str, str]:
        return paragraph(tr("Skip this puzzle?"), self.stakes(game.match)), tr("&Skip it")

    def stakes(self, match: Match) -> str:
        text = tr("The puzzle will count as missed in your rating.")
        return text if match.setup.is_rated else ""

    def cost_of_help(self, match: Match) -> str:
        text = tr("A puzzle that you solve with help counts as missed in your rating.")
        return text if match.setup.is_rated else ""

    @property
    def waiting(self) -> list[Game]:
        """List the rated puzzles that are unfinished. An earlier release may have left several."""
        return list(filter(_is_at_stake, self.play.data.flow.unfinished))

    def _offer_to_skip(self, replace_it: Callable[[], None]) -> bool:
        """Bring back the rated puzzle that is waiting, and say whether there was one."""
        if not (waiting := next(iter(self.waiting), None)):
            return False

        def skip() -> None:
            if self.play.data.flow.game.key == waiting.key:
                replace_it()

        self.play.chooser.resume(waiting)
        question = tr("This puzzle is still waiting. Start another?")
        self.skip_offered.emit(paragraph(question, self.stakes(waiting.match)), skip)
        return True

    def _make(self, size: Size, difficulty: Difficulty | None, replacing: bool = False) -> None:
        flow, strength = self.play.data.flow, self.play.data.record(TrainingRecord).strength
        reservation, rules = flow.reserve(replacing), size.rules
        if size.whole_list:
            word, rules, _ = flow.dealt_for_puzzle(rules)
            avoiding = set(rules.secret_words) - {word}
        else:
            avoiding = flow.met_words(rules)

        def make(progress: Progress) -> Match:
            rng = random.Random()
            if difficulty:
                made = making.make_puzzle(rules, difficulty, rng, progress, avoiding)
            else:
                made = rated_puzzles.puzzle_to_suit(rules, strength, rng, progress, avoiding)
            return replace(made, setup=replace(made.setup, whole_list=size.whole_list))

        def report(done: float) -> None:
            if flow.reservation is reservation:
                self.progressed.emit(done)
            else:
                self.cancel()

        def open_it(puzzle: Match) -> None:
            played_on = _is_at_stake(flow.game) and flow.game.match is not reservation.replaces
            if flow.reservation is reservation and not played_on:
                self.play.chooser.choose(lambda flow: flow.take_up(reservation, puzzle))

        self.play.workers.game.start(
            _JOB,
            make,
            lambda puzzle: self.when_free(partial(open_it, puzzle)),
            progressed=report,
            ended=partial(self.progressed.emit, None),
        )


def _is_at_stake(game: Game) -> bool:
    return game.in_progress and game.match.setup.is_rated
