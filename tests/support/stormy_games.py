"""Ann and Bo play over a wire that is late and breaks, and stop in every way that they can.

With an odd seed Bo misbehaves too. `python -m tests.support.stormy_games 3000` is the long run.
"""

import random
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from bullscows_qt.features.friends.messages import Decline, Sync, write_message
from bullscows_qt.features.friends.network.events import Received, State
from bullscows_qt.game.live.log_entries import (
    Again,
    Claimed,
    Finished,
    Guessed,
    Left,
    Resigned,
    Revealed,
    Scored,
    Sealed,
)
from bullscows_qt.game.live.logs import FRIEND, ME
from bullscows_qt.game.live.referee import judge
from bullscows_qt.game.live_game import is_settled, needs_line
from bullscows_qt.game.match import Outcome, Phase
from bullscows_qt.game.moves import Abandon, GiveUp, Guess, Hide
from bullscows_qt.game.players import Location
from bullscows_qt.game.setup import HeadStart
from bullscows_qt.game.ways import LIVE_DUEL, LIVE_RACE
from bullscows_qt.rules import Refusal
from tests.support.friends import SALT, Wired, reloaded, terms


def record(match):
    """Return the result in words that are the same on both computers."""
    names = [player.name for player in match.players]
    rows = {name: board.turns for name, board in zip(names, match.boards, strict=True)}
    return match.outcome, match.foul, {names[winner] for winner in match.winners}, rows


class Honest(Wired):
    tampered_from = float("inf")
    """This side first misbehaved in the game with this number."""

    def __init__(self, setup, hosting):
        self.games, self.settled = {}, set()
        super().__init__(setup, hosting)

    def act(self, rng):
        match, luck = self.match, rng.random()
        if luck < 0.02:
            self.play(Abandon())
        elif match.over:
            if is_settled(self.game) and not self.game.logs.parted:
                self.go_on()
        elif self.exchange.seconds_to_claim(self.game) == 0:
            self._keep(self.exchange.claimed(self.game))
        elif match.waits_for is Location.HERE:
            move = (Hide if match.phase is Phase.HIDE else Guess)(match.rules.random_code(rng))
            with suppress(Refusal):
                self.play(GiveUp() if luck < 0.06 else move)

    def _keep(self, game):
        super()._keep(game)
        number = game.logs.game
        if number < self.tampered_from:
            assert judge(game.match, game.logs) == (game.match, game.logs)
            if number in self.settled:
                assert record(self.games[number].match) == record(game.match)
        self.games[number] = game
        if is_settled(game):
            self.settled.add(number)


class Rogue(Honest):
    """Now and then this side writes any entry, sends what it likes, or restores a backup."""

    backup = None

    def act(self, rng):
        """Return True if the program must start again."""
        if rng.random() > (0.4 if self.tampered_from < float("inf") else 0.05 * self.match.moves):
            self.backup = self.game if rng.random() < 0.3 else self.backup
            super().act(rng)
            return False
        logs, luck = self.game.logs, rng.random()
        # The other side may still be at the ending of the game before.
        self.tampered_from = min(self.tampered_from, logs.game - 1)
        if luck < 0.7:
            entries = (self._any_entry(rng) for _ in range(rng.randint(1, 3)))
            self._keep(replace(self.game, logs=logs.adding(*entries)))
        elif luck < 0.8 and self.backup:
            self.tampered_from = min(self.tampered_from, self.backup.logs.game)
            self.game = self.backup
            return True
        else:
            ahead = Sync(len(logs.friends) + 9, "0" * 8, 0, (), receipt=logs.stamp)
            self.out.append(rng.choice([b"\xff", *map(write_message, [Decline(), ahead])]))
        return False

    def _any_entry(self, rng):
        logs, code = self.game.logs, self.match.rules.write(self.match.rules.random_code(rng))
        shown = logs.side(FRIEND).revealed
        moves = [Guessed(shown.code if shown else code, ()), Scored(rng.randrange(3), 0)]
        closings = [Resigned(), Left(), logs.hidden or Finished(), Revealed(code, SALT), Finished()]
        claim = Claimed(max(1, len(logs.friends)), alone=rng.random() < 0.5)
        return rng.choice([*moves, *moves, *closings, claim, Sealed("f" * 64), Again()])


def carry(sender, receiver):
    """A side that is done with the line has hung up."""
    data = sender.out.popleft()
    if needs_line(receiver.game):
        receiver.receive(Received(data))


def restart(side, other, rng):
    """All that was in flight is lost. Either may then wait alone for long enough to claim."""
    side.connect()
    if rng.random() < 0.5:
        side.receive(State.NO_RELAY)
        for each in rng.choice([[side], [other], [other, side]]):
            each.receive(State.WAITING)
            each.act(rng)
            side.time = other.time = side.time + 301
            each.act(rng)
    for each in (side, other):
        each.out.clear()
        each.receive(State.CONNECTED)


def is_fair_to_ann(game):
    """Bo gains only by play that was checked, by Ann's own choice, or by claiming."""
    match, ann, bo = game.match, game.logs.side(ME), game.logs.side(FRIEND)
    if match.winners == (ME,) or not match.stopped:
        # She takes the scores on trust if she leaves before his code has come.
        return bool(match.stopped or match.boards[ME].secret or ann.left)
    before_play = not (match.winners or bo.scores) and len(bo.guesses) <= 3
    return ann.ended_by(Resigned, Left) or bo.ended_by(Claimed) or before_play


def play(seed):
    """Return how each game ended for Ann, having checked both records."""
    rng = random.Random(seed)
    way = rng.choice([LIVE_DUEL, LIVE_RACE])
    ahead = HeadStart(rng.randrange(2), rng.choice([0, 0, 1, 2]) * (way is LIVE_DUEL))
    setup = terms("colours:2x3", way, limit=3, best_of=rng.choice([1, 3]), head_start=ahead)
    sides = ann, bo = Honest(setup, True), (Rogue if seed % 2 else Honest)(setup, False)
    for _ in range(rng.randrange(30, 120)):
        (side, other), luck = rng.sample(sides, 2), rng.random()
        if luck < 0.35:
            if side.act(rng):
                restart(side, other, rng)
        elif luck < 0.93:
            if side.out:
                carry(side, other)
        elif luck < 0.96:
            ann.time = bo.time = ann.time + 301
        elif needs_line(ann.game) and needs_line(bo.game):
            restart(side, other, rng)
        if not any(each.out for each in sides) and ann.game.logs.parted:
            break
    for last in (rng.choice(sides), ann):
        last.play(Abandon())
        while ann.out or bo.out:
            carry(*((ann, bo) if ann.out else (bo, ann)))
    for number in ann.games.keys() | bo.games.keys():
        one, other = (side.games.get(number) for side in sides)
        if number >= bo.tampered_from:
            assert not one or is_fair_to_ann(one), seed
        elif one and other:
            assert record(one.match) == record(other.match), seed
        else:  # A rematch that only one side began does not count.
            assert (one or other).match.outcome is Outcome.ABANDONED, seed
    for side in sides if bo.tampered_from == float("inf") else ():
        assert is_settled(side.game), seed
    assert record(reloaded(ann.game)) == record(ann.match), seed
    return [record(game.match)[:2] for game in ann.games.values()]


if __name__ == "__main__":
    endings = Counter(ending for seed in range(int(sys.argv[1])) for ending in play(seed))
    print(endings.total(), endings)
