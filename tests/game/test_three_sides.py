"""Three players play games that the window offers only to two."""

import random
from contextlib import suppress
from itertools import permutations

import pytest

from bullscows_qt.game.live.log_entries import Guessed, Revealed, Scored
from bullscows_qt.game.live.referee import false_rows
from bullscows_qt.game.live_game import after_move, first_game, next_game, with_logs
from bullscows_qt.game.match import Foul, Outcome, Phase
from bullscows_qt.game.moves import GiveUp, Guess, Hide, apply_move
from bullscows_qt.game.players import Location, Player, named_players
from bullscows_qt.game.series import tally
from bullscows_qt.game.setup import HeadStart
from bullscows_qt.game.standing import league_results
from bullscows_qt.game.starting import arrange
from bullscows_qt.game.ways import DUEL_WITH_FRIEND, LIVE_DUEL, LIVE_RACE
from bullscows_qt.rules import Refusal
from bullscows_qt.text.match_wording import game_title
from tests.support.friends import KEY, SALT, reloaded, terms

NAMES = ("Ann", "Bo", "Cy")
ANN, BO, CY = SIDES = range(3)
CODES = ("1234", "5678", "9012")


class Ring:
    """These are three computers. Ann guesses at Bo's code, Bo at Cy's, and Cy at Ann's."""

    def __init__(self, ahead=0, head_start=0, **options):
        self.games = []
        for side in SIDES:
            names = NAMES[side:] + NAMES[:side]
            players = tuple(Player(name, remote=name != names[0]) for name in names)
            start = HeadStart((ahead - side) % 3, head_start)
            setup = terms(players=players, head_start=start, **options)
            self.games.append(first_game(setup, KEY, side == ANN))

    def play(self, side, move):
        self.games[side] = after_move(self.games[side], move)

    def give(self, side, sender, log):
        game = self.games[side]
        self.games[side] = with_logs(game, game.logs.with_copy((sender - side) % 3, log))

    def carry(self, sender, side):
        """Return whether that side's copy of the sender's log lacked anything."""
        log = self.games[sender].logs.own
        is_news = log != self.games[side].logs.by_player[(sender - side) % 3]
        self.give(side, sender, log)
        return is_news

    def settle(self, sides=SIDES):
        for _ in range(10):
            if not sum(self.carry(one, other) for one, other in permutations(sides, 2)):
                return
        pytest.fail("the logs never stop growing")

    def round(self, kind, *texts):
        for side, text in enumerate(texts):
            self.play(side, kind(self.games[side].match.rules.read(text)))
        self.settle(range(len(texts)))

    def record(self, side):
        """Return the game as that side has it, by name."""
        match = self.games[side].match
        names = [player.name for player in match.players]
        rows = zip(names, (board.turns for board in match.boards), tally(match), strict=True)
        return match.outcome, match.foul, {names[each] for each in match.winners}, sorted(rows)

    def agreed_record(self):
        assert self.record(ANN) == self.record(BO) == self.record(CY)
        return self.record(ANN)


def test_three_sides_play_a_live_duel():
    ring = Ring()
    ring.round(Hide, *CODES)
    ring.round(Guess, "5670", "0912", "4567")
    ann = ring.games[ANN]
    assert [board.turns[0].score for board in ann.match.boards] == [(3, 0), (2, 2), (0, 1)]
    assert not any(f"'{code}'" in repr(ann.logs.by_player[1:]) for code in CODES[1:])
    ring.round(Guess, "5678", "9012")
    assert [game.match.moves for game in ring.games] == [3, 3, 3]
    ring.play(CY, Guess((4, 3, 2, 1)))
    ring.settle()
    assert ring.agreed_record()[:3] == (Outcome.WON, None, {"Ann", "Bo"})
    for game in ring.games:
        points = {result.player.name: result.points for result in league_results(game.match)}
        assert points == {"Ann": 2, "Bo": 2, "Cy": 0}
        assert reloaded(game).boards == game.match.boards
    assert "Bo, Cy" in game_title(ann.match, "").replace("\u2068", "").replace("\u2069", "")


