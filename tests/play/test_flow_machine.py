"""Random play on a real store, checked against a plain model.

For a long run: --hypothesis-profile long.
"""

import itertools
import random
import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from bullscows_qt.game import ways
from bullscows_qt.game.game import Game
from bullscows_qt.game.match import Phase
from bullscows_qt.game.moves import GiveScore, GiveUp, Guess, HandOver, Hide, TakeHelp
from bullscows_qt.game.setup import Difficulty, Setup
from bullscows_qt.game.starting import arrange, puzzle
from bullscows_qt.game.way import Help, Option
from bullscows_qt.rules import Kind, Rules, parse_rules, score
from tests.support.headless import Headless, write_lock
from tests.support.known import every_code
from tests.support.matches import PLAYERS

LIMIT = 3
# So few codes that two games often draw the same one.
SIZES = {"numbers": ["numbers:2", LIMIT], "colours": ["colours:2x2", LIMIT]}
kinds = st.sampled_from(list(SIZES))
picks = st.integers(0, 99)
# Play follows most choices at once. Otherwise few games would get past their first move.
some_moves = st.lists(picks, max_size=6)


@dataclass(eq=False)
class Expected:
    """What the player remembers of one game. It uses none of the program's own judgements."""

    way: str
    kind: str
    rules: str
    secrets: list
    """For each board, as it was drawn or typed."""
    hosts: list
    """For each board, the player who hid its code."""
    limit: int
    series: bool
    rows: list = field(default_factory=list)
    """The board, the guess and the score."""
    helped: set = field(default_factory=set)
    begun: bool = False
    precious: bool = False
    """Whether it has a typed secret or a tally."""
    ending: str | None = None
    left: bool = False
    stored: int = 0
    """When it was last chosen or played. Being on the board at start-up is neither."""

    @property
    def counts(self):
        return bool(self.begun or self.ending or self.way == "puzzle")

    @property
    def open(self):
        return not self.left and (not self.ending or self.series)

    @property
    def worth_keeping(self):
        return self.counts or self.precious

    def outlasts(self, newer):
        return self.kind != newer.kind or self.worth_keeping


