"""A live game's result is final, whatever the friend sends afterwards."""

import hashlib
import json
import random
from contextlib import suppress
from dataclasses import replace

import pytest
from msgspec import UNSET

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
from bullscows_qt.game.live.referee import judge
from bullscows_qt.game.live_game import after_claim, after_move, is_kept_waiting, is_settled
from bullscows_qt.game.match import Foul, Outcome, Phase
from bullscows_qt.game.moves import Abandon, GiveUp, Guess
from bullscows_qt.game.players import Location
from bullscows_qt.game.setup import HeadStart
from bullscows_qt.game.standing import league_results
from bullscows_qt.game.ways import LIVE_DUEL, LIVE_RACE
from bullscows_qt.rules import Refusal, score
from tests.support import stormy_games
from tests.support.friends import SALT, Cheat, Wired, deliver, reloaded, terms


def result(match):
    rows = [board.turns for board in match.boards]
    return match.outcome, match.winners, match.foul, rows, list(league_results(match))


@pytest.mark.parametrize("closing", [[Resigned()], [Resigned(), Revealed("5678", SALT)]])
def test_a_friend_who_resigns_cannot_win_with_the_code_that_we_then_reveal(closing):
    bo = Cheat()
    bo.ann.guess("0123")
    bo.write(*closing)
    won = result(bo.ann.match)
    assert (won[:2], bo.ann.game.logs.own[-1].code) == ((Outcome.GAVE_UP, (0,)), "1234")
    bo.write(Guessed("1234", ()), Scored(0, 0), Revealed("5678", SALT))
    assert result(bo.ann.match) == result(reloaded(bo.ann.game)) == won


def test_moves_after_leaving_are_not_played():
    bo = Cheat()
    bo.ann.guess("0123")
    bo.write(Revealed("5678", SALT), Left(), Guessed("1234", ()), Scored(0, 0))
    assert (bo.ann.match.outcome, bo.ann.match.moves) == (Outcome.ABANDONED, 0)


def test_playing_on_after_revealing_forfeits():
    bo = Cheat()
    bo.ann.guess("0123")
    bo.write(Revealed("5678", SALT), Guessed("1234", ()), Scored(0, 0))
    assert bo.verdict == (Foul.BAD_MOVE, (0,))


def test_a_resignation_that_crosses_the_last_score_stands():
    bo = Cheat()
    bo.round("0123", "1234", 0, 0)
    bo.write(Resigned())
    assert bo.verdict == (None, (0,))
    bo.write(Revealed("5678", SALT))
    assert bo.verdict == (None, (0,))


def test_resignations_that_cross_leave_both_sides_with_no_winner():
    ann, bo = Wired(terms(), True), Wired(terms(), False)
    ann.hide("1234")
    bo.hide("5678")
    deliver(ann, bo)
    ann.play(GiveUp())
    bo.play(GiveUp())
    deliver(ann, bo)
    assert [(side.match.over, side.match.winners) for side in (ann, bo)] == [(True, ())] * 2


def test_false_scores_that_made_us_give_up_still_forfeit():
    bo = Cheat()
    bo.round("5670", "0123", 0, 0)
    bo.ann.play(GiveUp())
    bo.write(Revealed("5678", SALT))
    assert bo.verdict == (Foul.FALSE_SCORE, (0,))


def test_one_who_cracks_the_code_wins_although_the_friend_never_reveals():
    for stop in (after_claim, lambda game: after_move(game, Abandon())):
        bo = Cheat()
        bo.round("5678", "0123", 4, 0)
        assert not bo.ann.match.over
        assert stop(bo.ann.game).match.winners == (0,)


def test_a_game_that_was_called_off_stays_so():
    bo = Cheat()
    bo.ann.play(Abandon())
    bo.write(Revealed("5678", SALT), Guessed("1234", ()))
    assert (bo.ann.match.outcome, bo.verdict) == (Outcome.ABANDONED, (None, ()))


def test_revealing_and_leaving_in_the_middle_loses():
    bo = Cheat()
    bo.round("0123", "0123", 0, 0)
    bo.write(Revealed("5678", SALT), Left())
    assert bo.verdict == (None, (0,))


@pytest.mark.parametrize(
    ("waited", "seen", "verdict"),
    [
        (300, 3, (Foul.KEPT_WAITING, (1,))),
        (200, 3, (Foul.BAD_MOVE, (0,))),
        (300, 1, (Foul.BAD_MOVE, (0,))),
    ],
)
def test_a_claim_that_comes_too_soon_forfeits(waited, seen, verdict):
    ann, bo = Wired(terms(), True), Wired(terms(), False)
    for move, codes in ((Wired.hide, ["1234", "5678"]), (Wired.guess, ["0123", "0123"])):
        move(ann, codes[0])
        move(bo, codes[1])
        deliver(ann, bo)
    bo.guess("0124")
    deliver(ann, bo)
    ann.time = waited
    logs = bo.game.logs.adding(Claimed(seen), bo.game.logs.hidden, Left())
    bo.exchange.send_news(replace(bo.game, logs=logs))
    deliver(ann, bo)
    assert (ann.match.foul, ann.match.winners) == verdict


