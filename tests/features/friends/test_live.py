"""Live games between two computers, over a wire that is cut, delayed and tampered with."""

import json
import zlib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bullscows_qt.features.friends.messages import (
    Accept,
    Earlier,
    Phrase,
    Proposal,
    Say,
    Sync,
    Words,
    read_message,
    write_message,
)
from bullscows_qt.features.friends.network.events import Failed, Received, State
from bullscows_qt.features.friends.terms import Terms
from bullscows_qt.game.live.log_entries import Again, Guessed, Left, Revealed, Scored, Sealed
from bullscows_qt.game.live_game import is_settled, needs_line, news_of
from bullscows_qt.game.match import Foul, Outcome, Phase
from bullscows_qt.game.moves import Abandon, GiveUp, Guess, Hide, TakeHelp
from bullscows_qt.game.players import Location
from bullscows_qt.game.series import tally
from bullscows_qt.game.setup import HeadStart
from bullscows_qt.game.standing import league_results
from bullscows_qt.game.way import Help
from bullscows_qt.game.ways import LIVE_DUEL, LIVE_RACE
from bullscows_qt.rules import Reason, Refusal
from tests.support.friends import NOTHING, SALT, Cheat, Wired, deliver, terms
from tests.support.matches import refusal


def pair(*arguments, **options):
    setup = terms(*arguments, **options)
    ann, bo = Wired(setup, True), Wired(setup, False)
    deliver(ann, bo)
    return ann, bo


def duel(**options):
    ann, bo = pair(**options)
    ann.hide("1234")
    bo.hide("5678")
    deliver(ann, bo)
    return ann, bo


def play_round(ann, bo, anns, bos):
    ann.guess(anns)
    bo.guess(bos)
    deliver(ann, bo)


def assert_same_record(ann, bo):
    assert [b.turns for b in ann.match.boards] == [b.turns for b in bo.match.boards[::-1]]
    assert ann.match.outcome == bo.match.outcome
    assert ann.match.winners == tuple(1 - winner for winner in bo.match.winners)
    assert tally(ann.match) == tally(bo.match)[::-1]


def test_a_round_shows_only_when_both_guesses_are_in():
    ann, bo = duel()
    ann.guess("5670")
    deliver(ann, bo)
    assert (ann.match.moves, bo.match.moves) == (0, 0)
    assert news_of(bo.game).has_guessed
    assert not any(isinstance(entry, Scored) for entry in bo.game.logs.own)
    bo.guess("4321")
    deliver(ann, bo)
    assert [board.turns[0].score for board in ann.match.boards] == [(3, 0), (0, 4)]
    assert_same_record(ann, bo)


def test_a_secret_is_sent_only_at_the_end_and_no_result_shows_before_it_is_checked():
    ann, bo = duel()
    play_round(ann, bo, "0123", "0123")
    assert "1234" not in repr(bo.game.logs.friends)
    assert bo.match.boards[0].secret is None
    ann.guess("5678")
    bo.guess("9876")
    while not any(b"revealed" in data for data in bo.out):
        sender, receiver = (ann, bo) if ann.out else (bo, ann)
        receiver.receive(Received(sender.out.popleft()))
    assert not ann.match.over
    deliver(ann, bo)
    assert (ann.match.winners, bo.match.boards[0].secret) == ((0,), (1, 2, 3, 4))
    assert not ann.game.in_progress
    assert not bo.game.in_progress


def test_nobody_guesses_before_both_codes_are_sealed():
    ann, bo = pair()
    ann.hide("1234")
    deliver(ann, bo)
    with pytest.raises(Refusal):
        ann.guess("0123")


