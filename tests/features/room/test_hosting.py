"""A room is hosted on loopback, and scripted guests play in it."""

import gc
import socket
import sqlite3
import subprocess
import sys
import weakref
from contextlib import closing

import pytest

from bullscows_qt.features.room import admitting, playing
from bullscows_qt.features.room.network import addresses, server
from bullscows_qt.features.room.network.limits import Rate
from bullscows_qt.features.room.room import RoomStage
from bullscows_qt.features.room.saved_room import SavedRoom
from bullscows_qt.features.room.terms import Hider
from bullscows_qt.reasons import Illegal, Reason
from tests.support.hosted_room import LOOPBACK, HostedRoom, limit, room_terms
from tests.support.waiting import wait_for

SECRET, MISS = (1, 2, 3, 4), (4, 3, 8, 9)


@pytest.fixture
def host(tmp_path, monkeypatch):
    limit(monkeypatch, watch=0.02, between_news=0, goodbye=0.2)
    with HostedRoom(tmp_path / "games.sqlite3", room_terms(hider=Hider.HOST)) as hosted:
        yield hosted


@pytest.fixture
def short_grace(tmp_path, monkeypatch):
    limit(
        monkeypatch,
        watch=0.02,
        ping=0.02,
        grace=0.7,
        frames=Rate(10**6, 1),
        bytes_sent=Rate(10**9, 1),
    )
    with HostedRoom(tmp_path / "games.sqlite3", room_terms(hider=Hider.HOST)) as hosted:
        yield hosted


def begin(host):
    host.do(lambda room: playing.hide(playing.go_on(room), None, SECRET, len(room.rounds)))


def heard_so_far(guest):
    """The pong comes after all that the room had sent."""
    guest.send("ping")
    return list(iter(guest.receive, {"type": "pong"}))


def is_listening(place):
    with socket.socket() as probe:
        return probe.connect_ex(place) == 0


def test_twisted_is_not_loaded_until_a_room_opens():
    code = "import sys, bullscows_qt.features.room.hosting; sys.exit('twisted' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_each_sees_only_their_own_board_and_the_host_sees_no_secret(host):
    ann, bo = host.guest("Ann"), host.guest("Bo", language="de-AT")
    begin(host)
    assert ann.guess(MISS)["cows"] == 2
    assert "Kühe" in bo.guess((2, 1, 5, 6))["spoken"]
    assert [row["code"] for row in bo.rows] == [[2, 1, 5, 6]]
    assert bo.view["secret"] is None
    view = host.until(lambda view: len(view.round.boards) == 2)
    assert (view.round.secret, view.tokens) == (None, {})
    assert {board.turns[0].guess for board in view.round.boards.values()} == {(0, 0, 0, 0)}


def test_nobody_is_shown_a_guess_before_it_is_saved(host):
    ann = host.guest()
    begin(host)
    ann.until(lambda view: view["board"])
    with host.person.store.exclusive():
        ann.send("guess", code=MISS, serial=0, row=0)
        heard_so_far(ann)
        heard_so_far(ann)
        assert not ann.rows
        assert not host.view.round.boards
    ann.until(lambda _: ann.rows)
    assert SavedRoom(host.person.data).left_open().room.round.boards


def test_changes_during_a_save_share_the_next_and_reach_the_host_as_one(host, monkeypatch):
    guests, saves, told, save = [host.guest(name) for name in "ABCDE"], [], [], SavedRoom.save
    begin(host)
    monkeypatch.setattr(SavedRoom, "save", lambda *all: saves.append(save(*all)))
    host.hosting.changed.connect(lambda: told.append(1))
    with host.person.store.exclusive():
        for guest in guests:
            guest.send("guess", code=MISS, serial=0, row=0)
            heard_so_far(guest)
    for guest in guests:
        guest.until(lambda _, guest=guest: guest.rows)
    heard_so_far(guests[0])
    assert (len(host.view.round.boards), len(saves), len(told)) == (5, 2, 1)


def test_a_view_that_has_not_changed_is_not_sent_again_even_with_a_timer(tmp_path):
    with HostedRoom(tmp_path / "games.sqlite3", room_terms(seconds=600)) as host:
        ann = host.guest()
        host.do(playing.go_on)
        ann.until(lambda view: view["board"])
        host.do(lambda room: admitting.lock(room, True))
        host.until(lambda view: view.seconds_left <= 599)
        assert heard_so_far(ann) == []


def test_the_timer_ends_a_round_by_itself(tmp_path):
    with HostedRoom(tmp_path / "games.sqlite3", room_terms(seconds=0.2)) as host:
        ann = host.guest()
        host.do(playing.go_on)
        assert ann.until(lambda view: view["stage"] == "revealed")["secret"]


def test_a_join_or_a_guess_sent_twice_counts_once_even_across_a_restart(host):
    ann = host.guest()
    begin(host)
    token, link, _ = ann.token, host.link, ann.guess(MISS)
    with host.stopped():
        assert not is_listening(ann.place)
    assert (host.link, ann.join().token, len(host.view.guests)) == (link, token, 1)
    ann.send("guess", code=MISS, serial=0, row=0)
    ann.expect("view")
    assert len(ann.come_back().rows) == 1


def test_the_store_has_no_token(host):
    ann = host.guest()
    with closing(sqlite3.connect(host.person.path)) as store:
        everything = "".join(store.iterdump())
    assert "Ann" in everything
    assert ann.token not in everything
    assert ann.ticket not in everything