class Play(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.cleanup, self.outage = ExitStack(), None
        folder = self.cleanup.enter_context(tempfile.TemporaryDirectory())
        self.game = Headless(Path(folder, "games.sqlite3"), sizes=SIZES)
        self.cleanup.callback(self.game.close)
        self.known = {}
        """By the time at which each was started, which is all of a game that outlives a restart."""
        self.waiting = []
        """The open games that are not on the board, latest last."""
        self.timeline = []
        """The games that count, in the order of their last guess or their ending."""
        self.reordered, self.saves = set(), itertools.count(1)
        self.present = self.meet_new_game()

    def teardown(self):
        with self.cleanup:
            self.mend_the_disk()
            self.check_the_disk()

    @property
    def flow(self):
        return self.game.flow

    @property
    def match(self):
        return self.game.match

    def meet_new_game(self, wins=()):
        match, started = self.match, self.flow.game.started
        assert started not in self.known, "an old game came back unchosen"
        assert len(match.board.turns) == (match.way is ways.PUZZLE)
        expected = self.known[started] = Expected(
            match.way.name,
            match.rules.kind,
            str(match.rules),
            [board.secret for board in match.boards],
            [board.host for board in match.boards],
            match.limit,
            series=match.way.name in ("party", "race"),
            rows=[(0, *turn) for turn in match.board.turns],
            precious=any(wins),
        )
        return expected

    def bring(self, chosen=None, leaving=False, wins=()):
        """The model's side of a change of game. With none chosen, a new one must be there."""
        old = self.present
        if leaving:
            self.leave(old)
        elif old.open:
            self.waiting.append(old)
        self.present = chosen or self.meet_new_game(wins)
        self.present.stored = next(self.saves)
        if chosen and self.outage:
            # While writes fail, a game's latest save replaces the one that held its place in line.
            self.reordered.add(chosen)
        self.waiting = [
            each for each in self.waiting if each is not chosen and each.outlasts(self.present)
        ]

    def leave(self, expected):
        if expected.counts and not expected.ending:
            expected.ending = "abandoned"
            self.moved(expected)
        expected.left = True

    def moved(self, expected):
        self.timeline = [each for each in self.timeline if each is not expected] + [expected]
        self.reordered.discard(expected)

    def latest_of(self, kind):
        return next((each for each in reversed(self.waiting) if each.kind == kind), None)

    # Choosing a game

    @initialize(seed=picks)
    def fix_the_secrets(self, seed):
        rng, draw = random.Random(seed), Rules.random_code
        patch = self.cleanup.enter_context(pytest.MonkeyPatch.context())
        patch.setattr(Rules, "random_code", lambda rules: draw(rules, rng))
        # A coarse clock would give two games the same starting time.
        new, ticks = Game.new, itertools.count(1.0)
        patch.setattr(Game, "new", lambda match: replace(new(match), started=next(ticks)))
        self.new_game()

    @rule(way=st.sampled_from(ways.SET_UP_BY_PLAYERS), kind=kinds, pick=picks, moves=some_moves)
    def start(self, way, kind, pick, moves):
        typed = bool(pick % 2 and way.options & {Option.TYPED_CODE, Option.ROTATING_HOST})
        rules = parse_rules(SIZES[kind][0])
        self.flow.start(arrange(Setup(rules, LIMIT, way, PLAYERS[way.cast], typed)))
        self.bring()
        assert (self.present.way, self.present.kind) == (way.name, kind)
        self.play(moves)

    @rule(first=some_moves, second=some_moves, later=some_moves)
    def play_two_games_alone_by_turns(self, first, second, later):
        """Many games should be of one sort, or there would hardly be a streak to check."""
        self.start(ways.SOLO, "colours", 0, first[:1])
        key, expected = self.flow.game.key, self.present
        self.start(ways.SOLO, "colours", 0, second)
        if expected in self.waiting:
            self.flow.resume(key)
            self.bring(expected)
            self.play(later)

    @rule()
    def start_a_puzzle(self):
        self.open_a_puzzle()
        self.bring()

    def open_a_puzzle(self, replacing=False):
        rules = self.match.rules
        clue, secret = every_code(rules)[:2]
        made = puzzle(rules, secret, [clue], Difficulty.EASY)
        self.flow.take_up(self.flow.reserve(replacing), made)

    def leave_by(self, request):
        """A puzzle is followed by another, which the flow cannot make itself."""
        if self.present.way == "puzzle":
            self.open_a_puzzle(replacing=True)
        else:
            request()

    @rule(kind=kinds)
    def switch(self, kind):
        self.flow.choose_kind(Kind(kind))
        if kind != self.present.kind:
            self.bring(self.latest_of(kind))

    @precondition(lambda self: self.flow.put_aside)
    @rule(pick=picks, give_up=st.booleans())
    def pick_from_the_list(self, pick, give_up):
        listed = self.flow.put_aside[pick % len(self.flow.put_aside)]
        expected = self.known[listed.started]
        if give_up:
            self.flow.give_up(listed.key)
            self.waiting.remove(expected)
            self.leave(expected)
        else:
            self.flow.resume(listed.key)
            self.bring(expected)

    @rule()
    def new_game(self):
        old = self.present
        self.leave_by(self.flow.new_game)
        self.bring(leaving=True)
        assert (self.present.way, self.present.kind) == (old.way, old.kind)

    @precondition(lambda self: self.present.ending)
    @rule()
    def go_on(self):
        self.leave_by(self.flow.go_on)
        self.bring(leaving=True, wins=self.match.wins)

    # Playing

    @precondition(lambda self: not self.present.ending)
    @rule(moves=some_moves)
    def play(self, moves):
        for pick in moves:
            if not self.present.ending:
                if pick % 5 == 4 and self.persons_turn():
                    self.ask_for_help(list(Help)[pick % len(Help)])
                self.make_a_move(pick)
                self.no_view_gives_a_secret_away()

    def make_a_move(self, pick):
        match, expected = self.match, self.present
        board, codes = match.seat.board, every_code(match.rules)
        secret = expected.secrets[board] or codes[-1]
        if match.phase is Phase.HIDE:
            expected.secrets[match.board_to_hide] = hidden = codes[pick % len(codes)]
            expected.precious = True
            return self.make(Hide(hidden))
        if match.phase is Phase.HAND_OVER:
            return self.make(HandOver())
        if match.phase is Phase.SCORE:
            guess = match.board.pending
            move = GiveScore(score(secret, guess))
        else:
            unplayed = [c for c in codes if (board, c) not in [row[:2] for row in expected.rows]]
            guess = unplayed[pick % len(unplayed)] if pick % 2 else secret
            move = Guess(guess)
            if expected.way == "evasive" or not expected.secrets[board]:
                expected.begun |= expected.way == "evasive"
                return self.make(move)
        expected.rows.append((board, guess, score(secret, guess)))
        expected.begun = True
        self.moved(expected)
        return self.make(move)

    def make(self, move):
        expected = self.present
        self.game.play(move)
        expected.stored = next(self.saves)
        if expected.way in ("solo", "puzzle", "evasive", "helper", "computer", "party"):
            if expected.rows and expected.rows[-1][2].bulls == self.match.rules.length:
                expected.ending = "won"
            elif len(expected.rows) == expected.limit:
                expected.ending = "lost"
            elif move == GiveUp():
                expected.ending = "gave up"
        else:
            # The model follows the program in when a duel or a race ends. It has tests of its own.
            expected.ending = self.match.outcome
        if expected.ending:
            self.moved(expected)

    def persons_turn(self):
        return self.match.phase is Phase.GUESS and not self.match.player.level

    @precondition(persons_turn)
    @rule(kind=st.sampled_from(Help))
    def ask_for_help(self, kind):
        if self.match.allows(kind):
            self.present.helped.add(self.match.seat.player)
            self.make(TakeHelp(kind))

    @precondition(lambda self: self.persons_turn() and self.present.way != "helper")
    @rule()
    def give_up(self):
        self.present.begun |= self.present.way == "race"
        self.make(GiveUp())

    # Trouble

    @precondition(lambda self: not self.outage)
    @rule(locked=st.booleans())
    def break_the_disk(self, locked):
        self.outage = ExitStack()
        if locked:
            self.outage.enter_context(write_lock(self.game.path))
        else:
            self.game.let_writes_fail()
            self.outage.callback(self.game.let_writes_fail, False)

    @precondition(lambda self: self.outage)
    @rule()
    def mend_the_disk(self):
        if self.outage:
            self.outage.close()
            self.outage = None
            self.game.flush()

    @rule(kind=kinds)
    def restart(self, kind):
        self.mend_the_disk()
        self.game.restart(Kind(kind))
        waiting = sorted([*self.waiting, self.present], key=lambda each: each.stored)
        self.waiting = [each for each in waiting if each.open and each.stored]
        self.present = self.latest_of(kind) or self.meet_new_game()
        self.waiting = [each for each in self.waiting if each is not self.present]

    # Checks

    @invariant()
    def the_games_are_where_the_player_left_them(self):
        games = [self.flow.game, *self.flow.put_aside]
        listed = [each for each in reversed(self.waiting) if each.worth_keeping]
        assert [self.known[game.started] for game in games] == [self.present, *listed]
        for game in games:
            match, expected = game.match, self.known[game.started]
            rows = [(i, *turn) for i, board in enumerate(match.boards) for turn in board.turns]
            assert rows == sorted(expected.rows, key=lambda row: row[0])
            assert [board.secret for board in match.boards] == expected.secrets
            assert match.outcome == expected.ending
            assert set(filter(match.was_helped, range(len(match.players)))) == expected.helped

    @invariant()
    def no_view_gives_a_secret_away(self):
        expected, players = self.present, range(len(self.match.players))
        for player in () if expected.ending else (None, *players):
            for index, board in enumerate(self.match.view_for(player).boards):
                # A person may watch the computer guess at the code that they gave it.
                watching = player is None and (expected.way, index) in (
                    ("computer", 0),
                    ("duel", 1),
                )
                hid_it = player is not None and player == expected.hosts[index]
                assert board.secret is None or hid_it or watching
                if expected.way == "race" and index != player:
                    assert not board.turns

    @invariant()
    def check_the_disk(self):
        self.game.settle()
        if self.outage:
            assert self.game.store.trouble or not self.game.store.unsaved
            return
        assert (self.game.store.trouble, self.game.store.unsaved) == (None, [])
        query = "SELECT started, outcome, guesses FROM matches"
        rows = self.game.read(lambda connection: connection.execute(query).fetchall())
        stored = {self.known[started]: tuple(rest) for started, *rest in rows}
        assert len(stored) == len(rows), "a game was stored twice"
        for each in self.known.values():
            if each.counts or (each.precious and each.open):
                assert stored.get(each) == (each.ending, len(each.rows)), "a game was lost"
        for rules, _ in SIZES.values():
            self.check_the_streak(rules)

    def check_the_streak(self, rules):
        games = [each for each in self.timeline if (each.way, each.rules) == ("solo", rules)]
        while games and not games[-1].ending:
            games.pop()
        # A win with help neither adds to a streak nor ends it.
        marks = "".join(("" if g.helped else "W") if g.ending == "won" else " " for g in games)
        figures = self.game.figures(rules=rules)
        assert figures.won == marks.count("W")
        if not self.reordered.intersection(games):
            runs = list(map(len, marks.split(" ")))
            found = figures.played, figures.streak, figures.best_streak
            assert found == (len(marks), runs[-1], max(runs))


@pytest.mark.usefixtures("impatient")
def test_no_game_is_lost_no_streak_is_wrong_and_no_secret_leaks():
    run_state_machine_as_test(Play, settings=settings(stateful_step_count=25))