def test_a_race_has_one_code_and_hides_the_other_sides_guesses():
    ann, bo = pair("words", LIVE_RACE)
    secret = ann.match.boards[0].secret
    assert secret == bo.match.boards[0].secret
    wrong = "FARM" if ann.match.rules.write(secret) != "FARM" else "COWS"
    play_round(ann, bo, wrong, wrong)
    seen = ann.match.view_for(0)
    assert [board.secret for board in seen.boards] == [None, None]
    assert seen.boards[1].turns[0].guess != bo.match.boards[0].turns[0].guess
    assert seen.boards[1].turns[0].score == bo.match.boards[0].turns[0].score
    play_round(ann, bo, *[ann.match.rules.write(secret)] * 2)
    assert (ann.match.outcome, ann.match.winners) == (Outcome.WON, ())
    ann.go_on()
    assert ann.match.boards[0].secret != secret


@pytest.mark.parametrize("ahead", [0, 1])
def test_a_head_start_is_played_first(ahead):
    sides = duel(head_start=HeadStart(ahead, 2))
    first, second = sides[ahead], sides[1 - ahead]
    for guess in ("0123", "0124"):
        assert second.match.waits_for is Location.REMOTE
        first.guess(guess)
        deliver(*sides)
    play_round(*sides, "5678", "1234")
    assert [len(board.turns) for board in first.match.boards] == [3, 1]
    assert first.match.winners == ()
    assert_same_record(*sides)


def test_help_reaches_both_leagues():
    ann, bo = duel()
    ann.play(TakeHelp(Help.HINT))
    play_round(ann, bo, "5678", "0123")
    for side in (ann, bo):
        results = {r.player.name: (r.points, r.helped) for r in league_results(side.match)}
        assert results == {"Ann": (2, True), "Bo": (0, False)}


def test_giving_up_loses_and_shows_the_code():
    ann, bo = duel(best_of=3)
    bo.guess("0123")
    ann.play(GiveUp())
    deliver(ann, bo)
    assert (bo.match.winners, ann.match.boards[0].secret) == ((0,), (5, 6, 7, 8))
    ann.go_on()
    deliver(ann, bo)
    assert news_of(bo.game).goes_on
    bo.go_on()
    assert (ann.match.wins, bo.match.wins) == ((0, 1), (1, 0))


@pytest.mark.parametrize(
    ("guessed", "heard", "points"), [(False, True, []), (True, False, []), (True, True, [0, 2])]
)
def test_leaving_loses_once_both_have_guessed(guessed, heard, points):
    ann, bo = duel()
    if guessed:
        ann.guess("0124")
    bo.guess("0123")
    if heard:
        deliver(ann, bo)
    ann.play(Abandon())
    assert [result.points for result in league_results(ann.match)] == points
    deliver(ann, bo)
    assert [result.points for result in league_results(ann.match)] == points
    assert_same_record(ann, bo)
    assert news_of(bo.game).has_left


def test_leaving_a_series_loses_the_next_game_even_before_its_first_move():
    ann, bo = duel(best_of=3)
    play_round(ann, bo, "5678", "0123")
    ann.go_on()
    bo.go_on()
    deliver(ann, bo)
    bo.play(Abandon())
    deliver(ann, bo)
    assert tally(ann.match) == (2, 0)
    assert_same_record(ann, bo)


def test_a_crack_counts_for_the_average_only_if_the_friends_scores_were_true():
    for scored, cracked_in in [((3, 0), 2), ((0, 1), None)]:
        bo = Cheat()
        bo.round("5670", "0123", *scored)
        bo.round("5678", "0124", 4, 0)
        bo.write(Revealed("5678", SALT))
        assert [each.cracked_in for each in league_results(bo.ann.match)] == [cracked_in, None]


def test_the_line_is_kept_until_the_friend_has_heard_the_last_word():
    ann, bo = duel()
    play_round(ann, bo, "0123", "0123")
    bo.play(Abandon())
    ann.receive(Received(bo.out.popleft()))
    assert (is_settled(ann.game), ann.awaited, needs_line(ann.game)) == (True, True, True)
    deliver(ann, bo)
    assert (ann.awaited, needs_line(ann.game)) == (False, False)