@pytest.mark.parametrize("way", [LIVE_DUEL, LIVE_RACE])
def test_three_sides_agree_whichever_log_is_late(way):
    outcomes = set()
    for seed in range(12):
        rng = random.Random(seed)
        head_start = rng.randrange(3) * (way is LIVE_DUEL)
        ring = Ring(rng.choice(SIDES), head_start, notation="colours:2x3", way=way, limit=3)
        for _ in range(2):
            for _ in range(1000):
                if all(game.match.over for game in ring.games):
                    break
                side, sender = rng.sample(SIDES, 2)
                match = ring.games[side].match
                if rng.random() < 0.6:
                    ring.carry(sender, side)
                elif match.waits_for is Location.HERE:
                    move = (Hide if match.phase is Phase.HIDE else Guess)(
                        match.rules.random_code(rng)
                    )
                    with suppress(Refusal):
                        ring.play(side, GiveUp() if rng.random() < 0.08 else move)
            ring.settle()
            outcome, foul, *_ = ring.agreed_record()
            assert foul is None, seed
            outcomes.add(outcome)
            ring.games = [next_game(game) for game in ring.games]
    assert outcomes == {Outcome.WON, Outcome.LOST, Outcome.GAVE_UP}


@pytest.mark.parametrize(
    ("entries", "foul", "wrong_rows"),
    [
        ([Guessed("1234", ()), Scored(0, 1), Revealed("9012", SALT)], Foul.FALSE_SCORE, [0]),
        ([Guessed("1234", ()), Scored(0, 0), Revealed("9013", SALT)], Foul.CHANGED_CODE, []),
        ([Guessed("1234", ()), Scored(3, 1)], Foul.FALSE_SCORE, []),
        ([Guessed("1123", ())], Foul.BAD_MOVE, []),
        ([Guessed("0123", ()), Guessed("0124", ())], Foul.BAD_MOVE, []),
    ],
)
def test_only_the_side_that_cheats_forfeits(entries, foul, wrong_rows):
    ring, seal = Ring(), Revealed("9012", SALT).sealed()
    ring.round(Hide, *CODES[:2])
    for side in (ANN, BO):
        ring.give(side, CY, (seal,))
    ring.round(Guess, "0123", "3456")
    for side in (ANN, BO):
        ring.give(side, CY, (seal, *entries))
    ring.settle([ANN, BO])
    for side in (ANN, BO):
        assert ring.record(side)[:3] == (Outcome.FORFEITED, foul, {"Ann", "Bo"})
        assert list(false_rows(ring.games[side].match)) == wrong_rows


def test_a_side_that_has_seen_a_resignation_is_not_blamed_by_one_that_has_not():
    ring = Ring()
    ring.round(Hide, *CODES)
    ring.play(ANN, Guess((0, 1, 2, 3)))
    ring.play(BO, Guess((0, 1, 2, 3)))
    ring.play(CY, GiveUp())
    for sender, side in [(CY, BO), (ANN, BO), (BO, ANN)]:
        ring.carry(sender, side)
    assert not ring.games[ANN].match.over
    ring.settle()
    assert ring.agreed_record()[:3] == (Outcome.GAVE_UP, None, {"Ann", "Bo"})


def test_three_sides_play_a_duel_at_one_computer():
    match = arrange(terms(way=DUEL_WITH_FRIEND, players=named_players(NAMES)))
    for move in [*(Hide(match.rules.read(code)) for code in CODES), Guess((5, 6, 7, 8))]:
        match = apply_move(match, move)
    assert apply_move(match, GiveUp()).winners == (ANN, CY)
    for code in CODES[:2]:
        match = apply_move(match, Guess(match.rules.read(code)))
    assert match.winners == (ANN,)