@pytest.mark.parametrize(
    ("way", "entries", "winners"),
    [
        (LIVE_DUEL, [Revealed("5678", SALT), Left()], ()),
        (LIVE_DUEL, [Guessed("1234", ()), Scored(0, 0), Resigned(), Revealed("5678", SALT)], (1,)),
        (LIVE_RACE, None, (1,)),
    ],
)
def test_a_game_of_protocol_1_keeps_the_result_that_it_had(way, entries, winners):
    bo = Cheat(way=way)
    bo.ann.guess("0123")
    if way is LIVE_DUEL:
        bo.write(Guessed("0123", ()), Scored(0, 0))
        bo.ann.guess("0124")
    match, logs = bo.ann.match, bo.ann.game.logs
    entries = entries or [Guessed(match.rules.write(match.boards[1].secret), ())]
    old = replace(logs, friends=(*logs.friends, *entries), protocol=UNSET)
    opened = reloaded(replace(bo.ann.game, logs=old))
    assert (opened.over, opened.winners) == (True, winners)


def test_both_sides_keep_the_same_record_whatever_crosses():
    endings = {ending for seed in range(120) for ending in stormy_games.play(seed)}
    assert {outcome for outcome, _ in endings} == set(Outcome)
    assert {foul for _, foul in endings} == {None, Foul.KEPT_WAITING}


def any_entry(rng, bo, calm):
    """Return the entry that an honest friend would send or, unless it is `calm`, any entry."""
    match, logs = bo.ann.match, bo.ann.game.logs
    rules, own, sent = match.rules, logs.side(0), logs.side(1)
    code = rules.write(rules.random_code(rng))
    unscored = own.guesses[len(sent.scores) :]
    true = Scored(*score(rules.read(bo.secret), rules.read(unscored[0].code if unscored else code)))
    if calm and own.confirmed:
        return Revealed(bo.secret, SALT) if logs.hidden else Finished()
    if calm:
        return true if unscored and match.way is LIVE_DUEL else Guessed(code, ())
    anns = rules.write(match.boards[1].secret)
    moves = [Guessed(code, ()), Guessed(anns, ()), true, Scored(2, 0), Sealed("f" * 64)]
    closings = [Resigned(), Resigned(), Revealed(bo.secret, SALT), Revealed(code, SALT), Left()]
    return rng.choice([*moves, *closings, Finished(), Claimed(1), Again()])


@pytest.mark.parametrize("way", [LIVE_DUEL, LIVE_RACE])
def test_nothing_that_the_friend_sends_changes_a_result(way, seeds=250):
    endings = set()
    for seed in range(seeds):
        rng = random.Random(seed)
        ahead = HeadStart(rng.randrange(2), rng.randrange(2) * (way is LIVE_DUEL))
        bo = Cheat("RG", "GR", notation="colours:2x3", way=way, limit=3, head_start=ahead)
        ann, final = bo.ann, None
        for _ in range(20):
            if ann.match.phase is Phase.GUESS and ann.match.waits_for is Location.HERE:
                guess = Guess(ann.match.rules.random_code(rng))
                with suppress(Refusal):
                    ann.play(rng.choices([guess, GiveUp(), Abandon()], [20, 2, 1])[0])
            elif is_kept_waiting(ann.game) and rng.random() < 0.1:
                ann.game = after_claim(ann.game)
            elif rng.random() < 0.04:
                bo.send(rng.choice([b"\xff", b'[2,"decline"]']))
            else:
                calm = not final and rng.random() < 0.7
                bo.write(
                    *(any_entry(rng, bo, calm) for _ in range(1 if calm else rng.randint(1, 3)))
                )
            match, logs = ann.match, ann.game.logs
            assert judge(match, logs) == (match, logs), seed
            assert final in (None, result(match)), seed
            if is_settled(ann.game):
                final = result(match)
        assert result(reloaded(ann.game)) == result(ann.match), seed
        endings.add(ann.match.outcome)
    assert endings >= set(Outcome)


def test_the_same_code_is_sealed_differently_each_time():
    """With a salt that the friend knows, trying every code against the seal would find it."""
    sides = [Wired(terms(), True) for _ in range(5)]
    for side in sides:
        side.hide("1234")
    assert len({side.game.logs.own for side in sides}) == len(sides)


def test_a_seal_is_the_published_hash_of_the_salt_and_the_code():
    ann, bo = Wired(terms(), True), Wired(terms(), False)
    deliver(ann, bo)
    ann.hide("1234")
    bo.hide("5678")
    sent = list(ann.out)
    deliver(ann, bo)
    ann.play(GiveUp())
    (_, digest), _, (_, code, salt) = (e for m in [*sent, *ann.out] for e in json.loads(m)[-1])
    assert digest == hashlib.sha256(f"bullscows {salt} {code}".encode()).hexdigest()
    assert (code, len(salt)) == ("1234", 32)


@pytest.mark.parametrize("shown", [Revealed("9678", SALT), Revealed("5678", "1" * 32)])
def test_a_code_that_fits_every_score_but_not_the_seal_forfeits(shown):
    bo = Cheat()
    bo.round("0123", "1234", 0, 0)
    bo.write(shown)
    assert bo.verdict == (Foul.CHANGED_CODE, (0,))