def test_only_time_spent_at_the_relay_counts_towards_a_claim():
    ann, bo = duel()
    play_round(ann, bo, "0123", "0123")
    ann.time = 1000
    assert ann.exchange.seconds_to_claim(ann.game) is None
    ann.guess("0124")
    ann.time += 100
    for state, left in [
        ("WAITING", 200),
        ("NO_RELAY", None),
        ("WAITING", 300),
        ("CONNECTED", 300),
        ("WAITING", 290),
        ("CONNECTED", 280),
    ]:
        ann.receive(State[state])
        assert ann.exchange.seconds_to_claim(ann.game) == left
        ann.time += 10


def test_the_line_is_told_to_ask_only_while_something_is_due_from_the_friend():
    ann, bo = duel()
    assert (ann.awaited, bo.awaited) == (False, False)
    ann.guess("5678")
    deliver(ann, bo)
    assert (ann.awaited, bo.awaited) == (True, False)
    bo.play(GiveUp())
    assert bo.awaited
    deliver(ann, bo)
    assert (ann.awaited, bo.awaited) == (False, False)


@given(st.data(), st.sampled_from([LIVE_DUEL, LIVE_RACE]), st.integers(-2, 2))
def test_any_order_of_moves_delays_and_breaks_ends_in_the_same_record(data, way, head_start):
    ahead = HeadStart(head_start < 0, abs(head_start) * (way is LIVE_DUEL))
    sides = ann, bo = pair("colours:2x3", way, limit=3, best_of=3, head_start=ahead)
    codes = [(a, b) for a in range(3) for b in range(3)]

    def move(side):
        match = side.match
        if match.over:
            if match.round < 2 and is_settled(side.game):
                side.go_on()
        elif match.waits_for is Location.HERE:
            fresh = [c for c in codes if c not in (turn.guess for turn in match.board.turns)]
            code = data.draw(st.sampled_from(fresh))
            side.play(Hide(code) if match.phase is Phase.HIDE else Guess(code))

    while not all(side.match.over and side.match.round == 2 for side in sides):
        for act in data.draw(st.lists(st.integers(0, 8), max_size=6)):
            side, other = sides[act % 2], sides[1 - act % 2]
            if act < 4:
                move(side)
            elif act < 8 and side.out:
                other.receive(Received(side.out.popleft()))
            elif act == 8:
                ann.connect()
                bo.connect()
        deliver(ann, bo)
        move(ann)
        move(bo)
    deliver(ann, bo)
    assert not ann.match.stopped
    assert_same_record(ann, bo)


# A side that cannot be trusted


def test_a_false_score_forfeits_even_a_won_game():
    bo = Cheat()
    bo.round("5670", "1234", 0, 1)
    bo.write(Revealed("5678", SALT))
    assert bo.verdict == (Foul.FALSE_SCORE, (0,))
    assert bo.ann.game.logs.parted


def test_a_sealed_code_that_the_rules_forbid_forfeits():
    bo = Cheat("5555")
    bo.round("0123", "1234", 0, 0)
    bo.write(Revealed("5555", SALT))
    assert bo.verdict == (Foul.CHANGED_CODE, (0,))


def test_a_winner_who_will_not_show_their_code_has_not_won():
    bo = Cheat()
    bo.round("0123", "1234", 0, 0)
    assert not bo.ann.match.over
    bo.write(Left())
    assert bo.verdict == (Foul.KEPT_CODE, (0,))


