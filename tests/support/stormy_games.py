"""Two honest sides play over a wire that is late and breaks, and stop in every way that they can.

`python -m tests.support.stormy_games 3000` is the long run.
"""

import random
import sys
from collections import Counter
from contextlib import suppress

from bullscows_qt.features.friends.network.events import Received, State
from bullscows_qt.game.live_game import after_claim, is_settled, needs_line
from bullscows_qt.game.match import Outcome, Phase
from bullscows_qt.game.moves import Abandon, GiveUp, Guess, Hide
from bullscows_qt.game.players import Location
from bullscows_qt.game.setup import HeadStart
from bullscows_qt.game.ways import LIVE_DUEL, LIVE_RACE
from bullscows_qt.rules import Refusal
from tests.support.friends import Wired, reloaded, terms


def record(match):
    """Return the result in words that are the same on both computers."""
    names = [player.name for player in match.players]
    rows = {name: board.turns for name, board in zip(names, match.boards, strict=True)}
    return match.outcome, match.foul, {names[winner] for winner in match.winners}, rows


class Honest(Wired):
    def __init__(self, setup, hosting):
        self.records, self.settled = {}, set()
        super().__init__(setup, hosting)

    def act(self, rng):
        match, luck = self.match, rng.random()
        if luck < 0.03:
            self.play(Abandon())
        elif match.over:
            if is_settled(self.game) and not self.game.logs.parted:
                self.go_on()
        elif self.exchange.seconds_to_claim(self.game) == 0:
            self._keep(after_claim(self.game))
        elif match.waits_for is Location.HERE:
            move = (Hide if match.phase is Phase.HIDE else Guess)(match.rules.random_code(rng))
            with suppress(Refusal):
                self.play(GiveUp() if luck < 0.08 else move)

    def _keep(self, game):
        super()._keep(game)
        number, now = game.logs.game, record(game.match)
        assert number not in self.settled or self.records[number] == now
        self.records[number] = now
        if is_settled(game):
            self.settled.add(number)


def carry(sender, receiver):
    """A side that is done with the line has hung up."""
    data = sender.out.popleft()
    if needs_line(receiver.game):
        receiver.receive(Received(data))


def play(seed):
    """Return how each game ended, having checked that both sides agree."""
    rng = random.Random(seed)
    way = rng.choice([LIVE_DUEL, LIVE_RACE])
    ahead = HeadStart(rng.randrange(2), rng.choice([0, 0, 1, 2]) * (way is LIVE_DUEL))
    setup = terms("colours:2x3", way, limit=3, best_of=rng.choice([1, 3]), head_start=ahead)
    sides = ann, bo = Honest(setup, True), Honest(setup, False)
    for _ in range(rng.randrange(30, 120)):
        (side, other), luck = rng.sample(sides, 2), rng.random()
        if luck < 0.35:
            side.act(rng)
        elif luck < 0.93:
            if side.out:
                carry(side, other)
        elif luck < 0.97:
            ann.time = bo.time = ann.time + 301
        elif needs_line(ann.game) and needs_line(bo.game):
            other.out.clear()
            other.receive(State.CONNECTED)
            side.connect()  # It was killed, and all that was in flight is lost.
        if not any(each.out for each in sides) and ann.game.logs.parted:
            break
    rng.choice(sides).play(Abandon())
    while ann.out or bo.out:
        carry(*((ann, bo) if ann.out else (bo, ann)))
    for number in ann.records.keys() | bo.records.keys():
        one, other = (side.records.get(number) for side in sides)
        # A rematch that only one side began does not count.
        assert one == other if one and other else (one or other)[0] is Outcome.ABANDONED, seed
    for side in sides:
        assert is_settled(side.game), seed
        assert record(reloaded(side.game)) == record(side.match), seed
    return [ending[:2] for ending in ann.records.values()]


if __name__ == "__main__":
    endings = Counter(ending for seed in range(int(sys.argv[1])) for ending in play(seed))
    print(endings.total(), endings)
