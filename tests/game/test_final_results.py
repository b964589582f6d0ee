"""A live game's result is final, whatever the friend sends afterwards."""

import hashlib
import json
from dataclasses import replace

import pytest
from msgspec import UNSET

from bullscows_qt.features.friends.messages import Decline, Sync, write_message
from bullscows_qt.features.friends.network.events import State
from bullscows_qt.game.live.log_entries import (
    Claimed,
    Guessed,
    Left,
    Resigned,
    Revealed,
    Scored,
)
from bullscows_qt.game.live_game import after_claim, after_move
from bullscows_qt.game.match import Foul, Outcome
from bullscows_qt.game.moves import Abandon, GiveUp
from bullscows_qt.game.standing import league_results
from bullscows_qt.game.ways import LIVE_DUEL, LIVE_RACE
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


@pytest.mark.parametrize(
    ("ann_resigns", "entries", "winners"),
    [
        (True, [], (1,)),
        (False, [Resigned()], (0,)),
        (False, [Revealed("5678", SALT), Resigned()], (0,)),
        (True, [Revealed("5678", SALT), Resigned()], (1,)),
        (True, [Resigned(), Revealed("5678", SALT)], ()),
    ],
)
def test_in_protocol_1_whoever_resigned_first_lost(ann_resigns, entries, winners):
    bo = Cheat()
    bo.round("0123", "0123", 0, 0)
    logs = bo.ann.game.logs.adding(*[Resigned()] * ann_resigns)
    old = replace(logs, friends=(*logs.friends, *entries), protocol=UNSET)
    opened = reloaded(replace(bo.ann.game, logs=old))
    assert (opened.outcome, opened.winners) == (Outcome.GAVE_UP, winners)


def test_no_delay_or_misbehaviour_changes_a_result_or_splits_the_records():
    endings = {ending for seed in range(300, 660) for ending in stormy_games.play(seed)}
    assert {outcome for outcome, _ in endings} == set(Outcome)
    assert {foul for _, foul in endings} >= {Foul.KEPT_WAITING, Foul.BAD_MOVE, Foul.WENT_BACK}


@pytest.mark.parametrize(
    ("lie", "foul"),
    [(Decline(), Foul.WENT_BACK), (Sync(9, "0" * 8, 0, (), receipt="0" * 16), Foul.BAD_MOVE)],
)
def test_a_friend_cannot_void_a_game_by_saying_that_the_copies_differ(lie, foul):
    bo = Cheat()
    bo.round("5678", "0123", 4, 0)
    bo.send(write_message(lie))
    assert bo.verdict == (foul, (0,))
    assert reloaded(bo.ann.game).winners == (0,)


@pytest.mark.parametrize(
    ("ann_alone", "bo_alone", "winners"),
    [(False, True, {"Ann"}), (True, False, {"Bo"}), (True, True, set())],
)
def test_of_two_claims_the_one_who_stayed_wins(ann_alone, bo_alone, winners):
    sides = ann, bo = Wired(terms(), True), Wired(terms(), False)
    for move, codes in ((Wired.hide, ["1234", "5678"]), (Wired.guess, ["0123", "0123"])):
        move(ann, codes[0])
        move(bo, codes[1])
        deliver(ann, bo)
    for side, alone in ((ann, ann_alone), (bo, bo_alone)):
        for state in [State.NO_RELAY] * alone + [State.WAITING]:
            side.receive(state)
        side.guess("0124")
        side.time += 300
        side.game = side.exchange.claimed(side.game)
        side.connect()
    deliver(ann, bo)
    assert [stormy_games.record(side.match)[2] for side in sides] == [winners] * 2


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
    (_, digest), _, (_, code, salt) = (e for m in [*sent, *ann.out] for e in json.loads(m)[5])
    assert digest == hashlib.sha256(f"bullscows {salt} {code}".encode()).hexdigest()
    assert (code, len(salt)) == ("1234", 32)


@pytest.mark.parametrize("shown", [Revealed("9678", SALT), Revealed("5678", "1" * 32)])
def test_a_code_that_fits_every_score_but_not_the_seal_forfeits(shown):
    bo = Cheat()
    bo.round("0123", "1234", 0, 0)
    bo.write(shown)
    assert bo.verdict == (Foul.CHANGED_CODE, (0,))