@pytest.mark.parametrize(
    ("entries", "foul"),
    [
        ([Guessed("1123", ())], Foul.BAD_MOVE),
        ([Guessed("123", ())], Foul.BAD_MOVE),
        ([Guessed("12X4", ())], Foul.BAD_MOVE),
        ([Guessed("0123", ()), Scored(0, 0)], Foul.BAD_MOVE),
        ([Guessed("0125", ()), Guessed("0126", ())], Foul.BAD_MOVE),
        ([Guessed("0125", (Help.HINT,)), Scored(0, 0)], Foul.BAD_MOVE),
        ([Guessed("0125", ()), Scored(3, 1)], Foul.FALSE_SCORE),
        ([Guessed("0125", ()), Scored(4, 4)], Foul.FALSE_SCORE),
        ([Scored(0, 0)] * 2, Foul.BAD_MOVE),
        ([Sealed("f" * 64)], Foul.BAD_MOVE),
        ([Again()] * 40, Foul.BAD_MOVE),
    ],
)
def test_a_move_that_would_be_refused_here_forfeits(entries, foul):
    bo = Cheat(hints=False)
    bo.round("0123", "0123", 0, 0)
    bo.ann.guess("0124")
    bo.write(*entries)
    assert bo.verdict == (foul, (0,))


def test_guessing_ahead_forfeits_even_before_this_side_has_guessed():
    bo = Cheat()
    bo.write(Guessed("0123", ()), Guessed("0124", ()))
    assert bo.verdict == (Foul.BAD_MOVE, (0,))


def test_entries_that_are_repeated_or_early_change_nothing_and_rewritten_ones_forfeit():
    bo = Cheat()
    bo.round("0123", "0123", 0, 0)
    before = bo.ann.match
    bo.write(*bo.log, first=0)
    bo.write(Guessed("1234", ()), first=len(bo.log) + 1)
    assert (bo.ann.match, bo.ann.game.logs.friends) == (before, tuple(bo.log))
    bo.write(Guessed("1234", ()), first=1)
    assert bo.verdict == (Foul.BAD_MOVE, (0,))


def test_nonsense_after_the_end_does_not_change_the_result():
    ann, bo = duel()
    play_round(ann, bo, "0123", "1234")
    ann.receive(Received(b"\xff"))
    assert (ann.match.foul, ann.match.winners) == (None, (1,))


def test_a_side_that_restored_an_old_backup_forfeits_on_both_computers():
    ann, bo = duel()
    backup = ann.game
    play_round(ann, bo, "0123", "0123")
    ann.game = backup
    ann.guess("0124")
    ann.connect()
    bo.connect()
    deliver(ann, bo)
    assert (ann.match.foul, bo.match.foul) == (Foul.WENT_BACK, Foul.WENT_BACK)
    assert (ann.match.winners, bo.match.winners) == ((1,), (0,))


GOOD = [
    Proposal("Ann", Terms.of(terms("words:5@es", head_start=HeadStart(1, 2)))),
    Accept("<b>李"),
    Words(0, "COW\n"),
    Say(Phrase.NICE),
    Earlier("0a", 1, (Left(),), "01", True),
    Sync(1, "0" * 8, 2, (Sealed("a" * 64), Guessed("12", (Help.HINT,)), Scored(1, 0))),
    Sync(0, NOTHING.digest, 0, (Revealed("1234", SALT), Again(), Left())),
]
RELEASED = [
    '[2,"offer","Ann",{"way":"live duel","rules":"numbers","limit":10,"best_of":1,"hints":true,'
    '"head_start":-2,"list_version":"","list_words":0,"list_parts":0}]',
    '[2,"wantwords"]',
    '[2,"words",0,"COW\\n"]',
    '[2,"accept","李"]',
    '[2,"decline"]',
    '[2,"say","good luck"]',
    '[2,"sync",0,"0d4cbb29",2,[["guessed","ДОМ",["hint"]],["scored",1,0],["resigned"],["again"]],'
    '"01","02"]',
    '[2,"earlier","0a",3,[["claimed",4,true],["left"]],"01",true]',
]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@pytest.mark.parametrize("text", RELEASED)
def test_messages_are_written_as_in_protocol_2(text):
    assert write_message(read_message(text.encode())) == text.encode()


def test_the_checksum_of_a_log_is_that_of_protocol_2():
    bo = Cheat()
    bo.write(Guessed("ДОМ", (Help.HINT,)))
    bo.ann.connect()
    written = [["sealed", bo.log[0].digest], ["guessed", "ДОМ", ["hint"]]]
    expected = f"{zlib.crc32(json.dumps(written).encode()):08x}"
    assert read_message(bo.ann.out[0]).digest == expected


