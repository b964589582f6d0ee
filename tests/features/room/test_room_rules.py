"""The rules of a room, with no network."""

from contextlib import contextmanager, suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bullscows_qt.features.room import admitting, playing
from bullscows_qt.features.room.host_wording import headline
from bullscows_qt.features.room.lanes import lanes
from bullscows_qt.features.room.points import cracked_in, standings
from bullscows_qt.features.room.room import SHARED, RoomStage
from bullscows_qt.features.room.room_wording import guest_name
from bullscows_qt.features.room.terms import Hider, RoomTerms, RoomWay
from bullscows_qt.game.people import Avatar
from bullscows_qt.game.starting import Size
from bullscows_qt.rules import Reason, Refusal, parse_rules, score

NUMBERS = parse_rules("numbers")


class Table:
    """It holds a room, and acts in it by guests' names. The host hides 1234 unless told not to."""

    def __init__(self, *names, rules=NUMBERS, limit=4, hider=Hider.HOST, **terms):
        self.room = admitting.new_room(RoomTerms(rules, limit, hider=hider, **terms))
        for name in names:
            self.join(name)

    def __getitem__(self, name):
        return self.room.tokens[name]

    def do(self, change, *arguments):
        self.room = change(self.room, *arguments)
        return self

    def join(self, name):
        return self.do(admitting.join, name, name, Avatar.CAT)

    def begin(self):
        self.do(playing.go_on)
        return self.hide(None) if self.room.terms.hider is Hider.HOST else self

    def hide(self, name, text="1234"):
        code = self.room.terms.rules.read(text)
        return self.do(playing.hide, name and self[name], code, self.room.round.serial)

    def guess(self, name, *texts):
        for text in texts:
            row = len(self.room.board_of(self[name]).turns)
            self.do(playing.guess, self[name], NUMBERS.read(text), self.room.round.serial, row)
        return self

    def pick(self, text):
        return self.do(playing.pick, NUMBERS.read(text))

    def away(self, name, away=True):
        return self.do(admitting.set_away, [self[name]], away)

    @property
    def table(self):
        return [(each.place, each.guest.name, each.points) for each in standings(self.room)]

    @property
    def names(self):
        return [guest_name(guest) for guest in self.room.seated]


@contextmanager
def refused(reason):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.reason is reason


def test_fewer_guesses_earn_more_and_time_only_breaks_ties():
    race = Table("Ann", "Bob", "Cy", "Di", "Ed").begin()
    race.do(playing.at, 1).guess("Ann", "5678", "9012", "1234")
    race.do(playing.at, 20).guess("Cy", "5678", "1234")
    race.do(playing.at, 30).guess("Bob", "5678", "1234")
    race.guess("Di", "5678", "5679", "5670", "5671")
    assert race.room.stage is RoomStage.GUESSING
    race.do(playing.end_round)
    assert race.table == [(1, "Cy", 3), (2, "Bob", 3), (3, "Ann", 2), (4, "Di", 0), (4, "Ed", 0)]
    taken = [cracked_in(race.room.round, guest) for guest in race.room.guests]
    assert taken == [3, 2, 2, None, None]


def test_a_latecomer_is_timed_from_when_they_came():
    race = Table("Ann", "Slow").begin()
    race.do(playing.at, 50).guess("Ann", "1234").join("Late")
    race.do(playing.at, 60).guess("Late", "1234")
    assert [name for _, name, _ in race.table] == ["Late", "Ann", "Slow"]


def test_a_guess_sent_twice_counts_once_even_after_its_round():
    race = Table("Ann").begin().guess("Ann", "5678", "1234").begin()
    for row, text in enumerate(["5678", "1234"]):
        assert playing.guess(race.room, race["Ann"], NUMBERS.read(text), 0, row) is race.room
    with refused(Reason.OUT_OF_TURN):
        playing.guess(race.room, race["Ann"], NUMBERS.read("9876"), 0, 0)


def test_a_guess_for_a_dropped_round_does_not_land_in_the_next_game():
    race = Table("Ann").begin().do(playing.end_game)
    assert race.room.stage is RoomStage.GATHERING
    with refused(Reason.OUT_OF_TURN):
        playing.guess(race.begin().room, race["Ann"], NUMBERS.read("5678"), 0, 0)


def test_a_race_does_not_wait_for_someone_away_unless_all_are():
    race = Table("Ann", "Bob").begin().away("Ann").away("Bob")
    assert race.room.stage is RoomStage.GUESSING
    race.away("Ann", False).guess("Ann", "1234")
    assert race.room.stage is RoomStage.REVEALED


