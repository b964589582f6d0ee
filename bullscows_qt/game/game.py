"""A game is a match together with what the player keeps beside it."""

import random
import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from .draft import Draft
from .live.logs import Logs
from .match import Match
from .notes import Notes
from .series import goes_on


@dataclass(frozen=True)
class Game:
    """This is what is saved and resumed: a match, its half-typed row and its notes."""

    match: Match
    draft: Draft
    notes: Mapping[int, Notes] = field(default_factory=dict)
    """Each board has its own notes."""
    left: bool = False
    """This is true once the players have moved on. Until then, a series resumes at its ending."""
    started: float = field(default_factory=time.time)
    key: int = field(default_factory=lambda: random.SystemRandom().getrandbits(62))
    """This stays the same from move to move. Each window that loads a game gives it its own."""
    loaded_from: tuple[int, int] | None = None
    """These are the stored row and its revision, which only storage reads."""
    seconds: float | None = 0.0
    """It has been played for this long. This is None if it was begun before games were timed."""
    logs: Logs | None = None
    """Only a live game has logs, and its match is worked out from them."""

    @classmethod
    def new(cls, match: Match) -> "Game":
        return cls(match, Draft.of(match.rules.length))

    @property
    def in_progress(self) -> bool:
        if self.left or not self.match.over:
            return not self.left
        if self.logs:
            return self.logs.owes_the_friend or (goes_on(self.match) and not self.logs.parted)
        return goes_on(self.match)

    @property
    def attempted(self) -> bool:
        """This is true if the game counts in the statistics, even if it is never finished.

        A puzzle can be worked on in the head, so it counts from the moment that it is seen.
        """
        match = self.match
        return match.over or match.begun or match.way.one_try

    @property
    def helped(self) -> bool:
        return self.match.was_helped(self.match.seat_here.player)

    @property
    def waits_when_left(self) -> bool:
        """This is true of a game with no guess of the player's yet, which could be opened again.

        Starting it afresh would wipe out the help that was taken, or the day on which it was begun.
        """
        match, origin = self.match, self.match.setup.origin
        unplayed = self.in_progress and not match.boards[match.seat_here.board].turns
        return origin.shared and unplayed and (self.helped or origin.counts_for_streak)

    @property
    def has_work(self) -> bool:
        """This is true if leaving would lose guesses, a typed secret, rounds or a friend."""
        match = self.match
        if match.over:
            return self.in_progress
        hidden = any(board.typed and board.secret for board in match.boards)
        rounds_played = any(match.wins) or bool(match.setup.laps and match.round)
        return self.attempted or hidden or rounds_played or bool(match.friends)

    @property
    def worth_keeping(self) -> bool:
        """This is true if it is kept when another is started."""
        return self.has_work or self.waits_when_left
