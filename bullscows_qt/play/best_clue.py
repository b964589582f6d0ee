"""When a game between players ends, its most telling guess is found."""

from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..first_use import OnFirstUse
from ..game.match import Match
from ..progress import Progress
from ..rules import Code
from ..text.language import number, tr, tr_n
from ..text.match_wording import player_name
from .broadcast import Broadcast
from .play import Play
from .state import Change

if TYPE_CHECKING:
    from ..engine import position
else:
    position = OnFirstUse("..engine.position", __package__)


class Narrowing(NamedTuple):
    """A player's guess took the codes that fit from `before` to `after`."""

    player: int
    row: int
    guess: Code
    before: int
    after: int


def best_clue(match: Match, progress: Progress) -> Narrowing | None:
    """Return the guess that ruled out the largest share of the codes left, short of cracking it.

    By plain numbers the first guess would nearly always win, since it has the most to rule out.
    """
    clues = (clue for board in range(len(match.boards)) for clue in _clues(match, board, progress))
    telling = (clue for clue in clues if 0 < clue.after < clue.before)
    return min(telling, key=lambda c: (Fraction(c.after, c.before), -c.before), default=None)


def _clues(match: Match, board: int, progress: Progress) -> Iterator[Narrowing]:
    rules, turns = match.clues(board)
    now = position.Position.of(rules, (), progress)
    for row, turn in enumerate(turns):
        if turn.score.bulls < rules.length:
            before, now = now.count, now.after(turn, progress)
            yield Narrowing(match.guesser(board, row), row, turn.guess, before, now.count)


def clue_words(match: Match, clue: Narrowing) -> tuple[str, str]:
    """Return whose it was, and what it did."""
    text = tr_n(
        "Guess {number} ruled out {gone} of {n} code.",
        "Guess {number} ruled out {gone} of {n} codes.",
        clue.before,
    )
    return (
        tr("Best clue: {name}").format(name=player_name(match.players[clue.player])),
        text.format(number=clue.row + 1, gone=number(clue.before - clue.after)),
    )


class ClueFinder:
    """`now` is the best clue of the ending on the board, once it is known."""

    def __init__(self, play: Play) -> None:
        self.changed = Broadcast[()]()
        self.now: Narrowing | None = None
        self._controller, self._worker = play.controller, play.workers.game
        play.controller.on(Change.MOVED, self._look)
        self._look()

    def _look(self) -> None:
        view = self._controller.state.view
        self._keep(None)
        if view.over and len(view.seats) > 1 and not view.foul:
            keep = self._controller.unless_moved(self._keep)
            self._worker.start("best clue", partial(best_clue, view), keep)

    def _keep(self, clue: Narrowing | None) -> None:
        if clue != self.now:
            self.now = clue
            self.changed.emit()