def test_refusals_are_in_the_guests_language_and_leave_the_socket_open(host):
    host.guest("Ann")
    other = host.visitor("ann", language="fr").connect()
    other.ask_to_join()
    refusal = other.expect("refused")
    assert (refusal["reason"], "nom" in refusal["text"]) == ("NAME_TAKEN", True)
    other.name = "Bo"
    other.ask_to_join()
    other.expect("seated")
    begin(host)
    other.send("guess", code=(1, 1, 2, 99), serial=0, row=0)
    assert other.refusal() == "NOT_A_DIGIT"
    assert other.guess(SECRET)["bulls"] == 4


def test_the_host_is_told_of_a_change_that_is_refused(host):
    host.hosting.do(playing.go_on)
    host.person.clock.until(lambda: host.refusals)
    assert host.refusals == [Reason.TOO_FEW_GUESTS]


def test_tabs_share_a_seat_and_the_oldest_of_too_many_goes(host):
    first, tabs = host.guest(), [host.visitor() for _ in range(4)]
    for tab in tabs:
        tab.token = first.token
        tab.come_back()
    assert first.refusal() == "TOO_MANY_TABS"
    begin(host)
    tabs[0].guess(MISS)
    assert tabs[3].until(lambda _: tabs[3].rows)["me"]["name"] == "Ann"


@pytest.mark.parametrize("how", ["cut", "silent"])
def test_an_absent_guest_holds_nobody_up_and_can_come_back(short_grace, how):
    host = short_grace
    ann, bo = host.guest("Ann"), host.guest("Bo")
    begin(host)
    if how == "cut":
        bo.cut()
    ann.guess(SECRET)
    ann.until(lambda view: view["stage"] == "revealed")  # She answers pings while she waits.
    view = host.until(lambda view: view.stage is RoomStage.REVEALED)
    assert [guest.name for guest in view.present] == ["Ann"]
    bo.come_back()
    assert len(host.until(lambda view: len(view.present) == 2).guests) == 2


def test_a_network_that_fails_for_all_ends_no_round(short_grace):
    host = short_grace
    ann, bo = host.guest("Ann"), host.guest("Bo")
    begin(host)
    bo.cut()
    ann.guess(SECRET)
    last_word = host.room.now + 0.1
    while host.room.now < last_word:
        heard_so_far(ann)
    host.until(lambda view: not view.present)
    ann.come_back()
    assert host.room.stage is RoomStage.GUESSING
    assert bo.come_back().guess(SECRET)["bulls"] == 4


def test_a_blip_and_a_restart_make_nobody_away(host):
    ann, bo = host.guest("Ann"), host.guest("Bo")
    begin(host)
    bo.cut()
    ann.guess(SECRET)
    with host.stopped():
        pass
    began = host.room.now
    while (room := host.room).now < began + 0.1:  # The room looks for absence five times.
        assert len(room.present) == 2
    assert bo.come_back().guess(SECRET)["bulls"] == 4


def test_closing_tells_the_guests_and_drops_every_socket(host):
    ann, stranger = host.guest(), host.visitor().connect()
    with socket.create_connection(ann.place) as plain:
        plain.sendall(f"HEAD / HTTP/1.1\r\nHost: {ann.host}\r\n\r\n".encode())
        assert b"200 OK" in plain.recv(4096)
        host.hosting.close()
        assert plain.recv(4096) == b""
    for each in (ann, stranger):
        each.expect("closed")
        with pytest.raises(ConnectionError):
            each.receive()
    host.person.restart()
    assert not is_listening(ann.place)
    assert (host.hosting.view, SavedRoom(host.person.data).left_open()) == (None, None)


def test_a_closed_room_is_let_go(host):
    ann, running = host.guest(), weakref.ref(host.hosting._server)
    host.hosting.close()
    ann.expect("closed")

    def is_gone():
        gc.collect()
        return running() is None

    wait_for(is_gone)


def test_the_usual_port_gives_way_but_a_named_one_is_refused(host, monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as other:
        taken = other.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORT", taken)
        host.hosting.open(room_terms(), LOOPBACK, taken)
        host.person.clock.until(lambda: host.refusals)
        assert (host.refusals, host.hosting.is_open) == ([Reason.ROOM_CANNOT_LISTEN], False)
        host.hosting.open(room_terms(), LOOPBACK)
        host.until(lambda view: True)
    assert host.hosting.port != taken
    assert host.guest().view["stage"] == "gathering"


def test_a_room_waits_for_its_port_with_its_clock_stopped(host):
    ann = host.guest()
    with host.stopped():
        other = socket.create_server(ann.place)
    with other:
        assert host.refusals == [Reason.ROOM_CANNOT_LISTEN]
        assert host.room.now == host.room.now
    host.until(lambda _: not host.hosting.trouble)
    assert ann.come_back().view["me"]["name"] == "Ann"
    assert host.room.now < host.room.now


@pytest.mark.skipif(sys.platform != "linux", reason="It needs a second loopback address.")
def test_the_host_is_told_when_the_address_goes_and_can_move(host, monkeypatch):
    ann, (old,) = host.guest(), addresses.local_addresses()

    def check(address):
        if address == LOOPBACK:
            raise Illegal(Reason.NOT_OWN_ADDRESS, text=address)

    monkeypatch.setattr(addresses, "_all_addresses", lambda: [old._replace(address="127.0.0.2")])
    monkeypatch.setattr(server, "check_still_own", check)
    monkeypatch.setattr(server, "USUAL_PORT", 0)
    host.until(lambda _: host.hosting.trouble)
    host.hosting.move_to("127.0.0.2")
    host.until(lambda _: not host.hosting.trouble)
    assert host.refusals == [Reason.NOT_OWN_ADDRESS]
    assert not is_listening(ann.place)
    moved = host.visitor()
    moved.token = ann.token
    assert (moved.place[0], moved.come_back().view["me"]["name"]) == ("127.0.0.2", "Ann")