def test_the_timer_starts_once_the_code_is_hidden_and_ends_the_round():
    race = Table("Ann", seconds=60).do(playing.go_on).do(playing.at, 100).hide(None)
    assert race.do(playing.at, 159).room.seconds_left == 1
    with refused(Reason.OUT_OF_TURN):
        race.do(playing.at, 160).guess("Ann", "1234")


def test_a_game_ends_on_the_podium_and_the_next_starts_from_nothing():
    race = Table("Ann", rounds=2).begin().guess("Ann", "1234").begin().guess("Ann", "1234")
    assert race.do(playing.go_on).room.stage is RoomStage.PODIUM
    assert race.table == [(1, "Ann", 8)]
    assert race.do(playing.go_on).table == [(1, "Ann", 0)]


def test_a_party_takes_turns_past_whoever_is_away_or_skipped():
    party = Table("Ann", "Bob", "Cy", way=RoomWay.PARTY).begin()
    with refused(Reason.OUT_OF_TURN):
        party.guess("Bob", "5678")
    party.guess("Ann", "5678").away("Bob")
    assert party.room.round.turn == party["Cy"]
    party.do(playing.skip).guess("Ann", "1234")
    assert party.table[0] == (1, "Ann", 1)
    assert party.away("Bob", False).begin().room.round.turn == party["Bob"]


def test_a_party_holds_eight():
    party = Table(*"ABCDEFGH", way=RoomWay.PARTY)
    with refused(Reason.ROOM_FULL):
        party.join("I")
    party.do(admitting.remove, party["A"]).join("I")
    with refused(Reason.ROOM_FULL):
        party.do(admitting.let_back, party["A"])
    with refused(Reason.TOO_MANY_FOR_PARTY):
        Table(*"ABCDEFGHI").do(playing.change_terms, party.room.terms)


def test_a_size_with_no_limit_gets_the_usual_one_so_that_a_round_ends():
    assert RoomTerms(NUMBERS, 4).with_size(Size(NUMBERS, None)).limit == 10


def test_together_counts_each_suggestion_that_fitted_when_the_row_was_picked():
    group = Table("Ann", "Bob", way=RoomWay.TOGETHER).begin()
    group.guess("Ann", "5678").guess("Bob", "9012").pick("5678")
    group.guess("Ann", "5670", "1290").guess("Bob", "1235")
    assert [group.room.fits(code) for code in group.room.round.suggestions.values()] == [1, 0]
    assert group.pick("1234").table == [(1, "Ann", 2), (2, "Bob", 1)]


def test_guests_hide_in_turn_and_a_hider_gets_the_racers_mean():
    race = Table("Ann", "Bob", "Cy", hider=Hider.GUESTS).begin()
    with refused(Reason.OUT_OF_TURN):
        race.hide("Bob")
    with refused(Reason.OUT_OF_TURN):
        race.hide("Ann").guess("Ann", "1234")
    race.guess("Bob", "1234").guess("Cy", "5678", "5679", "1234")
    assert race.table == [(1, "Bob", 4), (2, "Ann", 3), (3, "Cy", 2)]
    assert race.begin().away("Bob").room.round.hider == race["Cy"]
    assert race.away("Cy").room.stage is RoomStage.GUESSING
    assert race.room.round.hider is None


@pytest.mark.parametrize(("guesses", "points"), [(["5678"], 0), (["5678", "5679"], 1)])
def test_a_partys_hider_scores_only_if_the_code_outlasts_every_guess(guesses, points):
    party = Table("Ann", "Bob", way=RoomWay.PARTY, hider=Hider.GUESTS, limit=2).begin()
    party.hide("Ann").guess("Bob", *guesses).do(playing.end_game)
    assert [each[1:] for each in party.table] == [("Ann", points), ("Bob", 0)]


def test_the_host_picks_a_row_only_in_together_and_only_while_the_round_lasts():
    ended = Table("Ann", way=RoomWay.TOGETHER).begin().do(playing.end_round)
    for table in (ended, Table("Ann").begin(), Table("Ann", way=RoomWay.PARTY).begin()):
        with refused(Reason.OUT_OF_TURN):
            table.pick("1234")


