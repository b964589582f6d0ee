"""A room goes through a short list."""

from dataclasses import replace

import pytest

from bullscows_qt.features.room import admitting, playing
from bullscows_qt.features.room.export import export_room
from bullscows_qt.features.room.guest_view import GuestViews
from bullscows_qt.features.room.host_wording import headline, title
from bullscows_qt.features.room.room import RoomStage
from bullscows_qt.features.room.terms import Hider, RoomTerms, RoomWay
from bullscows_qt.game.people import Avatar
from bullscows_qt.game.starting import size_with_list
from bullscows_qt.progress import unwatched
from bullscows_qt.rules import Reason, Refusal, parse_rules
from bullscows_qt.text.languages import Language
from tests.support.hosted_room import HostedRoom, limit
from tests.support.spellings import FEW, keep_list


@pytest.fixture
def host(tmp_path, monkeypatch):
    limit(monkeypatch, grace=600, between_news=0, goodbye=0)
    with HostedRoom(tmp_path / "store" / "games.sqlite3") as hosted:
        keep_list(hosted.person.store)
        hosted.do(lambda room: admitting.join(room, "token", "Ann", Avatar.CAT))
        yield hosted


def choose(host, **terms):
    size = size_with_list(host.person.data.lists, host.room.terms.rules, "week")
    host.do(lambda room: playing.change_terms(room, replace(room.terms.with_size(size), **terms)))


def play_round(host, cracks=True):
    def crack(room):
        if room.terms.way is RoomWay.TOGETHER:
            return playing.pick(room, room.round.secret)
        return playing.guess(room, room.seated[0].id, room.round.secret, room.round.serial, 0)

    room = host.do(playing.go_on if host.view.rounds else host.hosting.first_round)
    host.do(crack if cracks else playing.end_round)
    return room.rules.write(room.round.secret)


@pytest.mark.parametrize("way", RoomWay)
def test_a_game_is_the_whole_list_and_an_uncracked_word_comes_back(host, way):
    choose(host, way=way)
    missed = play_round(host, cracks=False)
    assert headline(host.view) == "Nobody cracked it. This word will come back."
    words = [play_round(host) for _ in FEW]
    assert (sorted(words), words.index(missed)) == (sorted(FEW), 3)
    assert title(host.view) == "Cracked: 6 of 6"
    assert headline(host.view).endswith("All 6 words are cracked!")
    assert host.do(playing.go_on).stage is RoomStage.PODIUM


def test_short_games_carry_on_through_a_kill_and_the_records_have_each_length(host, tmp_path):
    choose(host, rounds=3)
    words = [play_round(host) for _ in range(3)]
    host.do(lambda room: playing.go_on(playing.go_on(room)))
    words.append(play_round(host))
    with host.stopped():
        pass
    host.do(lambda room: room.with_guest(room.seated[0].id, away=False))
    words += [play_round(host) for _ in range(2)]
    assert sorted(words) == sorted(FEW)
    export_room(host.person.store, host.room.id, target := tmp_path / "room.csv", unwatched)
    lines = target.read_text("utf-8-sig").splitlines()[1:]
    assert [line.split(",")[5] for line in lines] == words
    assert any("words:12@week" in line for line in lines)


def test_a_list_is_not_finished_by_missing_its_last_word(host):
    choose(host)
    for _ in FEW[1:]:
        play_round(host)
    assert play_round(host, cracks=False) == play_round(host)
    assert host.do(playing.go_on).stage is RoomStage.PODIUM


def test_a_game_at_another_length_does_not_bring_back_the_words_of_this_one(host):
    fives = ["HOUSE", "WATER", "PLANT"]
    keep_list(host.person.store, [*fives, "CAT"], "mixed")
    for length in (5, 5, 3, 5):
        rules = parse_rules(f"words:{length}@mixed", host.person.data.lists)
        host.do(lambda room, rules=rules: playing.change_terms(room, RoomTerms(rules, 9, rounds=1)))
        play_round(host)
        played = host.room
        host.do(lambda room: playing.go_on(playing.go_on(room)))
    assert (played.round.place.number, played.round.place.total) == (3, 3)


def test_a_game_in_which_no_word_falls_still_ends(host):
    choose(host)
    assert {play_round(host, cracks=False) for _ in range(12)} <= set(FEW)
    assert host.do(playing.go_on).stage is RoomStage.PODIUM


def test_a_host_who_hides_is_given_a_length_and_guests_get_the_bank_only_if_chosen(host):
    choose(host, hider=Hider.HOST, word_bank=True)
    room = host.do(playing.go_on)
    secret = room.rules.read(next(word for word in FEW if len(word) == room.rules.length))
    room = host.do(lambda room: playing.hide(room, None, secret, room.round.serial))
    view = GuestViews(room).of(room.seated[0].id, Language.ENGLISH)
    assert (view.symbols.length, list(view.word_bank)) == (len(secret), FEW)
    without = replace(room, terms=replace(room.terms, word_bank=False))
    assert GuestViews(without).of(room.seated[0].id, Language.ENGLISH).word_bank == ()


def test_with_a_bank_only_its_words_can_be_hidden(host):
    keep_list(host.person.store, ["HOUSE", "WATER"], guesses="en")
    choose(host, hider=Hider.HOST, word_bank=True)
    room = host.do(playing.go_on)
    other = room.rules.read("PLANT")
    with pytest.raises(Refusal) as refused:
        playing.hide(room, None, other, room.round.serial)
    assert (refused.value.reason, room.secret_rules.count) == (Reason.NOT_A_LISTED_SECRET, 2)
    without = replace(room, terms=replace(room.terms, word_bank=False))
    assert playing.hide(without, None, other, room.round.serial).round.secret == other