@pytest.mark.parametrize(
    ("text", "old", "new", "reason"),
    [
        (0, "live duel", "live relay", Reason.FRIEND_IS_NEWER),
        (0, "numbers", "shapes", Reason.FRIEND_IS_NEWER),
        (0, "live duel", "live race", Reason.BAD_MESSAGE),
        (0, "numbers", "words", Reason.BAD_MESSAGE),
        (0, '"best_of":1', '"best_of":2', Reason.BAD_MESSAGE),
        (0, '"limit":10', '"limit":31', Reason.BAD_MESSAGE),
        (0, '"hints":true', '"hints":true,"more":1', Reason.BAD_MESSAGE),
        (0, "Ann", "A" * 21, Reason.BAD_MESSAGE),
        (1, "2", "true", Reason.BAD_MESSAGE),
        (1, "2", "1", Reason.BAD_MESSAGE),
        (1, "]", ",0]", Reason.BAD_MESSAGE),
        (3, "李", "\u202e ", Reason.BAD_MESSAGE),
        (6, "bb29", "bb29\\n", Reason.BAD_MESSAGE),
        (6, "ДОМ", "A_B", Reason.BAD_MESSAGE),
        (6, "1,0]", "-1,0]", Reason.BAD_MESSAGE),
        (6, '["again"]', ",".join(['["again"]'] * 48), Reason.BAD_MESSAGE),
    ],
)
def test_a_message_outside_the_limits_is_refused(text, old, new, reason):
    with refusal(reason):
        read_message(RELEASED[text].replace(old, new).encode())


def spoilt(data, value):
    """With one part, at any depth, replaced."""
    if isinstance(value, list | dict) and value and data.draw(st.integers(0, 5)):
        key = data.draw(st.sampled_from(list(value if type(value) is dict else range(len(value)))))
        value[key] = spoilt(data, value[key])
        return value
    return data.draw(JSON)


@pytest.mark.parametrize("message", GOOD)
@given(data=st.data())
def test_a_spoilt_message_is_read_or_refused_and_never_raises_in_a_game(message, data):
    assert read_message(write_message(message)) == message
    sent = json.dumps(spoilt(data, json.loads(write_message(message)))).encode()
    with suppress(Refusal):
        read = read_message(sent)
        assert read_message(write_message(read)) == read
    Cheat().ann.receive(Received(sent))


@given(
    st.binary() | st.sampled_from([b"[" * 30_000, b"9" * 30_000, b" " * 50_000 + b'[2,"decline"]'])
)
def test_other_bytes_are_refused(sent):
    with pytest.raises(Refusal) as refused:
        read_message(sent)
    assert refused.value.reason is Reason.BAD_MESSAGE


def test_the_guest_plays_by_the_hosts_limit():
    assert [side.match.limit for side in pair(limit=7)] == [7, 7]


def test_no_win_can_be_claimed_on_a_line_that_has_failed():
    ann, bo = duel()
    play_round(ann, bo, "0123", "0123")
    ann.guess("0124")
    ann.time = 1000
    assert ann.exchange.seconds_to_claim(ann.game) == 0
    ann.receive(Failed(Refusal(Reason.FRIEND_IS_NEWER)))
    assert ann.exchange.seconds_to_claim(ann.game) is None


@pytest.mark.parametrize(("waited", "winner"), [(10, "Ann"), (300, "Bo")])
def test_a_claim_wins_only_after_the_whole_wait(waited, winner):
    ann, bo = duel()
    play_round(ann, bo, "0123", "0123")
    bo.guess("0124")
    ann.time = waited
    bo.exchange.send_news(bo.exchange.claimed(bo.game))
    for data in bo.out:
        ann.receive(Received(data))
    assert [ann.match.players[each].name for each in ann.match.winners] == [winner]