def test_the_screen_for_all_says_who_hides_and_how_each_racer_stands():
    race = Table("Ann", "Bob", "Cy", limit=2).do(playing.go_on)
    assert headline(race.room) == "The host is hiding a code"
    assert headline(race.room.with_round(hider=race["Cy"])) == "Cy is hiding a code"
    race.hide(None).guess("Ann", "1234").guess("Bob", "5678", "5679").guess("Cy", "5678")
    assert [(lane.state, lane.missed) for lane in lanes(race.room.view_for(None))] == [
        ("Cracked in 1", False),
        ("Not cracked", True),
        ("Guess 2 of 2", False),
    ]


def test_once_names_are_forgotten_a_latecomers_is_not_kept_either():
    room = Table("Ann").do(admitting.forget_names).join("Bob").room
    assert [guest.name for guest in room.seated] == ["", ""]


def test_no_code_comes_twice_until_all_are_used():
    race = Table("Ann", rules=parse_rules("colours:2x2"), hider=Hider.COMPUTER, rounds=8)
    codes = [race.begin().do(playing.end_round).room.round.secret for _ in range(8)]
    assert len(set(codes[:4])) == len(set(codes[4:])) == 4


def test_the_host_locks_removes_and_lets_back():
    race = Table("Ann", "Bob").begin().guess("Ann", "5678").do(admitting.lock, True)
    with refused(Reason.ROOM_LOCKED):
        race.join("Cy")
    assert race.join("Ann").do(admitting.remove, race["Ann"]).names == ["Bob"]
    with refused(Reason.OUT_OF_TURN):
        race.guess("Ann", "1234")
    race.do(admitting.let_back, race["Ann"]).guess("Ann", "1234")
    assert race.table[0] == (1, "Ann", 3)


def test_names_differ_and_animal_names_hide_the_typed_ones():
    room = Table("Ann", "Rude")
    with refused(Reason.NAME_TAKEN):
        room.join(" ANN ")
    room.do(admitting.give_animal_names, True).join("Worse")
    assert room.names == ["Cat 1", "Cat 2", "Cat 3"]
    room.do(admitting.rename, room["Rude"], "Bob").do(admitting.give_animal_names, False)
    assert room.names == ["Ann", "Bob", "Cat 3"]


SMALL = parse_rules("colours:2x3")
CODES = st.tuples(st.integers(0, 2), st.integers(0, 2))
ACTS = ["guess"] * 6 + ["go_on"] * 3 + ["hide", "pick"] * 2
ACTS += ["join", "away", "back", "remove", "let_back", "skip", "end_round", "end_game"]


def act(table, name, number, code):
    room = table.room
    guest = list(room.guests)[number % len(room.guests)]
    if name == "join":
        table.join(f"Guest {number}")
    elif name in ("away", "back"):
        table.do(admitting.set_away, [guest], name == "away")
    elif name in ("remove", "let_back"):
        table.do(getattr(admitting, name), guest)
    elif name == "pick":
        table.do(playing.pick, code)
    elif name == "guess" and room.rounds:
        table.do(playing.guess, guest, code, room.round.serial, len(room.board_of(guest).turns))
    elif name == "hide" and room.rounds:
        table.do(playing.hide, room.round.hider, code, room.round.serial)
    elif name not in ("guess", "hide"):
        table.do(getattr(playing, name))


@settings(max_examples=100)
@given(
    st.sampled_from(RoomWay),
    st.sampled_from(Hider),
    st.lists(st.tuples(st.sampled_from(ACTS), st.integers(0, 5), CODES), min_size=40),
)
def test_whatever_happens_scores_are_true_views_are_private_and_nobody_absent_is_awaited(
    way, hider, acts
):
    table = Table("Ann", "Bob", rules=SMALL, way=way, hider=hider)
    for each in acts:
        with suppress(Refusal):
            act(table, *each)
        room = table.room
        if not room.rounds:
            continue
        played, present = room.round, {guest.id for guest in room.present}
        for board in played.boards.values():
            assert len(board.turns) <= room.terms.limit
            assert all(turn.score == score(played.secret, turn.guess) for turn in board.turns)
        if room.stage is RoomStage.HIDING:
            assert played.hider in (None, *present)
        if room.stage is RoomStage.GUESSING and way is RoomWay.PARTY:
            assert played.turn in (present - {played.hider} or {None})
        for viewer in (None, *room.guests):
            view = room.view_for(viewer)
            may_see = played.over or (viewer and viewer == played.hider)
            assert view.round.secret == (played.secret if may_see else None)
            assert not view.tokens
            assert standings(view) == standings(room)
            for owner, board in view.round.boards.items():
                if owner not in (SHARED, viewer):
                    assert {turn.guess for turn in board.turns} == {(0, 0)}
